//! A measurement: it samples the actions of a strategy in the true game, and corrects the
//! approximation by what it finds. It makes no claim, so it spends none of the significance level.

use rayon::prelude::*;

use super::allocation::Planner;
use super::approximation::Approximation;
use super::rounding::Frozen;
use super::sharpness::Goal;
use super::stopping_rule::StoppingRule;
use crate::cards::ByHand;
use crate::kernel::{Kernel, Leaves, Noise, Samples};
use crate::random;
use crate::vectorise::Vectorise;

/// About the most samples in one step.
const STEP_SAMPLES: u64 = 200_000;

/// What is sampled for one action.
struct Item {
    action: usize,
    least_modelled: f32,
    noise: Noise,
    margins: ByHand,
    samples: Samples,
}

pub(super) struct Measurement {
    frozen: Frozen,
    /// Those that are still to be sampled.
    items: Vec<Item>,
    seed: u64,
    /// By spot: whether it is one of the goal's.
    pub in_goal: Vec<bool>,
}

impl Measurement {
    /// Plans the samples, and takes none yet. `effort` is a factor on those that sharpness asks for.
    pub fn new(
        kernel: &Kernel,
        approximation: &Approximation,
        frozen: Frozen,
        (rule, goal, effort): (&StoppingRule, &Goal, f32),
        seed: u64,
    ) -> Self {
        let Frozen { profile, values, reaches } = &frozen;
        let tree = &kernel.game.tree;
        let needs =
            goal.needs(&kernel.game, (reaches, &profile.frequencies), (rule.target as f32, effort));
        let planner = Planner {
            kernel,
            frozen: &frozen,
            corrections: &approximation.corrections,
            rule,
            weights: &rule.weights(tree, reaches, &profile.frequencies),
            guesses: &values.spots,
            needs: Some(&needs),
            may_model: true,
        };
        let of_seat = |seat: usize| {
            let spots: Vec<_> = tree.spots_of(seat).collect();
            planner.items(seat, &spots).into_iter().filter_map(|item| {
                let action = item.action?;
                let samples = item.for_measuring(needs[tree.actions[action].spot])?;
                let least_modelled = item.least_modelled;
                Some(Item {
                    action,
                    least_modelled,
                    noise: item.guess?,
                    margins: item.demand.margins,
                    samples,
                })
            })
        };
        let mut items: Vec<_> =
            (0..tree.table().seats()).into_par_iter().flat_map_iter(of_seat).collect();
        // The largest come last, and so are started first, which keeps the threads busy to the end.
        items.sort_by_key(|item| item.samples.total());
        let in_goal = needs.iter().map(|need| need.error.is_some()).collect();
        Self { frozen, items, seed, in_goal }
    }

    /// The samples that are still to be taken.
    pub fn samples(&self) -> u64 {
        self.items.iter().map(|item| item.samples.total()).sum()
    }

    /// Keeps a part of the samples.
    pub fn cut(&mut self, part: f64) {
        self.items.iter_mut().for_each(|item| item.samples = item.samples.times(part as f32));
    }

    pub fn is_complete(&self) -> bool {
        self.items.is_empty()
    }

    /// Samples some more actions, and returns the number of samples.
    pub fn step(&mut self, kernel: &Kernel, approximation: &mut Approximation) -> u64 {
        let mut items = Vec::new();
        let mut samples = 0;
        while let Some(item) = self.items.pop_if(|_| samples < STEP_SAMPLES) {
            samples += item.samples.total();
            items.push(item);
        }
        let estimate = |item: &Item| {
            let leaves = leaves(kernel, &self.frozen, item.action, item.least_modelled);
            kernel.estimate(
                &leaves,
                &item.samples,
                random::derive(self.seed, &[item.action as u64]),
            )
        };
        let estimates: Vec<_> = items.par_iter().with_max_len(1).map(estimate).collect();
        let values = &self.frozen.values;
        for (Item { action, noise, margins, samples, .. }, estimate) in items.iter().zip(&estimates)
        {
            let expected =
                values.actions[*action] - &values.spots[kernel.game.tree.actions[*action].spot];
            let corrections = &mut approximation.corrections;
            kernel.arch.vectorise(
                #[inline(always)]
                || corrections.update(*action, (estimate, samples), (*noise, margins), &expected),
            );
        }
        samples
    }
}

pub(super) fn leaves<'a>(
    kernel: &'a Kernel,
    frozen: &'a Frozen,
    action: usize,
    least: f32,
) -> Leaves<'a> {
    let tree = &kernel.game.tree;
    let seat = tree.spots[tree.actions[action].spot].seat;
    Leaves::new(kernel, &frozen.profile, &frozen.values.spots, (seat, Some(action)), least)
}
