//! The result of solving a tree: a strategy, its EVs and its certificate.

use super::super::SeatResult;
use super::super::estimate::Estimate;
use super::super::solution::correct_to_zero_sum;
use super::super::stopping_rule::COMMON_REACH;
use super::approximation::Approximation;
use super::pass::{Demands, Pass};
use super::seat_samples::SpotFigures;
use crate::betting::Node;
use crate::cards::{ByHand, CLASSES};
use crate::kernel::tree::TreeKernel;
use crate::{HandClass, Range};

/// A strategy for every spot of a tree, and how far from an equilibrium it is.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct TreeSolution {
    /// Whether every seat's regret and every common spot's error is within the target.
    pub converged: bool,
    /// Whether every deal was counted, as it is heads-up, so that nothing has a sampling error.
    pub exact: bool,
    /// The number of deals that were sampled.
    pub deals: u64,
    /// What one big blind is worth in the valuation's units.
    pub rate: f64,
    /// How often a flop is seen with chips behind.
    pub flop_seen: f64,
    /// In acting order.
    pub seats: Vec<SeatResult>,
    /// In the order of the tree's spots.
    pub spots: Vec<SpotSolution>,
}

/// The strategy at one spot of a tree.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SpotSolution {
    /// How often the spot comes up.
    pub reach: f64,
    /// A one-sided 95% bound, for this spot alone, on what the best reply would gain here, in big
    /// blinds per visit.
    pub error: f64,
    /// Whether `error` is more than 20 times the target.
    pub rough: bool,
    /// If the spot has a lock: what lifting it would gain here, in big blinds per hand.
    pub lock_cost: Option<f64>,
    /// In the order of the spot's actions.
    pub actions: Vec<ActionSolution>,
    held: [f32; CLASSES],
    weights: [f32; CLASSES],
}

/// How one action is played.
#[derive(Clone, Debug, PartialEq)]
pub struct ActionSolution {
    frequency: f64,
    chances: [f32; CLASSES],
    gains: [f32; CLASSES],
    gain_errors: [f32; CLASSES],
}

impl SpotSolution {
    /// A hand's weight in the range with which the seat gets here, on a scale on which the heaviest
    /// has 1. If the seat never gets here, it is the range that the others take it to have.
    pub fn weight(&self, hand: HandClass) -> f64 {
        (f64::from(self.weights[hand.index()]) * 1e3).round() / 1e3
    }

    /// The chance of holding a hand, given that the spot is reached.
    pub fn held(&self, hand: HandClass) -> f64 {
        self.held[hand.index()].into()
    }
}

impl ActionSolution {
    /// How often the action is taken at its spot.
    pub fn frequency(&self) -> f64 {
        self.frequency
    }

    /// The chance that a hand takes it, to five decimals.
    pub fn chance(&self, hand: HandClass) -> f64 {
        (f64::from(self.chances[hand.index()]) * 1e5).round() / 1e5
    }

    /// A hand's EV by this action less that by the spot's first, in the valuation's units.
    pub fn gain(&self, hand: HandClass) -> f64 {
        self.gains[hand.index()].into()
    }

    /// About the standard error of that gain.
    pub fn gain_error(&self, hand: HandClass) -> f64 {
        self.gain_errors[hand.index()].into()
    }

    /// The hands that take it, each weighted by its chance of doing so.
    pub fn range(&self) -> Range {
        Range::from_fn(|hand| self.chance(hand))
    }
}

impl TreeSolution {
    /// The most that any seat could gain: the largest of their bounds.
    pub fn regret(&self) -> f64 {
        self.seats.iter().map(|seat| seat.regret.upper).fold(0.0, f64::max)
    }

