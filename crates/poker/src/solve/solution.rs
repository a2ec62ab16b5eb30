//! A strategy with its certificate.

use super::Regret;
use super::goal::Goal;
use super::hearing::Finding;
use super::trial::Verdict;
use crate::kernel::{Kernel, Policy};
use crate::{HandClass, History, Range};

/// A strategy for every spot, and how far from an equilibrium it is.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Solution {
    /// Whether every seat's regret and every common spot's error is within the target.
    pub converged: bool,
    /// Whether every deal was counted, as it is heads-up, so that nothing has a sampling error.
    pub exact: bool,
    /// The sets of hands that were dealt, in training and in judging.
    pub deals: u64,
    /// The valuation's units to a big blind.
    pub rate: f64,
    /// In acting order.
    pub seats: Vec<SeatResult>,
    /// In the order of their histories.
    pub spots: Vec<SpotResult>,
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

/// The strategy in one spot.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SpotResult {
    /// What the earlier seats did.
    pub history: History,
    /// How often the spot comes up.
    pub reach: f64,
    /// A cautious estimate of what the best reply would gain here, in big blinds per visit.
    pub error: f64,
    /// Whether `error` is more than 20 times the target. A locked spot is never rough.
    pub rough: bool,
    /// This spot's part of its seat's `lock_cost`, if it is locked.
    pub lock_cost: Option<f64>,
    /// By [`HandClass::index`].
    pub hands: Vec<HandResult>,
}

/// The strategy with one hand in one spot.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct HandResult {
    /// The chance of holding the hand, given that the spot is reached.
    pub held: f64,
    /// The chance of going all-in.
    pub all_in: f64,
    /// The EV of all-in less that of folding, in the valuation's units. `None` if the earlier
    /// seats' actions leave no cards for the hand.
    pub gain: Option<f64>,
    /// The standard error of `gain`.
    pub gain_error: Option<f64>,
}

impl Solution {
    /// The spot with this history, if there is one.
    pub fn spot(&self, history: History) -> Option<&SpotResult> {
        self.spots.binary_search_by_key(&history, |spot| spot.history).ok().map(|i| &self.spots[i])
    }

    /// The most that any seat could gain: the largest of their bounds.
    pub fn regret(&self) -> f64 {
        self.seats.iter().map(|seat| seat.regret.upper).fold(0.0, f64::max)
    }

    pub(super) fn new(
        kernel: &Kernel,
        goal: &Goal,
        policy: &Policy,
        verdicts: &[Verdict],
        deals: u64,
    ) -> Self {
        let game = kernel.game();
        let rate = kernel.game().rate();
        // Exact sums differ from batch to batch only by rounding.
        let noise = if kernel.is_exact() { 0.0 } else { rate };
        let lock_cost =
            |found: &Finding| game.locked(found.turn.history).map(|_| found.reach * found.estimate);
        let spot = |found: &Finding| {
            let hand = |(hand, gain): (usize, &Option<(f64, f64)>)| HandResult {
                held: found.chances[hand],
                all_in: policy[found.turn.history].all_in(hand),
                gain: gain.map(|(gain, _)| gain * rate),
                gain_error: gain.map(|(_, error)| error * noise),
            };
            SpotResult {
                history: found.turn.history,
                reach: found.reach,
                error: found.error,
                rough: game.is_free(found.turn) && found.error > goal.spot_error(),
                lock_cost: lock_cost(found),
                hands: found.gains.iter().enumerate().map(hand).collect(),
            }
        };
        let payoffs = payoffs(verdicts, game.valuation().is_constant_sum());
        let seat = |(seat, verdict): (usize, &Verdict)| SeatResult {
            ev: game.value_of(seat, payoffs[seat].0),
            ev_error: payoffs[seat].1.sqrt() * noise,
            regret: verdict.regret,
            lock_cost: verdict.findings.iter().filter_map(lock_cost).reduce(|a, b| a + b),
        };
        let findings = verdicts.iter().flat_map(|verdict| &verdict.findings);
        Self {
            converged: verdicts.iter().all(|verdict| goal.is_met(game, verdict)),
            exact: kernel.is_exact(),
            deals,
            rate,
            seats: verdicts.iter().enumerate().map(seat).collect(),
            spots: findings.filter(|found| found.turn.is_spot).map(spot).collect(),
        }
    }
}

impl SpotResult {
    /// The hands that go all-in, each weighted by its chance of doing so, to five decimals.
    pub fn range(&self) -> Range {
        Range::from_fn(|hand| (self.hand(hand).all_in * 1e5).round() / 1e5)
    }

    /// The strategy with one hand.
    pub fn hand(&self, hand: HandClass) -> &HandResult {
        &self.hands[hand.index()]
    }
}

/// Each seat's mean payoff and its variance.
///
/// Seats are sampled apart, so their payoffs miss a sum of zero by noise. Sharing the miss out in
/// proportion to the variances is the least-squares correction.
fn payoffs(verdicts: &[Verdict], sum_to_zero: bool) -> Vec<(f64, f64)> {
    let add = |a: (f64, f64), b: (f64, f64)| (a.0 + b.0, a.1 + b.1);
    let total =
        |verdict: &Verdict| verdict.findings.iter().map(|found| found.value).fold((0.0, 0.0), add);
    let mut payoffs: Vec<_> = verdicts.iter().map(total).collect();
    let (miss, all_variance) = payoffs.iter().copied().fold((0.0, 0.0), add);
    for (mean, variance) in payoffs.iter_mut().filter(|_| sum_to_zero) {
        let share =
            if all_variance > 0.0 { *variance / all_variance } else { 1.0 / verdicts.len() as f64 };
        *mean = *mean - share * miss;
        *variance = *variance * (1.0 - share);
    }
    payoffs
}
