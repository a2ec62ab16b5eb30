//! Judges one seat of a fixed strategy on fresh deals.

use rayon::prelude::*;

use super::Regret;
use super::bound::{self, BATCHES};
use super::goal::Goal;
use super::hearing::{Finding, Hearing};
use crate::Game;
use crate::game::Turn;
use crate::kernel::{Kernel, Policy};

/// About how many deals one step takes at most.
const STEP_DEALS: u64 = 100_000;

/// What was found for one seat.
#[derive(Clone)]
pub(super) struct Verdict {
    pub findings: Vec<Finding>,
    pub regret: Regret,
}

/// A seat's turns, each with a number of deals that was fixed before any was seen.
pub(super) struct Trial {
    seed: u64,
    hearings: Vec<Hearing>,
    /// The seat's regret, once that is within the target and only some spots' errors are not.
    settled: Option<Regret>,
}

impl Trial {
    pub fn new(deals: impl Iterator<Item = (Turn, u64)>, seed: u64) -> Self {
        Self {
            seed,
            hearings: deals.map(|(turn, deals)| Hearing::new(turn, deals)).collect(),
            settled: None,
        }
    }

    pub fn is_complete(&self) -> bool {
        self.hearings.iter().all(|hearing| hearing.dealt == hearing.due)
    }

    /// Doubles the deals that a verdict shows to be too few, unless that takes more than `room`.
    ///
    /// While the seat's regret is in doubt those are every turn's, so that the sample behind each
    /// bound on it is fixed beforehand. After that the bound stands, and only rough spots go on.
    pub fn extend(&mut self, game: &Game, goal: &Goal, verdict: &Verdict, room: u64) -> bool {
        let settled = (verdict.regret.upper <= goal.target).then_some(verdict.regret);
        let is_short = |(_, found): &(&mut Hearing, &Finding)| {
            settled.is_none() || goal.spot_shortfall(game, found, 1.0) > 1.0
        };
        let short: Vec<_> =
            self.hearings.iter_mut().zip(&verdict.findings).filter(is_short).collect();
        let fits =
            short.iter().map(|(hearing, _)| hearing.due * BATCHES as u64).sum::<u64>() <= room;
        if fits {
            short.into_iter().for_each(|(hearing, _)| hearing.due *= 2);
            self.settled = settled;
        }
        fits
    }

    /// Does a slice of the work, and gives the number of deals in it.
    pub fn step(&mut self, kernel: &Kernel, policy: &Policy) -> u64 {
        let mut slice = Vec::new();
        let mut used = 0;
        for hearing in &mut self.hearings {
            let deals = (hearing.due - hearing.dealt).min((STEP_DEALS - used) / BATCHES as u64);
            used += deals * BATCHES as u64;
            slice.extend((deals > 0).then_some((hearing, deals)));
        }
        let deal =
            |(hearing, deals): (&mut Hearing, u64)| hearing.deal(kernel, policy, deals, self.seed);
        slice.into_par_iter().with_max_len(1).for_each(deal);
        used
    }

    /// `risk` gives the chance that a new bound on the seat's regret may fail.
    pub fn verdict(&self, game: &Game, policy: &Policy, risk: impl FnOnce() -> f64) -> Verdict {
        let heard: Vec<_> =
            self.hearings.par_iter().map(|hearing| hearing.conclude(policy)).collect();
        let free = heard.iter().filter(|(finding, _)| game.is_free(finding.turn));
        let spots: Vec<_> = free.map(|(finding, replies)| (finding.reach, replies)).collect();
        let regret = self.settled.unwrap_or_else(|| {
            let upper = bound::upper(&spots, bound::errors_for(risk())).max(0.0);
            let estimate: f64 =
                spots.iter().map(|(reach, replies)| reach * replies.estimate()).sum();
            Regret { estimate: estimate.max(0.0).min(upper), upper }
        });
        Verdict { findings: heard.into_iter().map(|(finding, _)| finding).collect(), regret }
    }
}
