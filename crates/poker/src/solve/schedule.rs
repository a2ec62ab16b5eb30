//! The sizes of a solve's measurements.
//!
//! Each measurement moves the strategy, and that makes its own corrections a little stale. So the first
//! is small, and each is a few times the one before, until every action gets all that it asks for. The
//! corrections are a running mean of them all, and the last moves the strategy very little.

/// The samples of the first measurement, or this part of what is asked for if that is more.
const FIRST_SAMPLES: f64 = 35_000.0;
const FIRST_PART: f64 = 0.005;
/// A measurement has at most this many times the samples of the one before.
const GROWTH: f64 = 3.0;

#[derive(Default)]
pub(super) struct Schedule {
    /// The samples of the last measurement, if there was one.
    last: Option<f64>,
    /// Whether that was in full, so that a test comes next.
    pub is_complete: bool,
}

impl Schedule {
    /// Does without the first measurement, as a strategy that is already good may.
    pub fn skip_first(&mut self) {
        self.last = Some(FIRST_SAMPLES);
    }

    /// The part that the next measurement takes of the `wanted` samples.
    pub fn take(&mut self, wanted: u64) -> f64 {
        let wanted = (wanted as f64).max(1.0);
        let samples = match self.last {
            None => FIRST_SAMPLES.max(FIRST_PART * wanted),
            Some(last) => {
                // A step that would leave only a small one after it goes halfway instead.
                let is_near = wanted <= GROWTH * last;
                if is_near { wanted } else { (GROWTH * last).min((wanted * last).sqrt()) }
            }
        };
        self.is_complete = self.last.is_some() && samples >= wanted;
        self.last = Some(samples);
        (samples / wanted).min(1.0)
    }
}
