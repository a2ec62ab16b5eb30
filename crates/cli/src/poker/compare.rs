//! `kinkou poker compare`.

use std::path::PathBuf;

use clap::parser::ValueSource;
use clap::{Args, Command, FromArgMatches};
use kinkou_api::poker::CompareRequest;
use kinkou_operations::poker::COMPARE;

use super::game::Game;
use super::table::check_converged;
use crate::failure::Failure;
use crate::numbers::with_notes;
use crate::{files, progress};

const EXAMPLES: &str = "Examples:
  kinkou poker compare --stacks 15,4,9,12 -- --payouts 50,30,20
  kinkou poker compare --stacks 10x4 --hero BB --vs CO -- --lock CO=random
  kinkou poker compare --stacks 15x3 -- --tree standard";

#[derive(Args)]
#[command(after_help = EXAMPLES, allow_negative_numbers = true)]
pub struct Compare {
    /// After --, the flags that the second game changes or adds
    #[arg(value_name = "CHANGES", last = true, required = true)]
    changes: Vec<String>,
    /// Print one JSON document
    #[arg(long)]
    json: bool,
    /// Also write a .json file
    #[arg(long, value_name = "FILE")]
    out: Vec<PathBuf>,
    #[command(flatten)]
    game: Game,
}

/// What may follow the `--`. The flags for the output are taken there too, since people put them last.
#[derive(Args)]
struct Second {
    #[arg(long)]
    json: bool,
    #[arg(long, value_name = "FILE")]
    out: Vec<PathBuf>,
    #[command(flatten)]
    game: Game,
}

impl Compare {
    pub fn run(self) -> Result<(), Failure> {
        let mut second = Second { json: self.json, out: self.out, game: self.game.clone() };
        second.change(&self.changes).map_err(|error| {
            let message = error.to_string();
            Failure::bad_input(
                "after --",
                message.lines().next().unwrap_or_default().trim_start_matches("error: "),
            )
        })?;
        let inputs = [self.game.table.inputs(), second.game.table.inputs()].concat();
        let files = files::open(&second.out, &files::only_json(), &inputs)?;
        let mut request = CompareRequest::default();
        let mut notes = Vec::new();
        for (side, game) in [(&mut request.first, self.game), (&mut request.second, second.game)] {
            let read;
            (*side, read) = game.request(false)?;
            notes.extend(read.into_iter().filter(|note| !notes.contains(note)).collect::<Vec<_>>());
        }
        let result =
            with_notes(progress::answer(&COMPARE, request), notes, |result| &mut result.notes)
                .map_err(Failure::placing("second", "after --"))?;
        files::save_and_show(files, &result, second.json, COMPARE.text)?;
        check_converged(result.solves.iter().all(|solve| solve.converged))
    }
}

impl Second {
    /// Changes only what the flags name, and so leaves out their defaults. Locks are added to the others.
    fn change(&mut self, flags: &[String]) -> Result<(), clap::Error> {
        let command = Self::augment_args_for_update(Command::new("compare"));
        let command =
            command.no_binary_name(true).allow_negative_numbers(true).disable_help_flag(true);
        let mut matches = command
            .mut_args(|flag| flag.requires(clap::builder::Resettable::Reset))
            .try_get_matches_from(flags)?;
        let is_default =
            |id: &&clap::Id| matches.value_source(id.as_str()) == Some(ValueSource::DefaultValue);
        for id in matches.ids().filter(is_default).cloned().collect::<Vec<_>>() {
            matches.try_clear_id(id.as_str()).expect("the matches have it");
        }
        let kept = std::mem::take(&mut self.game.lock);
        self.update_from_arg_matches(&matches)?;
        self.game.lock.splice(..0, kept);
        Ok(())
    }
}
