//! `kinkou poker solve`.

use std::path::PathBuf;

use clap::Args;
use kinkou_api::poker::{SolveRequest, SolveResult, TreeRequest, TreeResult};
use kinkou_operations::poker::{SOLVE, TREE};
use kinkou_render::poker::{solve_csv, solve_sheet, tree_csv, tree_sheet};

use super::game::Game;
use crate::failure::Failure;
use crate::files::{self, Formats};
use crate::numbers::{number, with_notes};
use crate::{output, progress};

const EXAMPLES: &str = "Examples:
  kinkou poker solve --stacks 10,10
  kinkou poker solve --stacks 4500,9000,6200 --blinds 300/600 --bb-ante 600 --payouts 50,30,20
  kinkou poker solve --stacks 12,8,25,10 --field 20x96 --payouts 300,200,100,40x10 --bounties 10
  kinkou poker solve --stacks 3,12,9,6 --payouts 50,30,20 --future 2
  kinkou poker solve --stacks 10,10,10,10 --hero BB --vs CO --hand A7o
  kinkou poker solve --stacks 10,10,10 --lock BTN=random --hero SB --vs BTN --out sb.png
  kinkou poker solve --stacks 20x6 --bb-ante 1 --tree standard --spot \"BB vs CO raise\"
  kinkou poker solve --stacks 15,15 --open 2,2.5 --push-fold-cost";

const FORMATS: Formats<SolveResult> = &[
    ("json", output::json),
    ("csv", |result, out| solve_csv(result, out)),
    ("svg", |result, out| files::svg(&solve_sheet(result), out)),
    ("png", |result, out| files::png(&solve_sheet(result), out)),
    ("playbook", |result, out| out.write_all(result.playbook().as_bytes())),
];

const TREE_FORMATS: Formats<TreeResult> = &[
    ("json", output::json),
    ("csv", |result, out| tree_csv(result, out)),
    ("svg", |result, out| files::svg(&tree_sheet(result), out)),
    ("png", |result, out| files::png(&tree_sheet(result), out)),
    ("playbook", |result, out| out.write_all(result.playbook().as_bytes())),
];

#[derive(Args)]
#[command(after_help = EXAMPLES, allow_negative_numbers = true)]
pub struct Solve {
    #[command(flatten)]
    game: Game,
    /// Answer for one hand, such as A7o, in a sentence
    #[arg(long, help_heading = "What to show")]
    hand: Option<String>,
    /// Show only the hands whose all-in gains at least this much, in big blinds or in prizes
    #[arg(long, value_name = "X", value_parser = number, help_heading = "What to show")]
    min_gain: Option<f64>,
    /// Write ranges with commas and no spaces, for pasting into other tools
    #[arg(long, help_heading = "What to show")]
    commas: bool,
    /// Print one JSON document, with every spot
    #[arg(long, help_heading = "What to show")]
    json: bool,
    /// Also write a .json, .csv, .svg, .png or .playbook file; may be repeated
    #[arg(long, value_name = "FILE", help_heading = "What to show")]
    out: Vec<PathBuf>,

    /// Also show what each seat loses by playing only push-or-fold, which takes a solve for each
    #[arg(long, help_heading = "The tree")]
    push_fold_cost: bool,
}

impl Solve {
    pub fn run(self) -> Result<(), Failure> {
        let inputs = self.game.table.inputs();
        let (game, notes) = self.game.request(self.push_fold_cost)?;
        let mut request = game.table;
        request.hand = self.hand;
        request.min_gain = self.min_gain;

        let shown = Shown { notes, commas: self.commas, json: self.json, out: self.out, inputs };
        let Some(betting) = game.betting else { return shown.push_fold(request) };
        let mut tree = TreeRequest::default();
        tree.table = request;
        tree.betting = betting;
        tree.push_fold_cost = self.push_fold_cost;
        shown.tree(tree)
    }
}

/// How a result is shown and saved.
struct Shown {
    /// On how the flags were read.
    notes: Vec<String>,
    commas: bool,
    json: bool,
    out: Vec<PathBuf>,
    inputs: Vec<PathBuf>,
}

impl Shown {
    fn push_fold(self, request: SolveRequest) -> Result<(), Failure> {
        let is_timed = request.max_seconds.is_some();
        let files = files::open(&self.out, FORMATS, &self.inputs)?;
        let mut result =
            with_notes(progress::answer(&SOLVE, request), self.notes, |result| &mut result.notes)?;
        if self.commas {
            result.spots.iter_mut().for_each(|spot| spot.range.clone_from(&spot.range_commas));
            result.charts.iter_mut().for_each(|chart| chart.range.clone_from(&chart.range_commas));
        }
        files::save_and_show(files, &result, self.json, SOLVE.text)?;
        check(result.converged, result.exact && !is_timed)
    }

    fn tree(self, request: TreeRequest) -> Result<(), Failure> {
        let is_timed = request.table.max_seconds.is_some();
        let files = files::open(&self.out, TREE_FORMATS, &self.inputs)?;
        let mut result =
            with_notes(progress::answer(&TREE, request), self.notes, |result| &mut result.notes)?;
        if self.commas {
            let actions = result.charts.iter_mut().flat_map(|chart| &mut chart.actions);
            actions.for_each(|action| action.range.clone_from(&action.range_commas));
        }
        files::save_and_show(files, &result, self.json, TREE.text)?;
        check(
            result.converged && result.push_fold.iter().all(|cost| cost.converged),
            result.exact && !is_timed,
        )
    }
}

/// `is_unlimited` says that neither deals nor time can have cut the solve short.
fn check(converged: bool, is_unlimited: bool) -> Result<(), Failure> {
    match converged {
        true => Ok(()),
        false if is_unlimited => Err(Failure::Inaccurate(
            "the target is finer than the solver can reach; the bounds that are shown still hold",
        )),
        false => Err(Failure::Inaccurate(
            "the target was not reached; the bounds that are shown still hold. Allow more with \
             --max-deals or --max-seconds, or raise --target",
        )),
    }
}
