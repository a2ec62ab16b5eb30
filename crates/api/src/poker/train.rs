//! The request for a training session.

use kinkou_study::{Training, start_training};
use kinkou_work::InputError;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::SolveRequest;

/// Asks for a training session.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct TrainRequest {
    /// The table. Without stacks, new ones are dealt now and then. Its `hero` is the only seat to
    /// practise, and its `seed` also picks the questions.
    pub table: SolveRequest,
    /// How many stacks to deal.
    pub seats: usize,
    /// The JSON of an earlier session's history.
    pub history: Option<String>,
}

impl Default for TrainRequest {
    fn default() -> Self {
        Self { table: SolveRequest::default(), seats: 6, history: None }
    }
}

impl TrainRequest {
    /// Checks the request, and solves nothing yet.
    pub fn start(&self) -> Result<Training, InputError> {
        start_training(self.table.setup(), self.seats, self.history.as_deref())
    }
}
