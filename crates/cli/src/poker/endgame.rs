//! `kinkou poker endgame`.

use std::fs;
use std::path::{Path, PathBuf};

use clap::Args;
use kinkou_api::poker::{EndgameRequest, EndgameResult, EndgameStage};
use kinkou_api::{InputError, NumbersRequest, Watch};
use kinkou_render::poker::{endgame_csv, endgame_sheet, endgame_text};

use super::ahead::MOST_MEGABYTES;
use crate::failure::Failure;
use crate::files::{self, Formats};
use crate::numbers::{self, number, with_notes};
use crate::sink::Sink;
use crate::{input, output, progress};

const EXAMPLES: &str = "Examples:
  kinkou poker endgame --players 3 --chips 13500 --blinds 300/600 --payouts 50,30,20 --step 300 --out three.json
  kinkou poker solve --stacks 4500,4500,4500 --blinds 300/600 --endgame three.json

With --out, the work so far is kept in FILE.draft, and the same command resumes from there.";

const FORMATS: Formats<EndgameResult> = &[
    ("json", output::json),
    ("csv", |result, out| endgame_csv(result, out)),
    ("svg", |result, out| files::svg(&endgame_sheet(result), out)),
    ("png", |result, out| files::png(&endgame_sheet(result), out)),
];

#[derive(Args)]
#[command(after_help = EXAMPLES, allow_negative_numbers = true)]
pub struct Endgame {
    /// The players who are left, from 2 to 4
    #[arg(long, value_name = "N", value_parser = numbers::size, help_heading = "The game")]
    players: usize,
    /// All their chips together
    #[arg(long, value_name = "X", help_heading = "The game")]
    chips: String,
    /// The blinds, which set the unit of chips and antes, and never rise
    #[arg(long, value_name = "SB/BB", allow_hyphen_values = true)]
    #[arg(help_heading = "The game", default_value = "0.5/1")]
    blinds: String,
    /// An ante that every seat posts
    #[arg(long, value_name = "X", help_heading = "The game")]
    ante: Option<String>,
    /// An ante that the big blind posts for the table
    #[arg(long, value_name = "X", help_heading = "The game")]
    bb_ante: Option<String>,
    /// The prizes from first place down, or a lobby's table of them
    #[arg(long, value_name = "A,B,...|FILE", allow_hyphen_values = true, required = true)]
    #[arg(help_heading = "The game")]
    payouts: Option<String>,
    /// Solve the stacks that are whole multiples of this [default: the small blind, or more if that would take long]
    #[arg(long, value_name = "X")]
    step: Option<String>,
    /// The most that any player may be able to gain, in prizes [default: 0.05% of them]
    #[arg(long, value_name = "X", value_parser = number)]
    target: Option<f64>,
    /// The seed for the deals
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = numbers::count)]
    seed: u64,
    /// Print one JSON document, with every state
    #[arg(long)]
    json: bool,
    /// Also write a .json, .csv, .svg or .png file; may be repeated
    #[arg(long, value_name = "FILE")]
    out: Vec<PathBuf>,
}

impl Endgame {
    pub fn run(self) -> Result<(), Failure> {
        let (request, notes) = self.request()?;
        let notes = with_notes(request.size().map(|_| Vec::new()), notes, |notes| notes)?;
        let files = files::open(&self.out, FORMATS, &[])?;
        let draft = self.out.first().map(|path| path.with_added_extension("draft"));
        let mut result = progress::follow(|watch| solve(&request, draft.as_deref(), watch))?;
        result.notes.splice(..0, notes);

        let saved = files::save(files, &result);
        if let Some(draft) = draft.filter(|_| saved.is_ok()) {
            // One that is left behind does no harm: the next run would only repeat its last round.
            fs::remove_file(draft).ok();
        }
        output::each([saved, output::show(&result, self.json, endgame_text)])?;
        result.converged.then_some(()).ok_or(Failure::Inaccurate(
            "the target was not reached; the bound that is shown still holds. Raise --target",
        ))
    }

    /// The request, and notes on how the flags were read.
    fn request(&self) -> Result<(EndgameRequest, Vec<String>), Failure> {
        let mut typed = NumbersRequest::default();
        typed.chips = Some(self.chips.clone());
        typed.step = self.step.clone();
        typed.blinds = Some(self.blinds.clone());
        typed.ante = self.ante.clone();
        typed.bb_ante = self.bb_ante.clone();
        numbers::set_payouts(&mut typed, &self.payouts)?;
        let read = typed.run()?;

        let mut request = EndgameRequest::default();
        request.players = self.players;
        request.chips = read.chips.unwrap_or_default();
        request.step = read.step;
        request.blinds = read.blinds.unwrap_or(request.blinds);
        request.ante = read.ante.unwrap_or(0.0);
        request.bb_ante = read.bb_ante.unwrap_or(0.0);
        request.payouts = read.payouts.unwrap_or_default();
        request.target = self.target;
        request.seed = self.seed;
        Ok((request, read.notes))
    }
}

/// With a `path`, it starts from the draft there if there is one, and saves each new one.
fn solve(
    request: &EndgameRequest,
    path: Option<&Path>,
    watch: Watch<'_>,
) -> Result<EndgameResult, Failure> {
    let Some(path) = path else { return Ok(request.run(watch)?) };
    let mut draft = if path.exists() {
        let refuse = |error: InputError| {
            let advice = "Nothing was changed; remove the file, or name another with --out";
            Failure::bad_input(path.display(), format_args!("{}. {advice}", error.message))
        };
        let draft = request.resume(&input::text(path, MOST_MEGABYTES)?).map_err(refuse)?;
        output::note(&format!("resuming from {}", path.display()));
        draft
    } else {
        request.start(watch)?
    };
    loop {
        Sink::file("--out", path)?.save(|out| output::json(&draft, out))?;
        match draft.next(watch)? {
            EndgameStage::Draft(next) => draft = next,
            EndgameStage::Result(result) => return Ok(result),
        }
    }
}
