//! The stopping rule: what a certificate has to show for a solve to have converged.
//!
//! For every seat:
//!
//! ```text
//! bound on the seat's regret <= target
//! bound on a spot's regret   <= 20 * target, in each spot that is common or in focus
//! ```
//!
//! A seat's regret is per hand dealt, so it says little about a spot that seldom comes up. The
//! second condition is per visit, and makes sure that the charts which people will read are good in
//! themselves. Locked actions count for neither.

use super::Regret;
use super::approximation::Values;
use super::reach::{COMMON_REACH, Reach};
use super::rounding::Frozen;
use crate::betting::{Tree, TreeGame};
use crate::cards::ByHand;

/// A spot's error may be this many times the target. It is part of what `converged` promises.
const SPOT_FACTOR: f64 = 20.0;
/// Card removal can raise a spot's reach above the nominal one, so from this it may be common.
const PERHAPS_COMMON: f64 = COMMON_REACH / 2.5;
/// Samples are planned to keep a seat's bound at this part of the target. A test that just misses is
/// extended, so it need not be lower.
const PLANNED_SEAT_PART: f32 = 0.95;
/// The same for a spot's error. After a failed test the plan is tightened by as much as a bound missed
/// this, but by no more than the second figure.
const PLANNED_PART: f32 = 0.75;
const MOST_TIGHTENING: f32 = 2.0;
/// In the approximate game a spot's regret counts for this much, since noise takes less of its allowance
/// than of a seat's.
const SPOT_WEIGHT: f32 = 0.5;
/// A spot counts for this part of its reach by a deviation, if that is more than its own.
const DEVIATION_WEIGHT: f32 = 0.02;

/// What a solve must reach, and how hard it samples for that.
#[derive(Clone)]
pub(super) struct StoppingRule {
    pub target: f64,
    /// The spots that are held to the rule however rare they are.
    pub focus: Vec<usize>,
    /// The part of what is allowed that the samples are planned for, by seat and by spot.
    seat_parts: Vec<f32>,
    spot_parts: Vec<f32>,
}

/// How much a spot matters to the rule.
#[derive(Clone, Copy)]
pub(super) struct Weight {
    /// For its seat's bound.
    pub for_seat: f32,
    /// For the error of a spot that must meet the rule on its own, over what is planned for that error.
    pub for_spot: f32,
}

impl StoppingRule {
    pub fn new(tree: &Tree, target: f64) -> Self {
        Self {
            target,
            focus: Vec::new(),
            seat_parts: vec![PLANNED_SEAT_PART; tree.table().seats()],
            spot_parts: vec![PLANNED_PART; tree.spots.len()],
        }
    }

    /// The largest error of a spot that is not rough.
    pub fn spot_error(&self) -> f64 {
        SPOT_FACTOR * self.target
    }

    /// Whether a spot may have to meet the rule on its own.
    pub fn may_count(&self, spot: usize, reach: &Reach) -> bool {
        f64::from(reach.joint) >= PERHAPS_COMMON || self.focus.contains(&spot)
    }

    /// The bound that a seat's samples are planned for.
    pub fn planned(&self, seat: usize) -> f32 {
        self.seat_parts[seat] * self.target as f32
    }

    /// By spot: how much it matters to the rule. `frequencies` is by action.
    pub fn weights(&self, tree: &Tree, reaches: &[Reach], frequencies: &[f32]) -> Vec<Weight> {
        let mut weights: Vec<Weight> = Vec::with_capacity(reaches.len());
        for (spot, reach) in reaches.iter().enumerate() {
            let planned = self.spot_parts[spot] * self.spot_error() as f32;
            let own = if self.may_count(spot, reach) { planned.recip() } else { 0.0 };
            // A spot's error depends on the same seat's later spots too.
            let inherited = tree.spots[spot].earlier_action().map_or(0.0, |earlier| {
                weights[tree.actions[earlier].spot].for_spot * frequencies[earlier] * reach.link
            });
            let for_seat = reach.counterfactual.max(DEVIATION_WEIGHT * reach.deviation);
            weights.push(Weight { for_seat, for_spot: own.max(inherited) });
        }
        weights
    }

    /// The largest regret of a seat or of a common spot, as a part of what is allowed, if `values` were
    /// true and a seat changed one decision at a time.
    pub fn ratio_in_approximation(&self, game: &TreeGame, frozen: &Frozen, values: &Values) -> f32 {
        let Frozen { profile, reaches, .. } = frozen;
        let mut regrets = vec![0.0; game.tree.table().seats()];
        let mut worst_spot = 0.0;
        for (spot, own) in game.tree.spots.iter().enumerate() {
            let free = || game.free_actions(spot);
            let Some(best) = free().map(|action| values.actions[action]).reduce(|a, b| a.max(&b))
            else {
                continue;
            };
            let lost = free().fold(ByHand::ZERO, |sum, action| {
                sum + &((best - &values.actions[action]) * &profile.chances[action])
            });
            let per_visit = (lost * &profile.range(&own.position, own.seat)).mean();
            regrets[own.seat] += reaches[spot].joint * per_visit;
            if f64::from(reaches[spot].joint) >= COMMON_REACH || self.focus.contains(&spot) {
                worst_spot = per_visit.max(worst_spot);
            }
        }
        regrets.into_iter().fold(worst_spot * SPOT_WEIGHT / SPOT_FACTOR as f32, f32::max)
            / self.target as f32
    }

    /// Tightens the plan for a seat's bound, and for its spots' errors, wherever a test missed it.
    pub fn revise(&mut self, seat: usize, regret: Regret, spots: &[(usize, Regret)]) {
        let tightening = |regret: Regret, allowed: f64| {
            ((regret.upper / allowed) as f32 / PLANNED_PART).clamp(1.0, MOST_TIGHTENING)
        };
        self.seat_parts[seat] /= tightening(regret, self.target);
        for &(spot, regret) in spots {
            self.spot_parts[spot] /= tightening(regret, self.spot_error());
        }
    }
}
