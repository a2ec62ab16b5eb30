//! Forecasts what a seat's bound will be, and finds the fewest samples that keep it low enough.
//!
//! Noise raises the bound only where it could change a decision. A hand's *margin* at an action is how
//! far that action's value would have to move to do so. If the value is off by a normal error with the
//! standard deviation `s`, the hand adds `s * B(margin / s)` to the best response's gain on average,
//! where `B(u)` is the mean of `max(error - u, 0)` for a standard normal error. The bound adds `z`
//! standard errors of that gain. For the work, the total is least when an action's samples are
//!
//! ```text
//! n = (price * closeness * noise) ^ (2/3)
//! ```
//!
//! where `closeness` is the weight of the hands whose margins are within the error, or for a residual
//! that of its one hand. The price is the same for all of a seat's actions, and is found by
//! iteration. A forecast only guides the sample sizes, and no bound rests on it.

use crate::cards::{ByHand, CLASSES};
use crate::kernel::Noise;

/// `B(u)` is close to `PEAK * (1 - u / WIDTH)^6`.
const PEAK: f32 = 0.4;
const WIDTH: f32 = 4.5;
/// About the critical values of a seat's bound, and of a spot's.
const SEAT_ERRORS: f32 = 3.1;
const SPOT_ERRORS: f32 = 1.7;
/// The part of the close hands' errors that adds up in the worst response, as if they were one hand's.
const SHARED_PART: f32 = 0.35;
/// The steps of the iteration, and the most by which one of them changes a count.
const STEPS: usize = 6;
const MOST_CHANGE: f32 = 10.0;
/// A test's error is not brought below this part of the error that the strategy was learnt with, since
/// the strategy's own regret is then most of the bound.
const LEAST_ERROR_PART: f32 = 0.35;
/// The prices and the counts that the iteration starts from, and the most samples that it gives.
const FIRST_SEAT_PRICE: f32 = 10_000.0;
const FIRST_SPOT_PRICE: f32 = 300.0;
const FIRST_SAMPLES: f32 = 256.0;
const MOST_SAMPLES: f32 = 4e9;
/// A hand is clear of its residual's noise when its margin is this many standard errors. It is high
/// because a few samples with long tails may show twice the usual spread.
const CLEAR_ERRORS: f32 = 6.0;

/// What the stopping rule asks of one action.
pub(super) struct Demand {
    /// For its seat's bound, to which every hand counts by this times its chance of being dealt.
    pub for_seat: f32,
    /// By hand: its weight in the error of a spot that must meet the rule on its own, over that error's
    /// allowance.
    pub for_spot: Option<ByHand>,
    pub margins: ByHand,
    pub noise: Noise,
    /// For a test: the variance of the values from which the strategy was learnt. For a measurement it is
    /// `None`, and the test is taken to be as precise as the measurement.
    pub learnt: Option<ByHand>,
}

/// The samples of one action.
#[derive(Clone, Copy)]
pub(super) struct Counts {
    pub deals: f32,
    /// The residual samples of a hand that has no margin.
    pub residuals: f32,
}

/// One action's part of a bound.
struct Forecast {
    mean: f32,
    variance: f32,
    closeness: f32,
}

impl Demand {
    /// By hand: the residual samples. A hand with a margin needs only enough to be clear of the noise.
    #[inline(always)]
    pub fn residuals(&self, counts: Counts) -> ByHand {
        let enough =
            ByHand::splat(CLEAR_ERRORS * self.noise.residual).over(&self.margins.at_least(1e-9));
        enough.squared().min(&ByHand::splat(counts.residuals))
    }

    #[inline(always)]
    fn forecast(&self, weights: &ByHand, counts: Counts) -> Forecast {
        let shared = self.noise.deal.powi(2) / counts.deals.max(1.0);
        let own =
            ByHand::splat(self.noise.residual.powi(2)).over(&self.residuals(counts).at_least(1.0));
        let learnt = self.learnt.unwrap_or(ByHand::splat(shared));
        let errors = (learnt + &own + shared).map(f32::sqrt);
        let nearness = self.margins.over(&(errors * WIDTH)).complement().at_least(0.0).squared();
        let close = nearness * weights;
        // Some hand may be nearer than the approximation shows, so a part of one always counts.
        let closeness = close.mean() + weights.mean() / (4 * CLASSES) as f32;
        let alone = (close * weights * &ByHand::DEALT * &(own + shared)).mean();
        Forecast {
            mean: PEAK * (close * &nearness.squared() * &errors).mean(),
            variance: shared * (SHARED_PART * closeness).powi(2) + alone * SHARED_PART,
            closeness,
        }
    }

    /// The counts that are worth their price, for a bound to which the action counts by `weight`.
    #[inline(always)]
    fn worthwhile(&self, price: f32, closeness: f32, weight: f32) -> Counts {
        let count = |closeness: f32, noise: f32| (price * closeness * noise).cbrt().powi(2);
        let learnt = self.learnt.map_or(0.0, |learnt| learnt.mean());
        let most = (self.noise.deal / LEAST_ERROR_PART).powi(2) / learnt.max(1e-20);
        Counts {
            deals: count(closeness, self.noise.deal).min(most).min(MOST_SAMPLES),
            residuals: count(weight / CLASSES as f32, self.noise.residual).min(MOST_SAMPLES),
        }
    }
}

/// For each of a seat's actions, the samples with which the seat's bound should be `allowed`, and each
/// spot's error within its allowance.
#[inline(always)]
pub(super) fn counts(demands: &[&Demand], allowed: f32) -> Vec<Counts> {
    let mut least = Vec::with_capacity(demands.len());
    let mut weighted = Vec::with_capacity(demands.len());
    for &demand in demands {
        let none = Counts { deals: 0.0, residuals: 0.0 };
        least.push(match demand.for_spot {
            Some(weights) if demand.noise.deal + demand.noise.residual > 0.0 => {
                within_one(&[(demand, weights, none)], SPOT_ERRORS, FIRST_SPOT_PRICE)[0]
            }
            _ => none,
        });
    }
    for (&demand, least) in demands.iter().zip(least) {
        weighted.push((demand, ByHand::splat(demand.for_seat / allowed), least));
    }
    within_one(&weighted, SEAT_ERRORS, FIRST_SEAT_PRICE)
}

/// The samples that bring a bound to 1. Each action comes with its hands' weights and its least counts.
#[inline(always)]
fn within_one(actions: &[(&Demand, ByHand, Counts)], errors: f32, mut price: f32) -> Vec<Counts> {
    let mut counts = vec![Counts { deals: FIRST_SAMPLES, residuals: FIRST_SAMPLES }; actions.len()];
    let mut closeness = vec![0.0; actions.len()];
    for step in 0..=STEPS {
        let mut mean = 0.0;
        let mut variance = 0.0;
        for (place, (demand, weights, _)) in actions.iter().enumerate() {
            if demand.noise.deal + demand.noise.residual > 0.0 {
                let forecast = demand.forecast(weights, counts[place]);
                mean += forecast.mean;
                variance += forecast.variance;
                closeness[place] = forecast.closeness;
            }
        }
        if step > 0 {
            let bound = mean + errors * variance.sqrt();
            price *= (bound * bound).clamp(MOST_CHANGE.recip(), MOST_CHANGE);
        }
        for (place, (demand, weights, least)) in actions.iter().enumerate() {
            let Counts { deals, residuals } =
                demand.worthwhile(price, closeness[place], weights.mean());
            counts[place] =
                Counts { deals: deals.max(least.deals), residuals: residuals.max(least.residuals) };
        }
    }
    counts
}
