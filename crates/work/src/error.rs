//! Bad input, traced to the field that caused it.

use std::fmt::Display;

use serde::Serialize;

/// What is wrong with a request, and where.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[error("{field}: {message}")]
#[non_exhaustive]
pub struct InputError {
    /// The request's field, such as `bb_ante`.
    pub field: &'static str,
    /// The rule that was broken, and what would be right.
    pub message: String,
}

impl InputError {
    /// A problem with one field of a request.
    pub fn new(field: &'static str, problem: impl Display) -> Self {
        Self { field, message: problem.to_string() }
    }

    /// The same problem, for a request that has the field `from` under the name `to`.
    pub fn renamed(self, from: &str, to: &'static str) -> Self {
        Self { field: if self.field == from { to } else { self.field }, ..self }
    }
}
