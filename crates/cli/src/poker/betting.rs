//! The flags that describe a betting tree.

use clap::{Args, ValueEnum};
use kinkou_api::poker::Betting;

use crate::failure::Failure;
use crate::numbers::{self, number};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Name {
    PushFold,
    Standard,
}

#[derive(Args, Clone)]
#[command(next_help_heading = "The tree")]
pub struct Tree {
    /// The standard tree adds limps, small raises and calls. Any flag below changes it
    /// [default: push-fold]
    #[arg(long, value_name = "NAME", ignore_case = true)]
    tree: Option<Name>,
    /// Sizes of the first raise in big blinds, or none; repeat as BTN=2.5 for one seat [standard: 2]
    #[arg(long, value_name = "SIZES")]
    open: Vec<String>,
    /// Sizes of the first raise after a limp; each further limper adds one [standard: 3]
    #[arg(long, value_name = "SIZES")]
    isolate: Vec<String>,
    /// Sizes of a later raise, in multiples of the bet that it faces [standard: none]
    #[arg(long, value_name = "SIZES")]
    reraise: Vec<String>,
    /// Who may limp [standard: sb]
    #[arg(long, value_name = "WHO", ignore_case = true, value_parser = ["none", "sb", "all"])]
    limp: Option<String>,
    /// Who may call a raise and keep chips behind [standard: closing]
    #[arg(long, value_name = "WHO", ignore_case = true, value_parser = ["none", "closing", "all"])]
    calls: Option<String>,
    /// The most raises short of all-in in a hand [standard: 1, or 2 with --reraise]
    #[arg(long, value_name = "N", value_parser = numbers::size)]
    max_raises: Option<usize>,
    /// Offer a raise only if it is below this share of the effective stack [standard: 0.5]
    #[arg(long, value_name = "SHARE", value_parser = number)]
    commit: Option<f64>,
    /// Value a flop with chips behind by a model of the later betting, or check it down
    /// [standard: realised]
    #[arg(long, value_name = "realised|checkdown")]
    flop: Option<String>,
    /// Add the limps, calls and raises of one history, such as CFR3.5
    #[arg(long, value_name = "HISTORY")]
    line: Option<String>,
}

impl Tree {
    /// The betting, or `None` for push-or-fold. `needs_tree` says that some other flag asks for a tree.
    pub fn betting(self, needs_tree: bool) -> Result<Option<Betting>, Failure> {
        let mut betting = Betting::default();
        betting.open = self.open;
        betting.isolate = self.isolate;
        betting.reraise = self.reraise;
        betting.limp = self.limp;
        betting.calls = self.calls;
        betting.max_raises = self.max_raises;
        betting.commit = self.commit;
        betting.flop = self.flop;
        betting.line = self.line;
        match (self.tree, needs_tree || betting != Betting::default()) {
            (Some(Name::PushFold), true) => Err(Failure::bad_input(
                "--tree",
                "push-fold has no limps, raises or flops for the other flags to change; leave it out",
            )),
            (Some(Name::Standard), _) | (None, true) => Ok(Some(betting)),
            (_, false) => Ok(None),
        }
    }
}
