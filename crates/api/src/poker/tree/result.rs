//! The result of solving a tree, as version 2 of the solution's JSON has it.

use std::sync::Arc;

use kinkou_poker::tree::{Tree, TreePlaybook, TreeSolution};
use kinkou_study::{PushFoldCost, Stakes, TreeTerms};
use schemars::JsonSchema;
use serde::Serialize;

use super::{TreeHand, TreeHands};
use crate::poker::{Outlook, Seat};

/// A strategy for every spot of a betting tree, with its certificate.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct TreeResult {
    /// Always `kinkou-poker-solution`.
    pub format: &'static str,
    /// The version of that format, which is 2 for a tree.
    pub version: u32,
    /// Whether every regret and every common spot's error is within the target.
    pub converged: bool,
    /// Whether every deal was counted, as it is heads-up.
    pub exact: bool,
    /// The sets of hands that were dealt.
    pub deals: u64,
    /// In big blinds per hand.
    pub target: f64,
    /// The table, as it was given.
    pub table: Stakes,
    /// The tree, as it was understood. The certificate is for this tree and its way of valuing a flop.
    pub tree: TreeTerms,
    /// How often a flop is seen with chips behind.
    pub flop_seen: f64,
    /// The unit of `ev` and `gains`: `bb` or `prize`. Regrets and errors are always in big blinds.
    pub unit: &'static str,
    /// How many of that unit a big blind is worth. Zero if nothing is at stake.
    pub rate: f64,
    /// What a reader should know.
    pub notes: Vec<String>,
    /// In acting order.
    pub seats: Vec<Seat>,
    /// By seat, if it was asked for: what playing only push-or-fold would cost.
    pub push_fold: Vec<PushFoldCost>,
    /// What the later hands change, if they were looked at.
    pub future: Option<Outlook>,
    /// The spots that were asked for, or else the first-in ones.
    pub charts: Vec<TreeChart>,
    /// Every spot, depth first from the first decision.
    pub spots: Vec<TreeSpot>,
    #[serde(skip)]
    pub(super) solved: (Arc<Tree>, Arc<TreeSolution>),
}

/// The strategy in one spot of a tree.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct TreeSpot {
    /// Counted from 0.
    pub seat: usize,
    /// The codes of the actions before it, such as `FFR2`.
    pub history: String,
    /// The spot in words, such as `BB against CO's raise to 2`.
    pub title: String,
    /// The big blinds in the middle, with the bets.
    pub pot: f64,
    /// How often it comes up.
    pub reach: f64,
    /// A cautious estimate of what the best reply would gain here, in big blinds per visit.
    pub error: f64,
    /// Whether `error` is more than 20 times the target.
    pub rough: bool,
    /// Whether the hands near a decision were measured precisely. Asking for a spot makes it so.
    pub sharp: bool,
    /// Whether any of its actions is locked.
    pub locked: bool,
    /// What lifting its locks would gain here, in big blinds per hand.
    pub lock_cost: Option<f64>,
    /// From the smallest to the largest.
    pub actions: Vec<TreeAction>,
    /// The hands that get here and whose two best actions are within 0.03 big blinds, or 0.1 behind two
    /// all-ins, or within their errors if the spot is not sharp.
    pub close: Vec<&'static str>,
    /// All 169 hands, row by row of the chart.
    pub hands: TreeHands,
}

/// One action of a spot.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct TreeAction {
    /// `F`, `C`, `A`, or a raise such as `R2.5`.
    pub code: String,
    /// The seat's bet afterwards, in big blinds.
    pub to: f64,
    /// The place in `spots` of the following spot, if anybody has a decision left.
    pub next: Option<usize>,
    /// `fold`, `check`, `limp`, `call`, `raise` or `all-in`. A call for all the chips is `all-in`.
    pub kind: &'static str,
    /// The action in words, such as `raise to 2.5`.
    pub name: String,
    /// How often it is taken there.
    pub frequency: f64,
    /// Whether its range was given.
    pub locked: bool,
}

/// A spot of a tree as it is shown to a person.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct TreeChart {
    /// Its place in `spots`.
    pub spot: usize,
    /// If given, a hand is shown with its best action if that gains this much, and else with the first.
    pub min_gain: Option<f64>,
    /// Parallel to the spot's actions.
    pub actions: Vec<ChartAction>,
    /// The spot's close hands as a range, if it has any.
    pub close_range: Option<String>,
    /// The hand that was asked about.
    pub hand: Option<&'static str>,
    /// What to do with that hand, in a sentence.
    pub answer: Option<String>,
}

/// The hands that a chart shows for one action, among those with which the seat gets there.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct ChartAction {
    /// The hands, each with its chance of the action.
    pub range: String,
    /// The same with commas and no spaces, for pasting into other tools.
    pub range_commas: String,
    /// Their part of the seat's range.
    pub share: f64,
}

impl TreeChart {
    /// How much of a hand the chart shows under each action.
    pub fn weights(&self, hand: &TreeHand) -> Vec<f64> {
        let Some(least) = self.min_gain else { return hand.chances.clone() };
        let places = 0..hand.gains.len();
        let best = places.clone().skip(1).max_by(|&a, &b| hand.gains[a].total_cmp(&hand.gains[b]));
        let shown = best.filter(|&best| hand.gains[best] >= least).unwrap_or(0);
        places.map(|place| f64::from(place == shown)).collect()
    }
}

impl TreeResult {
    /// The strategy as a small text, from which `kinkou_poker::tree::TreePlaybook` gives a bot's actions.
    pub fn playbook(&self) -> String {
        TreePlaybook::new(&self.solved.0, &self.solved.1).to_string()
    }

    /// The spot that a history or some words name.
    pub fn spot(&self, name: &str) -> Option<&TreeSpot> {
        self.solved.0.find(name).ok().map(|spot| &self.spots[spot])
    }
}
