//! Sampled equity, for ranges that are too wide to enumerate.
//!
//! Hands are dealt one range at a time, each from what the earlier hands left of it. The deal's
//! importance weight is
//!
//! ```text
//! w = product over the ranges of (weight that was left of the range / its whole weight)
//! ```
//!
//! which undoes the renormalising of each draw. So the weighted deals are distributed as if
//! clashing deals had been rejected, but none are wasted when ranges nearly clash. A range's share
//! is its weighted pots over all weighted pots, and its margin comes from the spread among
//! independent batches.

use rand::RngExt;
use rayon::prelude::*;

use super::holding::Holding;
use super::shares::{Equity, award, winners};
use crate::cards::{Board, COMBOS, Card, Combo, Evaluator};
use crate::limits::MAX_RANGES;
use crate::random::{self, Deck, Stream};

const BATCHES: u64 = 200;
const BATCH_DEALS: u64 = 5_000;
/// Student's t for 95% on both sides, with `BATCHES - 1` degrees of freedom.
const T_95: f64 = 1.972;
/// Weights are whole numbers, so that taking the dead cards' share away leaves no rounding error.
const FULL_WEIGHT: f64 = (1u64 << 40) as f64;

/// `None` if no deal could be completed.
pub(super) fn equity(holdings: &[Vec<Holding>], board: &Board, seed: u64) -> Option<Equity> {
    let mut urns: Vec<_> = holdings.iter().map(|range| Urn::new(range)).enumerate().collect();
    urns.sort_by_key(|(_, urn)| urn.combos.len());
    let batches: Vec<_> = (0..BATCHES)
        .into_par_iter()
        .map(|batch| pots_won(&urns, board, &mut random::stream(seed, &[batch])))
        .collect();

    let pots: Vec<f64> = batches.iter().map(|won| won.iter().sum()).collect();
    let total: f64 = pots.iter().sum();
    let share = |player: usize| batches.iter().map(|won| won[player]).sum::<f64>() / total;
    let shares: Vec<_> = (0..holdings.len()).map(share).collect();
    let margin = |(player, share): (usize, &f64)| {
        let residuals =
            batches.iter().zip(&pots).map(|(won, pots)| (won[player] - share * pots) / total);
        T_95 * (residuals.map(|r| r * r).sum::<f64>() * BATCHES as f64 / (BATCHES - 1) as f64)
            .sqrt()
    };
    let margins = Some(shares.iter().enumerate().map(margin).collect());
    (total > 0.0).then_some(Equity { shares, margins, deals: BATCHES * BATCH_DEALS })
}

fn pots_won(urns: &[(usize, Urn)], board: &Board, stream: &mut Stream) -> [f64; MAX_RANGES] {
    kinkou_algebra::checkpoint();
    let evaluator = Evaluator::get();
    let known = board.cards().len();
    let mut cards = [Card::default(); 5];
    cards[..known].copy_from_slice(board.cards());
    let mut won = [0.0; MAX_RANGES];
    let mut hands = vec![Combo::default(); urns.len()];
    let mut dealt = Vec::new();
    'deal: for _ in 0..BATCH_DEALS {
        dealt.clear();
        let mut dead = 0;
        let mut weight = 1.0;
        for (player, urn) in urns {
            let left = urn.weight_left(&dealt);
            if left == 0 {
                continue 'deal;
            }
            let hand = urn.draw(dead, left, stream);
            weight *= left as f64 / urn.total as f64;
            dead |= hand.mask();
            dealt.extend([hand.0, hand.1]);
            hands[*player] = hand;
        }
        // Boards that share no card vary less together than independent ones.
        let mut deck = Deck::without(dead | board.mask());
        for _ in 0..if known == 5 { 1 } else { deck.len() / 5 } {
            deck.deal(&mut cards[known..], stream);
            award(winners(&evaluator.view(&cards), &hands), weight, &mut won);
        }
    }
    won
}

/// A range in the form that weighted draws need.
struct Urn {
    /// Each combination, and the sum of the weights up to and including its own.
    combos: Vec<(Combo, u64)>,
    by_combo: Vec<u64>,
    by_card: [u64; 64],
    total: u64,
}

impl Urn {
    fn new(holdings: &[Holding]) -> Self {
        let mut urn =
            Self { combos: Vec::new(), by_combo: vec![0; COMBOS], by_card: [0; 64], total: 0 };
        for &(combo, weight) in holdings {
            let weight = (weight * FULL_WEIGHT).ceil() as u64;
            urn.total += weight;
            urn.combos.push((combo, urn.total));
            urn.by_combo[combo.index()] = weight;
            urn.by_card[combo.0.bit()] += weight;
            urn.by_card[combo.1.bit()] += weight;
        }
        urn
    }

    /// The weight of the combinations that use none of the dealt cards, by inclusion and exclusion.
    fn weight_left(&self, dealt: &[Card]) -> u64 {
        dealt.iter().enumerate().fold(self.total, |left, (i, &card)| {
            let counted = dealt[..i].iter().map(|&other| self.by_combo[Combo(card, other).index()]);
            left + counted.sum::<u64>() - self.by_card[card.bit()]
        })
    }

    fn draw(&self, dead: u64, left: u64, stream: &mut Stream) -> Combo {
        if left < self.total / 16 {
            let mut point = stream.random_range(0..left);
            for &(combo, _) in self.combos.iter().filter(|(combo, _)| combo.mask() & dead == 0) {
                let Some(rest) = point.checked_sub(self.by_combo[combo.index()]) else {
                    return combo;
                };
                point = rest;
            }
        }
        loop {
            let point = stream.random_range(0..self.total);
            let combo = self.combos[self.combos.partition_point(|&(_, sum)| sum <= point)].0;
            if combo.mask() & dead == 0 {
                return combo;
            }
        }
    }
}
