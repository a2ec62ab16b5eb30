//! The request to look up the Power Number rule.

use kinkou_study::{PowerResult, power_numbers};
use kinkou_work::{InputError, parse_optional};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::SolveRequest;

/// Asks what the Power Number rule says.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct PowerRequest {
    /// The table. Its `hero` and `hand`, if given, say whose verdict is wanted and on what.
    pub table: SolveRequest,
    /// The text of a grid to use in place of the traditional one.
    pub numbers: Option<String>,
}

impl PowerRequest {
    /// Answers the request.
    pub fn run(&self) -> Result<PowerResult, InputError> {
        let grid = parse_optional(&self.numbers, "numbers")?.unwrap_or_default();
        power_numbers(&self.table.setup(), &grid)
    }
}
