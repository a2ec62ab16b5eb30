//! Estimates what one seat would gain by its best response to a frozen strategy.
//!
//! A seat acts at most once in a hand, and how often its spots come up depends only on the other
//! seats. So its best response can be chosen in each spot separately, and
//!
//! ```text
//! regret = sum over the seat's spots of reach * (what the best response gains there)
//! ```
//!
//! Locked spots are left out. Each spot is sampled independently ([`super::spot_samples`]), and
//! [`super::bound`] combines them into one upper confidence bound.

use rayon::prelude::*;

use super::Regret;
use super::bound::{self, BATCHES};
use super::estimate::{SeatEstimate, SpotEstimate};
use super::spot_samples::{SpotSamples, TurnDeals};
use super::stopping_rule::{FULL_MARGIN, StoppingRule};
use crate::Game;
use crate::kernel::{Kernel, Policy};

/// The most deals in one step. It is a tuned value: smaller steps report progress and notice
/// cancellation sooner, and larger ones keep the threads busier.
const STEP_DEALS: u64 = 100_000;

/// The samples of all of one seat's turns. Each sample's size is fixed before its deals are seen.
pub(super) struct SeatSamples {
    seed: u64,
    spots: Vec<SpotSamples>,
    /// The seat's regret, once its bound is within the target. It is not tested again while rough
    /// spots are sampled further.
    accepted: Option<Regret>,
}

impl SeatSamples {
    pub fn new(turns: Vec<TurnDeals>, seed: u64) -> Self {
        Self { seed, spots: turns.into_iter().map(SpotSamples::new).collect(), accepted: None }
    }

    /// Whether every turn has had the deals that it is due.
    pub fn is_complete(&self) -> bool {
        self.spots.iter().all(|spot| spot.dealt == spot.due)
    }

    /// Doubles the samples that `seat` shows to be too small, and returns true. If that would take
    /// more than `budget` deals, it changes nothing and returns false.
    ///
    /// While the bound on the seat's regret is above the target, every turn is doubled. Choosing
    /// among them by their results would make the sample sizes depend on the data, which the bound
    /// does not allow for. Once the bound has passed it is kept, and only rough spots are doubled.
    pub fn double(
        &mut self,
        game: &Game,
        rule: &StoppingRule,
        seat: &SeatEstimate,
        budget: u64,
    ) -> bool {
        let accepted = (seat.regret.upper <= rule.target).then_some(seat.regret);
        let is_too_small = |(_, spot): &(&mut SpotSamples, &SpotEstimate)| {
            accepted.is_none() || rule.spot_ratio(game, spot, FULL_MARGIN) > 1.0
        };
        let too_small: Vec<_> =
            self.spots.iter_mut().zip(&seat.spots).filter(is_too_small).collect();
        let extra: u64 = too_small.iter().map(|(samples, _)| samples.due * BATCHES as u64).sum();
        let fits = extra <= budget;
        if fits {
            too_small.into_iter().for_each(|(samples, _)| samples.due *= 2);
            self.accepted = accepted;
        }
        fits
    }

    /// Samples some of the deals that are due, and returns how many.
    pub fn step(&mut self, kernel: &Kernel, policy: &Policy) -> u64 {
        let mut slice = Vec::new();
        let mut used = 0;
        for spot in &mut self.spots {
            let deals = (spot.due - spot.dealt).min((STEP_DEALS - used) / BATCHES as u64);
            used += deals * BATCHES as u64;
            slice.extend((deals > 0).then_some((spot, deals)));
        }
        let sample =
            |(spot, deals): (&mut SpotSamples, u64)| spot.sample(kernel, policy, deals, self.seed);
        slice.into_par_iter().with_max_len(1).for_each(sample);
        used
    }

    /// What the samples show. `alpha` gives the significance level, and is called only if a new
    /// bound on the seat's regret is needed.
    pub fn estimate(
        &self,
        game: &Game,
        policy: &Policy,
        alpha: impl FnOnce() -> f64,
    ) -> SeatEstimate {
        let all: Vec<_> = self.spots.par_iter().map(|spot| spot.estimate(policy)).collect();
        let free = all.iter().filter(|(spot, _)| game.is_free(spot.turn));
        let free: Vec<_> = free.map(|(spot, responses)| (spot.reach, responses)).collect();
        let regret = self.accepted.unwrap_or_else(|| {
            let upper = bound::upper(&free, bound::critical_value(alpha())).max(0.0);
            let estimate: f64 =
                free.iter().map(|(reach, responses)| reach * responses.estimate()).sum();
            Regret { estimate: estimate.max(0.0).min(upper), upper }
        });
        SeatEstimate { spots: all.into_iter().map(|(spot, _)| spot).collect(), regret }
    }
}
