//! `kinkou poker review`.

use std::path::PathBuf;

use clap::Args;
use kinkou_api::poker::{Lock, ReviewPart, ReviewRequest, ReviewResult};
use kinkou_api::{NumbersRequest, narrow};
use kinkou_render::poker::{review_csv, review_line, review_summary, review_text};

use super::ahead::Ahead;
use super::hand_files::HandFiles;
use crate::failure::Failure;
use crate::files::{self, Formats};
use crate::numbers::{self, big_blinds, with_notes};
use crate::sink::Sink;
use crate::{input, output, progress};

const EXAMPLES: &str = "Examples:
  kinkou poker review HandHistory/ --out night.json
  kinkou poker review night.zip --tournaments tournaments.csv
  kinkou poker review final-table.txt --payouts 500,300,200
  kinkou poker review bubble.txt --payouts 900,600,400,250x6 --left 12 --bounties 10
  kinkou poker review hand.phh --hero p4 --assume limp=30%";

/// A review of more hands prints each as it is judged, and then only a summary.
const MOST_IN_ONE_TABLE: usize = 50;
/// For the table of tournaments.
const MOST_MEGABYTES: u64 = 1;

const FORMATS: Formats<ReviewResult> =
    &[("json", output::json), ("csv", |result, out| review_csv(result, out))];

#[derive(Args)]
#[command(after_help = EXAMPLES, allow_negative_numbers = true)]
pub struct Review {
    /// Hand histories and tournament summaries from any of the main rooms, or folders or zips of them; - for
    /// standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// Whose decisions to judge [default: the player whose cards were dealt face up]
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    hero: Option<String>,
    /// Skip a decision if the hero's effective stack is over so many big blinds
    #[arg(long, value_name = "BB", value_parser = big_blinds)]
    #[arg(default_value_t = ReviewRequest::default().max_stack)]
    max_stack: f64,
    /// With push-fold, hands with limps and small raises are skipped [default: standard]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = ["standard", "push-fold"])]
    tree: Option<String>,
    /// The opponents' range when they limp, call, raise, reraise or go allin; may be repeated
    #[arg(long, value_name = "ACTION=RANGE", value_parser = assumption)]
    assume: Vec<Lock>,
    /// The seed for the deals
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = numbers::count)]
    seed: u64,
    /// Print one JSON document
    #[arg(long)]
    json: bool,
    /// Also write a .json or .csv file; may be repeated. `train --review` drills the mistakes in the JSON
    #[arg(long, value_name = "FILE")]
    out: Vec<PathBuf>,
    #[command(flatten)]
    ahead: Ahead,
    #[command(flatten)]
    prizes: Prizes,
}

#[derive(Args)]
#[command(next_help_heading = "What is played for")]
struct Prizes {
    /// A table with a row for each tournament or moment, and any of the columns tournament, from hand, from
    /// big blind, payouts, left, average, field, bounties, progressive and field bounty
    #[arg(long, value_name = "FILE")]
    tournaments: Option<PathBuf>,
    /// The prizes from first place down, for every hand. Without a field, the table is the final one
    #[arg(long, value_name = "A,B,...|FILE", allow_hyphen_values = true)]
    payouts: Option<String>,
    /// The stacks at other tables, in chips; 20bbx96 is 96 stacks of 20 big blinds
    #[arg(long, value_name = "A,B,...", allow_hyphen_values = true)]
    field: Option<String>,
    /// The players left at all tables; those elsewhere have this table's mean stack
    #[arg(long, value_name = "N", conflicts_with = "field")]
    left: Option<String>,
    /// For histories that print none: one bounty for all, or one for each seat in acting order
    #[arg(long, value_name = "A,B,...", allow_hyphen_values = true, alias = "bounty")]
    bounties: Option<String>,
    /// The mean bounty at other tables [default: this table's]
    #[arg(long, value_name = "X")]
    field_bounty: Option<String>,
    /// Half of a bounty is paid at once, and half goes on its winner's head [default: as the history shows]
    #[arg(long)]
    progressive: bool,
    /// A bounty is paid whole, whatever the history shows
    #[arg(long, conflicts_with = "progressive")]
    fixed_bounties: bool,
    /// Leave out the bounties, though there are prizes
    #[arg(long, conflicts_with = "progressive")]
    no_bounties: bool,
}

