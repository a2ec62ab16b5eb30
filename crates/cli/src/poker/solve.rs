//! `kinkou poker solve`.

use std::path::PathBuf;

use clap::Args;
use kinkou_api::narrow;
use kinkou_api::poker::{Lock, SolveRequest, SolveResult};
use kinkou_render::grouped;
use kinkou_render::poker::{solve_csv, solve_sheet, solve_text};

use crate::failure::Failure;
use crate::numbers::{self, Numbers, number};
use crate::output::{self, Sink};
use crate::progress;

const EXAMPLES: &str = "Examples:
  kinkou poker solve --stacks 10,10
  kinkou poker solve --stacks 4500,9000,6200 --blinds 300/600 --bb-ante 600 --payouts 50,30,20
  kinkou poker solve --stacks 10,10,10,10 --hero BB --vs CO --hand A7o
  kinkou poker solve --stacks 10,10,10 --lock BTN=random --hero SB --vs BTN --out sb.png";

#[derive(Clone, Copy)]
enum Format {
    Json,
    Csv,
    Svg,
    Png,
}

const FORMATS: [(&str, Format); 4] =
    [("json", Format::Json), ("csv", Format::Csv), ("svg", Format::Svg), ("png", Format::Png)];

#[derive(Args)]
#[command(after_help = EXAMPLES, allow_negative_numbers = true)]
pub struct Solve {
    /// 2 to 10 stacks in acting order, before any posting; the last two are the blinds'
    #[arg(long, value_name = "A,B,...", value_parser = numbers::list, allow_hyphen_values = true)]
    #[arg(help_heading = "The game")]
    stacks: Numbers,
    /// The blinds, which set the unit of stacks and antes
    #[arg(long, value_name = "SB/BB", value_parser = numbers::blinds, allow_hyphen_values = true)]
    #[arg(help_heading = "The game", default_value = "0.5/1")]
    blinds: [f64; 2],
    /// An ante that every seat posts
    #[arg(long, value_name = "X", value_parser = number, help_heading = "The game")]
    ante: Option<f64>,
    /// An ante that the big blind posts for the table
    #[arg(long, value_name = "X", value_parser = number, help_heading = "The game")]
    bb_ante: Option<f64>,
    /// The prizes from first place down, for ICM instead of chip EV
    #[arg(long, value_name = "A,B,...", value_parser = numbers::prizes, allow_hyphen_values = true)]
    #[arg(help_heading = "The game")]
    payouts: Option<Numbers>,
    /// Fix a seat's spots, or a history with ? for either letter, to a range; may be repeated
    #[arg(long, value_name = "HISTORY|SEAT=RANGE", value_parser = lock, help_heading = "The game")]
    lock: Vec<Lock>,

    /// Show and refine a spot: A or F for each earlier seat, or `first`; may be repeated
    #[arg(long, value_name = "HISTORY", help_heading = "What to show")]
    spot: Vec<String>,
    /// Show and refine this seat's spot
    #[arg(long, value_name = "SEAT", help_heading = "What to show")]
    hero: Option<String>,
    /// The seats that are all-in before the hero
    #[arg(long, value_name = "SEAT,...", value_delimiter = ',', requires = "hero")]
    #[arg(help_heading = "What to show")]
    vs: Vec<String>,
    /// Answer for one hand, such as A7o, in a sentence
    #[arg(long, help_heading = "What to show")]
    hand: Option<String>,
    /// Show only the hands whose all-in gains at least this much, in big blinds or in prizes
    #[arg(long, value_name = "X", value_parser = number, help_heading = "What to show")]
    min_gain: Option<f64>,
    /// Print one JSON document, with every spot
    #[arg(long, help_heading = "What to show")]
    json: bool,
    /// Also write a .json, .csv, .svg or .png file; may be repeated
    #[arg(long, value_name = "FILE", help_heading = "What to show")]
    out: Vec<PathBuf>,

    /// The most that any seat may be able to gain, in big blinds per hand
    #[arg(long, value_name = "BB", value_parser = number, allow_hyphen_values = true)]
    #[arg(help_heading = "When to stop", default_value_t = SolveRequest::default().target)]
    target: f64,
    /// Stop within this many deals
    #[arg(long, value_name = "N", value_parser = numbers::count, help_heading = "When to stop")]
    #[arg(default_value_t = SolveRequest::default().max_deals)]
    max_deals: u64,
    /// Stop at about this time
    #[arg(long, value_name = "S", value_parser = number, help_heading = "When to stop")]
    max_seconds: Option<f64>,

    /// The seed for the deals
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = numbers::count)]
    seed: u64,
    /// Leave the processor's vector extensions unused. The answer is the same
    #[arg(long)]
    portable: bool,
}

fn lock(text: &str) -> Result<Lock, &'static str> {
    let text = narrow(text);
    let (spots, range) = text.split_once('=').ok_or(
        "write a seat or a history, then = and a range, such as BTN=random or 'FA=22+ A2s+'",
    )?;
    Ok(Lock::new(spots, range))
}

impl Solve {
    pub fn run(self) -> Result<(), Failure> {
        let mut job = self.request().start()?;
        let files = output::files(&self.out, &FORMATS)?;
        let result = progress::watch(|status| {
            while let Some(now) = job.step() {
                let stage = if now.judging { "judging" } else { "training" };
                status.set_message(format!("{stage}, {} deals", grouped(now.deals)));
            }
            job.finish()
        });
        let saved = output::each(files.into_iter().map(|file| save(&result, file)));
        output::each([saved, output::show(&result, self.json, solve_text)])?;
        match result.converged {
            true => Ok(()),
            false if result.exact && self.max_seconds.is_none() => Err(Failure::Inaccurate(
                "the target is finer than the solver can reach; the bounds that are shown still hold",
            )),
            false => Err(Failure::Inaccurate(
                "the target was not reached; the bounds that are shown still hold. Allow more with \
                 --max-deals or --max-seconds, or raise --target",
            )),
        }
    }

    fn request(&self) -> SolveRequest {
        let narrowed = |texts: &[String]| texts.iter().map(|text| narrow(text)).collect();
        let mut request = SolveRequest::default();
        request.stacks = self.stacks.0.clone();
        request.blinds = self.blinds;
        request.ante = self.ante.unwrap_or(0.0);
        request.bb_ante = self.bb_ante.unwrap_or(0.0);
        request.payouts = self.payouts.clone().map(|prizes| prizes.0);
        request.locks = self.lock.clone();
        request.target = self.target;
        request.max_deals = self.max_deals;
        request.max_seconds = self.max_seconds;
        request.seed = self.seed;
        request.portable = self.portable;
        request.spots = narrowed(&self.spot);
        request.hero = self.hero.as_deref().map(narrow);
        request.vs = narrowed(&self.vs);
        request.hand = self.hand.as_deref().map(narrow);
        request.min_gain = self.min_gain;
        request
    }
}

fn save(result: &SolveResult, (format, file): (Format, Sink)) -> Result<(), Failure> {
    file.save(|out| match format {
        Format::Json => output::json(result, out),
        Format::Csv => solve_csv(result, out),
        Format::Svg => out.write_all(solve_sheet(result).svg().as_bytes()),
        Format::Png => output::png(&solve_sheet(result), out),
    })
}
