//! A long cash game among bots, beside what the solver expects of it.

use kinkou_poker::Deal;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use rayon::prelude::*;
use schemars::JsonSchema;
use serde::Serialize;

use super::PlayRequest;
use super::bots::Strategies;
use crate::poker::{Estimate, Stakes};
use crate::watch::ask;
use crate::{Halt, InputError, Watch};

const MOST_HANDS: u64 = 1_000_000_000;
/// The hands that share a stream of random numbers, and how many such runs go between reports.
const RUN: u64 = 5_000;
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

impl PlayRequest {
    /// Plays so many hands with a bot in every seat.
    pub fn simulate(&self, hands: u64, watch: Watch<'_>) -> Result<Simulation, Halt> {
        if self.sit_and_go || !(2..=MOST_HANDS).contains(&hands) {
            Err(InputError::new(
                "simulate",
                format_args!("it plays 2 to {MOST_HANDS} hands of a cash game"),
            ))?;
        }
        let opening = self.opening()?;
        let bots = self.bots(self.seats)?;
        let mut strategies = Strategies::new(opening.game()?, opening.effort()?);
        let seated: Vec<_> = bots.iter().copied().map(Some).collect();
        let (lineup, expected) = strategies.line_up(&seated, watch)?;
        let game = &strategies.game;
        let table = strategies.game.table();
        let play = |&(seed, hands): &(u64, u64)| {
            let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
            let mut sums = vec![[0.0; 2]; self.seats];
            for _ in 0..hands {
                let deal = Deal::new(table, random.random());
                let mut all_in = Vec::new();
                lineup.act(&deal, 0..self.seats, &mut all_in, &mut random);
                for (sum, won) in sums.iter_mut().zip(deal.gains(game, &all_in)) {
                    *sum = [sum[0] + won, sum[1] + won * won];
                }
            }
            sums
        };
        let mut seeds = Xoshiro256PlusPlus::seed_from_u64(self.seed);
        let mut sums = vec![[0.0; 2]; self.seats];
        for done in (0..hands).step_by((RUN * RUNS) as usize) {
            ask(watch, &format!("playing hand {done} of {hands}"))?;
            let starts = (done..hands.min(done + RUN * RUNS)).step_by(RUN as usize);
            let runs: Vec<_> =
                starts.map(|start| (seeds.random(), RUN.min(hands - start))).collect();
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
        Ok(Simulation {
            table: opening.stakes(),
            hands,
            seats: (0..self.seats).map(seat).collect(),
        })
    }
}
