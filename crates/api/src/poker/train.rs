//! The request for a training session.

use kinkou_study::{Betting, Training, check_seats, start_drill, start_training};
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
    /// A betting tree to practise in, in place of push-or-fold. Its target is at least 0.002.
    pub betting: Option<Betting>,
    /// How many stacks to deal.
    pub seats: usize,
    /// The JSON of an earlier session's history.
    pub history: Option<String>,
    /// The JSON of a review. The questions then come from the spots of its mistakes, and only the table's
    /// `seed` counts.
    pub review: Option<String>,
    /// Picks the mistakes of one of that review's `spot_leaks`, counted from 1.
    pub leak: Option<usize>,
}

impl Default for TrainRequest {
    fn default() -> Self {
        Self {
            table: SolveRequest::default(),
            betting: None,
            seats: 6,
            history: None,
            review: None,
            leak: None,
        }
    }
}

impl TrainRequest {
    /// About how many spots its trees have, or 0 for push-or-fold. Stacks that are still to be dealt
    /// are taken to be deep and equal.
    pub fn tree_size(&self) -> Result<usize, InputError> {
        let Some(betting) = &self.betting else { return Ok(0) };
        let mut setup = self.table.setup();
        if setup.table.stacks.is_empty() {
            check_seats(self.seats)?;
            setup = setup.with_stacks(vec![30.0; self.seats]);
        }
        Ok(setup.tree_game(&betting.rules(&setup.table.build()?)?)?.tree().spots().len())
    }

    /// Checks the request, and solves nothing yet.
    pub fn start(&self) -> Result<Training, InputError> {
        if let Some(review) = &self.review {
            return start_drill(review, self.leak, self.table.seed, self.history.as_deref());
        } else if self.leak.is_some() {
            return Err(InputError::new("leak", "it needs the review that lists it"));
        }
        start_training(
            self.table.setup(),
            self.betting.clone(),
            self.seats,
            self.history.as_deref(),
        )
    }
}
