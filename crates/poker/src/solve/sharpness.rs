//! Sharpness: how precisely single hands are known, in the spots that people read.
//!
//! A hand's gain is uncertain for two reasons. Its own samples are noisy, which is met by measuring
//! every hand near indifference in a *sharp* spot to a set standard error. And the other seats' ranges
//! are uncertain, since noise moves the hands at their edges. So the edges are measured too, in
//! proportion to each spot's *influence* on the sharp ones:
//!
//! - A later spot's influence is the chance that it follows a sharp spot's action.
//! - A spot whose range leads to a sharp one has several times that, and passes it on to the spots that
//!   answer it, since those decide where its edge lies.

use super::reach::{COMMON_REACH, Reach};
use crate::History;
use crate::betting::{Code, Tree, TreeGame};

/// The standard error of a sharp spot's hands in big blinds, when at most one opponent has entered the
/// pot and when more have.
const ERROR: f32 = 0.004;
const MULTIWAY_ERROR: f32 = 0.02;
/// A hand is close if its actions are within this many big blinds, with at most one all-in before it
/// and with more.
const CLOSE: f64 = 0.03;
const MULTIWAY_CLOSE: f64 = 0.1;
/// A range's influence on the spots after it is this over its frequency, since one hand is a larger part
/// of a narrower range. A range counts as at least as wide as the second figure.
const EARLIER_INFLUENCE: f32 = 3.0;
const NARROWEST_RANGE: f32 = 0.1;
/// The factor on every influence for a sensitive goal.
const SENSITIVE_INFLUENCE: f32 = 3.0;
/// A target above this loosens the standard errors in proportion.
const LOOSEST_TARGET: f32 = 0.002;
/// A spot counts as common from this nominal reach, since card removal can raise its true one.
const NEARLY_COMMON: f32 = 0.5 * COMMON_REACH as f32;

/// The spots that are to be sharp.
#[derive(Clone, PartialEq)]
pub(super) enum Goal {
    /// Those at which everybody before has folded.
    FirstIn,
    /// The common spots at which one opponent has entered the pot.
    AgainstOne,
    /// The common spots at which more have.
    Multiway,
    /// These, however rare they are.
    Spots(Vec<usize>),
}

/// What a goal asks of one spot.
#[derive(Clone, Copy)]
pub(super) struct Need {
    /// The standard error to which its hands are measured, if it is to be sharp.
    pub error: Option<f32>,
    pub influence: f32,
}

impl History {
    /// A hand is close here if its gain is within this many big blinds of zero.
    pub fn close_within(self) -> f64 {
        close_behind(self.all_in().count())
    }
}

/// How near two actions must be at a spot for a hand to be close, in big blinds.
pub(super) fn close_within(tree: &Tree, spot: usize) -> f64 {
    close_behind(tree.spots[spot].codes.iter().filter(|&&code| code == Code::AllIn).count())
}

fn close_behind(all_ins: usize) -> f64 {
    if all_ins > 1 { MULTIWAY_CLOSE } else { CLOSE }
}

/// The opponents who are in, and have chosen to be.
fn entered(tree: &Tree, spot: usize) -> usize {
    let own = &tree.spots[spot];
    let has_entered = |&seat: &usize| {
        seat != own.seat && own.position.is_live(seat) && own.position.latest(seat).is_some()
    };
    (0..tree.table().seats()).filter(has_entered).count()
}

impl Goal {
    /// The spots that it names.
    pub fn named(&self) -> &[usize] {
        match self {
            Self::Spots(spots) => spots,
            _ => &[],
        }
    }

    /// Whether its gains move much with the edges of the ranges. They do against a range, and with prizes,
    /// which make being called cost more.
    pub fn is_sensitive(&self, game: &TreeGame) -> bool {
        *self != Self::FirstIn || !game.game.valuation().folding_ends_interest()
    }

    fn includes(&self, tree: &Tree, spot: usize, reach: &Reach) -> bool {
        let is_first_in = || tree.ancestors(spot).all(|a| tree.actions[a].code == Code::Fold);
        let is_common = || reach.joint >= NEARLY_COMMON && !is_first_in();
        match self {
            Self::FirstIn => is_first_in(),
            Self::AgainstOne => is_common() && entered(tree, spot) <= 1,
            Self::Multiway => is_common() && entered(tree, spot) > 1,
            Self::Spots(spots) => spots.contains(&spot),
        }
    }

    /// By spot. `frequencies` is by action, and `effort` is a factor on the samples.
    pub fn needs(
        &self,
        game: &TreeGame,
        (reaches, frequencies): (&[Reach], &[f32]),
        (target, effort): (f32, f32),
    ) -> Vec<Need> {
        let tree = &game.tree;
        let weight = if self.is_sensitive(game) { SENSITIVE_INFLUENCE } else { 1.0 };
        let looseness = (target / LOOSEST_TARGET).max(1.0) / effort.sqrt();
        let need = |(spot, reach): (usize, &Reach)| {
            let error = looseness * if entered(tree, spot) > 1 { MULTIWAY_ERROR } else { ERROR };
            let error = self.includes(tree, spot, reach).then_some(error);
            Need { error, influence: error.map_or(0.0, |error| weight * ERROR / error) }
        };
        let mut needs: Vec<_> = reaches.iter().enumerate().map(need).collect();
        let is_fold = |action: usize| tree.actions[action].code == Code::Fold;
        for spot in 0..needs.len() {
            let Some(error) = needs[spot].error else { continue };
            for action in tree.ancestors(spot).filter(|&action| !is_fold(action)) {
                let before = &mut needs[tree.actions[action].spot].influence;
                let factor = EARLIER_INFLUENCE / frequencies[action].max(NARROWEST_RANGE);
                *before = before.max(factor * weight * ERROR / error);
            }
        }
        // By spot: the influence that it has from the spots before it.
        let mut inherited = vec![0.0; needs.len()];
        for (spot, own) in tree.spots.iter().enumerate() {
            let Some(action) = own.parent else { continue };
            let before = tree.actions[action].spot;
            let direct = if is_fold(action) { 0.0 } else { needs[before].influence };
            inherited[spot] = f32::max(direct, inherited[before] * frequencies[action]);
        }
        for (need, inherited) in needs.iter_mut().zip(inherited) {
            need.influence = need.influence.max(inherited);
        }
        needs
    }
}
