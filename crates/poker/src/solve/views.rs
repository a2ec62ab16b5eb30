//! What each action tells the other seats, in the approximate game.
//!
//! There, each opponent's hand is independent of the other opponents', and depends only on the two
//! cards that the hero holds. Heads-up that is exact.

use std::sync::{RwLock, RwLockReadGuard};

use crate::betting::{Code, Position, Tree};
use crate::cards::ByHand;
use crate::kernel::{MatchupRows, Profile};

/// Hands below this part of a range's mean weight are left out of its equities, to save time.
const NEGLIGIBLE_WEIGHT: f32 = 0.002;

/// A range's equities are summed afresh once its changes come to this many times its mean weight.
const MOST_CHANGED: f32 = 8.0;

pub(super) struct View {
    /// The weight of each hand with which the action is taken, on any scale.
    pub range: ByHand,
    /// By the hero's hand: the chance that the action is taken at its spot.
    pub chance: ByHand,
    /// By the hero's hand: the odds against it in a showdown with that range.
    pub odds: ByHand,
    /// The weights that the odds rest on, and the hero's share of the pot summed over them. Few weights
    /// change from one round to the next, so only those are summed again.
    counted: ByHand,
    share: ByHand,
    /// The mean size of the changes since they were all summed, which sets the sum's rounding error.
    changed: f32,
}

/// A view of each action. A seat's spots in different branches are updated in parallel, and never
/// while another seat reads them, so the locks are never waited for.
pub(super) struct Views {
    actions: Vec<RwLock<View>>,
    /// For a seat that has had no decision.
    any_hand: RwLock<View>,
}

impl Views {
    pub fn new(tree: &Tree) -> Self {
        let range = ByHand::splat(1.0);
        let zero = ByHand::ZERO;
        let view =
            || View { range, chance: range, odds: range, counted: zero, share: zero, changed: 0.0 };
        let mut any_hand = view();
        any_hand.sum_odds();
        let actions = tree.actions.iter().map(|_| RwLock::new(view())).collect();
        Self { actions, any_hand: RwLock::new(any_hand) }
    }

    #[inline(always)]
    pub fn of(&self, action: usize) -> RwLockReadGuard<'_, View> {
        self.actions[action].read().expect("no update panicked")
    }

    /// The view of a seat's latest action.
    #[inline(always)]
    pub fn latest(&self, position: &Position, seat: usize) -> RwLockReadGuard<'_, View> {
        let view = position.latest(seat).map_or(&self.any_hand, |action| &self.actions[action]);
        view.read().expect("no update panicked")
    }

    /// Sets a spot's actions from their ranges. `frequency` gives a factor on each range, by action.
    #[inline(always)]
    pub fn set(
        &self,
        tree: &Tree,
        spot: usize,
        ranges: &[ByHand],
        frequency: impl Fn(usize) -> f32,
    ) {
        let actions = tree.spots[spot].actions.clone();
        let mut total = ByHand::ZERO;
        for (action, range) in actions.clone().zip(ranges) {
            let mut view = self.actions[action].write().expect("no update panicked");
            view.range = *range;
            view.chance = range.mean_beside() * frequency(action);
            total += view.chance;
            if tree.actions[action].code != Code::Fold {
                view.sum_odds();
            }
        }
        for action in actions {
            let mut view = self.actions[action].write().expect("no update panicked");
            view.chance = view.chance.over(&total);
        }
    }

    /// Sets a spot's actions as a profile plays them.
    #[inline(always)]
    pub fn set_as_in(&self, tree: &Tree, spot: usize, profile: &Profile) {
        let ranges = &profile.ranges[tree.spots[spot].actions.clone()];
        self.set(tree, spot, ranges, |action| profile.frequencies[action]);
    }
}

/// The hands of a range that are worth the time, with their weights scaled to a mean of about 1.
#[inline(always)]
pub(super) fn main_hands(range: &ByHand) -> ByHand {
    (*range * range.mean().recip())
        .map(|weight| if weight > NEGLIGIBLE_WEIGHT { weight } else { 0.0 })
}

impl View {
    #[inline(always)]
    fn sum_odds(&mut self) {
        let mean = self.range.mean();
        let weights =
            self.range.map(|weight| if weight > NEGLIGIBLE_WEIGHT * mean { weight } else { 0.0 });
        if self.changed + self.counted.mean() > MOST_CHANGED * mean {
            self.counted = ByHand::ZERO;
            self.share = ByHand::ZERO;
            self.changed = 0.0;
        }
        let changes = weights - &self.counted;
        let mut share = self.share;
        for (shares, &change) in MatchupRows::shares().iter().zip(changes.iter()) {
            if change != 0.0 {
                share.add_times(shares, change);
            }
        }
        self.changed += changes.map(f32::abs).mean();
        self.counted = weights;
        self.share = share;
        self.odds =
            (weights.mean_beside() - &share).at_least(0.0).over(&share.at_least(1e-9 * mean));
    }
}
