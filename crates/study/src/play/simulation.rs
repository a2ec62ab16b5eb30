//! A long cash game among bots, beside what the solver expects of it.

use kinkou_poker::Deal;
use kinkou_work::{Halt, Watch, report};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use rayon::prelude::*;
use schemars::JsonSchema;
use serde::Serialize;

use super::bots::Strategies;
use crate::{Bot, Estimate, Setup, Stakes};

/// Hands are played in runs of this many, each with a seed of its own, so that the result does not
/// depend on the number of threads.
const RUN: u64 = 5_000;
/// How many runs go between two reports of progress.
const RUNS: u64 = 32;

/// What bots won. Nobody changes seats.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Simulation {
    /// The table.
    pub table: Stakes,
    /// How many were played.
    pub hands: u64,
    /// In acting order.
    pub seats: Vec<SimulatedSeat>,
}

/// One bot's results, in big blinds per hand.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct SimulatedSeat {
    /// Such as `CO`.
    pub name: &'static str,
    /// Its kind.
    pub bot: String,
    /// What it won.
    pub won: Estimate,
    /// What the solver expects.
    pub ev: Estimate,
}

/// Plays so many hands of a cash game, with one of `bots` in each seat.
pub fn simulate(
    setup: &Setup,
    bots: &[Bot],
    hands: u64,
    seed: u64,
    watch: Watch<'_>,
) -> Result<Simulation, Halt> {
    let seats = bots.len();
    let mut strategies = Strategies::new(setup, watch)?;
    let seated: Vec<_> = bots.iter().copied().map(Some).collect();
    let (lineup, expected) = strategies.line_up(&seated, watch)?;
    let game = &strategies.game;
    let table = strategies.game.table();
    let play = |&(seed, hands): &(u64, u64)| {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut sums = vec![[0.0; 2]; seats];
        for _ in 0..hands {
            let deal = Deal::new(table, random.random());
            let mut all_in = Vec::new();
            lineup.act(&deal, 0..seats, &mut all_in, &mut random);
            for (sum, won) in sums.iter_mut().zip(deal.gains(game, &all_in)) {
                *sum = [sum[0] + won, sum[1] + won * won];
            }
        }
        sums
    };
    let mut seeds = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut sums = vec![[0.0; 2]; seats];
    for done in (0..hands).step_by((RUN * RUNS) as usize) {
        report(watch, &format!("playing hand {done} of {hands}"))?;
        let starts = (done..hands.min(done + RUN * RUNS)).step_by(RUN as usize);
        let runs: Vec<_> = starts.map(|start| (seeds.random(), RUN.min(hands - start))).collect();
        for run in runs.par_iter().map(play).collect::<Vec<_>>() {
            sums.iter_mut()
                .zip(run)
                .for_each(|(sum, more)| *sum = [sum[0] + more[0], sum[1] + more[1]]);
        }
    }
    let seat = |seat: usize| SimulatedSeat {
        name: table.name(seat),
        bot: bots[seat].to_string(),
        won: Estimate::from_sums(hands as f64, sums[seat][0], sums[seat][1]),
        ev: Estimate::new(expected.seats[seat].ev, expected.seats[seat].ev_error),
    };
    Ok(Simulation { table: setup.stakes(), hands, seats: (0..seats).map(seat).collect() })
}
