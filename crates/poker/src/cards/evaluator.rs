//! The hand evaluator: tables that give the strength of every starting hand on a board.
//!
//! Without a flush, a hand's strength depends only on its two ranks and the board's five. So there
//! is one row for each multiset of five board ranks, and the 91 pairs of ranks are the *lanes* of
//! that row. A flush depends only on the ranks held in one suit, and has a table of its own. A
//! hand's strength is the greater of the two.
//!
//! The kernel reads whole rows, to score all hands at once with vector instructions.

use std::sync::LazyLock;

use super::strength::{RankCounts, Rules, Strength};
use super::{Card, Combo};
use crate::counting::choose;

/// The 91 pairs of ranks, padded to whole vectors.
pub(crate) const LANES: usize = 96;
/// The first lane of a pocket pair. The lanes before it hold two different ranks.
pub(crate) const PAIR_LANES: usize = 78;

/// One value for each pair of ranks.
pub(crate) type Lanes<T> = [T; LANES];

#[inline(always)]
pub(crate) fn lane_of(rank_a: u8, rank_b: u8) -> usize {
    let low = usize::from(rank_a.min(rank_b));
    let high = usize::from(rank_a.max(rank_b));
    if low == high { PAIR_LANES + low } else { high * (high - 1) / 2 + low }
}

/// Numbers the multisets of five ranks, by the combinatorial number system. The row of a board is
/// the sum of `MULTISET[i][rank]` over its ranks in rising order.
const MULTISET: [[u16; 16]; 5] = {
    let mut table = [[0; 16]; 5];
    let mut cell = 0;
    while cell < 5 * 13 {
        let i = cell / 13;
        let rank = cell % 13;
        table[i][rank] = choose(rank + i, i + 1) as u16;
        cell += 1;
    }
    table
};

pub(crate) struct Evaluator {
    /// By the board's ranks: each lane's strength without a flush.
    plain: Vec<PlainRow>,
    /// By the ranks held in one suit: the strength of their flush, or zero.
    flush: Vec<Strength>,
    /// By the board's ranks in its flush suit: the place of their entry in `flush_rows`.
    flush_row: Vec<u16>,
    flush_rows: Vec<FlushRows>,
}

/// It starts a cache line, and so fills just three.
#[repr(align(64))]
struct PlainRow(Lanes<Strength>);

/// The strength of each lane's flush, or zero, when both its cards, only the higher or only the
/// lower are of the board's flush suit.
#[repr(align(64))]
pub(crate) struct FlushRows {
    pub both: Lanes<Strength>,
    pub high: Lanes<Strength>,
    pub low: Lanes<Strength>,
}

/// A full board, ready to rank any hand.
#[derive(Clone, Copy)]
pub(crate) struct BoardView<'a> {
    evaluator: &'a Evaluator,
    pub plain: &'a Lanes<Strength>,
    /// The suit with three or more cards on the board, if there is one.
    pub suit: u8,
    /// The board's ranks in that suit, or zero.
    pub suited_ranks: u16,
}

impl Evaluator {
    pub fn get() -> &'static Self {
        static TABLES: LazyLock<Evaluator> = LazyLock::new(Evaluator::build);
        &TABLES
    }

    fn build() -> Self {
        let rules = Rules::new();
        let mut plain = Vec::with_capacity(choose(17, 5));
        push_plain_rows(&rules, RankCounts::default(), 5, 12, &mut plain);
        let flush: Vec<_> = (0..1 << 13).map(|ranks| rules.flush(ranks)).collect();
        let mut flush_row = vec![0; 1 << 13];
        let mut flush_rows = Vec::new();
        for size in 3..=5 {
            for ranks in (0..1usize << 13).filter(|ranks| ranks.count_ones() == size) {
                flush_row[ranks] = flush_rows.len() as u16;
                flush_rows.push(FlushRows {
                    both: row(|high, low| flush[ranks | 1 << high | 1 << low]),
                    high: row(|high, _| flush[ranks | 1 << high]),
                    low: row(|_, low| flush[ranks | 1 << low]),
                });
            }
        }
        Self { plain, flush, flush_row, flush_rows }
    }

    /// The board with these ranks, lowest first, and with `suited_ranks` in `suit`.
    #[inline(always)]
    pub fn view_of_ranks(&self, sorted: [u8; 5], suit: u8, suited_ranks: u16) -> BoardView<'_> {
        let row: u16 = (0..5).map(|i| MULTISET[i][usize::from(sorted[i] & 15)]).sum();
        BoardView { evaluator: self, plain: &self.plain[usize::from(row)].0, suit, suited_ranks }
    }

    #[inline(always)]
    pub fn view(&self, board: &[Card; 5]) -> BoardView<'_> {
        let mut ranks = [0; 5];
        let mut mask = 0;
        let mut suit_counts = 0x1111u32;
        for (rank, card) in ranks.iter_mut().zip(board) {
            *rank = card.rank();
            mask |= card.mask();
            // Each suit counts from 1 in its own four bits, so three cards set the third bit.
            suit_counts += 1 << (4 * card.suit());
        }
        // A sorting network for five values, which needs no branches.
        for (a, b) in [(0, 1), (3, 4), (2, 4), (2, 3), (0, 3), (0, 2), (1, 4), (1, 3), (1, 2)] {
            let low = ranks[a].min(ranks[b]);
            let high = ranks[a].max(ranks[b]);
            ranks[a] = low;
            ranks[b] = high;
        }
        let flush_suit = suit_counts & 0x4444;
        let suit = (flush_suit.trailing_zeros() / 4 % 4) as u8;
        let suited_ranks = (mask >> (16 * suit)) as u16 * u16::from(flush_suit != 0);
        self.view_of_ranks(ranks, suit, suited_ranks)
    }
}

