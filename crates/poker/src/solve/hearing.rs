//! The fresh deals of one turn, and what they show.

use std::sync::LazyLock;

use rayon::prelude::*;

use super::bound::{self, BATCHES, ByBatch, Replies};
use crate::cards::CLASSES;
use crate::game::Turn;
use crate::kernel::{Job, Kernel, Policy, TREMBLE_WEIGHT, Tally};
use crate::random;

/// One spot's error is a one-sided 95% bound, with no allowance for there being other spots.
static SPOT_Z: LazyLock<f64> = LazyLock::new(|| bound::errors_for(0.05));

/// What was found at one turn. Figures are in big blinds, given that the turn is reached.
#[derive(Clone)]
pub(super) struct Finding {
    pub turn: Turn,
    pub reach: f64,
    /// Whether the cards lead here only if someone acts against their strategy.
    pub needs_slip: bool,
    /// By hand, if any deal left cards for it: all-in's gain over folding, and its standard error.
    pub gains: Vec<Option<(f64, f64)>>,
    /// By hand: the chance of holding it.
    pub chances: Vec<f64>,
    /// What the best reply would gain: an estimate, and a cautious one.
    pub estimate: f64,
    pub error: f64,
    /// The seat's payoff here times the reach, and the variance of that.
    pub value: (f64, f64),
}

pub(super) struct Hearing {
    turn: Turn,
    /// The deals that each batch is to have, and that it has had.
    pub due: u64,
    pub dealt: u64,
    total: Tally,
    /// Each batch's gains, and its payoff under the strategy.
    batches: Vec<([f32; CLASSES], f64)>,
}

impl Hearing {
    pub fn new(turn: Turn, deals: u64) -> Self {
        let due = (deals / BATCHES as u64).max(1);
        Self {
            turn,
            due,
            dealt: 0,
            total: Tally::ZERO,
            batches: vec![([0.0; CLASSES], 0.0); BATCHES],
        }
    }

    /// Gives each batch so many more deals.
    pub fn deal(&mut self, kernel: &Kernel, policy: &Policy, deals: u64, seed: u64) {
        let turn = self.turn;
        let dealt = self.dealt;
        let sample = |(batch, (gains, payoff)): (usize, &mut ([f32; CLASSES], f64))| {
            let seed = random::derive(seed, &[turn.history.index() as u64, batch as u64, dealt]);
            let tally = kernel.sample(policy, Job { turn, deals, seed, held: None });
            *payoff += tally.fold;
            for (hand, (sum, gain)) in gains.iter_mut().zip(tally.gain).enumerate() {
                *sum += gain as f32;
                *payoff += policy[turn.history].all_in(hand) * gain;
            }
            tally
        };
        let together = (64 / deals as usize).max(1);
        let tallies: Vec<_> =
            self.batches.par_iter_mut().enumerate().with_min_len(together).map(sample).collect();
        tallies.iter().for_each(|tally| self.total.add(tally));
        self.dealt += deals;
    }

    pub fn conclude(&self, policy: &Policy) -> (Finding, Replies) {
        let history = self.turn.history;
        let total = &self.total;
        let whole = total.total_weight();
        let weight = whole / total.deals as f64;
        let needs_slip = weight < TREMBLE_WEIGHT.sqrt();
        let reach = match policy.nominal_reach(history) {
            _ if needs_slip => 0.0,
            1.0 => 1.0,
            nominal => (nominal * weight).min(1.0),
        };

        let scale = BATCHES as f64 / whole;
        let gains_of = |hand: usize| -> ByBatch {
            std::array::from_fn(|batch| scale * f64::from(self.batches[batch].0[hand]))
        };
        let replies = Replies::new(|hand| policy[history].all_in(hand), gains_of);
        let gain = |hand: usize| {
            let chance = total.weight[hand] / whole;
            let (_, noise) = bound::summarise(gains_of(hand));
            let gain = total.gain[hand] / total.weight[hand];
            (chance > TREMBLE_WEIGHT.sqrt())
                .then(|| (gain, bound::dot(&noise, &noise).sqrt() / chance))
        };
        let (value, noise) =
            bound::summarise(std::array::from_fn(|b| reach * scale * self.batches[b].1));

        let error = bound::upper(&[(1.0, &replies)], *SPOT_Z).max(0.0);
        let finding = Finding {
            turn: self.turn,
            reach,
            needs_slip,
            gains: (0..CLASSES).map(gain).collect(),
            chances: total.weight.iter().map(|weight| weight / whole).collect(),
            estimate: replies.estimate().max(0.0).min(error),
            error,
            value: (value, bound::dot(&noise, &noise)),
        };
        (finding, replies)
    }
}
