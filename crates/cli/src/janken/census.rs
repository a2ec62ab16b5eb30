//! `kinkou janken census`.

use std::path::PathBuf;

use clap::Args;
use kinkou_api::janken::CensusRequest;
use kinkou_operations::janken::CENSUS;

use crate::failure::Failure;
use crate::{files, numbers, progress};

#[derive(Args)]
pub struct Scope {
    /// The number of signs, 1 to 11
    #[arg(value_name = "N", value_parser = numbers::size, allow_negative_numbers = true)]
    pub signs: usize,
    /// Only part I of K, with I from 0
    #[arg(long, value_name = "I/K", allow_hyphen_values = true)]
    pub shard: Option<String>,
    /// Print one JSON document
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
#[command(after_help = "Example:\n  kinkou janken census 9")]
pub struct Census {
    #[command(flatten)]
    scope: Scope,
    /// Also write the result to a .json file
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

impl Census {
    pub fn run(self) -> Result<(), Failure> {
        let mut request = CensusRequest::default();
        request.signs = self.scope.signs;
        request.shard = self.scope.shard;

        let files = files::open(self.out.as_slice(), &files::only_json(), &[])?;
        let result = progress::answer(&CENSUS, request).map_err(Failure::placing("signs", "N"))?;
        files::save_and_show(files, &result, self.scope.json, CENSUS.text)
    }
}
