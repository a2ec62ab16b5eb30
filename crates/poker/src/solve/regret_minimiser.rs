//! The regret minimiser of one spot: its regrets, its average strategy and its sampling noise.
//!
//! For each hand, let `p` be the current chance of going all-in, and `g` the round's sampled gain
//! of all-in over folding, weighted by the chance of being at the spot with that hand. Then
//!
//! ```text
//! this round's regrets:  r(all-in) = (1 - p) * g,  r(fold) = -p * g
//! cumulative regrets:    R = mean of r over the rounds, round t weighing t^2
//! next strategy:         each action in proportion to max(R + the latest round's part of R, 0)
//! average strategy:      mean of p over the rounds, round t weighing t^3
//! ```
//!
//! This is regret matching with the weights of discounted CFR (Brown and Sandholm, AAAI 2019) and
//! the prediction of Farina, Kroer and Sandholm (AAAI 2021), which counts the latest regret twice
//! when it picks a strategy. Unlike both, it treats negative regret exactly as positive. Cutting it
//! off, or discounting it harder, forgets evidence and lets one round's sampling noise back into
//! the strategy.
//!
//! A rare spot is not sampled in every round. Its next sample then takes the weight of all the
//! rounds since the last one.
//!
//! Each visit samples two independent halves. Their difference measures the variance of a deal,
//! from which [`RegretMinimiser::noise`] forecasts how much noise a certificate would have.

use super::estimate::Gain;
use crate::cards::{CLASSES, COMBOS, HandClass};
use crate::game::Turn;
use crate::kernel::{Chart, Tally};
use crate::range::preference_order;

/// Round `t` weighs `t` to this power in the regrets. It is a tuned value: a higher one forgets the
/// poor early rounds sooner, but averages over fewer deals.
const REGRET_POWER: i32 = 2;
/// The same for the average strategy.
const AVERAGE_POWER: i32 = 3;
/// A hand whose gain has a clear sign is given the better action outright if its average is within
/// this many rounding steps of that. It is a tuned value: a higher one clears more of what early
/// rounds left in the average, but may purify a hand that should be mixed.
const PURIFICATION_STEPS: f64 = 6.0;
/// In the forecast of noise, a hand counts only if its gain is within this many standard errors of
/// zero. Normal noise seldom flips the sign of one that is further out.
const NEAR_ERRORS: f64 = 3.0;
/// Scales the forecast of bias. If gains are spread evenly around zero, normal noise of variance `v`
/// biases the best response's gain by `v / 2` times their density. The weight that the forecast
/// gives to hands near zero has an area of 3.2, and `0.5 / 3.2` is about 0.156.
const BIAS_FACTOR: f64 = 0.156;
/// Scales the forecast of variance. It was found by experiment; a higher one allocates more deals.
const VARIANCE_FACTOR: f64 = 0.5;
/// The correlation that the forecast assumes between two hands' errors, which come from the same
/// deals. It was found by experiment too.
const HAND_CORRELATION: f64 = 0.1;

type ByHand = [f64; CLASSES];

pub(super) struct RegretMinimiser {
    pub turn: Turn,
    /// Deals that the spot has been granted and has not yet sampled.
    pub saved_deals: f64,
    /// The last round in which the turn was sampled.
    pub sampled: u32,
    /// The number of rounds in which it was sampled.
    visits: f64,
    regret_all_in: ByHand,
    regret_fold: ByHand,
    /// The chances of going all-in, now and on average.
    current: ByHand,
    average: ByHand,
    /// The running mean of each hand's gain times its chance of being held.
    gain: ByHand,
    /// The running mean of the variance of one deal's contribution to that.
    variance: ByHand,
    /// The running mean of a deal's importance weight.
    weight: f64,
    /// The variance of `gain` as a multiple of one deal's, which is one over the effective sample
    /// size.
    uncertainty: f64,
}

/// What sampling noise would add to the bound on a spot's regret, given that the spot is reached.
#[derive(Clone, Copy, Default)]
pub(super) struct Noise {
    pub bias: f64,
    pub variance: f64,
}

impl RegretMinimiser {
    pub fn new(turn: Turn, chart: &Chart) -> Self {
        let current = chart.map(f64::from);
        let zero = [0.0; CLASSES];
        Self {
            turn,
            saved_deals: 0.0,
            sampled: 0,
            visits: 0.0,
            regret_all_in: zero,
            regret_fold: zero,
            current,
            average: current,
            gain: zero,
            variance: zero,
            weight: 0.0,
            uncertainty: 0.0,
        }
    }

    /// Starts as if `round` rounds had led to this chart. `gains` has each hand's gain and standard
    /// error, both multiplied by its chance of being held.
    ///
    /// The regrets are those of playing the chart against these gains. The error is added to each
    /// in proportion to how often its action is played, so that regret matching keeps the chart's
    /// mix for a hand whose gain is near zero.
    pub fn resume(&mut self, round: u32, chart: &Chart, gains: impl Iterator<Item = Gain>) {
        *self = Self { sampled: round, ..Self::new(self.turn, chart) };
        for (hand, Gain { mean: gain, error }) in gains.enumerate() {
            let played = self.current[hand];
            self.gain[hand] = gain;
            self.regret_all_in[hand] = (1.0 - played) * gain + played * error;
            self.regret_fold[hand] = (1.0 - played) * error - played * gain;
        }
    }

    /// With round `t` weighing `t ^ power`, about what part of the total weight up to `round`
    /// belongs to the rounds up to the last sample.
    fn past(&self, round: u32, power: i32) -> f64 {
        (f64::from(self.sampled) / f64::from(round)).powi(power + 1)
    }

