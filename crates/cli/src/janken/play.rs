//! `kinkou janken play`.

use std::io;
use std::path::PathBuf;

use clap::Args;
use kinkou_api::janken::{Match, MatchRequest, Round, SolveRequest};
use kinkou_render::janken::{Score, habits_text, rounds_csv};

use super::game::{Reading, placing};
use crate::failure::Failure;
use crate::files::{self, Formats};
use crate::sink::Sink;
use crate::{input, numbers, output, progress};

const FORMATS: Formats<Vec<Round>> =
    &[("csv", |rounds, out| out.write_all(rounds_csv(rounds).as_bytes()))];

/// The game of a match, which cannot come from standard input.
#[derive(Args)]
pub struct Table {
    /// The game, as `solve` takes it
    #[arg(value_name = "GAME|FILE", default_value = "classic")]
    game: String,
    #[command(flatten)]
    reading: Reading,
}

impl Table {
    pub fn request(&self) -> Result<SolveRequest, Failure> {
        match self.game.as_str() {
            "-" => Err(Failure::bad_input("GAME", "standard input is for the throws; name a file")),
            game => self.reading.request(game),
        }
    }

    pub fn start(&self, request: &MatchRequest) -> Result<Match, Failure> {
        progress::doing("solving", || request.start()).map_err(placing("game", &self.game))
    }
}

#[derive(Args)]
#[command(after_help = "Example:\n  kinkou janken play rpsls --rounds 50")]
pub struct Play {
    #[command(flatten)]
    table: Table,
    /// Your side [default: row]
    #[arg(long, value_parser = ["row", "column"], ignore_case = true)]
    side: Option<String>,
    /// Stop after so many throws
    #[arg(long, value_name = "N", value_parser = numbers::size)]
    rounds: Option<usize>,
    /// The seed for its choices [default: a new one each time]
    #[arg(long, value_name = "N", value_parser = numbers::count)]
    seed: Option<u64>,
    /// Save the throws in a .csv file, which `habits` reads
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

impl Play {
    pub fn run(self) -> Result<(), Failure> {
        let files = files::open(self.out.as_slice(), FORMATS, &[self.table.game.clone().into()])?;
        let mut request = MatchRequest::default();
        request.game = self.table.request()?;
        let is_column = self.side.is_some_and(|side| side.eq_ignore_ascii_case("column"));
        request.side = Some(if is_column { "row" } else { "column" }.to_owned());
        request.seed = self.seed.unwrap_or_else(numbers::fresh_seed);
        let mut game = self.table.start(&request)?;
        let mut out = Sink::stdout(true);
        let mut input = io::stdin().lock();
        let mut rounds = Vec::new();
        game.notes.iter().for_each(|note| output::note(note));
        let mut say = |text: &str| out.say(text);
        say(&format!(
            "Throw {}, or the start of one.\nIt chooses before you type. Type quit to stop and see your habits.\n",
            game.signs().join(", ")
        ))?;
        let mut score = Score::default();
        while self.rounds.is_none_or(|most| rounds.len() < most) {
            game.throw();
            say(&format!("{}> ", rounds.len() + 1))?;
            let Some(line) = input::next_line(&mut input, &mut 0)? else { break };
            match game.answer(&line) {
                Ok(round) => {
                    say(&score.tell(&round))?;
                    rounds.push(round);
                }
                Err(_) if input::is_quit(&line) => break,
                Err(error) => say(&format!("{}.\n", error.message))?,
            }
        }
        say("\n")?;
        files::save(files, &rounds)?;
        game.habits(&rounds).map_or(Ok(()), |habits| output::show(&habits, false, habits_text))
    }
}
