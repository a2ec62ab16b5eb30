//! Turns the average strategy into the one that is certified and printed.
//!
//! The average keeps traces of early rounds and of trembles, which would clutter a chart. And a hand
//! that never takes an earlier action has no meaningful average after it, so it gets its best action.

use super::approximation::Approximation;
use super::reach::reaches;
use crate::cards::{ByHand, CLASSES};
use crate::kernel::tree::{Profile, TreeKernel};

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

/// The chances are rounded to multiples of `step`. The unrounded ones remain as beliefs.
pub(super) fn freeze(
    kernel: &TreeKernel,
    approximation: &Approximation,
    average: &[ByHand],
    (step, target): (f32, f32),
) -> Profile {
    let game = &kernel.game;
    let tree = &game.tree;
    let unrounded = Profile::new(tree, average.to_vec(), average);
    let reaches = reaches(tree, &unrounded.frequencies);
    let choose = |spot: usize, values: &[ByHand]| {
        let own = &tree.spots[spot];
        let range = unrounded.range(&own.position, own.seat);
        let present = ABSENT_WEIGHT * range.largest();
        let free: Vec<_> =
            game.free_actions(spot).map(|action| action - own.actions.start).collect();
        let mut chances = vec![ByHand::ZERO; values.len()];
        for hand in 0..CLASSES {
            let value = |place: &usize| values[*place][hand];
            let Some(&best) = free.iter().max_by(|a, b| value(a).total_cmp(&value(b))) else {
                break;
            };
            let weight = |place: &usize| average[own.actions.start + place][hand];
            let total: f32 = free.iter().map(weight).sum();
            // The best action gets what the others leave.
            let mut left = 1.0;
            for place in free.iter().filter(|&&place| place != best && range[hand] >= present) {
                let chance = weight(place) / total;
                let cost = value(&best) - value(place);
                let is_trace = chance < TRACE_STEPS * step && cost > TRACE_COST;
                let is_untrained = reaches[spot].deviation < RARE_PART * target && cost > RARE_COST;
                if !is_trace && !is_untrained {
                    chances[*place][hand] = ((chance / step).round() * step).min(left);
                    left -= chances[*place][hand];
                }
            }
            chances[best][hand] = (left / step).round() * step;
        }
        game.with_locks(spot, chances)
    };
    let (_, chances) = approximation.evaluate(kernel, &unrounded, choose);
    drop(unrounded);
    Profile::new(tree, chances, average)
}
