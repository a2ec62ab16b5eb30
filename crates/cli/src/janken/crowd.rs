//! `kinkou janken crowd`.

use clap::Args;
use kinkou_api::janken::CrowdRequest;
use kinkou_operations::janken::CROWD;

use crate::failure::Failure;
use crate::{numbers, output, progress};

const EXAMPLES: &str = "Examples:
  kinkou janken crowd 100 --rule janken --group 3
  kinkou janken crowd 10 --rule majority --bias 0.9";

#[derive(Args)]
#[command(after_help = EXAMPLES, allow_negative_numbers = true)]
pub struct Crowd {
    /// The number of players, 2 to 1,000
    #[arg(value_name = "N", value_parser = numbers::size)]
    players: usize,
    /// Who goes on after a throw [default: janken]
    #[arg(long, value_parser = ["janken", "minority", "majority", "ring"], ignore_case = true)]
    rule: Option<String>,
    /// Play in groups of K, each to one winner, stage by stage
    #[arg(long, value_name = "K", value_parser = numbers::size)]
    group: Option<usize>,
    /// Everyone but one player shows a favourite sign with this chance
    #[arg(long, value_name = "P")]
    bias: Option<String>,
    /// Print one JSON document
    #[arg(long)]
    json: bool,
}

impl Crowd {
    pub fn run(self) -> Result<(), Failure> {
        let mut request = CrowdRequest::default();
        request.players = self.players;
        request.rule = self.rule;
        request.group = self.group;
        request.bias = self.bias;
        let result = progress::answer(&CROWD, request).map_err(Failure::placing("players", "N"))?;
        output::show(&result, self.json, CROWD.text)
    }
}
