//! Why an operation gives no result.

use std::fmt::Display;

use kinkou_api::{BadJson, Halt, InputError};

/// Why an operation gives no result. A front end turns each kind into its own status and words.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Error {
    /// The JSON is not this operation's request.
    #[error(transparent)]
    Json(#[from] BadJson),
    /// The request is wrong.
    #[error(transparent)]
    Input(#[from] InputError),
    /// The request is larger than a shared front end takes.
    #[error("{}: the limit is {} {}", .0.field, .0.most, .0.unit)]
    OverLimit(OverLimit),
    /// The job would not fit in the front end's memory.
    #[error("it needs about {needed} MB of memory, and the limit is {most} MB")]
    TooLarge {
        /// Roughly what it would take.
        needed: u64,
        /// What the front end has for it.
        most: u64,
    },
    /// The work ran for longer than a shared front end allows.
    #[error("the work took too long")]
    OutOfTime,
    /// The front end stopped the work.
    #[error("the work was stopped")]
    Cancelled,
    /// No session has that name. It may have been dropped to make room.
    #[error("session: there is no such session; start again")]
    NoSession,
    /// Another request is using the session.
    #[error("session: another request is using it")]
    SessionBusy,
}

/// A limit that a request went beyond.
#[derive(Debug, PartialEq)]
pub struct OverLimit {
    /// The request's field.
    pub field: &'static str,
    /// The most that is allowed, as a number in digits.
    pub most: String,
    /// What the request has, unless counting stopped at the limit.
    pub found: Option<String>,
    /// What is counted, such as `signs`.
    pub unit: &'static str,
}

impl From<Halt> for Error {
    fn from(halt: Halt) -> Self {
        match halt {
            Halt::Input(error) => Self::Input(error),
            Halt::Stopped => Self::Cancelled,
        }
    }
}

/// Refuses a field in which `found` is more than `most`.
pub(crate) fn limit<T: PartialOrd + Display>(
    field: &'static str,
    found: T,
    most: T,
    unit: &'static str,
) -> Result<(), Error> {
    if found > most {
        let found = Some(found.to_string());
        return Err(Error::OverLimit(OverLimit { field, most: most.to_string(), found, unit }));
    }
    Ok(())
}

/// Refuses a text that is longer than `most` bytes, if it was given at all.
pub(crate) fn limit_text(
    field: &'static str,
    text: &Option<String>,
    most: usize,
    unit: &'static str,
) -> Result<(), Error> {
    limit(field, text.as_ref().map_or(0, String::len), most, unit)
}
