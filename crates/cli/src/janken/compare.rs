//! `kinkou janken compare`.

use clap::Args;
use kinkou_api::janken::CompareRequest;
use kinkou_operations::Error;
use kinkou_operations::janken::COMPARE;

use super::game::{Reading, Seed, placing};
use super::status::exit_status;
use crate::failure::Failure;
use crate::{output, progress};

#[derive(Args)]
#[command(after_help = "Example:\n  kinkou janken compare classic french")]
pub struct Compare {
    /// The game before the patch, as `solve` takes it
    old: String,
    /// The game after it
    new: String,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    seed: Seed,
    /// Print one JSON document
    #[arg(long)]
    json: bool,
}

impl Compare {
    pub fn run(self) -> Result<(), Failure> {
        let mut request = CompareRequest::default();
        request.old = self.reading.request(&self.old)?;
        request.new = self.reading.request(&self.new)?;
        (request.old.seed, request.new.seed) = (self.seed.seed, self.seed.seed);
        let result = progress::answer(&COMPARE, request).map_err(|error| match &error {
            Error::Input(input) if input.field == "old" => placing("old", &self.old)(error),
            _ => placing("new", &self.new)(error),
        })?;
        output::each([
            output::show(&result, self.json, COMPARE.text),
            exit_status(&result.old),
            exit_status(&result.new),
        ])
    }
}
