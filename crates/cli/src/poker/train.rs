//! `kinkou poker train`.

use std::io;
use std::path::PathBuf;

use clap::{Arg, Args};
use kinkou_api::poker::{Offer, TrainRequest};
use kinkou_render::poker::{feedback_text, scene_text, training_text};

use super::betting::Tree;
use super::history_file::HistoryFile;
use super::play::{KEYS, ask};
use super::table::Terms;
use crate::failure::Failure;
use crate::numbers;
use crate::sink::Sink;
use crate::{input, output, progress};

/// For a saved review.
const MOST_MEGABYTES: u64 = 500;
const TREE_KEYS: &str = "Type the letters in brackets, or quit to stop.\n";

#[derive(Args)]
#[command(allow_negative_numbers = true)]
#[command(
    after_help = "Examples:\n  kinkou poker train --seats 9 --bb-ante 1 --history me.json\n  kinkou poker train --review night.json --leak 1"
)]
#[command(mut_args = apart_from_review)]
pub struct Train {
    /// Deal tables of 2 to 10 seats, with stacks from 3 to 20 big blinds, or in a tree 8 to 30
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
    /// Drill the spots of the mistakes in a review that was saved as JSON
    #[arg(long, value_name = "FILE", conflicts_with_all = ["hero", "Tree"])]
    review: Option<PathBuf>,
    /// Drill only this one of the review's dearest spots
    #[arg(long, value_name = "N", value_parser = numbers::size, requires = "review")]
    leak: Option<usize>,
    /// Stop after so many questions
    #[arg(long, value_name = "N", value_parser = numbers::count)]
    hands: Option<u64>,
    /// Keep your totals and mistakes in this file, so that the mistakes come back next time
    #[arg(long, value_name = "FILE")]
    history: Option<PathBuf>,
    /// The seed for the questions [default: a new one each time]
    #[arg(long, value_name = "N", value_parser = numbers::count)]
    seed: Option<u64>,
    #[command(flatten)]
    tree: Tree,
}

/// A drill takes its games from the review, so no flag may describe one.
fn apart_from_review(flag: Arg) -> Arg {
    match flag.get_help_heading() {
        Some("The game" | "Later hands") => flag.conflicts_with("review"),
        _ => flag,
    }
}

impl Train {
    pub fn run(self) -> Result<(), Failure> {
        let mut request = TrainRequest::default();
        let (table, notes) = self.terms.request(self.stacks.as_deref())?;
        notes.iter().for_each(|note| output::note(note));
        request.table = table;
        request.seats = self.seats;
        request.betting = self.tree.betting(false)?;
        request.review = self.review.map(|path| input::text(&path, MOST_MEGABYTES)).transpose()?;
        request.leak = self.leak;
        let keys =
            if request.betting.is_some() || request.review.is_some() { TREE_KEYS } else { KEYS };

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
            out.say(if number == 1 { keys } else { "" })?;
            out.say(&format!("\n{}", scene_text(&heading, &question.scene, output::width())))?;
            let Some(answer) = ask_among(&question.offers, &mut out)? else { break };
            let feedback = last.insert(match &file {
                Some(file) => file.answer(&mut training, &answer)?,
                None => training.answer_in_words(&answer)?,
            });
            out.say(&feedback_text(feedback, output::width()))?;
        }
        last.map_or(Ok(()), |last| out.say(&format!("\n{}", training_text(&last, output::width()))))
    }
}

/// Asks until one of the offers is named or, without any, for all-in or fold. `None` if the person quits.
fn ask_among(offers: &[Offer], out: &mut Sink) -> Result<Option<String>, Failure> {
    if offers.is_empty() {
        return Ok(ask(out)?.map(|choice| choice.to_string()));
    }
    let keys: Vec<_> = offers
        .iter()
        .map(|offer| format!("{} [{}]", offer.name, offer.code.to_lowercase()))
        .collect();
    loop {
        out.say(&format!("{}? ", keys.join(", ")))?;
        let line =
            input::next_line(&mut io::stdin().lock(), &mut 0)?.filter(|line| !input::is_quit(line));
        match line
            .map(|line| Offer::find(offers, &line).map(|offer| offer.code.clone()))
            .transpose()
        {
            Ok(code) => return out.say("\n").map(|()| code),
            Err(_) => out.say(TREE_KEYS)?,
        }
    }
}
