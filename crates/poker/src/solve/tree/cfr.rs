//! Counterfactual regret minimisation on the approximate game.
//!
//! At each spot, with `r` the round's regrets weighted by the counterfactual reach,
//!
//! ```text
//! cumulative regrets:  R = mean of r over the rounds, round t weighing t^2
//! next strategy:       each action in proportion to max(R, 0)
//! average strategy:    round t weighing t^3 times the seat's own chance of getting there
//! ```
//!
//! This is discounted CFR (Brown and Sandholm, AAAI 2019) with negative regret treated exactly as
//! positive. On these trees, cutting it off as regret matching+ does takes three to ten times as many
//! rounds. Seats take turns, the last first.
//!
//! **Trembles.** Every action is also taken with a tiny chance, mostly by the hands for which it costs
//! least. The spots after an unused action so learn to answer the hands that would really take it.
//! If they answered any two cards instead, the strong hands would gain by taking it.
//!
//! **Rare spots** are visited only once in several rounds, and keep their values in between.

use std::sync::Mutex;

use rayon::prelude::*;

use super::approximation::{Approximation, Round, Walk, mix};
use super::reach::reaches;
use super::views::Views;
use crate::betting::TreeGame;
use crate::cards::ByHand;
use crate::kernel::tree::TreeKernel;

/// Rounds are played this many at a time. The first of them visits every spot.
pub(super) const CYCLE: u32 = 16;
/// A spot whose reach by one seat's deviation is below the first figure has the second as its period.
const PERIODS: [(f32, u32); 2] = [(2e-4, CYCLE), (4e-3, 4)];
/// The `n`-th visit weighs `n` to these powers in the regrets and in the average. They are tuned
/// values: higher ones forget the early rounds and the old corrections sooner, but smooth less.
const REGRET_POWER: i32 = 2;
const AVERAGE_POWER: i32 = 3;
/// The chance of a tremble that costs nothing is this part of the target, since trembles add about a
/// third of that chance to the regret, but at most the second figure. It falls with the cost, as
/// `(1 + cost / TREMBLE_COST)^-4`.
const TREMBLE_PART: f32 = 0.5;
const MOST_TREMBLE: f32 = 1e-3;
const TREMBLE_COST: f32 = 0.25;
/// The chance of a tremble against a lock, which any hand makes alike.
const LOCKED_TREMBLE: f32 = 1e-6;
/// A seat's own chance of getting to a spot is kept above this, where floats are still fast.
const LEAST_WEIGHT: f32 = 1e-14;

/// The regret minimiser of one spot. Its lists are by the spot's actions.
struct Minimiser {
    visits: f32,
    regrets: Vec<ByHand>,
    /// The chances among the actions that are not locked. A locked one has 0.
    current: Vec<ByHand>,
    /// The running mean of the chance of getting to the spot and taking the action.
    average: Vec<ByHand>,
    /// The highest frequency of late.
    frequencies: Vec<f32>,
}

pub(super) struct Trainer {
    pub rounds: u32,
    minimisers: Vec<Mutex<Minimiser>>,
    views: Views,
    /// Spots that are visited in every round however rare they are.
    focus: Vec<usize>,
    tremble: f32,
}

impl Trainer {
    pub fn new(kernel: &TreeKernel, focus: &[usize], target: f64) -> Self {
        let game = &kernel.game;
        let tree = &game.tree;
        let views = Views::new(tree);
        let minimiser = |spot: usize| {
            let mut minimiser = Minimiser::new(game, spot);
            let chances = minimiser.chances(game, spot);
            let with_trembles: Vec<_> =
                chances.iter().map(|chances| *chances + LOCKED_TREMBLE).collect();
            kernel.arch.dispatch(
                #[inline(always)]
                || minimiser.publish(game, spot, with_trembles, &views),
            );
            Mutex::new(minimiser)
        };
        let minimisers = (0..tree.spots.len()).map(minimiser).collect();
        let above = |&spot: &usize| {
            tree.ancestors(spot).map(|action| tree.actions[action].spot).chain([spot])
        };
        let tremble = (TREMBLE_PART * target as f32).min(MOST_TREMBLE);
        Self {
            rounds: 0,
            minimisers,
            views,
            focus: focus.iter().flat_map(above).collect(),
            tremble,
        }
    }

    /// Plays one cycle of rounds.
    pub fn train(&mut self, kernel: &TreeKernel, approximation: &Approximation) {
        let periods = &self.periods(&kernel.game);
        for number in 0..CYCLE {
            let round = Round { number, periods };
            for (hero, first_spots) in approximation.first_spots.iter().enumerate().rev() {
                let due: Vec<_> =
                    first_spots.iter().filter(|&&spot| number % periods[spot] == 0).collect();
                due.into_par_iter()
                    .for_each(|&first| self.update(kernel, approximation, round, hero, first));
            }
        }
        self.rounds += CYCLE;
    }

    /// The average strategy, by action. No chance is quite zero, because of the trembles.
    pub fn average(&self) -> Vec<ByHand> {
        let chances = |minimiser: &Mutex<Minimiser>| {
            let average = &minimiser.lock().expect("no update panicked").average;
            let total = average.iter().fold(ByHand::ZERO, |sum, weights| sum + weights);
            average.iter().map(|weights| weights.over(&total)).collect::<Vec<_>>()
        };
        self.minimisers.iter().flat_map(chances).collect()
    }

