//! The `merge` command that both censuses have.

use std::path::PathBuf;

use clap::Args;

use crate::failure::Failure;
use crate::{files, input, progress, wildcards};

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
    pub fn run<Merger: kinkou_api::Merge>(
        self,
        text: impl FnOnce(&Merger::Whole, usize) -> String,
    ) -> Result<(), Failure> {
        let files = files::open(self.out.as_slice(), &files::only_json(), &self.parts)?;
        let whole = progress::watch(|status| {
            let mut merger = Merger::default();
            for path in &wildcards::all(&self.parts) {
                status.set_message(input::place(path));
                merger
                    .add(&input::text(path, MOST_MEGABYTES)?)
                    .map_err(Failure::placing("parts", input::place(path)))?;
            }
            merger.finish().map_err(Failure::placing("parts", "the parts"))
        })?;
        files::save_and_show(files, &whole, self.json, text)
    }
}
