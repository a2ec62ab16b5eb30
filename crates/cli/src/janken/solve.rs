//! `kinkou janken solve`.

use std::path::PathBuf;

use clap::Args;
use kinkou_api::janken::SolveResult;
use kinkou_operations::janken::SOLVE;
use kinkou_render::janken::signs_csv;

use super::game::{Game, Seed};
use super::status::exit_status;
use crate::failure::Failure;
use crate::files::{self, Formats};
use crate::{input, output};

/// For a file of shares.
const MOST_MEGABYTES: u64 = 1;

const EXAMPLES: &str = r#"Examples:
  kinkou janken solve king-flea
  kinkou janken solve "sword > axe > lance > sword; bow > sword"
  kinkou janken solve matchups.xlsx --out shares.csv
  kinkou janken solve games.csv --against Aggro=40%,Control=25%
  kinkou janken solve "(3,3) (0,5); (5,0) (1,1)"
  kinkou janken solve "0 3; 1 2" --as symmetric"#;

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
    /// Rank the signs against this field, in tiers: proportions such as 2,1,1, shares such as Ryu=20%, or a
    /// file of names and shares [default: a usage column, or a log's own games]
    #[arg(long, value_name = "SHARES|FILE")]
    against: Option<String>,
    #[command(flatten)]
    seed: Seed,
    /// Print one JSON document
    #[arg(long)]
    json: bool,
    /// Also write the result as .json or .csv, or the game as .nfg; may be repeated
    #[arg(long, value_name = "FILE")]
    out: Vec<PathBuf>,
}

impl Solve {
    pub fn run(self) -> Result<(), Failure> {
        let inputs: Vec<_> =
            [&self.game.game].into_iter().chain(&self.against).map(PathBuf::from).collect();
        let files = files::open(&self.out, FORMATS, &inputs)?;
        let mut request = self.game.request()?;
        request.seed = self.seed.seed;
        request.against = match self.against {
            Some(name) if input::is_file(&name) => {
                Some(input::text(name.as_ref(), MOST_MEGABYTES)?)
            }
            typed => typed,
        };
        let result = self.game.answer(&SOLVE, request)?;
        output::each([
            files::save_and_show(files, &result, self.json, SOLVE.text),
            exit_status(&result),
        ])
    }
}
