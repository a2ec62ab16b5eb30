//! `kinkou market links`.

use clap::Args;
use kinkou_operations::market::LINKS;

use super::flags::{Market, check};
use crate::failure::Failure;
use crate::output;

#[derive(Args)]
#[command(after_help = "Example:\n  kinkou market links \"1>2 1>3\"")]
pub struct Links {
    #[command(flatten)]
    market: Market,
    /// Print one JSON document
    #[arg(long)]
    json: bool,
}

impl Links {
    pub fn run(self) -> Result<(), Failure> {
        let result = self.market.answer(&LINKS, |request| request, |result| &mut result.notes)?;
        output::show(&result, self.json, LINKS.text)?;
        check([&result.now])
    }
}
