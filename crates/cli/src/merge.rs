//! The `merge` command that both censuses have.

use std::path::PathBuf;

use clap::Args;
use kinkou_api::InputError;
use serde::Serialize;

use crate::failure::Failure;
use crate::{input, output, progress};

const MOST_MEGABYTES: u64 = 500;

#[derive(Args)]
pub struct Merge {
    /// The JSON result of each shard, exactly once, in any order
    #[arg(value_name = "PART.json", required = true)]
    parts: Vec<PathBuf>,
    /// Also write the result to a .json file
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Print one JSON document
    #[arg(long)]
    json: bool,
}

impl Merge {
    /// `add` gets each part's JSON.
    pub fn run<Merger: Default, Whole: Serialize>(
        self,
        add: impl Fn(&mut Merger, &str) -> Result<(), InputError>,
        finish: impl FnOnce(Merger) -> Result<Whole, InputError>,
        text: impl FnOnce(&Whole, usize) -> String,
    ) -> Result<(), Failure> {
        let files = output::json_files(self.out.as_slice())?;
        self.parts.iter().try_for_each(|part| output::check_apart(part, self.out.as_slice()))?;
        let whole = progress::watch(|status| {
            let mut merger = Merger::default();
            for path in &self.parts {
                status.set_message(input::place(path));
                add(&mut merger, &input::text(path, MOST_MEGABYTES)?)
                    .map_err(Failure::placing("parts", input::place(path)))?;
            }
            finish(merger).map_err(Failure::placing("parts", "PART.json"))
        })?;
        output::save_and_show(&whole, files, self.json, text)
    }
}