    fn periods(&mut self, game: &TreeGame) -> Vec<u32> {
        let minimisers =
            self.minimisers.iter_mut().map(|m| m.get_mut().expect("no update panicked"));
        let frequencies: Vec<_> = minimisers.flat_map(|m| m.frequencies.iter().copied()).collect();
        let period =
            |reach: f32| PERIODS.iter().find(|(below, _)| reach < *below).map_or(1, |p| p.1);
        let mut periods: Vec<_> =
            reaches(&game.tree, &frequencies).iter().map(|reach| period(reach.deviation)).collect();
        self.focus.iter().for_each(|&spot| periods[spot] = 1);
        periods
    }

    /// Updates the hero's spots below one of its first.
    fn update(
        &self,
        kernel: &TreeKernel,
        approximation: &Approximation,
        round: Round<'_>,
        hero: usize,
        first: usize,
    ) {
        let TreeKernel { game, arch, .. } = kernel;
        let views = &self.views;
        let minimiser = |spot: usize| self.minimisers[spot].lock().expect("no update panicked");
        let mut updated = Vec::new();
        let decide = |spot: usize, values: &[ByHand], reach: &ByHand| {
            let (value, next) = arch.dispatch(
                #[inline(always)]
                || minimiser(spot).learn(game, spot, values, reach, self.tremble),
            );
            updated.push((spot, next));
            value
        };
        Walk { approximation, kernel, views, hero, round: Some(round), decide }.from(first);
        // The walk ends with the first decision, and a range depends on the decisions before it.
        for (spot, chances) in updated.into_iter().rev() {
            arch.dispatch(
                #[inline(always)]
                || minimiser(spot).publish(game, spot, chances, views),
            );
        }
    }
}

impl Minimiser {
    /// It starts with all the free actions equally likely.
    fn new(game: &TreeGame, spot: usize) -> Self {
        let actions = game.tree.spots[spot].actions.clone();
        let even = 1.0 / game.free_actions(spot).count().max(1) as f32;
        let start = |action| ByHand::splat(if game.locked(action).is_some() { 0.0 } else { even });
        Self {
            visits: 0.0,
            regrets: vec![ByHand::ZERO; actions.len()],
            average: vec![ByHand::ZERO; actions.len()],
            frequencies: vec![0.0; actions.len()],
            current: actions.map(start).collect(),
        }
    }

    /// The current chances, with the locks.
    #[inline(always)]
    fn chances(&self, game: &TreeGame, spot: usize) -> Vec<ByHand> {
        game.with_locks(spot, self.current.clone())
    }

    /// Takes one round's values. Returns the spot's value, and the next chances with their trembles.
    #[inline(always)]
    fn learn(
        &mut self,
        game: &TreeGame,
        spot: usize,
        values: &[ByHand],
        reach: &ByHand,
        tremble: f32,
    ) -> (ByHand, Vec<ByHand>) {
        let first = game.tree.spots[spot].actions.start;
        let free_value = mix(&self.current, values);
        let value =
            if game.has_locks(spot) { mix(&self.chances(game, spot), values) } else { free_value };
        let discount = (self.visits / (self.visits + 1.0)).powi(REGRET_POWER);
        let mut total = ByHand::ZERO;
        let mut best = ByHand::splat(f32::MIN);
        for place in game.free_actions(spot).map(|action| action - first) {
            let regret = (values[place] - &free_value) * reach;
            self.regrets[place] = self.regrets[place] * discount + &regret;
            total += self.regrets[place].at_least(0.0);
            best = best.max(&values[place]);
        }
        // A hand without any positive regret keeps its chances.
        let keeps = total.map(|total| f32::from(total < 1e-30));
        for (current, regrets) in self.current.iter_mut().zip(&self.regrets) {
            *current =
                *current * &keeps + &(regrets.at_least(0.0).over(&total) * &keeps.complement());
        }
        let mut next = self.chances(game, spot);
        for (place, chances) in next.iter_mut().enumerate() {
            *chances += match game.locked(first + place) {
                Some(_) => ByHand::splat(LOCKED_TREMBLE),
                None => (best - &values[place])
                    .map(|cost| tremble * (TREMBLE_COST / (TREMBLE_COST + cost)).powi(4)),
            };
        }
        (value, next)
    }

    /// Adds a round's chances to the average, and shows them to the other seats.
    #[inline(always)]
    fn publish(&mut self, game: &TreeGame, spot: usize, mut chances: Vec<ByHand>, views: &Views) {
        /// How fast a high frequency is forgotten, for each visit.
        const FADING: f32 = 0.9;
        let own = &game.tree.spots[spot];
        let before = views.latest(&own.position, own.seat).range;
        let fresh = 1.0 - (self.visits / (self.visits + 1.0)).powi(AVERAGE_POWER + 1);
        self.visits += 1.0;
        let reach = before.mean();
        for (place, range) in chances.iter_mut().enumerate() {
            *range = (*range * &before).at_least(LEAST_WEIGHT);
            let change = *range - &self.average[place];
            self.average[place].add_times(&change, fresh);
            self.frequencies[place] =
                (range.mean() / reach).min(1.0).max(FADING * self.frequencies[place]);
        }
        views.set(&game.tree, spot, &chances, |_| 1.0);
    }
}