    /// Updates the regrets, the current strategy and the average from the two halves of a sample.
    ///
    /// `reach_ratio` is how often the current strategies reach the spot, relative to the average
    /// ones. The kernel's sums leave out the reach, so this restores CFR's weighting of the rounds
    /// by it.
    ///
    /// With `in_order`, the next strategy is not matched to the regrets. It is the top of the
    /// preference order, down to where the total advantage of going all-in is greatest.
    pub fn learn(
        &mut self,
        round: u32,
        [first, second]: &[Tally; 2],
        reach_ratio: f64,
        in_order: bool,
    ) {
        let kept = self.past(round, REGRET_POWER);
        let fresh = 1.0 - self.past(round, AVERAGE_POWER);
        let step = reach_ratio * (1.0 - kept) / (first.deals + second.deals) as f64;
        let mut advantages = [0.0; CLASSES];
        for (hand, advantage) in advantages.iter_mut().enumerate() {
            let gain = step * (first.gain[hand] + second.gain[hand]);
            let played = self.current[hand];
            let new_all_in = (1.0 - played) * gain;
            let new_fold = -played * gain;
            self.regret_all_in[hand] = kept * self.regret_all_in[hand] + new_all_in;
            self.regret_fold[hand] = kept * self.regret_fold[hand] + new_fold;
            let all_in = (self.regret_all_in[hand] + new_all_in).max(0.0);
            let fold = (self.regret_fold[hand] + new_fold).max(0.0);
            self.current[hand] =
                if all_in + fold > 0.0 { all_in / (all_in + fold) } else { played };
            *advantage = self.regret_all_in[hand] - self.regret_fold[hand] + gain;
        }
        if in_order {
            let mut sum = 0.0;
            let mut best_sum = 0.0;
            let mut best_count = 0;
            for (count, hand) in (1..).zip(preference_order()) {
                sum += advantages[hand.index()];
                if sum > best_sum {
                    best_sum = sum;
                    best_count = count;
                }
            }
            for (place, hand) in preference_order().iter().enumerate() {
                self.current[hand.index()] = (place < best_count).into();
            }
        }
        self.average
            .iter_mut()
            .zip(self.current)
            .for_each(|(mean, now)| *mean += fresh * (now - *mean));
    }

    /// The part of all combinations that the average strategy plays.
    pub fn average_share(&self) -> f64 {
        let played = |hand: HandClass| self.average[hand.index()] * hand.combinations() as f64;
        HandClass::all().map(played).sum::<f64>() / COMBOS as f64
    }

    /// Updates the running gains and noise from two independent samples of equal size. It marks the
    /// round as sampled, so it must come after [`Self::learn`].
    pub fn observe(&mut self, round: u32, [first, second]: &[Tally; 2]) {
        let deals = (first.deals + second.deals) as f64;
        let fresh = 1.0 - self.past(round, REGRET_POWER);
        self.sampled = round;
        self.visits += 1.0;
        // This makes a running mean in which the `n`-th visit weighs `n`.
        let smoothing = 2.0 / (self.visits + 1.0);
        self.weight +=
            smoothing * ((first.total_weight() + second.total_weight()) / deals - self.weight);
        self.uncertainty = (1.0 - fresh).powi(2) * self.uncertainty + fresh * fresh / deals;
        for (hand, (a, b)) in first.gain.iter().zip(&second.gain).enumerate() {
            self.gain[hand] += fresh * ((a + b) / deals - self.gain[hand]);
            self.variance[hand] += smoothing * ((a - b) * (a - b) / deals - self.variance[hand]);
        }
    }

    /// The number of equally weighted deals that would measure the gains as well as training has.
    #[cfg(test)]
    pub fn effective_deals(&self) -> f64 {
        1.0 / self.uncertainty
    }

    pub fn current(&self) -> Chart {
        self.current.map(|chance| chance as f32)
    }

    /// The average strategy, rounded to multiples of `rounding_step`. A hand that is nearly pure is
    /// made pure if its gain favours that action by more than a standard error.
    pub fn average(&self, rounding_step: f64) -> Chart {
        std::array::from_fn(|hand| {
            let chance = self.average[hand];
            let gain = self.gain[hand];
            let favoured = if gain > 0.0 { 1.0 } else { 0.0 };
            let clear = gain * gain > self.variance[hand] * self.uncertainty;
            if clear && (chance - favoured).abs() < PURIFICATION_STEPS * rounding_step {
                return favoured as f32;
            }
            ((chance / rounding_step).round() * rounding_step) as f32
        })
    }

    /// Forecasts the noise in a certification sample of `deals` deals. It is `None` before the
    /// spot's first sample.
    ///
    /// Only hands near indifference add noise, because for the others the strategy and the best
    /// response agree.
    pub fn noise(&self, deals: f64) -> Option<Noise> {
        let mut bias = 0.0;
        let mut variances = 0.0;
        let mut errors = 0.0;
        for (gain, variance) in self.gain.iter().zip(&self.variance) {
            // The gain that the sample will show varies with that sample's noise, and also with the
            // error in training's own estimate of it.
            let total_variance = variance * (1.0 / deals + self.uncertainty);
            let nearness =
                (1.0 - gain * gain / (NEAR_ERRORS * NEAR_ERRORS * total_variance)).max(0.0).powi(2);
            bias += nearness * variance / deals / total_variance.sqrt().max(f64::MIN_POSITIVE);
            variances += nearness * variance / deals;
            errors += nearness * (variance / deals).sqrt();
        }
        (self.weight > 0.0).then(|| Noise {
            bias: BIAS_FACTOR * bias / self.weight,
            variance: VARIANCE_FACTOR * (variances + HAND_CORRELATION * errors * errors)
                / self.weight.powi(2),
        })
    }
}
