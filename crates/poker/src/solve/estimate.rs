//! What sampling finds out: about one number, one hand, one spot and one seat.
//!
//! These are plain records. [`super::spot_samples`] and [`super::best_response`] fill them in, the
//! stopping rule tests them, and the solution is made from them.

use std::ops::Add;

use super::Regret;
use crate::game::Turn;

/// A sample mean and the variance of that mean. Independent estimates can be added.
#[derive(Clone, Copy)]
pub(super) struct Estimate {
    pub mean: f64,
    pub variance: f64,
}

impl Estimate {
    pub const ZERO: Self = Self { mean: 0.0, variance: 0.0 };
}

impl Add for Estimate {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { mean: self.mean + other.mean, variance: self.variance + other.variance }
    }
}

/// What a hand gains by going all-in rather than folding, in big blinds.
#[derive(Clone, Copy)]
pub(super) struct Gain {
    pub mean: f64,
    /// The standard error of `mean`.
    pub error: f64,
}

/// What a certification pass measured at one turn. Amounts are in big blinds, and are conditional
/// on the turn being reached unless they say otherwise.
#[derive(Clone)]
pub(super) struct SpotEstimate {
    pub turn: Turn,
    /// The chance that the turn comes up in a hand, with card removal taken into account.
    pub reach: f64,
    /// Whether the turn was reached only by deals in which an earlier seat trembled.
    pub needs_tremble: bool,
    /// By hand. It is `None` if no deal left cards for the hand.
    pub gains: Vec<Option<Gain>>,
    /// By hand: the chance of holding it.
    pub chances: Vec<f64>,
    /// What the best response would gain here. The bound is for this spot alone.
    pub regret: Regret,
    /// The seat's payoff here times the reach, which is this turn's part of the seat's EV.
    pub value: Estimate,
}

/// What a certification pass measured for one seat.
#[derive(Clone)]
pub(super) struct SeatEstimate {
    /// One for each of the seat's turns, including those at which it has no decision.
    pub spots: Vec<SpotEstimate>,
    /// What its best response would gain per hand, over the spots that are not locked.
    pub regret: Regret,
}
