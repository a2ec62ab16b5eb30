//! What the approximate game misses in each action's value, as the passes have measured it.
//!
//! A pass measures the *surprise*: an action's true value less its corrected approximate one. As in a
//! Kalman filter, the correction moves by the part of the surprise that is not likely to be noise:
//!
//! ```text
//! gain = P / (P + R)
//! ```
//!
//! `R` is the variance of the measurement, and `P` that of the correction. The strategy has changed
//! since the correction was made, so `P` is first raised to what the surprises show it to be.

use crate::cards::ByHand;
use crate::kernel::tree::{Estimate, Noise};

/// The model of the folded cards is wrong by about this part of the noise of one residual sample.
const MODEL_ERROR: f32 = 0.1;
/// Before any pass, the approximation is wrong by about this part of the noise of one whole deal.
const FIRST_ERROR: f32 = 0.15;
/// A correction's variance grows by at least this factor from one pass to the next.
const AGEING: f32 = 2.0;

/// By action, in big blinds.
pub(super) struct Corrections {
    amounts: Vec<ByHand>,
    /// It is `None` before the first pass.
    variances: Vec<Option<ByHand>>,
}

impl Corrections {
    pub fn new(actions: usize) -> Self {
        Self { amounts: vec![ByHand::ZERO; actions], variances: vec![None; actions] }
    }

    #[inline(always)]
    pub fn of(&self, action: usize) -> &ByHand {
        &self.amounts[action]
    }

    pub fn variance(&self, action: usize) -> ByHand {
        self.variances[action].unwrap_or(ByHand::ZERO)
    }

    /// Takes in a pass's estimate. `expected` is the action's corrected value less its spot's.
    pub fn update(&mut self, action: usize, estimate: &Estimate, noise: Noise, expected: &ByHand) {
        // A residual from few samples is noisier than the model is wrong, so it is shrunk towards 0.
        let prior = (MODEL_ERROR * noise.residual).powi(2);
        let trust = ByHand::splat(prior).over(&(estimate.own_variance + prior));
        let excess = estimate.excess - &(estimate.residual * &trust.complement());
        // A hand that few deals left cards for may show too little spread, so it gets the mean.
        let shared = estimate.shared_variance.at_least(estimate.shared_variance.mean());
        let is_seen = estimate.weight.map(|weight| f32::from(weight > 1e-6));
        let weight = estimate.weight.at_least(1e-6);
        let surprise = (excess.over(&weight) - expected) * &is_seen;
        let measured = (shared + &(estimate.own_variance * &trust)).over(&weight.squared());

        let precision = is_seen.over(&(measured + 1e-12));
        let unexplained =
            ((surprise.squared() - &measured) * &precision).mean() / precision.mean().max(1e-30);
        let first = ByHand::splat((FIRST_ERROR * noise.deal).powi(2));
        let variance = self.variances[action].map_or(first, |variance| variance * AGEING);
        let variance = variance.at_least(unexplained.max(1e-12));
        let gain = variance.over(&(variance + &measured)) * &is_seen;
        self.amounts[action] += surprise * &gain;
        self.variances[action] = Some(variance * &gain.complement());
    }
}
