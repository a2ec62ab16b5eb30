//! `kinkou janken balance` and `kinkou janken compare`.

use std::path::PathBuf;

use clap::Args;
use kinkou_api::janken::{BalanceRequest, CompareRequest};
use kinkou_render::janken::{balance_text, compare_text, table_csv};

use super::game::{Game, Reading, placing};
use super::judge;
use super::solve::{FORMATS, Format};
use crate::failure::Failure;
use crate::{output, progress};

const EXAMPLES: &str = "Examples:
  kinkou janken balance malaysian
  kinkou janken balance matchups.csv --mix Ryu=20% --slack 0.25 --out adjusted.csv";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Balance {
    #[command(flatten)]
    game: Game,
    /// The wanted mix: proportions such as 2,1,1, or some shares such as rock=40% [default: equal]
    #[arg(long, allow_hyphen_values = true)]
    mix: Option<String>,
    /// Also give each sign's range over the mixes that lose at most this much, in the table's units
    #[arg(long, value_name = "X", allow_hyphen_values = true)]
    slack: Option<String>,
    /// Print one JSON document
    #[arg(long)]
    json: bool,
    /// Also write the result as .json, or the adjusted table as .csv or .nfg; may be repeated
    #[arg(long, value_name = "FILE")]
    out: Vec<PathBuf>,
}

impl Balance {
    pub fn run(self) -> Result<(), Failure> {
        let files = output::files(&self.out, &FORMATS)?;
        self.game.protect(&self.out)?;
        let result = self.game.answer(|game| {
            let mut request = BalanceRequest::default();
            (request.game, request.mix, request.slack) = (game, self.mix, self.slack);
            request.run()
        })?;
        let saved = output::each(files.into_iter().map(|(format, file)| {
            file.save(|out| match format {
                Format::Json => output::json(&result, out),
                Format::Csv => table_csv(&result.after, out),
                Format::Nfg => out.write_all(result.after.to_nfg().as_bytes()),
            })
        }));
        let verified = if result.verified { Ok(()) } else { Err(Failure::FailedCheck) };
        output::each([
            saved,
            output::show(&result, self.json, balance_text),
            judge(&result.before),
            verified,
        ])
    }
}

#[derive(Args)]
#[command(after_help = "Example:\n  kinkou janken compare classic french")]
pub struct Compare {
    /// The game before the patch, as `solve` takes it
    old: String,
    /// The game after it
    new: String,
    #[command(flatten)]
    reading: Reading,
    /// Print one JSON document
    #[arg(long)]
    json: bool,
}

impl Compare {
    pub fn run(self) -> Result<(), Failure> {
        let mut request = CompareRequest::default();
        (request.old, request.new) =
            (self.reading.request(&self.old)?, self.reading.request(&self.new)?);
        let result =
            progress::doing("solving", || request.run()).map_err(|error| match error.field {
                "old" => placing("old", &self.old)(error),
                _ => placing("new", &self.new)(error),
            })?;
        output::each([
            output::show(&result, self.json, compare_text),
            judge(&result.old),
            judge(&result.new),
        ])
    }
}
