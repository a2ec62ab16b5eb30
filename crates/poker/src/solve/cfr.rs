//! Counterfactual regret minimisation on the approximate game, with a [`Learner`] at each spot.
//!
//! Seats take turns, the last first. Rare spots are visited only once in several rounds, and keep their
//! values in between.

use std::sync::Mutex;

use rayon::prelude::*;

use super::approximation::{Approximation, Round, Walk};
use super::learner::{Learner, Style};
use super::reach::reaches;
use super::views::Views;
use crate::betting::{Tree, TreeGame};
use crate::cards::ByHand;
use crate::kernel::Kernel;
use crate::vectorise::Vectorise;

/// Rounds are played this many at a time. The first of them visits every spot.
pub(super) const CYCLE: u32 = 16;
/// A spot whose reach by one seat's deviation is below the first figure has the second as its period.
const PERIODS: [(f32, u32); 2] = [(2e-4, CYCLE), (4e-3, 4)];
/// What follows a rare spot in focus is visited as if that spot came up this often.
const FOCUS_REACH: f32 = 0.05;

pub(super) struct Trainer {
    pub rounds: u32,
    pub style: Style,
    learners: Vec<Mutex<Learner>>,
    views: Views,
    /// Spots that are visited in every round however rare they are.
    focus: Vec<usize>,
}

impl Trainer {
    /// At a spot, the first round takes the action at each place in proportion to `weight`.
    pub fn new(kernel: &Kernel, style: Style, weight: impl Fn(usize, usize) -> ByHand) -> Self {
        let game = &kernel.game;
        let views = Views::new(&game.tree);
        let learner = |spot: usize| {
            kernel.arch.vectorise(
                #[inline(always)]
                || {
                    let mut learner = Learner::new(game, spot, |place| weight(spot, place));
                    learner.publish((game, spot), &views, style);
                    Mutex::new(learner)
                },
            )
        };
        let learners = (0..game.tree.spots.len()).map(learner).collect();
        Self { rounds: 0, style, learners, views, focus: Vec::new() }
    }

    /// From now on these spots, and those that lead to them, are visited in every round.
    pub fn focus_on(&mut self, tree: &Tree, spots: &[usize]) {
        let above = |&spot: &usize| {
            tree.ancestors(spot).map(|action| tree.actions[action].spot).chain([spot])
        };
        self.focus = spots.iter().flat_map(above).collect();
    }

    /// Makes the past count for no more than so many visits, as it should when the game has changed.
    /// Negative regrets are multiplied by `negative_part`.
    pub fn forget(&mut self, visits: f32, negative_part: f32) {
        self.each_learner().for_each(|learner| learner.forget(visits, negative_part));
    }

    /// Plays one cycle of rounds.
    pub fn train(&mut self, kernel: &Kernel, approximation: &Approximation) {
        let periods = &self.periods(&kernel.game);
        // Within the pool, so that no seat's turn has to wake it from outside.
        rayon::scope(|_| {
            for number in 0..CYCLE {
                let round = Round { number, periods };
                for (hero, first_spots) in approximation.first_spots.iter().enumerate().rev() {
                    let due: Vec<_> =
                        first_spots.iter().filter(|&&spot| number % periods[spot] == 0).collect();
                    due.into_par_iter()
                        .for_each(|&first| self.update(kernel, approximation, round, hero, first));
                }
            }
        });
        self.rounds += CYCLE;
    }

    /// The average strategy, by action. No chance is quite zero, because of the trembles.
    pub fn average(&self) -> Vec<ByHand> {
        let mut chances = Vec::new();
        for learner in &self.learners {
            let average = &learner.lock().expect("no update panicked").average;
            let total = average.iter().fold(ByHand::ZERO, |sum, weights| sum + weights);
            chances.extend(average.iter().map(|weights| weights.over(&total)));
        }
        chances
    }

    fn each_learner(&mut self) -> impl Iterator<Item = &mut Learner> {
        self.learners.iter_mut().map(|learner| learner.get_mut().expect("no update panicked"))
    }

    fn periods(&mut self, game: &TreeGame) -> Vec<u32> {
        let frequencies: Vec<_> =
            self.each_learner().flat_map(|learner| learner.frequencies.iter().copied()).collect();
        let period =
            |reach: f32| PERIODS.iter().find(|(below, _)| reach < *below).map_or(1, |p| p.1);
        let tree = &game.tree;
        let reaches = reaches(tree, &frequencies);
        let mut boosts = vec![1.0; reaches.len()];
        for (spot, own) in tree.spots.iter().enumerate() {
            boosts[spot] = match own.parent {
                _ if self.focus.contains(&spot) => (FOCUS_REACH / reaches[spot].joint).max(1.0),
                Some(action) => boosts[tree.actions[action].spot],
                None => 1.0,
            };
        }
        let mut periods: Vec<_> = reaches
            .iter()
            .zip(boosts)
            .map(|(reach, boost)| period(reach.deviation * boost))
            .collect();
        self.focus.iter().for_each(|&spot| periods[spot] = 1);
        periods
    }

    /// Updates the hero's spots below one of its first.
    fn update(
        &self,
        kernel: &Kernel,
        approximation: &Approximation,
        round: Round<'_>,
        hero: usize,
        first: usize,
    ) {
        let Kernel { game, arch, .. } = kernel;
        let views = &self.views;
        let learner = |spot: usize| self.learners[spot].lock().expect("no update panicked");
        let mut updated = Vec::new();
        let decide = |spot: usize, values: &[ByHand], reach: &ByHand| {
            updated.push(spot);
            arch.vectorise(
                #[inline(always)]
                || learner(spot).learn((game, spot), values, reach, self.style),
            )
        };
        Walk { approximation, kernel, views, hero, round: Some(round), decide }.from(first);
        // The walk ends with the first decision, and a range depends on the decisions before it.
        for spot in updated.into_iter().rev() {
            arch.vectorise(
                #[inline(always)]
                || learner(spot).publish((game, spot), views, self.style),
            );
        }
    }
}
