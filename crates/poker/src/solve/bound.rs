//! An upper confidence bound on a seat's regret, from sampled gains.
//!
//! A *pure response* `r` says, for each spot and hand, whether to go all-in (1) or fold (0).
//! Against fixed opponents, switching to it from the chances `p` that are played gains
//!
//! ```text
//! G(r) = sum over spots and hands of reach * chance of the hand * (r - p) * gain
//! ```
//!
//! and the seat's regret is the largest `G(r)`. With `g(r)` the same sum on the sample, `se(r)` its
//! standard error and `z` a critical value of Student's t, the bound is
//!
//! ```text
//! upper = max over r of g(r) + z * se(r)
//! ```
//!
//! The true best response is one fixed, though unknown, `r`. With the stated confidence its `G(r)`
//! is at most its own `g(r) + z * se(r)`, and the maximum is at least that. So the bound needs no
//! correction for the number of responses, and it also covers hands whose sampled gain has the
//! wrong sign.
//!
//! Two things make it a statistical claim rather than a theorem: batch means are only nearly
//! normal, and the maximum is found by a local search. The tests in `coverage.rs` measure how often
//! it holds.

use statrs::distribution::{ContinuousCDF, StudentsT};

use crate::cards::CLASSES;

/// What a seat would gain per hand by its best reply, in big blinds. Locked spots are left out.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Regret {
    /// The best guess.
    pub estimate: f64,
    /// A bound. All seats' bounds hold together with 95% confidence.
    pub upper: f64,
}

/// How many independent batches each spot's deals come in. It is a tuned value: more batches
/// estimate the variance better and lower the critical value, but raise the fewest deals and the
/// memory that a spot needs.
pub(super) const BATCHES: usize = 32;

/// A hand whose sampled gain is more than this many standard errors from zero is never switched.
/// Switching adds at most `z` of its standard errors to the bound, and `z` is smaller than this.
const MAX_SWITCH_ERRORS: f64 = 8.0;
/// The search ends when a sweep over the hands raises the bound by less than this part of it. It is
/// a tuned value, which trades sweeps against the bound's last digits.
const SEARCH_TOLERANCE: f64 = 1e-4;

pub(super) type ByBatch = [f64; BATCHES];

/// The number of standard errors that a mean's error exceeds, on one side, with probability
/// `alpha`.
///
/// It uses the degrees of freedom of one spot. A sum over spots has more, so this is conservative.
pub(super) fn critical_value(alpha: f64) -> f64 {
    let t = StudentsT::new(0.0, 1.0, (BATCHES - 1) as f64).expect("the parameters are valid");
    -t.inverse_cdf(alpha)
}

/// The mean of some batches, and how each of them deviates from it.
pub(super) struct BatchMeans {
    pub mean: f64,
    /// They are scaled so that their squares sum to the variance of `mean`. The deviations of a sum
    /// are the sum of the deviations, which keeps track of the covariances between hands.
    deviations: ByBatch,
}

impl BatchMeans {
    pub fn of(batches: ByBatch) -> Self {
        let mean = batches.iter().sum::<f64>() / BATCHES as f64;
        let scale = 1.0 / ((BATCHES * (BATCHES - 1)) as f64).sqrt();
        Self { mean, deviations: batches.map(|batch| (batch - mean) * scale) }
    }

    /// The variance of the mean.
    pub fn variance(&self) -> f64 {
        dot(&self.deviations, &self.deviations)
    }
}

/// The effect of switching one hand's response to the other action.
#[derive(Clone)]
struct Switch {
    /// What it takes from the sampled gain.
    cost: f64,
    /// What it adds to the deviations.
    change: ByBatch,
}

fn dot(a: &ByBatch, b: &ByBatch) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

/// The pure responses at one spot that the search considers: the one that is best on the sample,
/// and the switches away from it. Amounts are conditional on the spot being reached.
#[derive(Clone, Default)]
pub(super) struct PureResponses {
    /// What the response that is best on the sample gains on that same sample. It is biased
    /// upwards.
    in_sample: f64,
    /// The leave-one-out estimate: each batch scores the response that is best on the other
    /// batches. It is biased downwards.
    held_out: f64,
    /// The deviations of `in_sample`.
    deviations: ByBatch,
    /// One for each hand that is near indifference.
    switches: Vec<Switch>,
}

impl PureResponses {
    /// `played(hand)` is the hand's chance of going all-in. `gain(hand)` is each batch's estimate
    /// of its gain times its chance of being held.
    pub fn new(played: impl Fn(usize) -> f64, gain: impl Fn(usize) -> ByBatch) -> Self {
        let mut responses = Self::default();
        for hand in 0..CLASSES {
            let batches = gain(hand);
            let played = played(hand);
            let BatchMeans { mean, deviations } = BatchMeans::of(batches);
            let change = |all_in: bool| f64::from(u8::from(all_in)) - played;
            responses.in_sample += change(mean > 0.0) * mean;
            let held_out =
                batches.iter().map(|&batch| change(mean * BATCHES as f64 > batch) * batch);
            responses.held_out += held_out.sum::<f64>() / BATCHES as f64;
            for (sum, deviation) in responses.deviations.iter_mut().zip(deviations) {
                *sum += change(mean > 0.0) * deviation;
            }
            if mean * mean < MAX_SWITCH_ERRORS * MAX_SWITCH_ERRORS * dot(&deviations, &deviations) {
                let sign = if mean > 0.0 { -1.0 } else { 1.0 };
                let change = deviations.map(|deviation| sign * deviation);
                responses.switches.push(Switch { cost: mean.abs(), change });
            }
        }
        responses
    }

    /// The estimate of the best response's gain. It is the mean of the in-sample and held-out
    /// figures, whose biases are about equal and opposite.
    pub fn estimate(&self) -> f64 {
        (self.in_sample + self.held_out) / 2.0
    }
}

/// The bound over independently sampled spots, each given with its reach.
///
/// The search starts from the response that is best on the sample, and switches one hand at a time
/// for as long as that raises the bound.
pub(super) fn upper(spots: &[(f64, &PureResponses)], z: f64) -> f64 {
    let mut spots: Vec<_> =
        spots.iter().map(|&(reach, responses)| (reach, responses.clone())).collect();
    let mut sum: f64 = spots.iter().map(|(reach, spot)| reach * spot.in_sample).sum();
    let spread = |(reach, spot): &(f64, PureResponses)| {
        reach * reach * dot(&spot.deviations, &spot.deviations)
    };
    let mut variance: f64 = spots.iter().map(spread).sum();
    loop {
        let before = sum + z * variance.sqrt();
        for (reach, spot) in &mut spots {
            for Switch { cost, change } in &mut spot.switches {
                let added = 2.0 * dot(&spot.deviations, change) + dot(change, change);
                let switched = (variance + *reach * *reach * added).max(0.0);
                if z * (switched.sqrt() - variance.sqrt()) > *reach * *cost {
                    sum -= *reach * *cost;
                    variance = switched;
                    spot.deviations
                        .iter_mut()
                        .zip(&*change)
                        .for_each(|(own, change)| *own += change);
                    // The same entry now describes switching back.
                    *cost = -*cost;
                    *change = change.map(|change| -change);
                }
            }
        }
        let after = sum + z * variance.sqrt();
        if after <= before * (1.0 + SEARCH_TOLERANCE) {
            return after;
        }
    }
}
