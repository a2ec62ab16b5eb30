//! The request for a book of charts over a range of stacks.

use kinkou_study::{BookOptions, Sweep, check_seats, start_sweep};
use kinkou_work::InputError;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::SolveRequest;

const MOST_DEPTHS: usize = 200;

/// Asks for a table to be solved at every depth of equal stacks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct BookRequest {
    /// Everything but the stacks. The spots that it asks for are refined and charted.
    pub table: SolveRequest,
    /// 2 to 10.
    pub seats: usize,
    /// The first depth, in big blinds.
    pub from: f64,
    /// No depth is beyond this.
    pub to: f64,
    /// From each depth to the next.
    pub step: f64,
    /// Chart every spot. Otherwise a large table has those that face one all-in or none.
    pub all_spots: bool,
    /// Fit a Power Number grid, and try it on other tables.
    pub fit: bool,
}

impl Default for BookRequest {
    fn default() -> Self {
        let table = SolveRequest::default();
        Self { table, seats: 2, from: 1.0, to: 20.0, step: 0.5, all_spots: false, fit: false }
    }
}

impl BookRequest {
    /// Checks the request, and does none of the work yet.
    pub fn start(&self) -> Result<Sweep, InputError> {
        check_seats(self.seats)?;
        if !self.table.stacks.is_empty() {
            return Err(InputError::new("stacks", "a sweep sets the stacks; give only the seats"));
        }
        let options = BookOptions {
            seats: self.seats,
            stacks: self.stacks()?,
            span: self.from..=self.to,
            step: self.step,
            all_spots: self.all_spots,
            fit: self.fit,
        };
        start_sweep(self.table.setup(), options)
    }

    /// Each depth, rounded so that `0.1 + 0.2` is the depth that a user calls 0.3.
    fn stacks(&self) -> Result<Vec<f64>, InputError> {
        let from = self.from;
        let to = self.to;
        let step = self.step;
        for (field, size, least) in [("from", from, 0.01), ("to", to, from), ("step", step, 0.01)] {
            if !(least..=10_000.0).contains(&size) {
                let problem = format_args!("it is {size:?}, and must be from {least} to 10000 bb");
                return Err(InputError::new(field, problem));
            }
        }
        let count = ((to - from) / step + 1e-9) as usize + 1;
        if count > MOST_DEPTHS {
            let problem =
                format_args!("that makes {count} depths, and a sweep has up to {MOST_DEPTHS}");
            return Err(InputError::new("step", problem));
        }
        Ok((0..count).map(|nth| ((from + nth as f64 * step) * 1e6).round() / 1e6).collect())
    }
}
