//! The result of a review, as its JSON has it.

use schemars::JsonSchema;
use serde::Serialize;

use crate::{Choice, Verdict};

/// Every hand of some histories, and what was lost in them. Losses are in big blinds.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct ReviewResult {
    /// Always `kinkou-poker-review`.
    pub format: &'static str,
    /// The version of that format.
    pub version: u32,
    /// The biggest mistakes first, and otherwise as they were in the files.
    pub hands: Vec<ReviewedHand>,
    /// How many were judged.
    pub decisions: usize,
    /// The sum over the mistakes.
    pub ev_lost: f64,
    /// The kinds of mistake that were made, the dearest first.
    pub leaks: Vec<Leak>,
    /// What a reader should know.
    pub notes: Vec<String>,
}

/// The hands that a review under way has just judged.
#[derive(Clone, Debug, Default, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct ReviewPart {
    /// As they were in the files.
    pub hands: Vec<ReviewedHand>,
    /// How many hands the files hold in all.
    pub total: usize,
}

/// One hand. What could not be read or was not judged is `None`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct ReviewedHand {
    /// The file's name.
    pub file: String,
    /// Where the hand starts.
    pub line: usize,
    /// The room's number for it.
    pub id: Option<String>,
    /// In chips, in acting order.
    pub stacks: Option<Vec<f64>>,
    /// The small and the big blind.
    pub blinds: Option<[f64; 2]>,
    /// What every seat posted.
    pub ante: Option<f64>,
    /// What the big blind posted for the table.
    pub bb_ante: Option<f64>,
    /// The bounties that counted, in acting order.
    pub bounties: Option<Vec<f64>>,
    /// The seats that were taken to fold every hand, since their players were sitting out.
    pub sitting_out: Option<Vec<&'static str>>,
    /// The hero's name.
    pub hero: Option<String>,
    /// The hero's seat, such as `CO`.
    pub seat: Option<&'static str>,
    /// The hero's hand, such as `A7o`.
    pub hand: Option<&'static str>,
    /// `A` or `F` for each seat before the hero.
    pub history: Option<String>,
    /// The spot in words.
    pub title: Option<String>,
    /// The hero's effective stack, in big blinds.
    pub effective: Option<f64>,
    /// What the hero did.
    pub action: Option<Choice>,
    /// What the solver would do.
    pub best: Option<Choice>,
    /// The EV of all-in less that of folding, in big blinds.
    pub gain: Option<f64>,
    /// How far off that may be.
    pub error: Option<f64>,
    /// How the hero did.
    pub verdict: Verdict,
    /// What the choice lost, in big blinds.
    pub ev_lost: Option<f64>,
    /// The same in prize units, if there are prizes.
    pub prize_lost: Option<f64>,
    /// Whether the hand that was judged differs from the one that was played.
    pub approximate: bool,
    /// How it differs, in a phrase.
    pub doubt: Option<String>,
    /// Whether it was skipped because its history is wrong.
    pub broken: bool,
    /// Why it has its verdict.
    pub reason: String,
}

/// One kind of mistake.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Leak {
    /// In words.
    pub leak: &'static str,
    /// How often it was made.
    pub mistakes: usize,
    /// How often it could have been.
    pub chances: usize,
    /// What it lost in all.
    pub ev_lost: f64,
    /// The seat at which it lost most.
    pub worst_seat: &'static str,
}
