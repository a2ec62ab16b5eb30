//! The fresh deals that a certification pass samples at one turn, and the estimates made from them.
//!
//! The kernel returns importance-weighted sums `weight[h]` and `gain[h]` for each hand `h`. With
//! `W` the total weight of `n` deals:
//!
//! ```text
//! reach             = nominal reach * W / n
//! chance of holding = weight[h] / W
//! gain of the hand  = gain[h] / weight[h]
//! ```
//!
//! The deals within a job are not independent, because they follow a quasi-Monte Carlo sequence. So
//! errors come from the method of batch means: the deals are split into [`BATCHES`] independent
//! batches, and the spread among those measures the error of their mean.

use std::sync::LazyLock;

use rayon::prelude::*;

use super::Regret;
use super::bound::{self, BATCHES, BatchMeans, ByBatch, PureResponses};
use super::estimate::{Estimate, Gain, SpotEstimate};
use crate::cards::CLASSES;
use crate::game::Turn;
use crate::kernel::{Job, Kernel, Policy, Tally, tremble_threshold};
use crate::random;

/// A spot's error is a one-sided 95% bound, with no correction for there being other spots.
const SPOT_ALPHA: f64 = 0.05;
static SPOT_Z: LazyLock<f64> = LazyLock::new(|| bound::critical_value(SPOT_ALPHA));
/// Small batches are grouped so that a thread gets about this many deals at least. It is a tuned
/// value, which trades the cost of handing out work against balance. It changes no result.
const TASK_DEALS: usize = 64;

/// A turn, and the number of deals that it is to have in all.
pub(super) struct TurnDeals {
    pub turn: Turn,
    pub deals: u64,
}

/// The weighted sums of one batch.
#[derive(Clone)]
struct Batch {
    /// By hand.
    gains: [f32; CLASSES],
    /// The seat's payoff when it follows the strategy.
    payoff: f64,
}

pub(super) struct SpotSamples {
    turn: Turn,
    /// The deals that each batch is to have.
    pub due: u64,
    /// The deals that each batch has had.
    pub dealt: u64,
    total: Tally,
    batches: Vec<Batch>,
}

impl SpotSamples {
    pub fn new(TurnDeals { turn, deals }: TurnDeals) -> Self {
        Self {
            turn,
            due: (deals / BATCHES as u64).max(1),
            dealt: 0,
            total: Tally::ZERO,
            batches: vec![Batch { gains: [0.0; CLASSES], payoff: 0.0 }; BATCHES],
        }
    }

    /// Adds `deals` more deals to each batch.
    pub fn sample(&mut self, kernel: &Kernel, policy: &Policy, deals: u64, seed: u64) {
        let Self { turn, dealt, .. } = *self;
        let sample = |(index, batch): (usize, &mut Batch)| {
            let seed = random::derive(seed, &[turn.history.index() as u64, index as u64, dealt]);
            let tally = kernel.sample(policy, Job { turn, deals, seed, held: None });
            batch.payoff += tally.fold;
            for (hand, (sum, gain)) in batch.gains.iter_mut().zip(tally.gain).enumerate() {
                *sum += gain as f32;
                batch.payoff += policy[turn.history].all_in(hand) * gain;
            }
            tally
        };
        let together = (TASK_DEALS / deals as usize).max(1);
        let tallies: Vec<_> =
            self.batches.par_iter_mut().enumerate().with_min_len(together).map(sample).collect();
        tallies.iter().for_each(|tally| self.total.add(tally));
        self.dealt += deals;
    }

    /// What the deals so far show, and the responses from which the seat's bound is built.
    pub fn estimate(&self, policy: &Policy) -> (SpotEstimate, PureResponses) {
        let history = self.turn.history;
        let total = &self.total;
        let total_weight = total.total_weight();
        let mean_weight = total_weight / total.deals as f64;
        let needs_tremble = mean_weight < tremble_threshold();
        let reach = match policy.nominal_reach(history) {
            _ if needs_tremble => 0.0,
            1.0 => 1.0,
            nominal => (nominal * mean_weight).min(1.0),
        };

        // This turns a batch's sum into its estimate of the mean, given that the turn is reached.
        let scale = BATCHES as f64 / total_weight;
        let gains_of = |hand: usize| -> ByBatch {
            std::array::from_fn(|batch| scale * f64::from(self.batches[batch].gains[hand]))
        };
        let responses = PureResponses::new(|hand| policy[history].all_in(hand), gains_of);
        let gain = |hand: usize| {
            let chance = total.weight[hand] / total_weight;
            (chance > tremble_threshold()).then(|| Gain {
                mean: total.gain[hand] / total.weight[hand],
                error: BatchMeans::of(gains_of(hand)).variance().sqrt() / chance,
            })
        };
        let value =
            BatchMeans::of(std::array::from_fn(|batch| reach * scale * self.batches[batch].payoff));

        let upper = bound::upper(&[(1.0, &responses)], *SPOT_Z).max(0.0);
        let spot = SpotEstimate {
            turn: self.turn,
            reach,
            needs_tremble,
            gains: (0..CLASSES).map(gain).collect(),
            chances: total.weight.iter().map(|weight| weight / total_weight).collect(),
            regret: Regret { estimate: responses.estimate().max(0.0).min(upper), upper },
            value: Estimate { mean: value.mean, variance: value.variance() },
        };
        (spot, responses)
    }
}
