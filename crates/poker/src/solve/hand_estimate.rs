//! Estimates the gain of a single hand in a single spot, from deals made for that hand alone.
//!
//! Two cards of the hand are set aside before the opponents are dealt, so every deal counts for it.
//! Suits are symmetric, so one combination stands for all of them. With `g_b` and `w_b` the
//! weighted gain and the weight of batch `b` out of `B`, it is the usual ratio estimator:
//!
//! ```text
//! gain     = sum of g_b / sum of w_b
//! variance = B / (B - 1) * sum of (g_b - gain * w_b)^2 / (sum of w_b)^2
//! ```

use super::estimate::Gain;
use crate::kernel::{Job, Kernel, Policy, tremble_threshold};
use crate::{HandClass, random};

pub(super) struct HandEstimate {
    pub gain: Gain,
    /// Whether the hand could be held only in deals in which an earlier seat trembled.
    pub needs_tremble: bool,
}

/// The weighted sums of one batch.
struct Batch {
    gain: f64,
    weight: f64,
}

impl HandEstimate {
    /// Samples `batches` independent batches, each of the job's size.
    pub fn new(kernel: &Kernel, policy: &Policy, job: Job, hand: HandClass, batches: u64) -> Self {
        let sample = |batch| {
            let name = [job.turn.history.index() as u64, hand.index() as u64, job.deals, batch];
            let job =
                Job { seed: random::derive(job.seed, &name), held: hand.combos().next(), ..job };
            let tally = kernel.sample(policy, job);
            Batch { gain: tally.gain[hand.index()], weight: tally.weight[hand.index()] }
        };
        let samples: Vec<_> = (0..batches).map(sample).collect();
        let weight: f64 = samples.iter().map(|batch| batch.weight).sum();
        let mean = samples.iter().map(|batch| batch.gain).sum::<f64>() / weight;
        let residual = |batch: &Batch| (batch.gain - mean * batch.weight) / weight;
        let squares: f64 = samples.iter().map(|batch| residual(batch).powi(2)).sum();
        let error = (squares * batches as f64 / (batches - 1) as f64).sqrt();
        Self { gain: Gain { mean, error }, needs_tremble: weight < tremble_threshold() }
    }
}
