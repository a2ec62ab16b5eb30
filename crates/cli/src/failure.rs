//! Why a command did not succeed, and its exit status.

use std::fmt::Display;
use std::io::{self, Write};

use anstyle::AnsiColor;
use kinkou_api::{Halt, InputError};
use kinkou_operations::Error;

pub const BAD_INPUT: u8 = 2;

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// `place` is a flag, or a file and a line.
    #[error("{place}: {problem}")]
    BadInput { place: String, problem: String },
    /// The best result has been printed, with its true bound.
    #[error("{0}")]
    Inaccurate(&'static str),
    #[error("an answer failed its own checks, which is a bug in Kinkou")]
    FailedCheck,
    #[error("cannot write {place}: {cause}")]
    Write { place: String, cause: io::Error },
    #[error("the server stopped: {0}")]
    Serve(io::Error),
    #[error("cannot start the threads: {0}")]
    Threads(#[from] rayon::ThreadPoolBuildError),
}

impl Failure {
    pub fn bad_input(place: impl Display, problem: impl Display) -> Self {
        Self::BadInput { place: place.to_string(), problem: problem.to_string() }
    }

    /// For an error in `field`, which the user knows as `place` and not as a flag.
    pub fn placing<E: Into<Error>>(field: &'static str, place: impl Display) -> impl Fn(E) -> Self {
        move |error| match error.into() {
            Error::Input(error) if error.field == field => Self::bad_input(&place, error.message),
            other => other.into(),
        }
    }

    pub fn is_closed_pipe(&self) -> bool {
        matches!(self, Self::Write { cause, .. } if cause.kind() == io::ErrorKind::BrokenPipe)
    }

    /// Tells the user, and gives the exit status.
    pub fn report(self) -> u8 {
        let (status, word, colour) = match &self {
            _ if self.is_closed_pipe() => return 0,
            Self::BadInput { .. } => (BAD_INPUT, "error", AnsiColor::Red),
            Self::Inaccurate(_) => (3, "warning", AnsiColor::Yellow),
            Self::FailedCheck | Self::Write { .. } | Self::Serve(_) | Self::Threads(_) => {
                (1, "error", AnsiColor::Red)
            }
        };
        let style = colour.on_default().bold();
        // There is nowhere left to complain if this fails.
        writeln!(anstream::stderr(), "{style}{word}:{style:#} {self}").ok();
        status
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        match error {
            Error::Input(error) => error.into(),
            other => unreachable!("the command line has no JSON, limits or sessions: {other}"),
        }
    }
}

impl From<Halt> for Failure {
    fn from(halt: Halt) -> Self {
        Error::from(halt).into()
    }
}

impl From<InputError> for Failure {
    fn from(error: InputError) -> Self {
        let flag = match error.field {
            "ranges" => "RANGE".to_owned(),
            "other" => "OTHER".to_owned(),
            "locks" => "--lock".to_owned(),
            "rises" => "--rise".to_owned(),
            "spots" => "--spot".to_owned(),
            field => format!("--{}", field.replace('_', "-")),
        };
        Self::bad_input(flag, error.message)
    }
}
