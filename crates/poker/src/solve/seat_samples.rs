//! One seat's samples in a test, and what they show of its regret, its EV and each of its spots.
//!
//! The samples are taken in slices, so that a step is short and more can be added.

use rayon::prelude::*;

use super::Regret;
use super::allocation::Planner;
use super::bound::{Choice, Decision, Decisions, TEST_BATCHES, critical_value};
use super::rounding::Frozen;
use crate::betting::TreeGame;
use crate::cards::ByHand;
use crate::kernel::{Estimate, Kernel, Leaves, Samples};
use crate::random;

/// The most samples in one slice, unless the tree is large.
const SLICE_SAMPLES: u64 = 400_000;
/// A forecast of few samples is unreliable, and a failed test costs far more than this many. So a seat
/// gets them, unless they are more than so many times the forecast.
const CHEAP_SAMPLES: u64 = 8000;
const MOST_RAISE: u64 = 4;
/// The significance level of one spot's error.
const SPOT_ALPHA: f64 = 0.05;

/// The strategy that is tested, and by spot the guess from which each excess is measured.
type Strategy<'a> = (&'a Frozen, &'a [ByHand]);

/// What is sampled for one action, or for the way to the seat's first decision.
pub(super) struct Item {
    pub action: Option<usize>,
    least_modelled: f32,
    /// For each slice. An action that pays just what was guessed needs none.
    samples: Option<Samples>,
}

pub(super) struct SeatSamples {
    pub seat: usize,
    pub spots: Vec<usize>,
    /// The actions of `spots` in order, and then the start.
    pub items: Vec<Item>,
    pub estimates: Vec<Estimate>,
    /// The slices so far, and their total size. A full slice has a size of 1.
    slices: u64,
    pub taken: f32,
    /// The total size that is to be taken.
    pub planned: f32,
    /// The mean of the guess from which the start's excess is measured.
    start_guess: f32,
}

/// What the samples show of one spot.
pub(super) struct SpotFigures {
    pub reach: f64,
    /// The chance of holding each hand there.
    pub held: ByHand,
    /// What the best reply at this spot alone would gain on each visit.
    pub regret: Regret,
    /// What more it would gain if the locks were lifted.
    pub lock_cost: Option<f64>,
}

/// A part of the samples. A hand keeps at least one, without which its error would be vast.
fn cut(samples: &Samples, part: f32) -> Samples {
    let least = samples.residuals.min(&ByHand::splat(1.0));
    let cut = samples.times(part);
    Samples { residuals: cut.residuals.max(&least), ..cut }
}

impl SeatSamples {
    /// Plans about `budget` samples at most, except that every action gets a few, and takes none yet.
    pub fn new(planner: &Planner<'_>, seat: usize, budget: u64) -> Self {
        let Planner { kernel, frozen, guesses, .. } = *planner;
        let spots: Vec<_> = kernel.game.tree.spots_of(seat).collect();
        let item = |planned: &super::allocation::Item| Item {
            action: planned.action,
            least_modelled: planned.least_modelled,
            samples: planned.for_testing(),
        };
        let items = planner.items(seat, &spots).iter().map(item).collect();
        let start = Leaves::new(kernel, &frozen.profile, guesses, (seat, None), f32::INFINITY);
        let start_guess = start.guess.mean();
        let mut all = Self {
            seat,
            spots,
            items,
            estimates: Vec::new(),
            slices: 0,
            taken: 0.0,
            planned: 0.0,
            start_guess,
        };
        let wanted = all.slice_size().max(1);
        let total = wanted.max(CHEAP_SAMPLES.min(MOST_RAISE * wanted)).min(budget).max(1);
        // Each slice has a few samples for every action, which in a large tree are most of them.
        let fewest = (all.items.len() * TEST_BATCHES) as u64;
        all.planned = total.div_ceil(SLICE_SAMPLES.max(3 * fewest)) as f32;
        let part = total as f32 / (all.planned * wanted as f32);
        for samples in all.items.iter_mut().flat_map(|item| &mut item.samples) {
            *samples = cut(samples, part);
        }
        all
    }

    /// The number of samples in a full slice.
    pub fn slice_size(&self) -> u64 {
        self.items.iter().flat_map(|item| &item.samples).map(Samples::total).sum()
    }

