//! `kinkou poker train`.

use std::path::PathBuf;

use clap::Args;
use kinkou_api::poker::TrainRequest;
use kinkou_render::poker::{feedback_text, scene_text, training_text};

use super::history_file::HistoryFile;
use super::play::{KEYS, ask};
use super::table::Terms;
use crate::failure::Failure;
use crate::numbers;
use crate::sink::Sink;
use crate::{output, progress};

#[derive(Args)]
#[command(allow_negative_numbers = true)]
#[command(after_help = "Example:\n  kinkou poker train --seats 9 --bb-ante 1 --history me.json")]
pub struct Train {
    /// Deal tables of 2 to 10 seats, with stacks from 3 to 20 big blinds
    #[arg(long, value_name = "N", value_parser = numbers::size, help_heading = "The game")]
    #[arg(default_value_t = TrainRequest::default().seats)]
    seats: usize,
    /// Practise this one table instead
    #[arg(long, value_name = "A,B,...", allow_hyphen_values = true)]
    #[arg(help_heading = "The game", conflicts_with = "seats")]
    stacks: Option<String>,
    #[command(flatten)]
    terms: Terms,
    /// Practise only this seat
    #[arg(long, value_name = "SEAT")]
    hero: Option<String>,
    /// Stop after so many questions
    #[arg(long, value_name = "N", value_parser = numbers::count)]
    hands: Option<u64>,
    /// Keep your totals and mistakes in this file, so that the mistakes come back next time
    #[arg(long, value_name = "FILE")]
    history: Option<PathBuf>,
    /// The seed for the questions [default: a new one each time]
    #[arg(long, value_name = "N", value_parser = numbers::count)]
    seed: Option<u64>,
}

impl Train {
    pub fn run(self) -> Result<(), Failure> {
        let mut request = TrainRequest::default();
        let (table, notes) = self.terms.request(self.stacks.as_deref())?;
        notes.iter().for_each(|note| output::note(note));
        request.table = table;
        request.seats = self.seats;

        request.table.hero = self.hero;
        request.table.seed = self.seed.unwrap_or_else(numbers::fresh_seed);
        let file = self.history.map(HistoryFile::open).transpose()?;
        let mut training = match &file {
            Some(file) => {
                request.history = file.read()?;
                request.start().map_err(|error| file.explain(error))?
            }
            None => request.start()?,
        };
        let mut out = Sink::stdout(true);
        let mut last = None;
        for number in 1..=self.hands.unwrap_or(u64::MAX) {
            let question = progress::follow(|watch| training.question(watch))?;
            let heading =
                format!("Question {number}{}", if question.again { ", once missed" } else { "" });
            out.say(if number == 1 { KEYS } else { "" })?;
            out.say(&format!("\n{}", scene_text(&heading, &question.scene, output::width())))?;
            let Some(choice) = ask(&mut out)? else { break };
            let feedback = last.insert(match &file {
                Some(file) => file.answer(&mut training, choice)?,
                None => training.answer(choice)?,
            });
            out.say(&feedback_text(feedback, output::width()))?;
        }
        last.map_or(Ok(()), |last| out.say(&format!("\n{}", training_text(&last, output::width()))))
    }
}
