//! `kinkou poker equity`.

use clap::Args;
use kinkou_api::poker::EquityRequest;
use kinkou_operations::poker::EQUITY;

use crate::failure::Failure;
use crate::{numbers, output, progress};

#[derive(Args)]
#[command(after_help = "Example:\n  kinkou poker equity QhQs 'TT+ AK' --board Jd7c2h")]
pub struct Equity {
    /// 2 to 10 ranges, such as AsKd, '22+ A2s+ KTo+', 15% or random
    #[arg(value_name = "RANGE", required = true)]
    ranges: Vec<String>,
    /// 3 to 5 cards, such as AdQc9h
    #[arg(long, value_name = "CARDS")]
    board: Option<String>,
    /// The seed, if deals have to be sampled
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = numbers::count)]
    seed: u64,
    /// Print one JSON document
    #[arg(long)]
    json: bool,
}

impl Equity {
    pub fn run(self) -> Result<(), Failure> {
        let mut request = EquityRequest::default();
        request.ranges = self.ranges;
        request.board = self.board;
        request.seed = self.seed;
        let result = progress::answer(&EQUITY, request);
        output::show(&result?, self.json, EQUITY.text)
    }
}
