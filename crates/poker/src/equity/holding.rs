//! A range as the list of weighted combinations that the enumeration and the sampler both deal
//! from.

use crate::Range;
use crate::cards::{Board, Combo};

/// A combination that a range holds, and its weight there.
pub(super) type Holding = (Combo, f64);

/// What a range can hold beside the board, scaled so that the largest weight is 1.
pub(super) fn holdings(range: &Range, board: &Board) -> Vec<Holding> {
    let possible = Combo::all().filter(|&c| range.of(c) > 0.0 && c.mask() & board.mask() == 0);
    let possible: Vec<_> = possible.collect();
    let largest = possible.iter().map(|&combo| range.of(combo)).fold(0.0, f64::max);
    possible.into_iter().map(|combo| (combo, range.of(combo) / largest)).collect()
}
