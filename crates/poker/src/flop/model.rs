//! The flop model at any ratio of stack to pot.
//!
//! A pair of starting hands has three terms, which with its equity make a [`Lottery`]:
//!
//! 0. the chance that the first to act ends with the pot, less its all-in equity;
//! 1. the chance that it also wins the stack behind;
//! 2. the chance that the last to act does.
//!
//! So the first player's value in pots is `equity + t0 + ratio * (t1 - t2)`.
//!
//! The terms are tabulated at the fitted ratios, the knots, and mixed between them. A mix of
//! lotteries is a lottery, so the chances stay real.

use std::sync::OnceLock;

use super::lottery::Lottery;
use super::stored::{self, RATIOS};
use crate::cards::{CLASSES, HandClass};
use crate::equity::Matchup;

/// Each term, for every hand of one player against one hand of the other.
type Row = [[f32; CLASSES]; 3];

/// The terms at one fitted ratio, laid out both ways so that either player's hands are adjacent.
struct Knot {
    by_first: Vec<Row>,
    by_last: Vec<Row>,
}

impl Knot {
    fn get(knot: usize) -> &'static Self {
        static KNOTS: [OnceLock<Knot>; RATIOS] = [const { OnceLock::new() }; RATIOS];
        KNOTS[knot].get_or_init(|| Self::new(knot))
    }

    fn new(knot: usize) -> Self {
        let mut by_first = vec![[[0.0; CLASSES]; 3]; CLASSES];
        let mut by_last = by_first.clone();
        for first in HandClass::all() {
            for last in HandClass::all() {
                let equity = equity(first, last);
                let [gain, wins, loses] = stored::figures(knot, first, last, equity);
                let lottery = Lottery::nearest(equity + gain, wins, loses, stored::ratio(knot));
                let terms = [lottery.takes_pot - equity, lottery.wins_stack, lottery.loses_stack];
                for (term, value) in terms.into_iter().enumerate() {
                    by_first[first.index()][term][last.index()] = value as f32;
                    by_last[last.index()][term][first.index()] = value as f32;
                }
            }
        }
        Self { by_first, by_last }
    }
}

/// The first hand's all-in equity.
pub(super) fn equity(first: HandClass, last: HandClass) -> f64 {
    let Matchup { wins, ties, losses } = Matchup::of(first, last);
    (wins + ties / 2.0) / (wins + ties + losses)
}

/// The model at one ratio: two knots, and the weight of each in each term.
#[derive(Clone, Copy)]
pub(crate) struct FlopModel {
    knots: [&'static Knot; 2],
    weights: [[f32; 3]; 2],
}

impl FlopModel {
    /// `spr` is the effective stack behind over the pot.
    pub fn at(spr: f64) -> Self {
        let spr = spr.max(0.0);
        let only = |knot: usize, weights: [f64; 3]| Self {
            knots: [Knot::get(knot); 2],
            weights: [weights.map(|weight| weight as f32), [0.0; 3]],
        };
        match (0..RATIOS).find(|&knot| spr < stored::ratio(knot)) {
            Some(0) => only(0, [spr / stored::ratio(0); 3]),
            // A deeper stack is won as much less often, which leaves the value as it is.
            None => {
                let rarer = stored::ratio(RATIOS - 1) / spr;
                only(RATIOS - 1, [1.0, rarer, rarer])
            }
            // Weights that are linear in `1 / spr` keep the value between the two knots' values,
            // although the last two terms are multiplied by `spr`.
            Some(deeper) => {
                let [low, high] = [deeper - 1, deeper].map(stored::ratio);
                let weight = ((1.0 / low - 1.0 / spr) / (1.0 / low - 1.0 / high)) as f32;
                Self {
                    knots: [deeper - 1, deeper].map(Knot::get),
                    weights: [[1.0 - weight; 3], [weight; 3]],
                }
            }
        }
    }

    /// The terms of two hands, each given by [`HandClass::index`].
    pub fn terms(&self, first: usize, last: usize) -> [f32; 3] {
        let [low, high] = self.knots.map(|knot| &knot.by_first[first]);
        std::array::from_fn(|term| {
            self.weights[0][term] * low[term][last] + self.weights[1][term] * high[term][last]
        })
    }

