//! The fitted formula, and the file that holds its numbers.
//!
//! At each of a few ratios of stack to pot there are three figures for a pair of starting hands:
//! the first player's gain beyond its equity, in pots, and each player's chance of winning the
//! stack behind. Each is
//!
//! ```text
//! y(i, j) = p_kind(x) + a_i + b_j + x (c_i + d_j) + sum over r of u_ir v_jr
//! ```
//!
//! `x` is the first hand's all-in equity, stretched to about -1 to 1. `p` is a cubic, with one for
//! each kind of match-up: whether either hand is a pair, and whether they share a rank. The rest are
//! terms of the first hand `i` and of the last hand `j`.
//!
//! `model.bin` holds little-endian `i16`, in units of 1/2048. The ratios come first. Then, for each
//! ratio and each figure, come the cubics, `a c u` for each first hand and `b d v` for each last
//! hand. To write it afresh: `cargo run --release -p kinkou-flop-fit`.

use crate::cards::{CLASSES, HandClass};

pub(super) const RATIOS: usize = 8;
const FIGURES: usize = 3;
const KINDS: usize = 8;
const POWERS: usize = 4;
const HAND_TERMS: usize = 6;
const PARAMETERS: usize = KINDS * POWERS + 2 * CLASSES * HAND_TERMS;
const UNITS: f64 = 2048.0;

static FILE: &[u8; 2 * RATIOS * (1 + FIGURES * PARAMETERS)] = include_bytes!("model.bin");

fn number(index: usize) -> f64 {
    f64::from(i16::from_le_bytes(FILE.as_chunks().0[index])) / UNITS
}

/// The fitted ratios rise with `knot`.
pub(super) fn ratio(knot: usize) -> f64 {
    number(knot)
}

/// The three figures at one fitted ratio. `equity` is that of `first`.
pub(super) fn figures(knot: usize, first: HandClass, last: HandClass, equity: f64) -> [f64; 3] {
    let ranks = |hand: HandClass| 1u16 << hand.ranks().0 | 1 << hand.ranks().1;
    let kind = 4 * usize::from(first.is_pair())
        + 2 * usize::from(last.is_pair())
        + usize::from(ranks(first) & ranks(last) != 0);
    let x = 2.5 * (equity - 0.5);
    std::array::from_fn(|figure| {
        let start = RATIOS + (knot * FIGURES + figure) * PARAMETERS;
        let coefficients = (0..POWERS).map(|power| number(start + kind * POWERS + power));
        let cubic = coefficients.rfold(0.0, |sum, coefficient| sum * x + coefficient);
        let [first, last] = [first.index(), CLASSES + last.index()].map(|hand| {
            let terms = start + KINDS * POWERS + hand * HAND_TERMS;
            move |term| number(terms + term)
        });
        let products: f64 = (2..HAND_TERMS).map(|term| first(term) * last(term)).sum();
        cubic + first(0) + last(0) + x * (first(1) + last(1)) + products
    })
}
