//! `kinkou market sweep`.

use std::path::PathBuf;

use clap::Args;
use kinkou_api::market::{SweepRequest, SweepResult};
use kinkou_operations::market::SWEEP;
use kinkou_render::market::{sweep_csv, sweep_plot};

use super::flags::{Market, check};
use crate::failure::Failure;
use crate::files::{self, Formats};
use crate::output;

const EXAMPLES: &str = r#"Examples:
  kinkou market sweep "1>2" --demand 100,1 --costs 10 --vary c2 --from 10 --to 60 --step 5
  kinkou market sweep "1>2" --vary F2 --from 0 --to 0.08 --out entry.png --out entry.csv"#;

const FORMATS: Formats<SweepResult> = &[
    ("json", output::json),
    ("csv", |result, out| out.write_all(sweep_csv(result).as_bytes())),
    ("svg", |result, out| files::svg(&sweep_plot(result), out)),
    ("png", |result, out| files::png(&sweep_plot(result), out)),
];

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Sweep {
    #[command(flatten)]
    market: Market,
    /// The figure to vary: a, b or G; a cost such as c2, or a firm's name; a fixed cost such as F2; c or F for every firm's
    #[arg(long, value_name = "FIGURE")]
    vary: String,
    /// Its first value
    #[arg(long, value_name = "X", allow_hyphen_values = true)]
    from: String,
    /// Its last value
    #[arg(long, value_name = "Y", allow_hyphen_values = true)]
    to: String,
    /// The distance between values, of which there may be 1,001 [default: a twentieth of the range]
    #[arg(long, allow_hyphen_values = true)]
    step: Option<String>,
    /// Write the table as .csv or .json, or a plot as .svg or .png; may be repeated
    #[arg(long, value_name = "FILE")]
    out: Vec<PathBuf>,
    /// Print one JSON document
    #[arg(long)]
    json: bool,
}

impl Sweep {
    pub fn run(self) -> Result<(), Failure> {
        let files = files::open(&self.out, FORMATS, self.market.file().as_slice())?;
        let complete = |market| {
            let mut request = SweepRequest::default();
            request.market = market;
            request.vary = self.vary;
            request.from = self.from;
            request.to = self.to;
            request.step = self.step;
            request
        };
        let result = self.market.answer(&SWEEP, complete, |result| &mut result.notes)?;
        files::save_and_show(files, &result, self.json, SWEEP.text)?;
        check(result.points.iter().map(|point| &point.solution))
    }
}
