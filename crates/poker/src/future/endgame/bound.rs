//! Bounds what any player could gain, from the best replies on several independent samples.
//!
//! The true best reply's gain on a sample is unbiased, and the sample's own best reply gains at least as much. So the
//! mean of a sample's largest gain, over all states and seats, is at least the true one (Mak, Morton and Wood,
//! Operations Research Letters, 1999). From `n` samples with a deviation `s`, Student's bound on that mean is
//! `mean + t(1 - RISK/ROUNDS, n - 1) * s / √n`.

use statrs::distribution::{ContinuousCDF, StudentsT};
use statrs::statistics::Statistics;

use super::{ROUNDS, Sample};

/// The samples in a round.
pub const SAMPLES: usize = 6;
/// The chance that the bound is too low in any of the rounds.
const RISK: f64 = 0.05;

/// The most that any player in any state could gain over the rest of the tournament, in prizes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bound {
    /// The mean over the samples, which is too high by their noise.
    pub estimate: f64,
    /// It holds with 95% confidence.
    pub upper: f64,
}

impl Bound {
    /// # Panics
    ///
    /// With fewer than two samples.
    pub fn new(samples: &[Sample]) -> Self {
        let largest =
            |sample: &Sample| sample.regrets.iter().flatten().copied().fold(0.0, f64::max);
        let (estimate, error) = {
            let gains: Vec<_> = samples.iter().map(largest).collect();
            ((&gains).mean(), (&gains).std_dev() / (gains.len() as f64).sqrt())
        };
        let student =
            StudentsT::new(0.0, 1.0, samples.len() as f64 - 1.0).expect("there are samples");
        Self { estimate, upper: estimate + student.inverse_cdf(1.0 - RISK / ROUNDS as f64) * error }
    }
}
