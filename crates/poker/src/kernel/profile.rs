//! A strategy for every seat in a tree, with the range that each action shows.
//!
//! An action's *frequency* and *range* are nominal: they are what they would be if each seat were
//! dealt from a deck of its own. The estimates put the one deck back.
//!
//! An action that is never taken still needs a range, so that the spots after it have an answer.
//! That range is a *belief*, which has no effect on anybody's EV or best response.

use std::sync::OnceLock;

use super::dealt_range::DealtRange;
use crate::betting::{Position, Tree};
use crate::cards::ByHand;

/// A belief may have rounded to zero for all the hands with which its seat gets there.
const LEAST_BELIEF: f32 = 1e-12;

pub(crate) struct Profile {
    /// By action: the chance that each hand takes it.
    pub chances: Vec<ByHand>,
    /// By action: the weight of each hand among those that have taken it, scaled to a mean of 1.
    pub ranges: Vec<ByHand>,
    /// By action: how often it is taken at its spot.
    pub frequencies: Vec<f32>,
    /// The ranges in the form that dealing needs, each made when it is first dealt from.
    dealt: Vec<OnceLock<Box<DealtRange>>>,
}

impl Profile {
    /// `beliefs` stands in for `chances` where an action is never taken.
    pub fn new(tree: &Tree, chances: Vec<ByHand>, beliefs: &[ByHand]) -> Self {
        let mut ranges: Vec<ByHand> = Vec::with_capacity(chances.len());
        let mut frequencies = Vec::with_capacity(chances.len());
        for ((action, chances), belief) in tree.actions.iter().zip(&chances).zip(beliefs) {
            let earlier = tree.spots[action.spot].earlier_action();
            let before = earlier.map_or(ByHand::splat(1.0), |earlier| ranges[earlier]);
            let frequency = (before * chances).mean();
            let range =
                before * &if frequency > 0.0 { *chances } else { belief.at_least(LEAST_BELIEF) };
            ranges.push(range * range.mean().recip());
            frequencies.push(frequency);
        }
        let dealt = ranges.iter().map(|_| OnceLock::new()).collect();
        Self { chances, ranges, frequencies, dealt }
    }

    /// A seat's range at a position.
    pub fn range(&self, position: &Position, seat: usize) -> ByHand {
        position.latest(seat).map_or(ByHand::splat(1.0), |action| self.ranges[action])
    }

    pub(super) fn dealt(&self, position: &Position, seat: usize) -> &DealtRange {
        let Some(action) = position.latest(seat) else { return DealtRange::any_hand() };
        self.dealt[action].get_or_init(|| Box::new(DealtRange::new(&self.ranges[action])))
    }
}
