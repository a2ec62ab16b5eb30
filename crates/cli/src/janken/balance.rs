//! `kinkou janken balance`.

use std::path::PathBuf;

use clap::Args;
use kinkou_api::janken::{BalanceRequest, BalanceResult};
use kinkou_operations::janken::BALANCE;
use kinkou_render::janken::table_csv;

use super::game::{Game, Seed};
use super::status::exit_status;
use crate::failure::Failure;
use crate::files::{self, Formats};
use crate::output;

const EXAMPLES: &str = "Examples:
  kinkou janken balance malaysian
  kinkou janken balance matchups.csv --mix Ryu=20% --slack 0.25 --out adjusted.csv";

const FORMATS: Formats<BalanceResult> = &[
    ("json", output::json),
    ("csv", |result, out| table_csv(&result.after, out)),
    ("nfg", |result, out| out.write_all(result.after.to_nfg().as_bytes())),
];

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Balance {
    #[command(flatten)]
    game: Game,
    /// The wanted mix: proportions such as 2,1,1, or some shares such as rock=40% [default: equal]
    #[arg(long, allow_hyphen_values = true)]
    mix: Option<String>,
    /// Also give each sign's range over the mixes that lose at most this much, in the table's units, or as a percentage
    #[arg(long, value_name = "X", allow_hyphen_values = true)]
    slack: Option<String>,
    #[command(flatten)]
    seed: Seed,
    /// Print one JSON document
    #[arg(long)]
    json: bool,
    /// Also write the result as .json, or the adjusted table as .csv or .nfg; may be repeated
    #[arg(long, value_name = "FILE")]
    out: Vec<PathBuf>,
}

impl Balance {
    pub fn run(self) -> Result<(), Failure> {
        let files = self.game.files(&self.out, FORMATS)?;
        let mut request = BalanceRequest::default();
        request.game = self.game.request()?;
        request.game.seed = self.seed.seed;
        request.mix = self.mix;
        request.slack = self.slack;
        let result = self.game.answer(&BALANCE, request)?;
        let verified = if result.verified { Ok(()) } else { Err(Failure::FailedCheck) };
        output::each([
            files::save_and_show(files, &result, self.json, BALANCE.text),
            exit_status(&result.before),
            verified,
        ])
    }
}