fn assumption(text: &str) -> Result<Lock, &'static str> {
    let text = narrow(text);
    let (action, range) =
        text.split_once('=').ok_or("write an action, then = and a range, such as limp=30%")?;
    Ok(Lock::new(action, range))
}

impl Review {
    pub fn run(self) -> Result<(), Failure> {
        let found = progress::doing("reading", || HandFiles::find(&self.files))?;
        let inputs: Vec<_> = found
            .paths
            .iter()
            .chain(&self.prizes.tournaments)
            .cloned()
            .chain(self.ahead.inputs())
            .collect();
        let files = files::open(&self.out, FORMATS, &inputs)?;
        let (mut request, notes) = self.prizes.request()?;
        request.future = self.ahead.future;
        request.endgame = self.ahead.endgame()?;
        request.hero = self.hero;
        request.tree = self.tree;
        request.assume = self.assume;
        request.max_stack = self.max_stack;
        request.seed = self.seed;

        let mut lines = Lines { is_wanted: !self.json, ..Lines::default() };
        let result = progress::watch(|status| {
            status.set_message("reading");
            request.run_on(|| found.read(), &mut |part| {
                status.suspend(|| lines.add(&part));
                status.set_message(format!("judged {} of {} hands", lines.done, part.total));
                // If nobody reads on, the work is still wanted for a file.
                lines.failure.is_none() || !files.is_empty()
            })
        });
        // With no result to carry them, these may be the very reason why there is none.
        found.unread.iter().filter(|_| result.is_err()).for_each(|note| output::note(note));
        let mut result = with_notes(result, notes, |result| &mut result.notes)
            .map_err(Failure::placing("files", "FILE"))?;
        result.notes.extend(found.unread);
        if let Some(failure) = lines.failure {
            return output::each([files::save(files, &result), Err(failure)]);
        }
        files::save_and_show(files, &result, self.json, |result, width| match lines.has_begun {
            true => format!("\n{}", review_summary(result, width)),
            false => review_text(result, width),
        })
    }
}

impl Prizes {
    /// The request, and notes on how the flags were read.
    fn request(self) -> Result<(ReviewRequest, Vec<String>), Failure> {
        let mut typed = NumbersRequest::default();
        numbers::set_payouts(&mut typed, &self.payouts)?;
        typed.left = self.left;
        typed.bounties = self.bounties;
        typed.field_bounty = self.field_bounty;
        let read = typed.run()?;

        let mut request = ReviewRequest::default();
        request.tournaments =
            self.tournaments.map(|path| input::text(&path, MOST_MEGABYTES)).transpose()?;
        request.payouts = read.payouts;
        request.field = self.field;
        request.left = read.left;
        request.bounties = read.bounties;
        request.field_bounty = read.field_bounty;
        request.progressive = self.progressive;
        request.fixed_bounties = self.fixed_bounties;
        request.no_bounties = self.no_bounties;
        Ok((request, read.notes))
    }
}

/// Prints the hands of a long review as they come.
#[derive(Default)]
struct Lines {
    is_wanted: bool,
    done: usize,
    /// A review of nothing but broken hands is refused, so their lines wait for one that is not.
    has_begun: bool,
    waiting: String,
    failure: Option<Failure>,
}

impl Lines {
    fn add(&mut self, part: &ReviewPart) {
        self.done += part.hands.len();
        if self.is_wanted && part.total > MOST_IN_ONE_TABLE && self.failure.is_none() {
            self.waiting.extend(part.hands.iter().map(review_line));
            self.has_begun |= part.hands.iter().any(|hand| !hand.broken);
            if self.has_begun {
                self.failure = Sink::stdout(true).say(&std::mem::take(&mut self.waiting)).err();
            }
        }
    }
}
