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
    /// The same problem, in a request that has that input under another name.
    pub(crate) fn renamed(self, from: &str, to: &'static str) -> Self {
        Self { field: if self.field == from { to } else { self.field }, ..self }
    }

    pub(crate) fn new(field: &'static str, problem: impl Display) -> Self {
        Self { field, message: problem.to_string() }
    }
}

/// Lays a game's error at the door of a field.
pub(crate) trait Blame<T> {
    fn blame(self, field: &'static str) -> Result<T, InputError>;
}

impl<T, E: std::error::Error> Blame<T> for Result<T, E> {
    fn blame(self, field: &'static str) -> Result<T, InputError> {
        self.map_err(|error| InputError::new(field, error))
    }
}
