//! Chooses how the learnt strategy is rounded for its test and for print.

use super::learning::{DEFAULT_TARGET, Kind, Learning, PATIENT_TESTS, SETTLED_PART};
use super::reach::COMMON_REACH;
use super::rounding::{Frozen, Rounding};
use super::sharpness::Goal;
use crate::Range;
use crate::cards::ByHand;

/// The steps to which charts are rounded. A tree takes the first that adds at most this part of the regret
/// that is allowed. If none does, its charts need not agree with their gains.
const ROUNDING_STEPS: [f32; 3] = [0.05, 0.01, 0.001];
const ROUNDING_PART: f32 = 0.25;

impl Learning {
    /// The strategy as it will be printed.
    pub fn rounded(&self, draft: Frozen) -> Frozen {
        let Some(average) = self.average() else { return draft };
        let game = (&self.kernel, &self.approximation);
        if self.kind == Kind::InOrder {
            return Frozen::new(game, self.in_order(&average), &average);
        }
        let target = self.rule.target as f32;
        let steps = &ROUNDING_STEPS[self.first_rounding()..];
        if self.kind == Kind::PushFold || !self.schedule.is_complete {
            let must_agree = &|_| self.kind == Kind::PushFold;
            return draft.rounded(game, &average, &Rounding { step: steps[0], target, must_agree });
        }

        // In a tree, a small change to a narrow range can open a way to exploit it.
        let regret = |frozen: &Frozen| {
            let values = self.approximation.values(&self.kernel, &frozen.profile);
            let by_seat = frozen.best_reply_gain(game, &values) / target;
            by_seat.max(self.rule.ratio_in_approximation(&self.kernel.game, frozen, &values))
        };
        let allowed = self.regret(&draft).min(SETTLED_PART) + ROUNDING_PART;
        let is_common: Vec<_> =
            draft.reaches.iter().map(|reach| f64::from(reach.joint) >= COMMON_REACH).collect();
        let mut draft = Some(draft);
        let mut rounded = |step: f32, agrees: bool| {
            let must_agree = &|spot: usize| agrees && self.sharp[spot] && is_common[spot];
            let draft = draft.take().unwrap_or_else(|| self.draft());
            draft.rounded(game, &average, &Rounding { step, target, must_agree })
        };
        let agreeing =
            steps.iter().map(|&step| rounded(step, true)).find(|frozen| regret(frozen) <= allowed);
        agreeing.unwrap_or_else(|| rounded(steps[steps.len().min(2) - 1], false))
    }

    /// The place of the first rounding step to try. It is finer for a tight target, for gains against a
    /// range, and after failed tests. Exact push-or-fold knows its few mixed hands well.
    fn first_rounding(&self) -> usize {
        if self.kind == Kind::PushFold && self.kernel.is_exact() {
            return ROUNDING_STEPS.len() - 1;
        }
        let is_tight = self.rule.target < f64::from(DEFAULT_TARGET) * 0.999;
        usize::from(is_tight || self.goal != Goal::FirstIn)
            + usize::from(self.failed_tests > PATIENT_TESTS)
    }

    /// By action: all-in with as much of the top of the preference order as the average plays.
    fn in_order(&self, average: &[ByHand]) -> Vec<ByHand> {
        let game = &self.kernel.game;
        let chances = |spot: usize| {
            let top = Range::top(average[game.tree.spots[spot].actions.end - 1].mean().into());
            let all_in = ByHand::from_fn(|hand| top.weight(hand) as f32);
            game.with_locks(spot, vec![all_in.complement(), all_in])
        };
        (0..game.tree.spots.len()).flat_map(chances).collect()
    }
}
