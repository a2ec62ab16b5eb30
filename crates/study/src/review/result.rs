//! The result of a review, as its JSON has it.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Choice, Future, JudgedOffer, Lock, Offer, Verdict};

pub(crate) const FORMAT: &str = "kinkou-poker-review";
pub(crate) const VERSION: u32 = 1;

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
    /// How many decisions were judged. A hand may have several.
    pub decisions: usize,
    /// The sum over the decisions that were mistakes.
    pub ev_lost: f64,
    /// The kinds of mistake that were made, the dearest first.
    pub leaks: Vec<Leak>,
    /// The kinds of spot in which they were made, the dearest first.
    pub spot_leaks: Vec<SpotLeak>,
    /// What was lost by seat, by depth and by situation.
    pub losses: Losses,
    /// As they came in the files.
    pub tournaments: Vec<ReviewedTournament>,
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

/// One hand. What could not be read or was not judged is `None`. Where a field is of one decision, it is of the
/// worst.
#[derive(Clone, Debug, Default, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct ReviewedHand {
    /// The file's name.
    pub file: String,
    /// Where the hand starts.
    pub line: usize,
    /// The room's number for it.
    pub id: Option<String>,
    /// The room's number for its tournament.
    pub tournament: Option<String>,
    /// Whether the bets come to the pot that the history gives.
    pub pot_matches: Option<bool>,
    /// In chips, in acting order.
    pub stacks: Option<Vec<f64>>,
    /// The small and the big blind.
    pub blinds: Option<[f64; 2]>,
    /// What every seat posted.
    pub ante: Option<f64>,
    /// What the big blind posted for the table.
    pub bb_ante: Option<f64>,
    /// What the chips were valued by, in a phrase.
    pub basis: Option<String>,
    /// The prizes that counted, as `--payouts` takes them.
    pub payouts: Option<String>,
    /// The stacks at other tables, as `--field` takes them.
    pub field: Option<String>,
    /// The bounties that counted, in acting order, or one for all.
    pub bounties: Option<Vec<f64>>,
    /// Whether they were progressive.
    pub progressive: bool,
    /// The mean bounty at other tables, if it was given.
    pub field_bounty: Option<f64>,
    /// How many later hands were played before ICM valued the stacks, or `all`.
    pub future: Option<Future>,
    /// The line that was added to the standard tree. It is `None` for push-or-fold.
    pub tree_line: Option<String>,
    /// The ranges that were assumed, and the folds of those who sat out.
    pub locks: Vec<Lock>,
    /// The seats that were taken to fold every hand, since their players were sitting out.
    pub sitting_out: Option<Vec<&'static str>>,
    /// The hero's name.
    pub hero: Option<String>,
    /// The hero's seat, such as `CO`.
    pub seat: Option<&'static str>,
    /// The hero's hand, such as `A7o`.
    pub hand: Option<&'static str>,
    /// The codes before the decision. In push-or-fold, that is `A` or `F` for each earlier seat.
    pub history: Option<String>,
    /// The spot in words.
    pub title: Option<String>,
    /// The hero's effective stack, in big blinds.
    pub effective: Option<f64>,
    /// What the hero did, if the choice was between folding and all-in.
    pub action: Option<Choice>,
    /// What the solver would do in such a choice.
    pub best: Option<Choice>,
    /// The EV of all-in less that of folding in such a choice, in big blinds.
    pub gain: Option<f64>,
    /// How far off that may be.
    pub error: Option<f64>,
    /// How the hero did.
    pub verdict: Verdict,
    /// What all the decisions lost, in big blinds.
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
    /// The hero's decisions that were judged, in order.
    pub decisions: Vec<ReviewedDecision>,
}

/// One decision of the hero's. Figures are in big blinds.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct ReviewedDecision {
    /// The codes before it.
    pub history: String,
    /// The spot in words.
    pub title: String,
    /// The hero's effective stack.
    pub effective: f64,
    /// The band of depths that holds it, such as `10-15`.
    pub depth: &'static str,
    /// What the hero faced.
    pub situation: Situation,
    /// What the hero did.
    pub played: Offer,
    /// The action with the highest EV.
    pub best: Offer,
    /// Every action, from the smallest to the largest.
    pub actions: Vec<JudgedOffer>,
    /// How far off the difference between the hero's action and the best other may be.
    pub error: f64,
    /// How the hero did.
    pub verdict: Verdict,
    /// What the action lost.
    pub ev_lost: f64,
}

/// The kinds of decision.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub enum Situation {
    /// Everybody before has folded.
    #[serde(rename = "first in")]
    FirstIn,
    /// Somebody has limped, and nobody has raised.
    #[serde(rename = "against a limp")]
    AgainstLimp,
    /// Somebody has raised, and nobody is all-in.
    #[serde(rename = "against a raise")]
    AgainstRaise,
    /// Somebody is all-in.
    #[serde(rename = "against an all-in")]
    AgainstAllIn,
    /// The hero has put chips in, and somebody has raised since.
    #[serde(rename = "after being raised")]
    SecondTurn,
}

impl fmt::Display for Situation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

/// One kind of spot in which mistakes were made.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct SpotLeak {
    /// The hero's seat.
    pub seat: &'static str,
    /// The band of effective stacks, in big blinds.
    pub depth: &'static str,
    /// What the hero faced.
    pub situation: Situation,
    /// How many mistakes were made there.
    pub mistakes: usize,
    /// How many decisions were.
    pub chances: usize,
    /// What the mistakes lost.
    pub ev_lost: f64,
}

/// The decisions, grouped in three ways. Each list has the dearest first.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Losses {
    /// By the hero's seat.
    pub seat: Vec<Loss>,
    /// By the band of effective stacks.
    pub depth: Vec<Loss>,
    /// By what the hero faced.
    pub situation: Vec<Loss>,
}

/// What was lost in one group of decisions.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Loss {
    /// What they have in common.
    pub name: String,
    /// How many were mistakes.
    pub mistakes: usize,
    /// How many there were.
    pub chances: usize,
    /// What the mistakes lost.
    pub ev_lost: f64,
}

/// One tournament's part of a review.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct ReviewedTournament {
    /// The room's number for it.
    pub id: String,
    /// How many of its hands were read.
    pub hands: usize,
    /// How many of those were judged in chips.
    pub in_chips: usize,
    /// How many were judged by ICM.
    pub by_icm: usize,
    /// What its mistakes lost.
    pub ev_lost: f64,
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
