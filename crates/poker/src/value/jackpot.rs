//! The chance of a jackpot, which All-in or Fold tables pay for a straight flush made with both hole cards.

use crate::HandClass;
use crate::counting::choose;

/// The cards of the other three suits.
const OFF_SUIT: usize = 39;

/// The ranks of each straight as a mask with the two lowest, from the ace-high one down.
fn straights() -> impl Iterator<Item = u16> {
    const WHEEL: u16 = 1 << 12 | 0b1111;
    (0..9).rev().map(|low| 0b11111 << low).chain([WHEEL])
}

/// The chance that a hand's best five cards are a straight flush that holds both of its own, on a board
/// from the other 50.
pub(super) fn chance(hand: HandClass) -> f64 {
    if !hand.is_suited() {
        return 0.0;
    }
    let (high, low) = hand.ranks();
    let own: u16 = 1 << high | 1 << low;
    let pays = |board: &u16| {
        let best = straights().find(|&straight| straight & (board | own) == straight);
        best.is_some_and(|straight| straight & own == own)
    };
    // Each is the ranks of the board's cards that are in the hand's suit.
    let boards =
        (0..1u16 << 13).filter(|board| board & own == 0 && (3..=5).contains(&board.count_ones()));
    let ways =
        boards.filter(pays).map(|board| choose(OFF_SUIT, 5 - board.count_ones() as usize) as f64);
    ways.sum::<f64>() / choose(50, 5) as f64
}
