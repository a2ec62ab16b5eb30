//! The argument that names a game, and the flags that say how to read it.

use std::path::{Path, PathBuf};

use clap::Args;
use kinkou_api::janken::SolveRequest;
use kinkou_operations::{Error, Operation};
use serde::Serialize;

use crate::failure::Failure;
use crate::files::{self, Formats, Writer};
use crate::input::is_file;
use crate::sink::Sink;
use crate::{input, progress};

const MOST_MEGABYTES: u64 = 100;

#[derive(Args)]
pub struct Game {
    /// A file (CSV, TSV, xlsx, ods, nfg or rules; - for standard input), a built-in game such as classic,
    /// or the game itself in quotes: "a > b > c > a", or "1 0; 0 2"
    #[arg(value_name = "GAME|FILE", allow_hyphen_values = true)]
    pub game: String,
    #[command(flatten)]
    pub reading: Reading,
}

#[derive(Args)]
pub struct Reading {
    /// Read a table as a symmetric game on any scale, as what the column player pays, or as margins
    /// of victory
    #[arg(long = "as", value_name = "READING", value_parser = ["matchups", "payoffs", "margins"], ignore_case = true)]
    meaning: Option<String>,
    /// The sheet of a workbook [default: the first that has a table]
    #[arg(long, value_name = "NAME")]
    sheet: Option<String>,
}

/// For an error in the request's `field`, which came from `argument`.
pub fn placing<E: Into<Error>>(
    field: &'static str,
    argument: &str,
) -> impl Fn(E) -> Failure + use<E> {
    Failure::placing(
        field,
        if is_file(argument) { input::place(Path::new(argument)) } else { field.to_uppercase() },
    )
}

impl Reading {
    pub fn request(&self, argument: &str) -> Result<SolveRequest, Failure> {
        let mut request = if is_file(argument) {
            let bytes = input::bytes(Path::new(argument), MOST_MEGABYTES)?;
            SolveRequest::from_file(bytes).map_err(placing("game", argument))?
        } else {
            SolveRequest::from_text(argument).map_err(|error| {
                Failure::bad_input(
                    "GAME",
                    format_args!("there is no such file, and {}", error.message),
                )
            })?
        };
        request.meaning = self.meaning.clone();
        request.sheet = self.sheet.clone();
        Ok(request)
    }
}

impl Game {
    pub fn request(&self) -> Result<SolveRequest, Failure> {
        self.reading.request(&self.game)
    }

    /// Opens the files of `--out`, none of which may be the game's own.
    pub fn files<T>(
        &self,
        out: &[PathBuf],
        formats: Formats<T>,
    ) -> Result<Vec<(Writer<T>, Sink)>, Failure> {
        files::open(out, formats, &[self.game.clone().into()])
    }

    /// Runs an operation whose request holds this game, so that an error in it names the argument.
    pub fn answer<Request, Answer: Serialize>(
        &self,
        operation: &Operation<Request, Answer>,
        request: Request,
    ) -> Result<Answer, Failure> {
        progress::answer(operation, request).map_err(placing("game", &self.game))
    }
}
