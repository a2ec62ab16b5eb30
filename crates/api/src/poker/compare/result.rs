//! The result of comparing two solves, as its JSON has it.

use kinkou_study::{Stakes, TreeTerms};
use schemars::JsonSchema;
use serde::Serialize;

use crate::poker::Seat;

/// Two solves, and how their charts differ. Each pair has the first solve's figure first.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
#[schemars(rename = "PokerCompareResult")]
pub struct CompareResult {
    /// The two games, with their certificates.
    pub solves: [ComparedSolve; 2],
    /// The spots that both have.
    pub spots: Vec<ComparedSpot>,
    /// What a reader should know.
    pub notes: Vec<String>,
}

/// One of the two solves.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct ComparedSolve {
    /// The table, as it was given.
    pub table: Stakes,
    /// The tree, or `None` for push-or-fold.
    pub tree: Option<TreeTerms>,
    /// Whether any range was locked.
    pub locked: bool,
    /// Whether it reached its target.
    pub converged: bool,
    /// The unit of the seats' EVs: `bb` or `prize`.
    pub unit: &'static str,
    /// In acting order.
    pub seats: Vec<Seat>,
}

/// One seat's decision in both solves.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct ComparedSpot {
    /// Its chart in each.
    pub charts: [ComparedChart; 2],
    /// The hands whose commonest action differs, row by row of the chart.
    pub changes: Vec<HandChange>,
    /// The same as ranges.
    pub ranges: Vec<RangeChange>,
}

/// One spot of one solve.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct ComparedChart {
    /// The spot in words.
    pub title: String,
    /// The codes before it.
    pub history: String,
    /// How often the seat does more than fold or check there.
    pub share: f64,
    /// Each hand's commonest kind of action, row by row of the chart: `fold`, `check`, `limp`, `call`,
    /// `raise` or `all-in`. It is `None` for a hand that is never held there.
    pub actions: Vec<Option<&'static str>>,
}

/// A hand that the two solves play differently.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct HandChange {
    /// Such as `A7o`.
    pub hand: &'static str,
    /// Its kind of action in each.
    pub actions: [&'static str; 2],
    /// In each: that action's EV less that of the best other kind, in big blinds.
    pub leads: [f64; 2],
    /// Whether it is close in both, so that the change means little.
    pub close: bool,
}

/// The hands that change in one way.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct RangeChange {
    /// Their kind of action in each solve.
    pub actions: [&'static str; 2],
    /// Whether they are close in both.
    pub close: bool,
    /// The hands.
    pub range: String,
    /// Their part of the 1,326 combinations.
    pub share: f64,
}
