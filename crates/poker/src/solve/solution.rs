//! The result of a solve: a strategy, its EVs and its certificate.
//!
//! It is assembled from the estimates of a complete certification pass. Gains and EVs are converted
//! from big blinds back to the valuation's units, and the EVs are corrected to their known sum if
//! they have one.

use super::Regret;
use super::estimate::{Estimate, Gain, SeatEstimate, SpotEstimate};
use super::stopping_rule::StoppingRule;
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
    /// The number of deals that were sampled, in training and in certification.
    pub deals: u64,
    /// What one big blind is worth in the valuation's units.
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
    /// A one-sided 95% bound, for this spot alone, on what the best reply would gain here, in big
    /// blinds per visit.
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
        rule: &StoppingRule,
        policy: &Policy,
        seats: &[SeatEstimate],
        deals: u64,
    ) -> Self {
        let game = kernel.game();
        let rate = game.rate();
        // Exact sums differ from batch to batch only by rounding, so their errors are reported as
        // 0.
        let error_rate = if kernel.is_exact() { 0.0 } else { rate };
        let lock_cost = |spot: &SpotEstimate| {
            game.locked(spot.turn.history).map(|_| spot.reach * spot.regret.estimate)
        };
        let spot_result = |spot: &SpotEstimate| {
            let hand = |(hand, gain): (usize, &Option<Gain>)| HandResult {
                held: spot.chances[hand],
                all_in: policy[spot.turn.history].all_in(hand),
                gain: gain.map(|gain| gain.mean * rate),
                gain_error: gain.map(|gain| gain.error * error_rate),
            };
            SpotResult {
                history: spot.turn.history,
                reach: spot.reach,
                error: spot.regret.upper,
                rough: game.is_free(spot.turn) && spot.regret.upper > rule.spot_error(),
                lock_cost: lock_cost(spot),
                hands: spot.gains.iter().enumerate().map(hand).collect(),
            }
        };
        let mut payoffs: Vec<_> = seats.iter().map(mean_payoff).collect();
        if game.valuation().is_constant_sum() {
            correct_to_zero_sum(&mut payoffs);
        }
        let seat_result = |(index, seat): (usize, &SeatEstimate)| SeatResult {
            ev: game.value_of(index, payoffs[index].mean),
            ev_error: payoffs[index].variance.sqrt() * error_rate,
            regret: seat.regret,
            lock_cost: seat.spots.iter().filter_map(lock_cost).reduce(|a, b| a + b),
        };
        let spots = seats.iter().flat_map(|seat| &seat.spots);
        Self {
            converged: seats.iter().all(|seat| rule.is_met(game, seat)),
            exact: kernel.is_exact(),
            deals,
            rate,
            seats: seats.iter().enumerate().map(seat_result).collect(),
            spots: spots.filter(|spot| spot.turn.is_spot).map(spot_result).collect(),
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

/// A seat's mean payoff in big blinds, which is the sum of its turns' parts.
fn mean_payoff(seat: &SeatEstimate) -> Estimate {
    seat.spots.iter().fold(Estimate::ZERO, |sum, spot| sum + spot.value)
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
pub(super) fn correct_to_zero_sum(payoffs: &mut [Estimate]) {
    let miss = payoffs.iter().fold(Estimate::ZERO, |sum, &payoff| sum + payoff);
    let equal_share = 1.0 / payoffs.len() as f64;
    for Estimate { mean, variance } in payoffs {
        let share = if miss.variance > 0.0 { *variance / miss.variance } else { equal_share };
        *mean -= share * miss.mean;
        *variance *= 1.0 - share;
    }
}
