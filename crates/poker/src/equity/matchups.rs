//! Exact all-in results of every starting hand against every other.
//!
//! `matchups.bin` holds 169 x 169 little-endian `u32`, row by row in chart order: the number of
//! deals (a combination of each hand, and a board) that the row's hand wins. To write it afresh:
//! `cargo test -p kinkou-poker --lib -- --ignored write_the_table`.

use crate::cards::{CLASSES, HandClass};
use crate::counting::choose;

static WINS: &[u8; 4 * CLASSES * CLASSES] = include_bytes!("matchups.bin");

/// The number of boards that can follow two hands.
pub(crate) const BOARDS: f64 = choose(48, 5) as f64;

/// How many deals the first of two hands wins, ties and loses.
#[derive(Clone, Copy)]
pub(crate) struct Matchup {
    pub wins: f64,
    pub ties: f64,
    pub losses: f64,
}

impl Matchup {
    pub fn of(hand: HandClass, other: HandClass) -> Self {
        // Renaming suits takes any combination of a hand to any other, so one stands for all.
        let held = hand.combos().next().map_or(0, |combo| combo.mask());
        let compatible = other.combos().filter(|combo| combo.mask() & held == 0).count();
        let deals = (hand.combinations() * compatible) as f64 * BOARDS;
        let wins = f64::from(deals_won(hand, other));
        let losses = f64::from(deals_won(other, hand));
        Self { wins, ties: deals - wins - losses, losses }
    }
}

fn deals_won(hand: HandClass, other: HandClass) -> u32 {
    u32::from_le_bytes(WINS.as_chunks().0[hand.index() * CLASSES + other.index()])
}

#[cfg(test)]
mod tests {
    use rayon::prelude::*;

    use super::super::exact::{distinct_deals, each_result};
    use super::*;
    use crate::Board;

    fn count_wins(hand: HandClass, other: HandClass) -> u32 {
        let holdings = [hand, other].map(|hand| hand.combos().map(|combo| (combo, 1.0)).collect());
        let mut wins = 0;
        for (hands, deals) in distinct_deals(&holdings, &Board::default()) {
            each_result(&hands, &Board::default(), |winners, boards| {
                wins += u32::from(winners == 1) * deals as u32 * boards as u32;
            });
        }
        wins
    }

    fn all_pairs() -> Vec<(HandClass, HandClass)> {
        HandClass::all().flat_map(|hand| HandClass::all().map(move |other| (hand, other))).collect()
    }

    #[test]
    fn the_table_is_what_counting_gives() {
        // A stride coprime to 169 meets every row and every column.
        all_pairs().par_iter().step_by(61).for_each(|&(hand, other)| {
            assert_eq!(deals_won(hand, other), count_wins(hand, other), "{hand} against {other}");
        });
    }

    #[test]
    fn wins_are_pokerstoves() {
        let [aces, queens] = ["AA", "QQ"].map(|hand| hand.parse().unwrap());
        let matchup = Matchup::of(aces, queens);
        assert_eq!((matchup.wins, matchup.losses), (50_134_104.0, 11_241_036.0));
        assert_eq!(matchup.wins + matchup.ties + matchup.losses, 61_642_944.0);
    }

    #[test]
    #[ignore = "rewrites a source file"]
    fn write_the_table() {
        let count = |&(hand, other): &_| count_wins(hand, other).to_le_bytes();
        let bytes: Vec<u8> = all_pairs().par_iter().flat_map_iter(count).collect();
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/src/equity/matchups.bin");
        std::fs::write(path, bytes).unwrap();
    }
}
