//! Exact equity, by enumerating every deal and every board.
//!
//! Two symmetries make that quick. Sets of hands that differ only by renaming the suits have the
//! same result, so they are merged and counted once. And boards with the same ranks have the same
//! result unless someone makes a flush, so each multiset of ranks is evaluated once for the boards
//! without a flush, and once for each set of suited ranks that gives somebody one. The size of each
//! group is a product of binomial coefficients. Five cards can hold three of only one suit, so no
//! board is in two groups.

use std::collections::BTreeMap;

use rayon::prelude::*;

use super::holding::Holding;
use super::shares::{award, winners};
use crate::cards::{Board, Combo, Evaluator};
use crate::counting::bits;

/// The most sets of hands that are listed before equivalent ones are merged. With more, the equity
/// is sampled.
const MAX_LISTED: f64 = 500_000.0;
/// The most distinct sets of hands that are counted, by the number of board cards to come.
const MAX_COUNTED: [usize; 6] = [500_000, 500_000, 200_000, 0, 0, 2_500];

/// The weighted number of pots that each range wins, unless counting them would be slow.
pub(super) fn pots_won(holdings: &[Vec<Holding>], board: &Board) -> Option<Vec<f64>> {
    if holdings.iter().map(|range| range.len() as f64).product::<f64>() > MAX_LISTED {
        return None;
    }
    let deals = distinct_deals(holdings, board);
    if deals.len() > MAX_COUNTED[5 - board.cards().len()] {
        return None;
    }
    let count = |(hands, weight): &(Vec<Combo>, f64)| {
        kinkou_algebra::checkpoint();
        let mut won = vec![0.0; hands.len()];
        each_result(hands, board, |winners, boards| {
            award(winners, weight * boards as f64, &mut won)
        });
        won
    };
    let parts: Vec<_> = deals.par_iter().map(count).collect();
    Some((0..holdings.len()).map(|player| parts.iter().map(|won| won[player]).sum()).collect())
}

/// Every way to give each range a hand, with those that differ only by renaming suits merged.
pub(super) fn distinct_deals(holdings: &[Vec<Holding>], board: &Board) -> Vec<(Vec<Combo>, f64)> {
    let mut merged = BTreeMap::new();
    each_deal(holdings, board.mask(), 1.0, &mut vec![board.mask()], &mut |masks, weight| {
        // A suit is described by who holds which of its ranks. Sorting the descriptions gives the
        // same key to deals that differ only by renaming suits.
        let describe = |suit: u8| masks.iter().map(|mask| (mask >> (16 * suit)) as u16).collect();
        let mut suits: [Vec<u16>; 4] = [0, 1, 2, 3].map(describe);
        suits.sort_unstable();
        let hands = || masks[1..].iter().map(|&mask| Combo::from_mask(mask)).collect();
        merged.entry(suits.concat()).or_insert_with(|| (hands(), 0.0)).1 += weight;
    });
    merged.into_values().collect()
}

fn each_deal(
    holdings: &[Vec<Holding>],
    dead: u64,
    weight: f64,
    masks: &mut Vec<u64>,
    visit: &mut impl FnMut(&[u64], f64),
) {
    let Some((next, rest)) = holdings.split_first() else { return visit(masks, weight) };
    for (combo, share) in next.iter().filter(|(combo, _)| combo.mask() & dead == 0) {
        masks.push(combo.mask());
        each_deal(rest, dead | combo.mask(), weight * share, masks, visit);
        masks.pop();
    }
}

/// Visits every completion of the board, in groups with the same result. `visit` gets the mask of
/// the winners and the number of boards in the group.
pub(super) fn each_result(hands: &[Combo], board: &Board, visit: impl FnMut(u16, usize)) {
    let dead = hands.iter().fold(board.mask(), |dead, hand| dead | hand.mask());
    let live = [0, 1, 2, 3].map(|suit| !(dead >> (16 * suit)) as u16);
    let left =
        std::array::from_fn(|rank| live.iter().filter(|&suit| suit >> rank & 1 == 1).count());
    let mut counter = Counter { hands, board, live, left, drawn: [0; 13], visit };
    counter.draw_ranks(0, 5 - board.cards().len(), 0);
}

/// Binomial coefficients up to 4, for choosing among the cards of one rank.
const CHOOSE: [[usize; 5]; 5] =
    [[1, 0, 0, 0, 0], [1, 1, 0, 0, 0], [1, 2, 1, 0, 0], [1, 3, 3, 1, 0], [1, 4, 6, 4, 1]];

struct Counter<'a, Visit> {
    hands: &'a [Combo],
    board: &'a Board,
    /// By suit, the ranks still in the deck.
    live: [u16; 4],
    /// By rank, the cards in the deck, and how many of them the board takes.
    left: [usize; 13],
    drawn: [usize; 13],
    visit: Visit,
}

impl<Visit: FnMut(u16, usize)> Counter<'_, Visit> {
    fn draw_ranks(&mut self, lowest: usize, to_come: usize, ranks: u16) {
        if to_come == 0 {
            return self.split_by_flush(ranks);
        }
        for rank in lowest..13 {
            for count in 1..=to_come.min(self.left[rank]) {
                self.drawn[rank] = count;
                self.draw_ranks(rank + 1, to_come - count, ranks | 1 << rank);
            }
        }
    }

    /// Counts the boards with the drawn `ranks`: each possible flush apart, the rest together.
    fn split_by_flush(&mut self, ranks: u16) {
        let known = self.board.cards().iter().map(|card| card.rank());
        let drawn = bits(ranks).flat_map(|rank| std::iter::repeat_n(rank as u8, self.drawn[rank]));
        let mut sorted = [0; 5];
        sorted.iter_mut().zip(known.chain(drawn)).for_each(|(slot, rank)| *slot = rank);
        sorted.sort_unstable();

        let mut view = Evaluator::get().view_of_ranks(sorted, 0, 0);
        let plain_winners = winners(&view, self.hands);
        let mut plain: usize = bits(ranks).map(|r| CHOOSE[self.left[r]][self.drawn[r]]).product();
        for suit in 0..4 {
            let in_suit = |mask: u64| (mask >> (16 * suit)) as u16;
            let most_held = self.hands.iter().map(|hand| in_suit(hand.mask()).count_ones()).max();
            let known = in_suit(self.board.mask());
            let live = self.live[usize::from(suit)];
            let needed = 5 - most_held.unwrap_or(0);
            if (known | ranks & live).count_ones() < needed {
                continue;
            }
            for suited in subsets(ranks & live).filter(|s| (known | s).count_ones() >= needed) {
                let ways = |rank: usize| {
                    let others = self.left[rank] - usize::from(live >> rank & 1);
                    CHOOSE[others][self.drawn[rank] - usize::from(suited >> rank & 1)]
                };
                let boards = bits(ranks).map(ways).product();
                view.suit = suit;
                view.suited_ranks = known | suited;
                (self.visit)(winners(&view, self.hands), boards);
                plain -= boards;
            }
        }
        (self.visit)(plain_winners, plain);
    }
}

fn subsets(mask: u16) -> impl Iterator<Item = u16> {
    std::iter::successors(Some(mask), move |&subset| (subset != 0).then(|| (subset - 1) & mask))
}
