//! `kinkou poker icm`.

use clap::Args;
use kinkou_api::poker::IcmRequest;
use kinkou_operations::poker::ICM;

use crate::failure::Failure;
use crate::numbers::{self, Numbers};
use crate::{output, progress};

#[derive(Args)]
#[command(after_help = "Example:\n  kinkou poker icm --stacks 300,12300,900 --payouts 50,30,20")]
pub struct Icm {
    /// 2 to 16 stacks, in any one unit
    #[arg(long, value_name = "A,B,...", value_parser = numbers::list, allow_hyphen_values = true)]
    stacks: Numbers,
    /// The prizes, from first place down
    #[arg(long, value_name = "A,B,...", value_parser = numbers::prizes, allow_hyphen_values = true)]
    payouts: Numbers,
    /// Print one JSON document
    #[arg(long)]
    json: bool,
}

impl Icm {
    pub fn run(self) -> Result<(), Failure> {
        let mut request = IcmRequest::default();
        request.stacks = self.stacks.0;
        request.payouts = self.payouts.0;
        output::show(&progress::answer(&ICM, request)?, self.json, ICM.text)
    }
}
