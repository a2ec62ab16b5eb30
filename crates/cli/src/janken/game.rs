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
use crate::{input, numbers, progress};

const MOST_MEGABYTES: u64 = 100;

#[derive(Args)]
pub struct Game {
    /// A file (a table, a match log, nfg or rules; - for standard input), a built-in game such as classic,
    /// or the game itself in quotes: "a > b > c > a", or "1 0; 0 2"
    #[arg(value_name = "GAME|FILE", allow_hyphen_values = true)]
    pub game: String,
    #[command(flatten)]
    pub reading: Reading,
}

#[derive(Args)]
pub struct Reading {
    /// Read a table as: matchups on any scale; payoffs from the column to the row; margins of victory; counts
    /// of games; pairs of both players' payoffs; or the row's payoffs in a symmetric game
    #[arg(long = "as", value_name = "READING", ignore_case = true)]
    #[arg(value_parser = ["matchups", "payoffs", "margins", "counts", "pairs", "symmetric"])]
    meaning: Option<String>,
    /// The sheet of a workbook [default: the first that has a table]
    #[arg(long, value_name = "NAME")]
    sheet: Option<String>,
    /// A match log's columns, by name or number, if their names do not tell. The roles are sign, opponent,
    /// result, winner, loser, wins, losses, draws, games, rate, score and opponent-score
    #[arg(long, value_name = "ROLE=NAME,...", alias = "column")]
    columns: Vec<String>,
}

/// The seed of a command that gives intervals.
#[derive(Args)]
pub struct Seed {
    /// The seed for the intervals of counted games
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = numbers::count)]
    pub seed: u64,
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
        let mut request = match is_file(argument) {
            true => SolveRequest::default(),
            false => SolveRequest::from_text(argument).map_err(|error| {
                Failure::bad_input(
                    "GAME",
                    format_args!("there is no such file, and {}", error.message),
                )
            })?,
        };
        request.meaning = self.meaning.clone();
        request.sheet = self.sheet.clone();
        request.columns = (!self.columns.is_empty()).then(|| self.columns.join(","));
        if !is_file(argument) {
            return Ok(request);
        }
        let source = input::open(Path::new(argument))?;
        progress::doing("reading", || request.with_file(source, MOST_MEGABYTES * 1_000_000))
            .map_err(placing("game", argument))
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
