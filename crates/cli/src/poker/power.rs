//! `kinkou poker power-number`.

use std::path::PathBuf;

use clap::Args;
use kinkou_api::poker::PowerRequest;
use kinkou_operations::Error;
use kinkou_operations::poker::POWER_NUMBER;

use super::table::Table;
use crate::failure::Failure;
use crate::numbers::with_notes;
use crate::{input, output, progress};

#[derive(Args)]
pub struct Grid {
    /// A Power Number grid to use in place of the traditional one, such as `book --fit` writes
    #[arg(long, value_name = "FILE")]
    pub numbers: Option<PathBuf>,
}

impl Grid {
    pub fn text(&self) -> Result<Option<String>, Failure> {
        self.numbers.as_ref().map(|path| input::text(path, 1)).transpose()
    }

    pub fn failure(&self, error: Error) -> Failure {
        match &self.numbers {
            Some(path) => Failure::placing("numbers", input::place(path))(error),
            None => error.into(),
        }
    }
}

#[derive(Args)]
#[command(allow_negative_numbers = true)]
#[command(
    after_help = "Example:\n  kinkou poker power-number --stacks 10x6 --bb-ante 1 --hero CO --hand K9o"
)]
pub struct Power {
    #[command(flatten)]
    table: Table,
    /// Answer only for this seat
    #[arg(long, value_name = "SEAT")]
    hero: Option<String>,
    /// Give the verdict on one hand, such as K9o
    #[arg(long)]
    hand: Option<String>,
    #[command(flatten)]
    grid: Grid,
    /// Print one JSON document
    #[arg(long)]
    json: bool,
}

impl Power {
    pub fn run(self) -> Result<(), Failure> {
        let mut request = PowerRequest::default();
        let (table, notes) = self.table.request()?;
        request.table = table;
        request.numbers = self.grid.text()?;
        request.table.hero = self.hero;
        request.table.hand = self.hand;
        let result =
            with_notes(progress::answer(&POWER_NUMBER, request), notes, |result| &mut result.notes);
        output::show(
            &result.map_err(|error| self.grid.failure(error))?,
            self.json,
            POWER_NUMBER.text,
        )
    }
}
