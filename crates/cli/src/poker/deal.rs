//! `kinkou poker deal`.

use clap::Args;
use kinkou_api::poker::DealRequest;
use kinkou_operations::poker::DEAL;

use super::icm::Standings;
use crate::failure::Failure;
use crate::numbers::with_notes;
use crate::{output, progress};

#[derive(Args)]
#[command(allow_negative_numbers = true)]
#[command(
    after_help = "Example:\n  kinkou poker deal --stacks 520k,310k,170k --payouts 5000,3000,2000 --set-aside 200"
)]
pub struct Deal {
    #[command(flatten)]
    standings: Standings,
    /// Keep so much of the first prize out of the deal, to be played for
    #[arg(long, value_name = "X")]
    set_aside: Option<String>,
    /// Print one JSON document
    #[arg(long)]
    json: bool,
}

impl Deal {
    pub fn run(self) -> Result<(), Failure> {
        let mut typed = self.standings.typed()?;
        typed.set_aside = self.set_aside;
        let read = typed.run()?;
        let mut request = DealRequest::default();
        request.stacks = read.stacks.unwrap_or_default();
        request.payouts = read.payouts.unwrap_or_default();
        request.set_aside = read.set_aside.unwrap_or(0.0);
        let result =
            with_notes(progress::answer(&DEAL, request), read.notes, |result| &mut result.notes)?;
        output::show(&result, self.json, DEAL.text)
    }
}
