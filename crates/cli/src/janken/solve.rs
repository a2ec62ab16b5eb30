//! `kinkou janken solve`.

use std::path::PathBuf;

use clap::Args;
use kinkou_api::janken::SolveResult;
use kinkou_operations::janken::SOLVE;
use kinkou_render::janken::signs_csv;

use super::game::Game;
use super::status::exit_status;
use crate::failure::Failure;
use crate::files::{self, Formats};
use crate::output;

const EXAMPLES: &str = r#"Examples:
  kinkou janken solve king-flea
  kinkou janken solve "sword > axe > lance > sword; bow > sword"
  kinkou janken solve matchups.xlsx --out shares.csv"#;

const FORMATS: Formats<SolveResult> = &[
    ("json", output::json),
    ("csv", |result, out| signs_csv(result, out)),
    ("nfg", |result, out| out.write_all(result.to_nfg().as_bytes())),
];

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Solve {
    #[command(flatten)]
    game: Game,
    /// Print one JSON document
    #[arg(long)]
    json: bool,
    /// Also write the result as .json or .csv, or the game as .nfg; may be repeated
    #[arg(long, value_name = "FILE")]
    out: Vec<PathBuf>,
}

impl Solve {
    pub fn run(self) -> Result<(), Failure> {
        let files = self.game.files(&self.out, FORMATS)?;
        let result = self.game.answer(&SOLVE, self.game.request()?)?;
        output::each([
            files::save_and_show(files, &result, self.json, SOLVE.text),
            exit_status(&result),
        ])
    }
}
