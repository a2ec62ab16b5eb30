//! A sampled figure with its error.

use schemars::JsonSchema;
use serde::Serialize;

/// A figure that was sampled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Estimate {
    /// The best guess.
    pub value: f64,
    /// Its standard error.
    pub error: f64,
}

impl Estimate {
    pub(crate) fn new(value: f64, error: f64) -> Self {
        Self { value, error }
    }

    /// The mean of samples that have this sum and this sum of squares.
    pub(crate) fn from_sums(count: f64, sum: f64, squares: f64) -> Self {
        let variance = (squares - sum * sum / count).max(0.0) / (count - 1.0).max(1.0);
        Self::new(sum / count, (variance / count).sqrt())
    }
}
