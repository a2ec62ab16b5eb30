//! From sampled gains to a bound on regret.
//!
//! Against fixed opponents, a seat's regret is the largest value of `sum (reply - played) * gain`
//! over its pure replies. The true best reply is one fixed, unknown reply, so with the stated
//! confidence its true sum is at most its sampled sum plus `z` standard errors. The bound is the
//! largest such figure over all replies. It therefore needs no allowance for their number, and it
//! also covers hands whose sampled gain has the wrong sign.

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

/// How many independent batches each spot's deals come in.
pub(super) const BATCHES: usize = 32;

pub(super) type ByBatch = [f64; BATCHES];

/// The number of standard errors that is exceeded with probability `risk`.
///
/// A sum over spots has more degrees of freedom than one spot has; the fewest is the cautious one.
pub(super) fn errors_for(risk: f64) -> f64 {
    let t = StudentsT::new(0.0, 1.0, (BATCHES - 1) as f64).expect("the parameters are valid");
    -t.inverse_cdf(risk)
}

/// The mean of some batches, and their deviations scaled so that the sum of their squares is the
/// variance of that mean.
pub(super) fn summarise(batches: ByBatch) -> (f64, ByBatch) {
    let mean = batches.iter().sum::<f64>() / BATCHES as f64;
    let scale = 1.0 / ((BATCHES * (BATCHES - 1)) as f64).sqrt();
    (mean, batches.map(|batch| (batch - mean) * scale))
}

pub(super) fn dot(a: &ByBatch, b: &ByBatch) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

/// The replies worth considering at one spot, given that it is reached.
#[derive(Clone, Default)]
pub(super) struct Replies {
    /// What the reply that is best on the sample gains on the sample. Too high on average.
    in_sample: f64,
    /// What the reply that is best on the other batches gains on each. Too low on average.
    held_out: f64,
    /// The deviations of the former.
    deviations: ByBatch,
    /// For each hand that is near indifference: what switching its reply costs on the sample, and
    /// what it adds to the deviations.
    switches: Vec<(f64, ByBatch)>,
}

impl Replies {
    /// `gain(hand)` is the hand's gain times its chance in each batch.
    pub fn new(played: impl Fn(usize) -> f64, gain: impl Fn(usize) -> ByBatch) -> Self {
        let mut replies = Self::default();
        for hand in 0..CLASSES {
            let batches = gain(hand);
            let played = played(hand);
            let (mean, deviations) = summarise(batches);
            let change = |all_in: bool| f64::from(u8::from(all_in)) - played;
            replies.in_sample += change(mean > 0.0) * mean;
            let held_out =
                batches.iter().map(|&batch| change(mean * BATCHES as f64 > batch) * batch);
            replies.held_out += held_out.sum::<f64>() / BATCHES as f64;
            for (sum, deviation) in replies.deviations.iter_mut().zip(deviations) {
                *sum += change(mean > 0.0) * deviation;
            }
            // Beyond eight standard errors, a switch costs more than it could add to any bound.
            if mean * mean < 64.0 * dot(&deviations, &deviations) {
                let sign = if mean > 0.0 { -1.0 } else { 1.0 };
                replies.switches.push((mean.abs(), deviations.map(|deviation| sign * deviation)));
            }
        }
        replies
    }

    /// The two biases are about equal and opposite.
    pub fn estimate(&self) -> f64 {
        (self.in_sample + self.held_out) / 2.0
    }
}

/// The bound for spots that come up with these chances and were sampled independently.
///
/// The search starts from the reply that is best on the sample and switches one hand at a time for
/// as long as that raises the bound.
pub(super) fn upper(spots: &[(f64, &Replies)], z: f64) -> f64 {
    let mut spots: Vec<_> =
        spots.iter().map(|&(reach, replies)| (reach, replies.clone())).collect();
    let mut sum: f64 = spots.iter().map(|(reach, spot)| reach * spot.in_sample).sum();
    let spread =
        |(reach, spot): &(f64, Replies)| reach * reach * dot(&spot.deviations, &spot.deviations);
    let mut variance: f64 = spots.iter().map(spread).sum();
    loop {
        let before = sum + z * variance.sqrt();
        for (reach, spot) in &mut spots {
            for (cost, change) in &mut spot.switches {
                let added = 2.0 * dot(&spot.deviations, change) + dot(change, change);
                let switched = (variance + *reach * *reach * added).max(0.0);
                if z * (switched.sqrt() - variance.sqrt()) > *reach * *cost {
                    sum = sum - *reach * *cost;
                    variance = switched;
                    spot.deviations
                        .iter_mut()
                        .zip(&*change)
                        .for_each(|(own, change)| *own += change);
                    *cost = -*cost;
                    *change = change.map(|change| -change);
                }
            }
        }
        let after = sum + z * variance.sqrt();
        if after <= before * (1.0 + 1e-4) {
            return after;
        }
    }
}
