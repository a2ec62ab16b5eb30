//! Shares of a pot: how one showdown is split among its winners, and the mean split that is
//! reported.

use crate::cards::{BoardView, Combo};
use crate::counting::bits;

/// How a pot is shared among ranges.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Equity {
    /// Each range's share, with split pots counted in part. They sum to 1.
    pub shares: Vec<f64>,
    /// Half the width of each share's 95% interval, or `None` if the shares are exact.
    pub margins: Option<Vec<f64>>,
    /// How many sets of hands were sampled; zero if the shares are exact.
    pub deals: u64,
}

/// The hands that win on a board, as a mask.
#[inline]
pub(super) fn winners(board: &BoardView<'_>, hands: &[Combo]) -> u16 {
    let mut best = 0;
    let mut winners = 0;
    for (player, &hand) in hands.iter().enumerate() {
        let strength = board.strength(hand);
        winners = if strength > best { 0 } else { winners } | u16::from(strength >= best) << player;
        best = best.max(strength);
    }
    winners
}

/// Shares out `pots` among the winners.
#[inline]
pub(super) fn award(winners: u16, pots: f64, won: &mut [f64]) {
    let each = pots / f64::from(winners.count_ones());
    bits(winners).for_each(|player| won[player] += each);
}
