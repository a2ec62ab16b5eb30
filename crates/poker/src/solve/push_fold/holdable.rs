//! Which hands can be held in a spot. After two all-ins with only aces, no hand with an ace can.
//!
//! It counts ranks and ignores suits, so it never rules out a hand that can be held.

use rustc_hash::FxHashSet;

use crate::cards::{CLASSES, HandClass};

/// The cards of each rank that have been dealt, in four bits each. They start at 3, so that a fifth
/// card sets the top one.
type Dealt = u64;
const NONE_DEALT: Dealt = 0x3_3333_3333_3333;
const OVERDEALT: Dealt = 0x8_8888_8888_8888;

fn cards(hand: HandClass) -> Dealt {
    let (high, low) = hand.ranks();
    (1 << (4 * high)) + (1 << (4 * low))
}

/// By hand: whether it can be held beside one hand of each range. If those cannot even be dealt beside
/// each other, some seat has trembled, and every hand can.
pub(super) fn holdable(ranges: &[Vec<HandClass>]) -> [bool; CLASSES] {
    let mut ranges: Vec<_> = ranges.iter().filter(|range| !range.is_empty()).collect();
    ranges.sort_by_key(|range| range.len());
    let dead_ends = &mut FxHashSet::default();
    let is_reached = fits(&ranges, NONE_DEALT, dead_ends);
    std::array::from_fn(|hand| {
        !is_reached || fits(&ranges, NONE_DEALT + cards(HandClass::at(hand)), dead_ends)
    })
}

fn fits(
    ranges: &[&Vec<HandClass>],
    dealt: Dealt,
    dead_ends: &mut FxHashSet<(usize, Dealt)>,
) -> bool {
    if dealt & OVERDEALT != 0 || dead_ends.contains(&(ranges.len(), dealt)) {
        return false;
    }
    let Some((first, rest)) = ranges.split_first() else { return true };
    let does_fit = first.iter().any(|&hand| fits(rest, dealt + cards(hand), dead_ends));
    if !does_fit {
        dead_ends.insert((ranges.len(), dealt));
    }
    does_fit
}
