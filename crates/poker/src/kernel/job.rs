//! What the kernel is asked for, a [`Job`], and what it returns, a [`Tally`].
//!
//! A tally holds importance-weighted sums. For a hand `h`, over deals `d`:
//!
//! ```text
//! weight[h] = sum of w(d) * P(h | d)
//! gain[h]   = sum of w(d) * P(h | d) * (payoff of all-in - payoff of folding)
//! ```
//!
//! Here `w(d)` is the deal's importance weight (see [`super::deal`]), and `P(h | d)` is the chance
//! of being dealt `h` from the cards that the deal left. So `gain[h] / weight[h]` estimates what
//! the hand gains when it is held at the spot. In the terms of CFR, `gain[h]` is proportional to
//! the difference between the two actions' counterfactual values.

use crate::cards::{CLASSES, Combo};
use crate::game::Turn;

/// A batch of deals for one spot. Jobs with different seeds are independent.
#[derive(Clone, Copy)]
pub(crate) struct Job {
    pub turn: Turn,
    pub deals: u64,
    pub seed: u64,
    /// If set, only this combination is scored, and its cards are kept out of the deal.
    pub held: Option<Combo>,
}

/// Sums over deals, in big blinds. Divided by `deals` and multiplied by the history's nominal
/// reach, each is an unbiased estimate of its mean per hand played.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Tally {
    pub deals: u64,
    /// By hand: the chance of reaching the turn while holding it.
    pub weight: [f64; CLASSES],
    /// By hand: that chance times the payoff of all-in less the payoff of folding.
    pub gain: [f64; CLASSES],
    /// The chance of reaching the turn times the payoff of folding. The payoff is taken as 0 for a
    /// seat that cannot fold.
    pub fold: f64,
}

impl Tally {
    pub const ZERO: Self =
        Self { deals: 0, weight: [0.0; CLASSES], gain: [0.0; CLASSES], fold: 0.0 };

    pub fn add(&mut self, other: &Self) {
        self.deals += other.deals;
        self.fold += other.fold;
        self.weight.iter_mut().zip(&other.weight).for_each(|(own, other)| *own += other);
        self.gain.iter_mut().zip(&other.gain).for_each(|(own, other)| *own += other);
    }

    pub fn scale(&mut self, factor: f64) {
        self.fold *= factor;
        self.weight.iter_mut().chain(&mut self.gain).for_each(|sum| *sum *= factor);
    }

    pub fn total_weight(&self) -> f64 {
        self.weight.iter().sum()
    }
}
