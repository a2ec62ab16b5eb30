//! The exact results of every hand against every other, laid out for summing over an opponent's range.

use std::sync::LazyLock;

use crate::cards::{ByHand, HandClass};
use crate::counting::choose;
use crate::equity::{BOARDS, Matchup, ranks_when_won};

/// The hero's hands against one hand of the opponent's. Each figure is a mean over the opponent's
/// cards and the board, given the hero's hand, in which any other hand of the opponent's counts as 0.
pub(crate) struct MatchupRows {
    /// The chance that the opponent has this hand.
    pub met: ByHand,
    pub won: ByHand,
    pub lost: ByHand,
    /// By rank, aces first: the number of such cards on the board, where the hero wins or loses.
    pub ranks_won: [ByHand; 13],
    pub ranks_lost: [ByHand; 13],
}

impl MatchupRows {
    /// By the opponent's hand.
    pub fn all() -> &'static [Self] {
        static ROWS: LazyLock<Vec<MatchupRows>> =
            LazyLock::new(|| HandClass::all().map(MatchupRows::new).collect());
        &ROWS
    }

    /// By the opponent's hand: the hero's share of the pot, in which a tie counts half. They are read
    /// most, so they are kept together.
    pub fn shares() -> &'static [ByHand] {
        static SHARES: LazyLock<Vec<ByHand>> = LazyLock::new(|| {
            let share = |rows: &MatchupRows| (rows.met + &rows.won - &rows.lost) * 0.5;
            MatchupRows::all().iter().map(share).collect()
        });
        &SHARES
    }

    fn new(other: HandClass) -> Self {
        let mut rows = Self {
            met: ByHand::ZERO,
            won: ByHand::ZERO,
            lost: ByHand::ZERO,
            ranks_won: [ByHand::ZERO; 13],
            ranks_lost: [ByHand::ZERO; 13],
        };
        for hand in HandClass::all() {
            let Matchup { wins, ties, losses } = Matchup::of(hand, other);
            let deals = (hand.combinations() * choose(50, 2)) as f64 * BOARDS;
            let set = |row: &mut ByHand, count: f64| row[hand.index()] = (count / deals) as f32;
            set(&mut rows.met, wins + ties + losses);
            set(&mut rows.won, wins);
            set(&mut rows.lost, losses);
            for (row, cards) in rows.ranks_won.iter_mut().zip(ranks_when_won(hand, other)) {
                set(row, wins * cards);
            }
            for (row, cards) in rows.ranks_lost.iter_mut().zip(ranks_when_won(other, hand)) {
                set(row, losses * cards);
            }
        }
        rows
    }
}
