//! One seat's samples in a pass, and what they show of its regret, its EV and each of its spots.
//!
//! The samples are taken in equal slices, so that a step is short and more can be added.

use rayon::prelude::*;

use super::super::Regret;
use super::super::bound::critical_value;
use super::allocation::{self, Weight};
use super::approximation::Values;
use super::bound::{Choice, Decision, Decisions};
use super::reach::Reach;
use crate::betting::TreeGame;
use crate::cards::ByHand;
use crate::kernel::tree::{BATCHES, Estimate, Leaves, Noise, Profile, Samples, TreeKernel};
use crate::random;

/// The most samples in one slice, unless the tree is large.
const SLICE_SAMPLES: u64 = 400_000;
/// A leaf is worth modelling if its size times its spot's weight is this part of the target.
const MODELLED_PART: f32 = 0.25;
/// The significance level of one spot's error.
const SPOT_ALPHA: f64 = 0.05;

/// The strategy that a pass judges, with what the approximate game says of it.
pub(super) struct Frozen {
    pub profile: Profile,
    pub values: Values,
    pub reaches: Vec<Reach>,
}

/// What is sampled for one action, or for the way to the seat's first decision.
pub(super) struct Item {
    pub action: Option<usize>,
    pub noise: Noise,
    least_modelled: f32,
    /// For each slice.
    samples: Samples,
}

pub(super) struct SeatSamples {
    pub seat: usize,
    pub spots: Vec<usize>,
    /// The actions of `spots` in order, and then the start.
    pub items: Vec<Item>,
    pub estimates: Vec<Estimate>,
    pub slices: u64,
    pub planned_slices: u64,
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

impl Item {
    fn leaves<'a>(&self, kernel: &'a TreeKernel, frozen: &'a Frozen, seat: usize) -> Leaves<'a> {
        kernel.leaves(
            &frozen.profile,
            &frozen.values.spots,
            (seat, self.action),
            self.least_modelled,
        )
    }
}

impl SeatSamples {
    /// Plans the samples, and takes none yet.
    pub fn new(kernel: &TreeKernel, frozen: &Frozen, seat: usize, plan: Plan<'_>) -> Self {
        let tree = &kernel.game.tree;
        let spots: Vec<_> = tree.spots_of(seat).collect();
        let margins = allocation::margins(&kernel.game, &spots, &frozen.values, &frozen.reaches);
        let actions: Vec<_> =
            spots.iter().flat_map(|&spot| tree.spots[spot].actions.clone()).collect();
        let scale = plan.effort / plan.target.powf(2.0 / 3.0);
        let item = |action: Option<usize>, margins: &ByHand| {
            let spot = action.map(|action| tree.actions[action].spot);
            let weight =
                spot.map_or(Weight { for_seat: 1.0, for_spot: 0.0 }, |spot| plan.weights[spot]);
            let range = spot.map_or(ByHand::ZERO, |spot| {
                frozen.profile.range(&tree.spots[spot].position, seat)
            });
            let least_modelled = MODELLED_PART * plan.target / weight.for_seat.max(weight.for_spot);
            let leaves = kernel.leaves(
                &frozen.profile,
                &frozen.values.spots,
                (seat, action),
                least_modelled,
            );
            let noise = leaves.noise();
            let samples = allocation::samples(weight, &range, noise, margins, scale);
            (Item { action, noise, least_modelled, samples }, leaves.guess.mean())
        };
        let mut items: Vec<_> = actions
            .par_iter()
            .zip(&margins)
            .map(|(&action, margins)| item(Some(action), margins).0)
            .collect();
        // Nothing is decided before the first decision, so every hand is far from one.
        let (start, start_guess) = item(None, &ByHand::splat(1.0));
        items.push(start);

        let wanted: u64 = items.iter().map(|item| item.samples.total()).sum();
        let total = wanted.min(plan.budget).max(1);
        // Each slice has a few samples for every action, which in a large tree are most of them.
        let fewest = (items.len() * BATCHES) as u64;
        let planned_slices = total.div_ceil(SLICE_SAMPLES.max(3 * fewest));
        let part = total as f32 / (planned_slices * wanted.max(1)) as f32;
        for Item { samples, .. } in items.iter_mut().filter(|_| part < 1.0) {
            samples.deals = (samples.deals as f32 * part).ceil() as u64;
            samples.residuals = samples.residuals.map(|count| (count * part).max(count.min(1.0)));
        }
        Self { seat, spots, items, estimates: Vec::new(), slices: 0, planned_slices, start_guess }
    }

    /// The number of samples in a slice.
    pub fn slice_size(&self) -> u64 {
        self.items.iter().map(|item| item.samples.total()).sum()
    }

    pub fn add_slice(&mut self, kernel: &TreeKernel, frozen: &Frozen, seed: u64) {
        let estimate = |(place, item): (usize, &Item)| {
            let seed = random::derive(seed, &[self.seat as u64, self.slices, place as u64]);
            kernel.estimate(&item.leaves(kernel, frozen, self.seat), &item.samples, seed)
        };
        let fresh: Vec<_> =
            self.items.par_iter().enumerate().with_max_len(1).map(estimate).collect();
        self.slices += 1;
        if self.estimates.is_empty() {
            self.estimates = fresh;
        } else {
            let share = 1.0 / self.slices as f32;
            self.estimates
                .iter_mut()
                .zip(&fresh)
                .for_each(|(mean, fresh)| mean.merge(fresh, share));
        }
    }

    /// An action's place in the items.
    fn place(&self, action: usize) -> usize {
        self.items.partition_point(|item| item.action.is_some_and(|other| other < action))
    }

    fn choice(&self, game: &TreeGame, frozen: &Frozen, place: usize, reach: f32) -> Choice {
        let estimate = &self.estimates[place];
        let action = self.items[place].action;
        Choice {
            value: estimate.excess * reach,
            half_difference: estimate.half_difference * reach,
            shared_error: estimate.shared_variance.map(f32::sqrt) * reach,
            own_variance: estimate.own_variance * (reach * reach),
            chances: action.map_or(ByHand::splat(1.0), |action| frozen.profile.chances[action]),
            is_locked: action.is_some_and(|action| game.locked(action).is_some()),
        }
    }

    /// All the seat's decisions. The start is one too, with a single choice.
    pub fn decisions(&self, game: &TreeGame, frozen: &Frozen) -> Decisions {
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
    pub fn payoff(&self, decisions: &Decisions) -> (f64, f64) {
        let (excess, variance) = decisions.value();
        (f64::from(self.start_guess) + excess, variance)
    }

    /// The figures of those of the seat's spots that `is_wanted` picks, each with its number.
    pub fn spot_figures(
        &self,
        game: &TreeGame,
        frozen: &Frozen,
        is_wanted: impl Fn(usize) -> bool + Sync,
    ) -> Vec<(usize, SpotFigures)> {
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
            let regret = alone.regret(z);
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

/// How hard to sample one seat.
#[derive(Clone, Copy)]
pub(super) struct Plan<'a> {
    /// By spot: how much it matters.
    pub weights: &'a [Weight],
    pub effort: f32,
    pub target: f32,
    /// The samples come to about this many at most, except that every action gets a few.
    pub budget: u64,
}
