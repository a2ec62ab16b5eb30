//! How well to solve a table, and at what cost.

use std::time::Duration;

use kinkou_poker::Options;
use kinkou_work::InputError;
use serde::{Deserialize, Serialize};

/// When a solve stops, and how it samples.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Effort {
    /// The most that any seat may be able to gain, in big blinds per hand.
    pub target: f64,
    /// Stop within this many deals.
    pub max_deals: u64,
    /// Stop at about this time.
    pub max_seconds: Option<f64>,
    /// The seed for the deals.
    pub seed: u64,
    /// Leave the processor's vector extensions unused.
    pub portable: bool,
}

impl Default for Effort {
    fn default() -> Self {
        let Options { target, max_deals, seed, portable, .. } = Options::default();
        Self { target, max_deals, max_seconds: None, seed, portable }
    }
}

impl Effort {
    /// The solver's options, with no spot in focus.
    pub fn options(&self) -> Result<Options, InputError> {
        let mut options = Options::default();
        options.target = self.target;
        options.max_deals = self.max_deals;
        options.max_time = self.max_seconds.map(duration).transpose()?;
        options.seed = self.seed;
        options.portable = self.portable;
        Ok(options)
    }
}

fn duration(seconds: f64) -> Result<Duration, InputError> {
    if seconds > 0.0 && seconds.is_finite() {
        Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
    } else {
        let problem = format_args!("the limit is {seconds:?}; it must be a positive number");
        Err(InputError::new("max_seconds", problem))
    }
}
