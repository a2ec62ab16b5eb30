//! `kinkou janken bot`.

use std::io;

use clap::Args;
use kinkou_api::janken::MatchRequest;

use super::play::Table;
use crate::failure::Failure;
use crate::sink::Sink;
use crate::{input, numbers, output};

#[derive(Args)]
#[command(
    after_help = "It prints its sign on a line, reads the opponent's from a line, and repeats until the input ends."
)]
pub struct Bot {
    #[command(flatten)]
    table: Table,
    /// The side that it plays [default: row]
    #[arg(long, value_parser = ["row", "column"], ignore_case = true)]
    side: Option<String>,
    /// The seed for its choices
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = numbers::count)]
    seed: u64,
    /// Leave out one of its ingredients, to see what that is worth; may be repeated
    #[arg(long, value_name = "INGREDIENT")]
    without: Vec<String>,
}

impl Bot {
    pub fn run(self) -> Result<(), Failure> {
        let mut request = MatchRequest::default();
        request.game = self.table.request()?;
        request.side = self.side;
        request.seed = self.seed;
        request.without = self.without;
        let mut game = self.table.start(&request)?;
        let mut out = Sink::stdout(false);
        let mut input = io::stdin().lock();
        let mut number = 0;
        game.notes.iter().for_each(|note| output::note(note));
        loop {
            out.write(|out| writeln!(out, "{}", game.throw()).and_then(|()| out.flush()))?;
            let Some(line) = input::next_line(&mut input, &mut number)? else { return Ok(()) };
            game.answer(&line).map_err(|error| {
                Failure::bad_input(format_args!("standard input, line {number}"), error.message)
            })?;
        }
    }
}
