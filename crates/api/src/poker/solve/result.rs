//! The result of a solve, as its JSON has it.

use std::sync::Arc;

use indexmap::IndexMap;
use kinkou_poker::{Playbook, SeatResult, Solution, Table};
use kinkou_study::Stakes;
use schemars::JsonSchema;
use serde::Serialize;

use crate::poker::Outlook;

/// A strategy for every spot, with its certificate.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
#[schemars(rename = "PokerSolveResult")]
pub struct SolveResult {
    /// Always `kinkou-poker-solution`.
    pub format: &'static str,
    /// The version of that format.
    pub version: u32,
    /// Whether every regret and every common spot's error is within the target.
    pub converged: bool,
    /// Whether every deal was counted, as it is heads-up.
    pub exact: bool,
    /// The sets of hands that were dealt, in training and in judging.
    pub deals: u64,
    /// In big blinds per hand.
    pub target: f64,
    /// The table, as it was given.
    pub table: Stakes,
    /// The unit of `ev` and `gain`: `bb` or `prize`. Regrets and errors are always in big blinds.
    pub unit: &'static str,
    /// How many of that unit a big blind is worth. Zero if nothing is at stake.
    pub rate: f64,
    /// What a reader should know.
    pub notes: Vec<String>,
    /// In acting order.
    pub seats: Vec<Seat>,
    /// What the later hands change, if they were looked at.
    pub future: Option<Outlook>,
    /// The spots that were asked for, or else the first-in ones and the replies to a locked one.
    pub charts: Vec<Chart>,
    /// Every spot, by seat and then with folds before all-ins.
    pub spots: Vec<Spot>,
    #[serde(skip)]
    pub(super) solution: Arc<Solution>,
    #[serde(skip)]
    pub(super) seating: Table,
}

/// How one seat fares.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Seat {
    /// Such as `UTG` or `BB`.
    pub name: &'static str,
    /// In big blinds.
    pub stack: f64,
    /// Its mean change in chips, or its mean prize.
    pub ev: f64,
    /// The standard error of `ev`.
    pub ev_error: f64,
    /// What its best reply would gain outside its locked spots.
    pub regret: Regret,
    /// What its best reply would gain in its locked spots, in big blinds per hand, if it has any.
    pub lock_cost: Option<f64>,
    /// The history of its spot when everyone before it has folded, if it has one.
    pub first_in: Option<String>,
}

/// In big blinds per hand.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Regret {
    /// The best guess.
    pub estimate: f64,
    /// A bound. All seats' bounds hold together with 95% confidence.
    pub upper: f64,
}

/// The strategy in one spot.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Spot {
    /// Counted from 0.
    pub seat: usize,
    /// `A` or `F` for each earlier seat.
    pub history: String,
    /// The spot in words, such as `CO against UTG`.
    pub title: String,
    /// How often it comes up.
    pub reach: f64,
    /// A cautious estimate of what the best reply would gain here, in big blinds per visit.
    pub error: f64,
    /// Whether `error` is more than 20 times the target.
    pub rough: bool,
    /// Whether the hands near a decision were measured precisely. Asking for a spot makes it so.
    pub sharp: bool,
    /// Whether the strategy was given.
    pub locked: bool,
    /// This spot's part of its seat's `lock_cost`.
    pub lock_cost: Option<f64>,
    /// The hands that go all-in.
    pub range: String,
    /// The same with commas and no spaces, for pasting into other tools.
    pub range_commas: String,
    /// Their part of the 1,326 combinations.
    pub share: f64,
    /// The hands with which either action will do. Their gains are within 0.03 big blinds of zero, or 0.1
    /// behind two all-ins, or within their errors if the spot is not sharp.
    pub close: Vec<&'static str>,
    /// All 169 hands, row by row of the chart.
    pub hands: IndexMap<&'static str, Hand>,
}

/// The strategy with one hand in one spot.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Hand {
    /// The chance of going all-in.
    pub allin: f64,
    /// The EV of all-in less that of folding. `None` if the hand cannot be held there.
    pub gain: Option<f64>,
    /// The standard error of `gain`.
    pub gain_error: Option<f64>,
}

/// A spot as it is shown to a person.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Chart {
    /// Its place in `spots`.
    pub spot: usize,
    /// If given, the chart holds the hands that gain at least this much, not the strategy.
    pub min_gain: Option<f64>,
    /// The hands that the chart holds.
    pub range: String,
    /// The same with commas and no spaces, for pasting into other tools.
    pub range_commas: String,
    /// Their part of the 1,326 combinations.
    pub share: f64,
    /// The spot's close hands as a range, if it has any.
    pub close_range: Option<String>,
    /// The hand that was asked about.
    pub hand: Option<&'static str>,
    /// What to do with that hand, in a sentence.
    pub answer: Option<String>,
}

impl Seat {
    pub(in crate::poker) fn new(
        table: &Table,
        seat: usize,
        result: &SeatResult,
        first_in: Option<String>,
    ) -> Self {
        Self {
            name: table.name(seat),
            stack: table.stack(seat),
            ev: result.ev,
            ev_error: result.ev_error,
            regret: Regret { estimate: result.regret.estimate, upper: result.regret.upper },
            lock_cost: result.lock_cost,
            first_in,
        }
    }
}

impl Chart {
    /// How much of a hand the chart holds, from 0 to 1. None of one that cannot be held there.
    pub fn weight(&self, hand: &Hand) -> f64 {
        weight(hand, self.min_gain)
    }
}

pub(super) fn weight(hand: &Hand, min_gain: Option<f64>) -> f64 {
    hand.gain.map_or(0.0, |gain| min_gain.map_or(hand.allin, |least| f64::from(gain >= least)))
}

impl SolveResult {
    /// The strategy as a small text, from which `kinkou_poker::Playbook` gives a bot's actions.
    pub fn playbook(&self) -> String {
        Playbook::new(&self.seating, &self.solution).to_string()
    }

    /// The spot with this history.
    pub fn spot(&self, history: &str) -> Option<&Spot> {
        self.spots.iter().find(|spot| spot.history == history)
    }
}
