//! Which ranks are on the boards on which one starting hand beats another.
//!
//! The cards of those who fold change the board: if they tend to hold low cards, aces come more
//! often. To first order, the effect on a showdown is linear in these figures.
//!
//! `board_ranks.bin` holds 169 x 169 x 13 `u16`, by winner, loser and rank with aces first: the mean
//! number of cards of that rank on those boards, in units of 1 / 16,384. So that it compresses well
//! for a browser, each is stored as its difference from the winner before, with all the low bytes first.
//! To write it afresh: `cargo test -p kinkou-poker --lib -- --ignored write_the_board_ranks`.

use std::sync::LazyLock;

use crate::cards::{CLASSES, HandClass};

const UNIT: f64 = 1.0 / 16_384.0;
/// The figures of one winner.
const ROW: usize = CLASSES * 13;
/// It is added to each difference, so that a small one has a high byte of 0.
const BIAS: u16 = 128;

static MEANS: LazyLock<Vec<u16>> = LazyLock::new(|| {
    let file: &[u8; 2 * CLASSES * ROW] = include_bytes!("board_ranks.bin");
    let (low, high) = file.split_at(CLASSES * ROW);
    let mut means: Vec<_> = low
        .iter()
        .zip(high)
        .map(|(&low, &high)| u16::from_le_bytes([low, high]).wrapping_sub(BIAS))
        .collect();
    (ROW..means.len()).for_each(|at| means[at] = means[at].wrapping_add(means[at - ROW]));
    means
});

/// By rank, aces first: the mean number of such cards on the boards where `winner` beats `loser`.
pub(crate) fn ranks_when_won(winner: HandClass, loser: HandClass) -> [f64; 13] {
    let means = &MEANS[(winner.index() * CLASSES + loser.index()) * 13..];
    std::array::from_fn(|rank| f64::from(means[rank]) * UNIT)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use rayon::prelude::*;

    use super::*;
    use crate::cards::{ACE, Card, Combo, Evaluator};
    use crate::counting::bits;

    /// Calls `visit` on every five of the cards that are not in the mask `dead`.
    fn each_board(dead: u64, board: &mut Vec<Card>, visit: &mut impl FnMut(&[Card; 5])) {
        if let Ok(board) = board[..].try_into() {
            return visit(board);
        }
        let first = board.last().map_or(0, |card| card.position() + 1);
        for &card in Card::DECK[first..].iter().filter(|card| card.mask() & dead == 0) {
            board.push(card);
            each_board(dead, board, visit);
            board.pop();
        }
    }

    #[test]
    fn the_table_is_what_counting_every_board_gives() {
        for [winner, loser] in [["AKo", "QQ"], ["76s", "A7s"], ["55", "55"], ["32o", "K2s"]] {
            let [winner, loser]: [HandClass; 2] = [winner, loser].map(|hand| hand.parse().unwrap());
            let own = winner.combos().next().unwrap();
            let mut counts = [0.0; 13];
            for other in loser.combos().filter(|other| other.mask() & own.mask() == 0) {
                each_board(own.mask() | other.mask(), &mut Vec::new(), &mut |board| {
                    let view = Evaluator::get().view(board);
                    if view.strength(own) > view.strength(other) {
                        board.iter().for_each(|card| counts[usize::from(ACE - card.rank())] += 1.0);
                    }
                });
            }
            let wins = counts.iter().sum::<f64>() / 5.0;
            for (stored, count) in ranks_when_won(winner, loser).iter().zip(counts) {
                assert!((stored - count / wins).abs() <= UNIT, "{winner} against {loser}");
            }
        }
    }

    /// Adds `times` the number of pairs of combinations in which one hand beats another on a board.
    fn count_wins(board: &[Card; 5], times: u32, wins: &mut [[u32; CLASSES]]) {
        let view = Evaluator::get().view(board);
        let dead = board.iter().fold(0, |dead, card| dead | card.mask());
        let live = Combo::all().filter(|combo| combo.mask() & dead == 0);
        let mut combos: Vec<_> = live.map(|combo| (view.strength(combo), combo)).collect();
        combos.sort_by_key(|(strength, _)| *strength);
        let mut weaker = [0; CLASSES];
        let mut weaker_with = [[0; CLASSES]; 52];
        for tied in combos.chunk_by(|a, b| a.0 == b.0) {
            for (_, combo @ Combo(a, b)) in tied {
                for (other, wins) in wins[combo.class().index()].iter_mut().enumerate() {
                    let blocked =
                        weaker_with[a.position()][other] + weaker_with[b.position()][other];
                    *wins += weaker[other] - blocked;
                }
            }
            for (_, combo @ Combo(a, b)) in tied {
                weaker[combo.class().index()] += times;
                [a, b]
                    .iter()
                    .for_each(|c| weaker_with[c.position()][combo.class().index()] += times);
            }
        }
    }

    #[test]
    #[ignore = "rewrites a source file"]
    fn write_the_board_ranks() {
        // Boards that differ only by renaming suits count as one, and are grouped by their ranks.
        let mut groups: BTreeMap<[u8; 5], BTreeMap<u64, u32>> = BTreeMap::new();
        each_board(0, &mut Vec::new(), &mut |board| {
            let mut ranks = board.map(Card::rank);
            let mut suits = [0; 4];
            board.iter().for_each(|card| suits[usize::from(card.suit())] |= 1 << card.rank());
            ranks.sort();
            suits.sort();
            let mask = suits.iter().fold(0, |mask, suit: &u64| mask << 16 | suit);
            *groups.entry(ranks).or_default().entry(mask).or_default() += 1;
        });
        let empty = || vec![[0u64; 13]; CLASSES * CLASSES];
        let add_group = |mut counts: Vec<[u64; 13]>,
                         (ranks, boards): (&[u8; 5], &BTreeMap<u64, u32>)| {
            let mut wins = vec![[0; CLASSES]; CLASSES];
            for (&mask, &times) in boards {
                let board: Vec<_> = bits(mask).map(Card::at_bit).collect();
                count_wins(&board.try_into().unwrap(), times, &mut wins);
            }
            for (counts, &wins) in counts.iter_mut().zip(wins.as_flattened()) {
                ranks.iter().for_each(|rank| counts[usize::from(ACE - rank)] += u64::from(wins));
            }
            counts
        };
        let parts: Vec<_> = groups.par_iter().fold(empty, add_group).collect();
        let pair = |pair: usize| {
            let count = |rank: usize| parts.iter().map(|part| part[pair][rank]).sum::<u64>() as f64;
            let wins = (0..13).map(count).sum::<f64>() / 5.0;
            Vec::from_iter((0..13).map(|rank| (count(rank) / wins / UNIT).round() as u16))
        };
        let means: Vec<_> = (0..CLASSES * CLASSES).flat_map(pair).collect();
        let before = [0; ROW].iter().chain(&means);
        let stored = means
            .iter()
            .zip(before)
            .map(|(mean, before)| mean.wrapping_sub(*before).wrapping_add(BIAS).to_le_bytes());
        let bytes: Vec<u8> =
            (0..2).flat_map(|half| stored.clone().map(move |pair| pair[half])).collect();
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/src/equity/board_ranks.bin");
        std::fs::write(path, bytes).unwrap();
    }
}