impl BoardView<'_> {
    /// Reads a little of each cache line of the board's row, so that the whole is at hand soon after.
    #[inline(always)]
    pub fn fetch(&self) {
        std::hint::black_box(self.plain[0] | self.plain[LANES / 3] | self.plain[2 * LANES / 3]);
    }

    /// The strength of the hand with this lane and this card mask.
    #[inline(always)]
    pub fn strength_in_lane(&self, lane: usize, cards: u64) -> Strength {
        let suited = (cards >> (16 * self.suit)) as u16 | self.suited_ranks;
        self.plain[lane].max(self.evaluator.flush[usize::from(suited)])
    }

    #[inline(always)]
    pub fn strength(&self, hand: Combo) -> Strength {
        self.strength_in_lane(lane_of(hand.0.rank(), hand.1.rank()), hand.mask())
    }

    /// The strength of the board's own flush, or zero.
    #[inline(always)]
    pub fn own_flush(&self) -> Strength {
        self.evaluator.flush[usize::from(self.suited_ranks)]
    }

    /// The flushes that each lane can make on this board. They are meaningful only if
    /// `suited_ranks` is not zero.
    #[inline(always)]
    pub fn flush_rows(&self) -> &FlushRows {
        let row = self.evaluator.flush_row[usize::from(self.suited_ranks)];
        &self.evaluator.flush_rows[usize::from(row)]
    }
}

fn row(strength: impl Fn(u8, u8) -> Strength) -> Lanes<Strength> {
    let mut row = [0; LANES];
    for high in 0..13 {
        for low in 0..=high {
            row[lane_of(high, low)] = strength(high, low);
        }
    }
    row
}

/// Appends a row for each way to add `left` ranks up to `highest`, in the order of [`MULTISET`].
fn push_plain_rows(
    rules: &Rules,
    board: RankCounts,
    left: usize,
    highest: u8,
    rows: &mut Vec<PlainRow>,
) {
    if left == 0 {
        return rows
            .push(PlainRow(row(|high, low| rules.without_flush(board.with(high).with(low)))));
    }
    for rank in 0..=highest {
        push_plain_rows(rules, board.with(rank), left - 1, rank, rows);
    }
}

#[cfg(test)]
mod tests {
    use rayon::prelude::*;

    use super::super::strength::CATEGORIES;
    use super::*;

    /// Calls `visit` on every seven cards whose highest position is `top`.
    fn each_seven(top: usize, mut visit: impl FnMut(Strength, [usize; 7])) {
        let card = |position: usize| Card::DECK[position];
        for b in 0..top {
            for (c, d) in (0..b).flat_map(|c| (0..c).map(move |d| (c, d))) {
                for e in 0..d {
                    let board = Evaluator::get().view(&[top, b, c, d, e].map(card));
                    for (f, g) in (0..e).flat_map(|f| (0..f).map(move |g| (f, g))) {
                        visit(board.strength(Combo(card(f), card(g))), [top, b, c, d, e, f, g]);
                    }
                }
            }
        }
    }

    /// The counts are the textbook ones, as is the number of distinct seven-card hands, 4,824.
    /// Each strength must also stand for one value of the `pokers` crate, in the same order.
    #[test]
    fn all_seven_card_hands_have_the_known_frequencies_and_order() {
        let theirs =
            Card::DECK.map(|card| pokers::CARDS[usize::from(card.rank() * 4 + card.suit())]);
        let parts: Vec<Vec<(u64, u16)>> = (0..52)
            .into_par_iter()
            .map(|top| {
                let mut seen = vec![(0, 0); 1 << 14];
                each_seven(top, |strength, cards| {
                    let hand = cards.iter().fold(pokers::Hand::default(), |h, &c| h + theirs[c]);
                    let (count, value) = &mut seen[strength as usize];
                    assert!(*count == 0 || *value == hand.evaluate(), "{cards:?}");
                    *count += 1;
                    *value = hand.evaluate();
                });
                seen
            })
            .collect();

        let mut frequencies = [0; 9];
        let mut pairs = std::collections::BTreeSet::new();
        for (strength, &(count, value)) in parts.iter().flat_map(|part| part.iter().enumerate()) {
            if count > 0 {
                frequencies[CATEGORIES.partition_point(|&c| c <= strength as Strength) - 1] +=
                    count;
                pairs.insert((strength, value));
            }
        }
        let known =
            [23294460, 58627800, 31433400, 6461620, 6180020, 4047644, 3473184, 224848, 41584];
        assert_eq!(frequencies, known);
        assert_eq!(frequencies.iter().sum::<u64>(), 133_784_560);
        assert_eq!(pairs.len(), 4824);
        assert!(pairs.iter().is_sorted_by(|a, b| a.0 < b.0 && a.1 < b.1));
    }
}
