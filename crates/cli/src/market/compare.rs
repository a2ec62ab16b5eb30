//! `kinkou market compare`.

use std::path::PathBuf;

use clap::Args;
use kinkou_api::market::{CompareRequest, CompareResult};
use kinkou_operations::market::COMPARE;
use kinkou_render::market::compare_picture;

use super::flags::{Market, check, structure_in};
use crate::failure::Failure;
use crate::files::{self, Formats};
use crate::output;

const EXAMPLES: &str = r#"Examples:
  kinkou market compare none "1>2"
  kinkou market compare "1>2 1>3" "1>2>3" --demand 100,1 --costs 10,12,14 --out both.png"#;

const FORMATS: Formats<CompareResult> = &[
    ("json", output::json),
    ("svg", |result, out| files::svg(&compare_picture(result), out)),
    ("png", |result, out| files::png(&compare_picture(result), out)),
];

#[derive(Args)]
#[command(after_help = EXAMPLES, allow_missing_positional = true)]
pub struct Compare {
    #[command(flatten)]
    market: Market,
    /// The second structure, in the same names or in numbers; none for no links
    other: String,
    /// Write a .json, .svg or .png file; may be repeated
    #[arg(long, value_name = "FILE")]
    out: Vec<PathBuf>,
    /// Print one JSON document
    #[arg(long)]
    json: bool,
}

impl Compare {
    pub fn run(self) -> Result<(), Failure> {
        let inputs =
            Vec::from_iter(self.market.file().into_iter().chain([self.other.clone().into()]));
        let files = files::open(&self.out, FORMATS, &inputs)?;
        let mut request = CompareRequest::default();
        request.other = structure_in(&self.other)?;
        let complete = |market| {
            request.market = market;
            request
        };
        let result = self.market.answer(&COMPARE, complete, |result| &mut result.notes)?;
        files::save_and_show(files, &result, self.json, COMPARE.text)?;
        check([&result.first, &result.second])
    }
}
