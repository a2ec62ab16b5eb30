//! The largest stack at which each hand goes all-in.

use indexmap::IndexMap;
use kinkou_poker::{HandClass, History, Table};
use schemars::JsonSchema;
use serde::Serialize;

use super::{Depth, Fit};
use crate::{Stakes, hand_name, spot_title};

/// Heads-up gains are exact, so any gain counts that is above this, which a mixed hand may show.
const INDIFFERENT: f64 = 0.002;

/// A chart for every spot, over a range of equal stacks.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct BookResult {
    /// Always `kinkou-poker-book`.
    pub format: &'static str,
    /// The version of that format.
    pub version: u32,
    /// The table at its deepest.
    pub table: Stakes,
    /// The stacks that were solved, in big blinds.
    pub depths: Vec<f64>,
    /// Whether every depth reached its target.
    pub converged: bool,
    /// The largest bound on regret at any of them.
    pub regret: f64,
    /// The deals of all the solves.
    pub deals: u64,
    /// The places in `spots` of those to show a person.
    pub charts: Vec<usize>,
    /// Every spot, by seat and then with folds before all-ins.
    pub spots: Vec<BookSpot>,
    /// A new Power Number grid, if one was asked for.
    pub fit: Option<Fit>,
    /// What a reader should know about how the input was read.
    pub notes: Vec<String>,
}

/// One spot at every depth.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct BookSpot {
    /// The seat's name.
    pub seat: &'static str,
    /// `A` or `F` for each earlier seat.
    pub history: String,
    /// The spot in words.
    pub title: String,
    /// The depths at which it is rough.
    pub rough: Vec<f64>,
    /// All 169 hands, row by row of the chart.
    pub hands: IndexMap<&'static str, BookHand>,
}

/// One hand at every depth.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct BookHand {
    /// The largest depth at which it goes all-in at least half of the time.
    pub max_stack: Option<f64>,
    /// The first and last depth of each run below that in which it is clearly better to fold.
    pub gaps: Vec<[f64; 2]>,
}

pub(super) fn spot(table: &Table, history: History, depths: &[&Depth]) -> BookSpot {
    let found = depths.iter().filter_map(|depth| Some((depth.stack(), depth.spot(history)?)));
    let found: Vec<_> = found.collect();
    let close_within = if table.seats() == 2 { INDIFFERENT } else { history.close_within() };
    let line = |hand: HandClass| {
        let known = found.iter().filter_map(|(stack, spot)| Some((*stack, spot.hand(hand)?)));
        (hand_name(hand), summary(&known.collect::<Vec<_>>(), close_within))
    };
    BookSpot {
        seat: table.name(history.seat()),
        history: history.to_string(),
        title: spot_title(table, history),
        rough: found.iter().filter(|(_, spot)| spot.rough).map(|found| found.0).collect(),
        hands: HandClass::all().map(line).collect(),
    }
}

/// Sums up one hand from its stack, and its chance of all-in, gain and error, at each depth.
///
/// A close hand may go in and out of a range from one depth to the next. So a run of
/// folds counts as a gap only if folding is clearly better at one of its depths, and the all-ins
/// beyond such a run count only if all-in is clearly better at one of theirs.
fn summary(line: &[(f64, [f64; 3])], close_within: f64) -> BookHand {
    let pushes = |(_, [allin, ..]): &(f64, [f64; 3])| *allin >= 0.5;
    let is_clear =
        |(_, [_, gain, error]): &(f64, [f64; 3])| gain.abs() > (2.0 * error).max(close_within);
    let surely = line.iter().rposition(|depth| pushes(depth) && is_clear(depth)).unwrap_or(0);
    let end = line[surely..].iter().position(|depth| !pushes(depth) && is_clear(depth));
    let last = line[..end.map_or(line.len(), |end| surely + end)].iter().rposition(pushes);
    let runs = line[..last.unwrap_or(0)].split(pushes).filter(|run| run.iter().any(is_clear));
    BookHand {
        max_stack: last.map(|last| line[last].0),
        gaps: runs.map(|run| [run[0].0, run[run.len() - 1].0]).collect(),
    }
}
