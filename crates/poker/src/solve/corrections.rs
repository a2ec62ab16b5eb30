//! What the approximate game misses in each action's value, as the measurements have shown it.
//!
//! A measurement finds the *surprise*: an action's true value less its corrected approximate one. As in
//! a Kalman filter, the correction moves by the part of the surprise that is not likely to be noise:
//!
//! ```text
//! gain = P / (P + R)
//! ```
//!
//! `R` is the variance of the measurement, and `P` that of the correction. The strategy has changed
//! since the correction was made, so `P` is first raised to what the surprises show it to be.
//!
//! The *residual*, which the model of the folded cards misses, has a filter of its own. It is small,
//! hardly depends on the strategy, and is sampled for different hands each time.

use crate::cards::ByHand;
use crate::kernel::{Estimate, Noise, Samples};

/// Before any measurement, the approximation is wrong by about this part of the noise of one whole deal.
const FIRST_ERROR: f32 = 0.15;
/// A correction's variance grows by at least this factor from one measurement to the next.
const AGEING: f32 = 1.3;
/// The gain after the first measurement is at most this. Where many stay in, a change of strategy can
/// change the corrections by as much again the other way, and a full step would swing back and forth.
const MOST_GAIN: f32 = 0.65;
/// The noise that is measured is that of the hands within about this many big blinds of a decision.
const NEAR: f32 = 0.5;
/// The guess at an action's noise counts for as much as this many samples of it.
const GUESS_SAMPLES: f32 = 16.0;

/// A mean and its variance, for each hand.
#[derive(Clone)]
struct Filter {
    mean: ByHand,
    variance: ByHand,
}

impl Filter {
    fn new(error: f32) -> Self {
        Self { mean: ByHand::ZERO, variance: ByHand::splat(error * error) }
    }

    /// Takes in a surprise with this variance, with at most `most_gain`. Returns the mean's change.
    #[inline(always)]
    fn update(&mut self, surprise: &ByHand, variance: &ByHand, most_gain: &ByHand) -> ByHand {
        let gain = self.variance.over(&(self.variance + variance)).min(most_gain);
        self.variance = self.variance * &gain.complement().squared() + &(gain.squared() * variance);
        self.mean += gain * surprise;
        gain * surprise
    }
}

/// What the measurements have shown of one action.
#[derive(Clone)]
struct Measured {
    /// The variance of its correction, without that of the residual.
    variance: ByHand,
    residual: Option<Box<Filter>>,
    /// The noise of one sample of each kind, over the guess at it.
    noise_factor: Noise,
}

/// What is known of an action before it is measured again.
pub(super) struct Knowledge {
    pub noise: Noise,
    pub is_measured: bool,
    /// The variance of its value.
    pub variance: ByHand,
    /// The number of residual samples that what is known of the residual is worth.
    pub residual_samples: ByHand,
}

/// By action, in big blinds.
pub(super) struct Corrections {
    amounts: Vec<ByHand>,
    measured: Vec<Option<Box<Measured>>>,
}

impl Corrections {
    pub fn new(actions: usize) -> Self {
        Self { amounts: vec![ByHand::ZERO; actions], measured: vec![None; actions] }
    }

    #[inline(always)]
    pub fn of(&self, action: usize) -> &ByHand {
        &self.amounts[action]
    }

    /// `guess` gives the noise that the action's leaves suggest, in case it was never measured.
    pub fn variance(&self, action: usize, guess: impl FnOnce() -> Noise) -> ByHand {
        match self.measured[action].as_deref() {
            Some(Measured { variance, residual: Some(own), .. }) => *variance + &own.variance,
            Some(Measured { variance, .. }) => *variance,
            None => {
                let Noise { deal, residual } = guess();
                ByHand::splat((FIRST_ERROR * deal + residual).powi(2))
            }
        }
    }

