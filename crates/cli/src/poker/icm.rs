//! `kinkou poker icm`.

use clap::Args;
use kinkou_api::NumbersRequest;
use kinkou_api::poker::IcmRequest;
use kinkou_operations::poker::ICM;

use crate::failure::Failure;
use crate::numbers::{self, with_notes};
use crate::{output, progress};

#[derive(Args)]
#[command(after_help = "Example:\n  kinkou poker icm --stacks 300,12300,900 --payouts 50,30,20")]
pub struct Icm {
    #[command(flatten)]
    standings: Standings,
    /// Print one JSON document
    #[arg(long)]
    json: bool,
}

#[derive(Args)]
pub struct Standings {
    /// 2 to 16 stacks, in any one unit
    #[arg(long, value_name = "A,B,...", allow_hyphen_values = true)]
    stacks: String,
    /// The prizes from first place down, or a lobby's table of them, pasted or in a file
    #[arg(long, value_name = "A,B,...|FILE", allow_hyphen_values = true)]
    payouts: String,
}

impl Standings {
    pub fn typed(self) -> Result<NumbersRequest, Failure> {
        let mut typed = NumbersRequest::default();
        typed.stacks = Some(self.stacks);
        numbers::set_payouts(&mut typed, &Some(self.payouts))?;
        Ok(typed)
    }
}

impl Icm {
    pub fn run(self) -> Result<(), Failure> {
        let read = self.standings.typed()?.run()?;
        let mut request = IcmRequest::default();
        request.stacks = read.stacks.unwrap_or_default();
        request.payouts = read.payouts.unwrap_or_default();
        let result =
            with_notes(progress::answer(&ICM, request), read.notes, |result| &mut result.notes)?;
        output::show(&result, self.json, ICM.text)
    }
}
