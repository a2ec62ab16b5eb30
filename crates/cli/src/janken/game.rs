//! The argument that names a game, and the flags that say how to read it.

use std::path::{Path, PathBuf};

use clap::Args;
use kinkou_api::InputError;
use kinkou_api::janken::{BUILT_IN, SolveRequest};

use crate::failure::Failure;
use crate::{input, output, progress};

const MOST_MEGABYTES: u64 = 100;

#[derive(Args)]
pub struct Game {
    /// A file (CSV, TSV, xlsx, nfg or rules; - for standard input), a built-in game such as classic,
    /// or the game itself in quotes: "a > b > c > a", or "1 0; 0 2"
    #[arg(value_name = "GAME|FILE", allow_hyphen_values = true)]
    pub game: String,
    #[command(flatten)]
    pub reading: Reading,
}

#[derive(Args)]
pub struct Reading {
    /// Read a table as a symmetric game on any scale, or as what the column player pays
    #[arg(long = "as", value_name = "matchups|payoffs")]
    meaning: Option<String>,
    /// The sheet of an xlsx workbook [default: the first]
    #[arg(long, value_name = "NAME")]
    sheet: Option<String>,
}

/// A file comes before a built-in game of the same name.
fn is_file(argument: &str) -> bool {
    argument == "-" || Path::new(argument).exists() && !Path::new(argument).is_dir()
}

/// For an error in the request's `field`, which came from `argument`.
pub fn placing(field: &'static str, argument: &str) -> impl Fn(InputError) -> Failure + use<> {
    Failure::placing(
        field,
        if is_file(argument) { input::place(Path::new(argument)) } else { field.to_uppercase() },
    )
}

impl Reading {
    pub fn request(&self, argument: &str) -> Result<SolveRequest, Failure> {
        let mut request = SolveRequest::default();
        if is_file(argument) {
            let bytes = input::bytes(Path::new(argument), MOST_MEGABYTES)?;
            request = SolveRequest::from_file(bytes).map_err(placing("game", argument))?;
        } else if SolveRequest::is_game(argument) {
            request.game = argument.to_owned();
        } else {
            let problem = format_args!(
                "there is no such file, and the built-in games are {}",
                BUILT_IN.join(", ")
            );
            return Err(Failure::bad_input(argument, problem));
        }
        (request.meaning, request.sheet) = (self.meaning.clone(), self.sheet.clone());
        Ok(request)
    }
}

impl Game {
    pub fn request(&self) -> Result<SolveRequest, Failure> {
        self.reading.request(&self.game)
    }

    /// Refuses to write over the file that the game comes from.
    pub fn protect(&self, outputs: &[PathBuf]) -> Result<(), Failure> {
        output::check_apart(Path::new(&self.game), outputs)
    }

    /// Does some work on the game, with a status line if that takes long.
    pub fn answer<T>(
        &self,
        work: impl FnOnce(SolveRequest) -> Result<T, InputError>,
    ) -> Result<T, Failure> {
        let request = self.request()?;
        progress::doing("solving", || work(request)).map_err(placing("game", &self.game))
    }
}
