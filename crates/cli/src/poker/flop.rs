//! `kinkou poker flop`.

use clap::Args;
use kinkou_api::poker::FlopRequest;
use kinkou_operations::Error;
use kinkou_operations::poker::FLOP;

use crate::failure::Failure;
use crate::{numbers, output, progress};

#[derive(Args)]
#[command(after_help = "Example:\n  kinkou poker flop '22+ A2s+ 76s' 20% --pot 5.5 --behind 18")]
pub struct Flop {
    /// The range of the player who acts first on the flop, such as '22+ A2s+ KTo+' or 40%
    #[arg(value_name = "FIRST_RANGE")]
    first: String,
    /// The range of the player who acts last
    #[arg(value_name = "LAST_RANGE")]
    last: String,
    /// The pot when the flop is dealt
    #[arg(long, value_name = "BB", value_parser = numbers::number, allow_hyphen_values = true)]
    pot: f64,
    /// The smaller of the two stacks behind
    #[arg(long, value_name = "BB", value_parser = numbers::number, allow_hyphen_values = true)]
    behind: f64,
    /// Print one JSON document
    #[arg(long)]
    json: bool,
}

impl Flop {
    pub fn run(self) -> Result<(), Failure> {
        let mut request = FlopRequest::default();
        request.first = self.first;
        request.last = self.last;
        request.pot = self.pot;
        request.behind = self.behind;
        let result = progress::answer(&FLOP, request).map_err(|error| match &error {
            Error::Input(input) if input.field == "first" => {
                Failure::bad_input("FIRST_RANGE", &input.message)
            }
            _ => Failure::placing("last", "LAST_RANGE")(error),
        });
        output::show(&result?, self.json, FLOP.text)
    }
}