    /// From a complete test, which the approximation has already been corrected by. The gains come
    /// from that approximation, and so from the samples of every pass. The bounds are the test's alone.
    pub(super) fn new(
        kernel: &TreeKernel,
        approximation: &Approximation,
        demands: &Demands,
        pass: &Pass,
        deals: u64,
    ) -> Self {
        let tree = &kernel.game.tree;
        let game = &kernel.game.game;
        let frozen = &pass.frozen;
        let values = approximation.values(kernel, &frozen.profile);
        let rate = game.rate() as f32;
        let spot_solution = |(spot, figures): (usize, SpotFigures)| {
            let first = tree.spots[spot].actions.start;
            let variance = |action| approximation.corrections.variance(action);
            let action = |action: usize| {
                let variance = if action == first {
                    ByHand::ZERO
                } else {
                    variance(action) + &variance(first)
                };
                let chances = frozen.profile.chances[action];
                ActionSolution {
                    frequency: (chances * &figures.held).iter().sum::<f32>().min(1.0).into(),
                    chances: *chances,
                    gains: *((values.actions[action] - &values.actions[first]) * rate),
                    gain_errors: *(variance.map(f32::sqrt)
                        * if kernel.is_exact() { 0.0 } else { rate }),
                }
            };
            let range = frozen.profile.range(&tree.spots[spot].position, tree.spots[spot].seat);
            SpotSolution {
                weights: *(range * range.largest().recip()),
                reach: figures.reach,
                error: figures.regret.upper,
                rough: figures.regret.upper > demands.spot_error(),
                lock_cost: figures.lock_cost.map(|cost| cost * figures.reach),
                actions: tree.spots[spot].actions.clone().map(action).collect(),
                held: *figures.held,
            }
        };
        let mut figures: Vec<_> = pass
            .seats
            .iter()
            .flat_map(|seat| seat.samples.spot_figures(&kernel.game, frozen, |_| true))
            .collect();
        figures.sort_by_key(|(spot, _)| *spot);
        let mut spots: Vec<_> = figures.into_iter().map(spot_solution).collect();
        // Each spot's reach was sampled on its own. Taken from the frequencies, the reaches add up.
        for (number, spot) in tree.spots.iter().enumerate() {
            let reach = spot.parent.map_or(1.0, |action| {
                let before = tree.actions[action].spot;
                spots[before].reach
                    * spots[before].actions[action - tree.spots[before].actions.start].frequency
            });
            spots[number].reach = reach;
        }

        let mut payoffs = Vec::new();
        let mut lock_costs = Vec::new();
        for seat in &pass.seats {
            let decisions = seat.samples.decisions(&kernel.game, frozen);
            let (mean, variance) = seat.samples.payoff(&decisions);
            payoffs.push(Estimate { mean, variance });
            let has_locks = seat.samples.spots.iter().any(|&spot| kernel.game.has_locks(spot));
            lock_costs.push(
                has_locks.then(|| (decisions.estimate(false) - seat.regret.estimate).max(0.0)),
            );
        }
        if game.valuation().is_constant_sum() {
            correct_to_zero_sum(&mut payoffs);
        }
        let seat_result = |seat: usize| SeatResult {
            ev: game.value_of(seat, payoffs[seat].mean),
            ev_error: payoffs[seat].variance.sqrt() * game.rate(),
            regret: pass.seats[seat].regret,
            lock_cost: lock_costs[seat],
        };
        let flops = |(number, spot): (usize, &SpotSolution)| {
            let sees_flop = |node| matches!(node, Node::Ending(ending) if tree.endings[ending].with_chips(tree.table()).count() > 1);
            let actions = tree.actions(number).iter().zip(&spot.actions);
            spot.reach
                * actions.filter(|(a, _)| sees_flop(a.node)).map(|(_, a)| a.frequency).sum::<f64>()
        };
        Self {
            converged: pass.worst_ratio(demands, 1.0) <= 1.0
                && spots.iter().all(|spot| !spot.rough || spot.reach < COMMON_REACH),
            exact: kernel.is_exact(),
            deals,
            rate: game.rate(),
            flop_seen: spots
                .iter()
                .enumerate()
                .map(flops)
                .fold(0.0, |sum, part| sum + part)
                .min(1.0),
            seats: (0..pass.seats.len()).map(seat_result).collect(),
            spots,
        }
    }
}
