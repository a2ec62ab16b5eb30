//! The result of a solve: a strategy, its EVs and its certificate.

use rayon::prelude::*;

use super::Regret;
use super::certification::Test;
use super::learning::Learning;
use super::reach::COMMON_REACH;
use super::seat_samples::SpotFigures;
use super::sharpness::close_within;
use crate::betting::Node;
use crate::cards::{ByHand, CLASSES};
use crate::{HandClass, Range};

/// A gain may be off by this many standard errors.
const NOISE_ERRORS: f64 = 2.0;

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

/// How one seat fares.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SeatResult {
    /// Its mean value after the hand, in the valuation's units.
    pub ev: f64,
    /// The standard error of `ev`.
    pub ev_error: f64,
    /// What it could still gain.
    pub regret: Regret,
    /// What its best reply would gain in its locked spots, in big blinds per hand, if it has any.
    pub lock_cost: Option<f64>,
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
    /// Whether the hands near a decision were measured precisely here, and the ranges that lead here.
    pub sharp: bool,
    /// Two actions are close if their gains are within this many big blinds.
    pub close_within: f64,
    /// If the spot has a lock: what lifting it would gain here, in big blinds per hand.
    pub lock_cost: Option<f64>,
    /// In the order of the spot's actions.
    pub actions: Vec<ActionSolution>,
    pub(super) lock_cost_per_visit: Option<f64>,
    rate: f64,
    held: [f32; CLASSES],
    weights: [f32; CLASSES],
}

/// How one action is played.
#[derive(Clone, Debug, PartialEq)]
pub struct ActionSolution {
    frequency: f64,
    pub(super) chances: [f32; CLASSES],
    gains: [f32; CLASSES],
    gain_errors: [f32; CLASSES],
}

impl SpotSolution {
    /// A hand's weight in the range with which the seat gets here, on a scale on which the heaviest
    /// has 1. If the seat never gets here, it is the range that the others take it to have.
    pub fn weight(&self, hand: HandClass) -> f64 {
        (f64::from(self.weights[hand.index()]) * 1e3).round() / 1e3
    }

    /// Whether a hand's two best actions are close. In a spot that is not sharp, so are two that its
    /// error cannot tell apart.
    pub fn is_close(&self, hand: HandClass) -> bool {
        let mut best = [f64::NEG_INFINITY; 2];
        let mut error = 0.0;
        for action in &self.actions {
            let gain = action.gain(hand);
            best = [gain.max(best[0]), gain.min(best[0]).max(best[1])];
            error = action.gain_error(hand).max(error);
        }
        let noise = if self.sharp { 0.0 } else { NOISE_ERRORS * error };
        best[0] - best[1] < noise.max(self.close_within * self.rate)
    }

    pub(super) fn is_rough_and_common(&self) -> bool {
        self.rough && self.reach >= COMMON_REACH
    }

    /// Takes the gains from an earlier solution, in which the spot was played in the same way.
    pub(super) fn keep(&mut self, earlier: &Self) {
        self.sharp = earlier.sharp;
        for (action, earlier) in self.actions.iter_mut().zip(&earlier.actions) {
            action.gains = earlier.gains;
            action.gain_errors = earlier.gain_errors;
        }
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

    pub(super) fn chances(&self) -> ByHand {
        ByHand::from_fn(|hand| self.chances[hand.index()])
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

    /// From a complete test. The gains come from the corrected approximation, and so from the samples
    /// of every measurement. The bounds are the test's alone.
    pub(super) fn new(learning: &Learning, test: &Test, deals: u64) -> Self {
        let Learning { kernel, rule, .. } = learning;
        let tree = &kernel.game.tree;
        let game = &kernel.game.game;
        let frozen = &test.frozen;
        let values = &frozen.values;
        let rate = game.rate() as f32;
        let spot_solution = |(spot, figures): (usize, SpotFigures)| {
            let first = tree.spots[spot].actions.start;
            let of_first = learning.variance(frozen, first);
            let action = |action: usize| {
                let variance =
                    (learning.variance(frozen, action) + &of_first) * f32::from(action != first);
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
                rough: figures.regret.upper > rule.spot_error(),
                sharp: learning.sharp[spot],
                close_within: close_within(tree, spot),
                lock_cost: figures.lock_cost.map(|cost| cost * figures.reach),
                lock_cost_per_visit: figures.lock_cost,
                actions: tree.spots[spot].actions.clone().map(action).collect(),
                rate: game.rate(),
                held: *figures.held,
            }
        };
        let mut figures: Vec<_> = test
            .seats
            .iter()
            .flat_map(|seat| seat.samples.spot_figures(kernel, frozen, |_| true))
            .collect();
        figures.sort_by_key(|(spot, _)| *spot);
        let mut spots: Vec<_> = figures.into_par_iter().map(spot_solution).collect();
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
        for seat in &test.seats {
            let decisions = seat.samples.decisions(&kernel.game, frozen);
            let (mean, variance) = seat.samples.payoff(&decisions, kernel);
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
            regret: test.seats[seat].regret,
            lock_cost: lock_costs[seat],
        };
        let flops = |(number, spot): (usize, &SpotSolution)| {
            let sees_flop = |node| matches!(node, Node::Ending(ending) if tree.endings[ending].with_chips(tree.table()).count() > 1);
            let actions = tree.actions(number).iter().zip(&spot.actions);
            spot.reach
                * actions.filter(|(a, _)| sees_flop(a.node)).map(|(_, a)| a.frequency).sum::<f64>()
        };
        Self {
            converged: test.worst_ratio(rule, 1.0) <= 1.0
                && !spots.iter().any(SpotSolution::is_rough_and_common),
            exact: kernel.is_exact(),
            deals,
            rate: game.rate(),
            flop_seen: spots
                .iter()
                .enumerate()
                .map(flops)
                .fold(0.0, |sum, part| sum + part)
                .min(1.0),
            seats: (0..test.seats.len()).map(seat_result).collect(),
            spots,
        }
    }
}

/// A sample mean and the variance of that mean.
struct Estimate {
    mean: f64,
    variance: f64,
}

/// Corrects estimates whose true values are known to sum to zero.
///
/// The seats are sampled independently, so their estimates `x_i`, with variances `v_i`, miss that
/// sum by noise. The weighted least-squares correction shares out the miss by variance:
///
/// ```text
/// share_i = v_i / sum of v
/// x_i    -= share_i * sum of x
/// v_i    *= 1 - share_i
/// ```
fn correct_to_zero_sum(payoffs: &mut [Estimate]) {
    let miss: f64 = payoffs.iter().map(|payoff| payoff.mean).sum();
    let total: f64 = payoffs.iter().map(|payoff| payoff.variance).sum();
    let equal_share = 1.0 / payoffs.len() as f64;
    for Estimate { mean, variance } in payoffs {
        let share = if total > 0.0 { *variance / total } else { equal_share };
        *mean -= share * miss;
        *variance *= 1.0 - share;
    }
}
