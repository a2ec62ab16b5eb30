//! `kinkou janken habits`.

use std::path::PathBuf;

use clap::Args;
use kinkou_api::janken::HabitsRequest;
use kinkou_operations::janken::HABITS;

use super::game::Reading;
use crate::failure::Failure;
use crate::{input, output, progress};

const MOST_MEGABYTES: u64 = 50;

#[derive(Args)]
#[command(after_help = "Example:\n  echo RPSRPSRPSRRPSRPSRPS | kinkou janken habits -")]
pub struct Habits {
    /// The throws, as names or initials, alone or with the opponent's beside them; - for standard input
    file: PathBuf,
    /// The game, as `solve` takes it
    #[arg(long, default_value = "classic")]
    game: String,
    #[command(flatten)]
    reading: Reading,
    /// The player's side [default: row]
    #[arg(long, value_parser = ["row", "column"], ignore_case = true)]
    side: Option<String>,
    /// Whose throws to test, if there are several players: a name, or a column's header or number
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    /// Print one JSON document
    #[arg(long)]
    json: bool,
}

impl Habits {
    pub fn run(self) -> Result<(), Failure> {
        let mut request = HabitsRequest::default();
        request.game = self.reading.request(&self.game)?;
        request.side = self.side;
        request.player = self.player;
        request.throws = input::text(&self.file, MOST_MEGABYTES)?;
        let result = progress::answer(&HABITS, request);
        output::show(
            &result.map_err(Failure::placing("throws", input::place(&self.file)))?,
            self.json,
            HABITS.text,
        )
    }
}