    pub fn knowledge(&self, action: Option<usize>, guess: Noise) -> Knowledge {
        let measured = action.and_then(|action| self.measured[action].as_deref());
        let noise = measured.map_or(guess, |measured| guess.times(measured.noise_factor));
        let residual = measured.and_then(|measured| measured.residual.as_deref());
        Knowledge {
            noise,
            is_measured: measured.is_some(),
            variance: action.map_or(ByHand::ZERO, |action| self.variance(action, || guess)),
            residual_samples: residual.map_or(ByHand::ZERO, |residual| {
                ByHand::splat(noise.residual.powi(2)).over(&residual.variance.at_least(1e-12))
            }),
        }
    }

    /// Takes in an estimate. `expected` is the action's corrected value less its spot's.
    #[inline(always)]
    pub fn update(
        &mut self,
        action: usize,
        (estimate, samples): (&Estimate, &Samples),
        (guess, margins): (Noise, &ByHand),
        expected: &ByHand,
    ) {
        let is_seen = estimate.weight.map(|weight| f32::from(weight > 1e-6));
        let weight = estimate.weight.at_least(1e-6);
        let per_weight = ByHand::splat(1.0).over(&weight);
        // A few batches show a hand's spread only roughly, so it is averaged with the other hands'.
        // A hand that few deals left cards for may show none at all.
        let pooled = weight * (estimate.shared_variance.mean() / weight.mean());
        let shared = (estimate.shared_variance + &pooled) * 0.5 * &per_weight.squared();
        let own = estimate.own_variance * &per_weight.squared();

        let is_first = self.measured[action].is_none();
        let known = &mut **self.measured[action].get_or_insert_with(|| {
            let variance = ByHand::splat((FIRST_ERROR * guess.deal).powi(2));
            let noise_factor = Noise { deal: 1.0, residual: 1.0 };
            Box::new(Measured { variance, residual: None, noise_factor })
        });
        let near = is_seen.over(&((*margins * NEAR.recip()).squared() + 1.0));
        let factor = |variances: &ByHand, counts: &ByHand, guess: f32, total: f32| {
            let weights = near * &counts.map(|count| count.min(1.0));
            let found = (*variances * counts * &weights).mean() / weights.mean().max(1e-30);
            let ratio = found / (guess * guess).max(1e-30);
            ((total * ratio + GUESS_SAMPLES) / (total + GUESS_SAMPLES)).sqrt()
        };
        let deals = samples.whole_deals() as f32;
        let residuals = samples.residuals.iter().sum::<f32>();
        if guess.deal > 0.0 {
            known.noise_factor.deal = factor(&shared, &ByHand::splat(deals), guess.deal, deals);
        }
        if residuals > GUESS_SAMPLES {
            known.noise_factor.residual =
                factor(&own, &samples.residuals, guess.residual, residuals);
        }

        let mut expected = *expected;
        if guess.residual > 0.0 {
            let error = estimate.model_error;
            let residual = known.residual.get_or_insert_with(|| Box::new(Filter::new(error)));
            expected = expected - &residual.mean;
            let surprise = estimate.residual * &per_weight - &residual.mean;
            let is_sampled = is_seen * &samples.residuals.map(|count| f32::from(count > 0.0));
            self.amounts[action] +=
                residual.update(&surprise, &own.min(&ByHand::splat(1e6)), &is_sampled);
        } else if let Some(residual) = known.residual.take() {
            // Whole deals now cover what it stood for.
            known.variance += residual.variance;
        }

        let surprise =
            ((estimate.excess - &estimate.residual) * &per_weight - &expected) * &is_seen;
        let precision = is_seen.over(&(shared + 1e-12));
        let unexplained =
            ((surprise.squared() - &shared) * &precision).mean() / precision.mean().max(1e-30);
        let variance = known.variance * if is_first { 1.0 } else { AGEING };
        let most_gain = if is_first || guess.deal == 0.0 { 1.0 } else { MOST_GAIN };
        let mut filter =
            Filter { mean: ByHand::ZERO, variance: variance.at_least(unexplained.max(1e-12)) };
        self.amounts[action] +=
            filter.update(&surprise, &shared.min(&ByHand::splat(1e6)), &(is_seen * most_gain));
        known.variance = filter.variance;
    }
}
