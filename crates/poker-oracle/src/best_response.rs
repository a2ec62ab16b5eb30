//! Estimates EVs, gains and best responses by playing whole deals with a fixed strategy.
//!
//! A seat acts at most once, so its best response is chosen separately for each spot and hand:
//!
//! ```text
//! regret = sum over its spots and hands of (best action - chance of all-in) * total gain / deals
//! ```
//!
//! where the best action is 1 if the total sampled gain of going all-in is positive, and 0 if not.
//! Choosing and scoring on the same deals overstates that, so the deals are kept in two halves, and
//! each half also scores the response that the other chose.

use rayon::prelude::*;

use crate::deal::Dealer;
use crate::strategy::{HANDS, mask, slot, slots};
use crate::{Rules, Strategy};

/// A sample's count, sum and sum of squares.
#[derive(Clone, Copy, Debug, Default)]
pub struct Mean {
    count: f64,
    sum: f64,
    squares: f64,
}

impl Mean {
    /// The number of observations.
    pub fn count(self) -> f64 {
        self.count
    }

    /// Their mean.
    pub fn value(self) -> f64 {
        self.sum / self.count
    }

    /// Its standard error.
    pub fn error(self) -> f64 {
        ((self.squares / self.count - self.value().powi(2)).max(0.0) / self.count).sqrt()
    }

    pub(crate) fn observe(&mut self, value: f64) {
        *self = self.merged(Self { count: 1.0, sum: value, squares: value * value });
    }

    pub(crate) fn merged(self, other: Self) -> Self {
        Self {
            count: self.count + other.count,
            sum: self.sum + other.sum,
            squares: self.squares + other.squares,
        }
    }
}

/// Half of the deals: the seats' values, and each hand's gain in each spot.
struct Half {
    values: Vec<Mean>,
    gains: Vec<Mean>,
}

/// What whole deals show about a strategy. Values and gains are in the rules' units.
pub struct Judgement {
    strategy: Strategy,
    rate: f64,
    halves: Vec<Half>,
}

/// Plays about `deals` hands with `strategy`.
pub fn judge(rules: &Rules, strategy: &Strategy, deals: u64, seed: u64) -> Judgement {
    let play = |half: u64| {
        let mut dealer = Dealer::new(rules, seed << 1 | half);
        let mut values = vec![Mean::default(); rules.seats()];
        let mut gains = vec![Mean::default(); slots(rules.seats())];
        for _ in 0..deals / 2 {
            let result =
                dealer.play(&|slot| strategy.0[slot], |seen| gains[seen.slot].observe(seen.gain));
            values.iter_mut().zip(result).for_each(|(mean, value)| mean.observe(value));
        }
        Half { values, gains }
    };
    Judgement {
        strategy: strategy.clone(),
        rate: rules.rate(),
        halves: (0..2).into_par_iter().map(play).collect(),
    }
}

impl Judgement {
    /// A seat's EV.
    pub fn ev(&self, seat: usize) -> Mean {
        self.halves[0].values[seat].merged(self.halves[1].values[seat])
    }

    /// What all-in gains over folding with a hand after a history.
    pub fn gain(&self, history: &str, hand: usize) -> Mean {
        let slot = slot(history.len(), mask(history), hand);
        self.halves[0].gains[slot].merged(self.halves[1].gains[slot])
    }

    /// How often a spot came up.
    pub fn reach(&self, history: &str) -> f64 {
        (0..HANDS).map(|hand| self.gain(history, hand).count).sum::<f64>() / self.ev(0).count
    }

    /// A low and a high estimate of a seat's regret, in big blinds. For the first, the best reply
    /// is chosen on one half of the deals and scored on the other, which is too low on average. For
    /// the second it is chosen and scored on all of them, which is too high.
    pub fn regret(&self, seat: usize) -> (f64, f64) {
        let mut low = 0.0;
        let mut high = 0.0;
        for slot in slot(seat, 0, 0)..slot(seat + 1, 0, 0) {
            let a = self.halves[0].gains[slot].sum;
            let b = self.halves[1].gains[slot].sum;
            let change = |gain: f64| f64::from(u8::from(gain > 0.0)) - self.strategy.0[slot];
            low += change(a) * b + change(b) * a;
            high += change(a + b) * (a + b);
        }
        let per_hand = 1.0 / (self.ev(seat).count * self.rate);
        (low * per_hand, high * per_hand)
    }
}
