//! What each starting hand made against each other in a solved situation: the data of the fit.

use crate::hands::HANDS;
use crate::solver::{Deal, Solver};
use crate::tree::{ByRatio, RATIOS, Tree};

/// What is fitted: the first player's value less its share at showdown, then each player's chance
/// of winning the whole stack.
///
/// The chances are those of an all-or-nothing bet with the same swings as the real ones. Winning a
/// stack of `s` pots is a swing of `s * (1 + s)`.
pub const TARGETS: usize = 3;

const PAIRS: usize = HANDS * HANDS;

/// Sums over the deals that measure one player's hands. A pair of hands is `first * HANDS + last`.
pub struct Tally {
    pub deals: Vec<f32>,
    /// By ratio and then target.
    pub sums: Vec<Vec<f32>>,
}

impl Tally {
    /// The size of [`Self::bytes`].
    pub const BYTES: usize = 4 * PAIRS * (1 + RATIOS * TARGETS);

    pub fn of(solver: &Solver, tree: &Tree, measuring: &[Deal]) -> Self {
        let whole_stack = tree.stacks.map(|stack| stack * (1.0 + stack));
        let mut deals = vec![0.0; PAIRS];
        let mut by_pair = vec![[ByRatio::ZERO; TARGETS]; PAIRS];
        for deal in measuring {
            let pair = usize::from(deal.hands[0]) * HANDS + usize::from(deal.hands[1]);
            let outcome = solver.play(deal);
            deals[pair] += 1.0;
            by_pair[pair][0] += outcome.value - ByRatio::all(deal.showdown_share());
            by_pair[pair][1] += outcome.swings[0] / whole_stack;
            by_pair[pair][2] += outcome.swings[1] / whole_stack;
        }
        let column = |i: usize| by_pair.iter().map(|of| of[i % TARGETS].0[i / TARGETS]).collect();
        Self { deals, sums: (0..RATIOS * TARGETS).map(column).collect() }
    }

    pub fn bytes(&self) -> impl Iterator<Item = u8> {
        self.deals.iter().chain(self.sums.iter().flatten()).flat_map(|sum| sum.to_le_bytes())
    }

    pub fn from_bytes(bytes: &[u8]) -> Self {
        let numbers = bytes.as_chunks().0.chunks(PAIRS);
        let mut columns = numbers.map(|of| of.iter().copied().map(f32::from_le_bytes).collect());
        Self { deals: columns.next().unwrap_or_default(), sums: columns.collect() }
    }
}
