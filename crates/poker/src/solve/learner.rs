//! What one spot learns in a round of CFR.
//!
//! With `r` the round's regrets weighted by the counterfactual reach, the usual [`Pace`] is
//!
//! ```text
//! cumulative regrets:  R = mean of r over the rounds, round t weighing t^3
//! next strategy:       each action in proportion to max(R + 2 r, 0)
//! average strategy:    round t weighing t^5 times the seat's own chance of getting there
//! ```
//!
//! This is discounted CFR (Brown and Sandholm, AAAI 2019) with negative regret treated exactly as
//! positive. On these trees, cutting it off as regret matching+ does takes three to ten times as many
//! rounds. The term in `r` predicts the next round's regrets (Farina, Kroer and Sandholm, AAAI 2021).
//!
//! **Smoothing.** Each action's value is lowered by a small amount times its own chance. A hand whose
//! actions are within that amount then mixes in proportion to their difference, instead of jumping from
//! one to the other. So noise cannot throw a hand out of a range, and the rounds settle sooner.
//!
//! **Trembles.** Every action is also taken with a tiny chance, so that the spots after an unused action
//! have a range to answer. In push-or-fold that is any hand alike. In a tree it is mostly the hands for
//! which the action costs least: against any two cards, the strong hands would gain by taking it.

use super::approximation::mix;
use super::views::Views;
use crate::betting::TreeGame;
use crate::cards::{ByHand, HandClass};
use crate::range::preference_order;

/// The chance of a tremble falls with its cost, as `(1 + cost / TREMBLE_COST)^-4`.
const TREMBLE_COST: f32 = 0.25;
/// The chance of a tremble that any hand makes alike.
const EVEN_TREMBLE: f32 = 1e-6;
/// A seat's own chance of getting to a spot is kept above this, where floats are still fast.
const LEAST_WEIGHT: f32 = 1e-14;

/// How fast the past is forgotten. The figures are tuned: higher ones forget the early rounds and the old
/// corrections sooner, but swing more.
#[derive(Clone, Copy)]
pub(super) struct Pace {
    /// The `n`-th visit weighs `n` to these powers in the regrets and in the average.
    regret_power: i32,
    average_power: i32,
    /// The next strategy counts the latest regrets this many times more.
    prediction: f32,
}

impl Pace {
    pub const QUICK: Self = Self { regret_power: 3, average_power: 5, prediction: 2.0 };
    /// For a tree without smoothing, whose mixes would not settle at the other.
    pub const STEADY: Self = Self { regret_power: 2, average_power: 3, prediction: 0.0 };
}

/// How all the spots of a solve learn.
#[derive(Clone, Copy)]
pub(super) struct Style {
    /// In big blinds.
    pub smoothing: f32,
    /// The chance of a tremble that costs nothing, or `None` if any hand trembles alike.
    pub tremble: Option<f32>,
    /// Whether all-in is always the top of the preference order. It is for push-or-fold.
    pub in_order: bool,
    pub pace: Pace,
}

/// The regret minimiser of one spot. Its lists are by the spot's actions.
pub(super) struct Learner {
    pub visits: f32,
    regrets: Vec<ByHand>,
    /// The chances among the actions that are not locked. A locked one has 0.
    current: Vec<ByHand>,
    /// The same with the locks and the trembles, and then times the chance of getting to the spot.
    ranges: Vec<ByHand>,
    /// The running mean of those.
    pub average: Vec<ByHand>,
    /// The highest frequency of late.
    pub frequencies: Vec<f32>,
}

impl Learner {
    /// It starts with the free actions in proportion to `weight`, which is given their places.
    pub fn new(game: &TreeGame, spot: usize, weight: impl Fn(usize) -> ByHand) -> Self {
        let count = game.tree.spots[spot].actions.len();
        let current = game.among_free(spot, weight);
        let with_trembles = |chances: ByHand| chances + EVEN_TREMBLE;
        Self {
            visits: 0.0,
            regrets: vec![ByHand::ZERO; count],
            ranges: game.with_locks(spot, current.clone()).into_iter().map(with_trembles).collect(),
            average: vec![ByHand::ZERO; count],
            frequencies: vec![0.0; count],
            current,
        }
    }

