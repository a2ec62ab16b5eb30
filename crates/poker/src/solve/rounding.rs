//! Turns the average strategy into a draft that can be measured, and into the one that is printed.
//!
//! The average keeps traces of early rounds and of trembles, which would clutter a chart. And a hand
//! that never takes an earlier action has no meaningful average after it, so it gets its best action.

use super::approximation::{Approximation, Values};
use super::reach::{Reach, reaches};
use super::sharpness::close_within;
use crate::betting::TreeGame;
use crate::cards::ByHand;
use crate::kernel::{Kernel, Profile};

/// A draft leaves out chances below this, or below so many times the target if that is less.
const LEAST_DRAFT_CHANCE: f32 = 0.004;
const LEAST_DRAFT_TARGETS: f32 = 4.0;
/// A chart that must agree with its gains drops an action that costs this part of what is close. It is
/// below 1 so that rounding a gain for print cannot break the agreement.
const AGREEING_PART: f32 = 0.95;
/// A hand with less than this part of the largest weight in its seat's range does not get there.
const ABSENT_WEIGHT: f32 = 0.004;
/// An action is dropped as a trace if its chance is below so many rounding steps, and it costs more than
/// so many big blinds.
const TRACE_STEPS: f32 = 2.0;
const TRACE_COST: f32 = 0.02;
/// A rare spot is trained little, so there an action is dropped whenever it costs this many big blinds.
/// That could undo a mix which keeps some seat from deviating. So a spot is rare only if no seat's
/// deviation reaches it as often as this part of the target.
const RARE_COST: f32 = 0.1;
const RARE_PART: f32 = 0.05;

/// A strategy that is to be sampled, with what the approximate game says of it.
pub(super) struct Frozen {
    pub profile: Profile,
    pub values: Values,
    pub reaches: Vec<Reach>,
}

/// How the average strategy is rounded.
pub(super) struct Rounding<'a> {
    /// The chances become multiples of this.
    pub step: f32,
    pub target: f32,
    /// Whether a spot's chart must agree with its gains, so that only close hands are mixed.
    pub must_agree: &'a (dyn Fn(usize) -> bool + Sync),
}

impl Frozen {
    /// The chances as they are. `beliefs` stands in for them where an action is never taken.
    pub fn new(
        (kernel, approximation): (&Kernel, &Approximation),
        chances: Vec<ByHand>,
        beliefs: &[ByHand],
    ) -> Self {
        let tree = &kernel.game.tree;
        let profile = Profile::new(tree, chances, beliefs);
        let values = approximation.values(kernel, &profile);
        Self { reaches: reaches(tree, &profile.frequencies), profile, values }
    }

    /// The average without its faintest traces, which would only slow a measurement down.
    pub fn draft(
        (kernel, approximation): (&Kernel, &Approximation),
        average: &[ByHand],
        target: f32,
    ) -> Self {
        let least = if kernel.is_exact() {
            0.0
        } else {
            LEAST_DRAFT_CHANCE.min(LEAST_DRAFT_TARGETS * target)
        };
        let pruned = |chance: f32| match chance {
            _ if chance < least => 0.0,
            _ if chance > 1.0 - least => 1.0,
            _ => chance,
        };
        let chances = average.iter().map(|chances| chances.map(pruned)).collect();
        Self::new((kernel, approximation), chances, average)
    }

    /// The average as it will be printed, from its draft. The unrounded chances remain as beliefs.
    pub fn rounded(
        self,
        (kernel, approximation): (&Kernel, &Approximation),
        average: &[ByHand],
        rounding: &Rounding<'_>,
    ) -> Self {
        let game = &kernel.game;
        let tree = &game.tree;
        let round =
            |spot: usize, values: &[ByHand]| self.round(game, spot, values, average, rounding);
        let (_, chances) = approximation.evaluate(kernel, &self.profile, round);
        drop(self);

        // Rounding moves the gains a little, so the charts are held to the new ones.
        let profile = Profile::new(tree, chances, average);
        let agree = |spot: usize, values: &[ByHand]| {
            let mut chances = profile.chances[tree.spots[spot].actions.clone()].to_vec();
            if (rounding.must_agree)(spot) {
                drop_costly(game, spot, values, &mut chances);
            }
            chances
        };
        let (values, chances) = approximation.evaluate(kernel, &profile, agree);
        drop(profile);
        let profile = Profile::new(tree, chances, average);
        Self { reaches: reaches(tree, &profile.frequencies), profile, values }
    }