    /// Adds the dot product of `amounts` and the terms to the sum of every hand that the hero may
    /// hold against `opponent`. The terms keep their order and meaning whichever the hero is.
    #[inline(always)]
    pub fn add_row(
        &self,
        hero_is_first: bool,
        opponent: usize,
        amounts: [f32; 3],
        sums: &mut [f32; CLASSES],
    ) {
        for (knot, weights) in self.knots.iter().zip(&self.weights) {
            let row =
                if hero_is_first { &knot.by_last[opponent] } else { &knot.by_first[opponent] };
            let pot = amounts[0] * weights[0];
            let won = amounts[1] * weights[1];
            let lost = amounts[2] * weights[2];
            for (hand, sum) in sums.iter_mut().enumerate() {
                *sum += pot * row[0][hand] + won * row[1][hand] + lost * row[2][hand];
            }
        }
    }
}

/// The first player's value beyond its equity, in pots.
pub(super) fn gain(terms: [f32; 3], spr: f64) -> f64 {
    f64::from(terms[0]) + spr * (f64::from(terms[1]) - f64::from(terms[2]))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The terms are `f32`.
    const ROUNDING: f64 = 1e-5;

    fn pairs() -> impl Iterator<Item = (HandClass, HandClass)> {
        HandClass::all().flat_map(|first| HandClass::all().map(move |last| (first, last)))
    }

    fn gain_at(spr: f64, first: HandClass, last: HandClass) -> f64 {
        gain(FlopModel::at(spr).terms(first.index(), last.index()), spr)
    }

    #[test]
    fn the_four_outcomes_have_real_chances() {
        for spr in
            [0.0, 0.1, 0.4, 1.0, 2.6, 7.0, 40.0].into_iter().chain((0..RATIOS).map(stored::ratio))
        {
            let model = FlopModel::at(spr);
            for (first, last) in pairs() {
                let [beyond, wins, loses] = model.terms(first.index(), last.index()).map(f64::from);
                let takes_pot = equity(first, last) + beyond;
                let chances = [wins, takes_pot - wins, 1.0 - takes_pot - loses, loses];
                assert!(chances.iter().all(|&chance| chance > -ROUNDING), "{first} {last} {spr}");
            }
        }
    }

    #[test]
    fn the_value_at_a_knot_is_the_fitted_mean_as_far_as_the_stacks_allow() {
        for knot in 0..RATIOS {
            let spr = stored::ratio(knot);
            for (first, last) in pairs() {
                let equity = equity(first, last);
                let fitted = equity + stored::figures(knot, first, last, equity)[0];
                let value = equity + gain_at(spr, first, last);
                assert!((value - fitted.clamp(-spr, 1.0 + spr)).abs() < ROUNDING);
            }
        }
    }

    #[test]
    fn the_terms_fade_with_the_stack() {
        for (first, last) in pairs() {
            let terms = |spr| FlopModel::at(spr).terms(first.index(), last.index());
            assert_eq!(terms(0.0), [0.0; 3]);
            assert!(terms(0.001).iter().all(|term| term.abs() < 0.005));
        }
    }

    #[test]
    fn the_value_has_no_jumps_and_stops_changing_beyond_the_deepest_knot() {
        for (first, last) in pairs().step_by(61) {
            let gain = |spr| gain_at(spr, first, last);
            for spr in (0..RATIOS).map(stored::ratio) {
                assert!((gain(spr - 1e-6) - gain(spr + 1e-6)).abs() < 10.0 * ROUNDING);
            }
            assert!((gain(stored::ratio(RATIOS - 1)) - gain(1e4)).abs() < ROUNDING);
        }
    }

    #[test]
    fn a_row_is_its_hands_terms() {
        let amounts = [2.0, 5.0, -3.0];
        for (spr, hero_is_first) in [(2.6, true), (2.6, false), (0.1, true), (30.0, false)] {
            let model = FlopModel::at(spr);
            let mut sums = [1.0; CLASSES];
            model.add_row(hero_is_first, 40, amounts, &mut sums);
            for (hand, sum) in sums.into_iter().enumerate() {
                let terms =
                    if hero_is_first { model.terms(hand, 40) } else { model.terms(40, hand) };
                let added: f32 = amounts.iter().zip(terms).map(|(a, b)| a * b).sum();
                assert!(f64::from(sum - 1.0 - added).abs() < ROUNDING);
            }
        }
    }
}