    /// Makes the past count for at most so many visits, and multiplies the negative regrets by a part.
    pub fn forget(&mut self, visits: f32, negative_part: f32) {
        self.visits = self.visits.min(visits);
        self.regrets.iter_mut().for_each(|regrets| {
            *regrets = regrets.map(|r| if r < 0.0 { r * negative_part } else { r })
        });
    }

    /// Takes one round's values, and returns the spot's.
    #[inline(always)]
    pub fn learn(
        &mut self,
        (game, spot): (&TreeGame, usize),
        values: &[ByHand],
        reach: &ByHand,
        style: Style,
    ) -> ByHand {
        let first = game.tree.spots[spot].actions.start;
        let has_locks = game.has_locks(spot);
        let is_free = |place: &usize| !has_locks || game.locked(first + place).is_none();
        let free = (0..values.len()).filter(is_free);
        let mut value = mix(&self.current, values);
        let smoothed = value - &(mix(&self.current, &self.current) * style.smoothing);
        if has_locks {
            value = mix(&game.with_locks(spot, self.current.clone()), values);
        }
        let discount = (self.visits / (self.visits + 1.0)).powi(style.pace.regret_power);
        let mut total = ByHand::ZERO;
        for place in free.clone() {
            let own = values[place] - &(self.current[place] * style.smoothing);
            let regret = (own - &smoothed) * reach;
            self.regrets[place] = self.regrets[place] * discount + &regret;
            self.ranges[place] =
                (self.regrets[place] + &(regret * style.pace.prediction)).at_least(0.0);
            total += self.ranges[place];
        }
        // A hand without any positive regret keeps its chances.
        let keeps = total.map(|total| f32::from(total < 1e-30));
        let scale = keeps.complement().over(&total);
        for place in free.clone() {
            self.current[place] = self.current[place] * &keeps + &(self.ranges[place] * &scale);
        }
        if style.in_order && !has_locks {
            self.current[1] = best_top(&(self.regrets[1] - &self.regrets[0]));
            self.current[0] = self.current[1].complement();
        }

        for (range, current) in self.ranges.iter_mut().zip(&self.current) {
            *range = *current;
        }
        if has_locks {
            self.ranges = game.with_locks(spot, std::mem::take(&mut self.ranges));
        }
        for (place, range) in self.ranges.iter_mut().enumerate() {
            *range += match style.tremble.filter(|_| is_free(&place)) {
                None => ByHand::splat(EVEN_TREMBLE),
                Some(tremble) => {
                    let best = free.clone().fold(values[place], |best, p| best.max(&values[p]));
                    (best - &values[place])
                        .map(|cost| tremble * (TREMBLE_COST / (TREMBLE_COST + cost)).powi(4))
                }
            };
        }
        value
    }

    /// Adds a round's chances to the average, and shows them to the other seats.
    #[inline(always)]
    pub fn publish(&mut self, (game, spot): (&TreeGame, usize), views: &Views, style: Style) {
        /// How fast a high frequency is forgotten, for each visit.
        const FADING: f32 = 0.9;
        let own = &game.tree.spots[spot];
        let mut reach = 1.0;
        if let Some(earlier) = own.earlier_action() {
            let before = &views.of(earlier).range;
            reach = before.mean();
            self.ranges
                .iter_mut()
                .for_each(|range| *range = (*range * before).at_least(LEAST_WEIGHT));
        }
        let fresh = 1.0 - (self.visits / (self.visits + 1.0)).powi(style.pace.average_power + 1);
        self.visits += 1.0;
        for (place, range) in self.ranges.iter().enumerate() {
            let change = *range - &self.average[place];
            self.average[place].add_times(&change, fresh);
            self.frequencies[place] =
                (range.mean() / reach).min(1.0).max(FADING * self.frequencies[place]);
        }
        views.set(&game.tree, spot, &self.ranges, |_| 1.0);
    }
}

/// The top of the preference order, down to where the total advantage is greatest.
fn best_top(advantages: &ByHand) -> ByHand {
    let weighted = *advantages * &ByHand::DEALT;
    let add = |sum: &mut f32, hand: &HandClass| {
        *sum += weighted[hand.index()];
        Some(*sum)
    };
    let sums = (1..).zip(preference_order().iter().scan(0.0, add));
    let (count, _) = sums.fold((0, 0.0), |best, next| if next.1 > best.1 { next } else { best });
    let mut chances = ByHand::ZERO;
    preference_order()[..count].iter().for_each(|hand| chances[hand.index()] = 1.0);
    chances
}