    /// The most that a seat's best reply would gain in the approximate game. `values` are the profile's.
    pub fn best_reply_gain(
        &self,
        (kernel, approximation): (&Kernel, &Approximation),
        values: &Values,
    ) -> f32 {
        let game = &kernel.game;
        let reply = |spot: usize, values: &[ByHand]| {
            let mut chances = vec![ByHand::ZERO; values.len()];
            Best::of(game, spot, values).add(&ByHand::splat(1.0), &mut chances);
            game.with_locks(spot, chances)
        };
        let (best, _) = approximation.evaluate(kernel, &self.profile, reply);
        let gain = |&spot: &usize| {
            self.reaches[spot].joint * (best.spots[spot] - &values.spots[spot]).mean()
        };
        approximation
            .first_spots
            .iter()
            .map(|spots| spots.iter().map(gain).sum())
            .fold(0.0, f32::max)
    }

    /// Puts these chances in place of some actions', and leaves the values as they are.
    pub fn overwrite(&mut self, game: &TreeGame, kept: impl Iterator<Item = (usize, ByHand)>) {
        let mut kept = kept.peekable();
        if kept.peek().is_some() {
            let mut chances = std::mem::take(&mut self.profile.chances);
            kept.for_each(|(action, own)| chances[action] = own);
            // A new range may share no hand with the old one after it.
            let beliefs: Vec<_> = self.profile.ranges.iter().map(|range| *range + 1e-6).collect();
            self.profile = Profile::new(&game.tree, chances, &beliefs);
            self.reaches = reaches(&game.tree, &self.profile.frequencies);
        }
    }

    fn round(
        &self,
        game: &TreeGame,
        spot: usize,
        values: &[ByHand],
        average: &[ByHand],
        &Rounding { step, target, .. }: &Rounding<'_>,
    ) -> Vec<ByHand> {
        let own = &game.tree.spots[spot];
        let range = self.profile.range(&own.position, own.seat);
        let is_present = range.map({
            let least = ABSENT_WEIGHT * range.largest();
            move |weight| f32::from(weight >= least)
        });

        let is_rare = self.reaches[spot].deviation < RARE_PART * target;
        let average = game.among_free(spot, |place| average[own.actions.start + place]);
        let best = Best::of(game, spot, values);
        // The best action gets what the others leave.
        let mut left = ByHand::splat(1.0);
        let mut chances = vec![ByHand::ZERO; values.len()];
        for place in game.free_actions(spot).map(|action| action - own.actions.start) {
            let kept = average[place].zip(&(best.value - &values[place]), |chance, cost| {
                let is_trace = chance < TRACE_STEPS * step && cost > TRACE_COST;
                if is_trace || is_rare && cost > RARE_COST { 0.0 } else { multiple(chance, step) }
            });
            chances[place] = (kept * &is_present * &best.is_at(place).complement()).min(&left);
            left = left - &chances[place];
        }
        best.add(&left.map(|left| multiple(left, step)), &mut chances);
        game.with_locks(spot, chances)
    }
}

/// The multiple of `step` that is nearest to a chance.
#[inline(always)]
fn multiple(chance: f32, step: f32) -> f32 {
    (chance / step + 0.5) as i32 as f32 / (step.recip() + 0.5) as i32 as f32
}

/// By hand: the best of a spot's free actions.
struct Best {
    value: ByHand,
    /// Its place, or -1 if no action is free.
    place: ByHand,
}

impl Best {
    fn of(game: &TreeGame, spot: usize, values: &[ByHand]) -> Self {
        let mut best = Self { value: ByHand::splat(-1e30), place: ByHand::splat(-1.0) };
        let first = game.tree.spots[spot].actions.start;
        for place in game.free_actions(spot).map(|action| action - first) {
            let is_better = values[place].zip(&best.value, |own, best| f32::from(own >= best));
            best.place = best.place * &is_better.complement() + &(is_better * place as f32);
            best.value = best.value.max(&values[place]);
        }
        best
    }

    fn is_at(&self, place: usize) -> ByHand {
        self.place.map(|best| f32::from(best == place as f32))
    }

    /// Adds to each hand's chance of its best action.
    fn add(&self, amounts: &ByHand, chances: &mut [ByHand]) {
        for (place, chances) in chances.iter_mut().enumerate() {
            *chances = (*chances + &(self.is_at(place) * amounts)).map(|chance| chance.min(1.0));
        }
    }
}

/// Moves a hand from any free action that is not close to its best one.
fn drop_costly(game: &TreeGame, spot: usize, values: &[ByHand], chances: &mut [ByHand]) {
    let most = AGREEING_PART * close_within(&game.tree, spot) as f32;
    let best = Best::of(game, spot, values);
    let first = game.tree.spots[spot].actions.start;
    let mut moved = ByHand::ZERO;
    for place in game.free_actions(spot).map(|action| action - first) {
        let dropped = (best.value - &values[place]).map(|cost| f32::from(cost > most));
        moved += chances[place] * &dropped;
        chances[place] = chances[place] * &dropped.complement();
    }
    best.add(&moved, chances);
}