    /// Returns the number of samples that it took.
    pub fn add_slice(
        &mut self,
        kernel: &Kernel,
        (frozen, guesses): Strategy<'_>,
        seed: u64,
    ) -> u64 {
        let size = (self.planned - self.taken).min(1.0);
        let estimate = |(place, item): (usize, &Item)| {
            let Some(samples) = &item.samples else { return Estimate::ZERO };
            let seed = random::derive(seed, &[self.seat as u64, self.slices, place as u64]);
            let decision = (self.seat, item.action);
            let leaves =
                Leaves::new(kernel, &frozen.profile, guesses, decision, item.least_modelled);
            kernel.estimate(&leaves, &cut(samples, size), seed)
        };
        let fresh: Vec<_> =
            self.items.par_iter().enumerate().with_max_len(1).map(estimate).collect();
        self.slices += 1;
        self.taken += size;
        if self.estimates.is_empty() {
            self.estimates = fresh;
        } else {
            let share = size / self.taken;
            self.estimates
                .iter_mut()
                .zip(&fresh)
                .for_each(|(mean, fresh)| mean.merge(fresh, share));
        }
        self.items.iter().flat_map(|item| &item.samples).map(|all| cut(all, size).total()).sum()
    }

    /// An action's place in the items.
    fn place(&self, action: usize) -> usize {
        self.items.partition_point(|item| item.action.is_some_and(|other| other < action))
    }

    fn choice(&self, game: &TreeGame, frozen: &Frozen, place: usize, reach: f32) -> Choice<'_> {
        let estimate = &self.estimates[place];
        let action = self.items[place].action;
        Choice {
            value: estimate.excess * reach,
            half_difference: estimate.half_difference * reach,
            shared_error: estimate.shared_variance.map(f32::sqrt) * reach,
            batches: (!estimate.deviations.is_empty())
                .then_some((&estimate.deviations, ByHand::splat(reach))),
            own_variance: estimate.own_variance * (reach * reach),
            chances: action.map_or(ByHand::splat(1.0), |action| frozen.profile.chances[action]),
            is_locked: action.is_some_and(|action| game.locked(action).is_some()),
        }
    }

    /// All the seat's decisions. The start is one too, with a single choice.
    pub fn decisions(&self, game: &TreeGame, frozen: &Frozen) -> Decisions<'_> {
        let mut all = Decisions::default();
        let mut add = |after, count: usize, reach: f32| {
            let choices = all.choices.len()..all.choices.len() + count;
            all.choices
                .extend(choices.clone().map(|place| self.choice(game, frozen, place, reach)));
            all.decisions.push(Decision { after, choices });
        };
        for &spot in &self.spots {
            let own = &game.tree.spots[spot];
            let after = own.earlier_action().map(|action| self.place(action));
            add(after, own.actions.len(), frozen.reaches[spot].counterfactual);
        }
        add(None, 1, 1.0);
        all
    }

    /// The seat's mean payoff, and that figure's variance.
    pub fn payoff(&self, decisions: &Decisions<'_>, kernel: &Kernel) -> (f64, f64) {
        let (excess, variance) = decisions.value(kernel.arch);
        (f64::from(self.start_guess) + excess, variance)
    }

    /// The figures of those of the seat's spots that `is_wanted` picks, each with its number.
    pub fn spot_figures(
        &self,
        kernel: &Kernel,
        frozen: &Frozen,
        is_wanted: impl Fn(usize) -> bool + Sync,
    ) -> Vec<(usize, SpotFigures)> {
        let game = &kernel.game;
        // Each choice takes in those that follow it, as the strategy plays them.
        let mut choices: Vec<_> =
            (0..self.items.len()).map(|place| self.choice(game, frozen, place, 1.0)).collect();
        for &spot in self.spots.iter().rev() {
            let own = &game.tree.spots[spot];
            let Some(earlier) = own.earlier_action() else { continue };
            let (before, later) = choices.split_at_mut(self.place(own.actions.start));
            for choice in &later[..own.actions.len()] {
                before[self.place(earlier)].include(choice, frozen.reaches[spot].link);
            }
        }
        let z = critical_value(SPOT_ALPHA);
        let figures = |&spot: &usize| {
            let own = &game.tree.spots[spot];
            let places = self.place(own.actions.start)..self.place(own.actions.end);
            let range = frozen.profile.range(&own.position, own.seat);
            let weights = range * &self.estimates[places.end - 1].weight.at_least(0.0);
            let per_visit =
                range.over(&ByHand::splat(weights.mean())) * f32::from(weights.mean() > 0.0);
            let alone = Decisions {
                decisions: vec![Decision { after: None, choices: 0..places.len() }],
                choices: choices[places].iter().map(|choice| choice.times(&per_visit)).collect(),
            };
            let regret = alone.regret(z, kernel.arch);
            let held = if weights.mean() > 0.0 { weights * weights.mean().recip() } else { range };
            let figures = SpotFigures {
                reach: f64::from(frozen.reaches[spot].joint * weights.mean()).min(1.0),
                held: held * &ByHand::DEALT,
                regret,
                lock_cost: game
                    .has_locks(spot)
                    .then(|| (alone.estimate(false) - regret.estimate).max(0.0)),
            };
            (spot, figures)
        };
        self.spots.par_iter().filter(|&&spot| is_wanted(spot)).map(figures).collect()
    }
}
