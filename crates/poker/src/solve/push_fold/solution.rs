//! The result of solving push-or-fold: a strategy, its EVs and its certificate.

use rayon::prelude::*;

use super::super::{SeatResult, TreeSolution};
use super::holdable::holdable;
use super::smallest_tree::history_of;
use crate::betting::Tree;
use crate::{HandClass, History, Range};

/// A hand that is held less often than this may be one that cannot be.
const UNSEEN: f64 = 1e-4;

/// A strategy for every spot, and how far from an equilibrium it is.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Solution {
    /// Whether every seat's regret and every common spot's error is within the target.
    pub converged: bool,
    /// Whether every deal was counted, as it is heads-up, so that nothing has a sampling error.
    pub exact: bool,
    /// The number of deals that were sampled, in training and in certification.
    pub deals: u64,
    /// What one big blind is worth in the valuation's units.
    pub rate: f64,
    /// In acting order.
    pub seats: Vec<SeatResult>,
    /// In the order of their histories.
    pub spots: Vec<SpotResult>,
}

/// The strategy in one spot.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SpotResult {
    /// What the earlier seats did.
    pub history: History,
    /// How often the spot comes up.
    pub reach: f64,
    /// A one-sided 95% bound, for this spot alone, on what the best reply would gain here, in big
    /// blinds per visit.
    pub error: f64,
    /// Whether `error` is more than 20 times the target. A locked spot is never rough.
    pub rough: bool,
    /// Whether the hands near a decision were measured precisely here, and the ranges that lead here.
    pub sharp: bool,
    /// This spot's part of its seat's `lock_cost`, if it is locked.
    pub lock_cost: Option<f64>,
    /// By [`HandClass::index`].
    pub hands: Vec<HandResult>,
}

/// The strategy with one hand in one spot.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct HandResult {
    /// The chance of holding the hand, given that the spot is reached.
    pub held: f64,
    /// The chance of going all-in.
    pub all_in: f64,
    /// The EV of all-in less that of folding, in the valuation's units. `None` if the earlier
    /// seats' actions leave no cards for the hand.
    pub gain: Option<f64>,
    /// The standard error of `gain`.
    pub gain_error: Option<f64>,
    /// Whether either action will do, because the gain is [near zero](History::close_within) or, in a
    /// spot that is not sharp, within its error.
    pub close: bool,
}

impl Solution {
    /// The spot with this history, if there is one.
    pub fn spot(&self, history: History) -> Option<&SpotResult> {
        self.spots.binary_search_by_key(&history, |spot| spot.history).ok().map(|i| &self.spots[i])
    }

    /// The most that any seat could gain: the largest of their bounds.
    pub fn regret(&self) -> f64 {
        self.seats.iter().map(|seat| seat.regret.upper).fold(0.0, f64::max)
    }

    pub(super) fn new(tree: &Tree, solution: TreeSolution) -> Self {
        let TreeSolution { converged, exact, deals, rate, seats, spots: solved, .. } = solution;
        let range_of = |action: usize| {
            let spot = tree.actions[action].spot;
            let action = &solved[spot].actions[action - tree.spots[spot].actions.start];
            HandClass::all().filter(|hand| action.chances[hand.index()] > 0.0).collect()
        };
        let spot_result = |number: usize| {
            let spot = &solved[number];
            let all_in = &spot.actions[1];
            // A hand that the samples have met can be held.
            let is_unseen = HandClass::all().any(|hand| spot.held(hand) < UNSEEN);
            let ranges = || tree.ancestors(number).map(range_of).collect::<Vec<_>>();
            let holdable = is_unseen.then(|| holdable(&ranges()));
            let hand = |hand: HandClass| {
                let can_hold = holdable.is_none_or(|holdable| holdable[hand.index()]);
                HandResult {
                    held: if can_hold { spot.held(hand) } else { 0.0 },
                    all_in: all_in.chance(hand),
                    gain: can_hold.then(|| all_in.gain(hand)),
                    gain_error: can_hold.then(|| all_in.gain_error(hand)),
                    close: can_hold && spot.is_close(hand),
                }
            };
            SpotResult {
                history: history_of(tree, number),
                reach: spot.reach,
                error: spot.lock_cost_per_visit.unwrap_or(spot.error),
                rough: spot.rough,
                sharp: spot.sharp,

                lock_cost: spot.lock_cost,
                hands: HandClass::all().map(hand).collect(),
            }
        };
        let mut spots: Vec<_> = (0..solved.len()).into_par_iter().map(spot_result).collect();
        spots.sort_by_key(|spot| spot.history);
        Self { converged, exact, deals, rate, seats, spots }
    }
}

impl SpotResult {
    /// The hands that go all-in, each weighted by its chance of doing so, to five decimals.
    pub fn range(&self) -> Range {
        Range::from_fn(|hand| (self.hand(hand).all_in * 1e5).round() / 1e5)
    }

    /// The strategy with one hand.
    pub fn hand(&self, hand: HandClass) -> &HandResult {
        &self.hands[hand.index()]
    }
}
