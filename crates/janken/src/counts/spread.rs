//! A figure that is known only roughly, and is taken to be normally distributed.

use std::ops::{Add, Mul};

use statrs::distribution::{ContinuousCDF, Normal};

/// The mean and the variance of what a figure may truly be. Two that are added must be independent.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "they are what their names say")]
pub struct Spread {
    pub mean: f64,
    pub variance: f64,
}

impl Spread {
    /// A figure that is known for certain.
    pub fn exactly(figure: f64) -> Self {
        Self { mean: figure, variance: 0.0 }
    }

    /// The two ends that the truth lies between, but for a chance of `risk`.
    pub fn interval(self, risk: f64) -> [f64; 2] {
        let reach = -Normal::standard().inverse_cdf(risk / 2.0) * self.variance.max(0.0).sqrt();
        [self.mean - reach, self.mean + reach]
    }
}

impl Add for Spread {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { mean: self.mean + other.mean, variance: self.variance + other.variance }
    }
}

impl Mul<f64> for Spread {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self { mean: self.mean * factor, variance: self.variance * factor * factor }
    }
}
