//! What a review has found out about one hand, before any of it is put into words.

use kinkou_history::Entry;
use kinkou_poker::HandClass;
use kinkou_poker::tree::{Code, Verb};

use super::assumed::Play;
use super::prizes::Basis;
use super::reason::{Approximation, Skip};
use super::{ReviewedDecision, Situation};
use crate::{Choice, Future, Lock, TableSetup, ValuationSetup};

/// A hand of a file, with its verdict or the reason why it has none.
pub struct Hand<'a> {
    pub file: &'a str,
    pub entry: &'a Entry,
    pub facts: Facts<'a>,
    pub outcome: Result<Judgement, Skip<'a>>,
}

/// What is known of a hand. One that is skipped has whatever was found before the reason arose.
#[derive(Default)]
pub struct Facts<'a> {
    /// In chips.
    pub table: Option<TableSetup>,
    pub hero: Option<Hero<'a>>,
    /// The hero's first decision, if the hand was push-or-fold up to there.
    pub decision: Option<Decision>,
}

/// The player whose decisions are judged.
pub struct Hero<'a> {
    pub name: &'a str,
    /// Such as `CO`.
    pub seat: &'static str,
    /// `None` if the history does not show the cards.
    pub hand: Option<HandClass>,
}

/// A push-or-fold spot, and what the hero did there.
pub struct Decision {
    pub history: String,
    /// What results call that spot.
    pub title: String,
    /// The effective stack, in big blinds.
    pub effective: f64,
    pub choice: Choice,
}

/// The betting up to the hero's last decision.
pub struct Played {
    /// Whether it needs a tree, or is push-or-fold.
    pub has_tree: bool,
    /// The history, with that decision.
    pub codes: Vec<Code>,
    pub steps: Vec<Step>,
    /// The line of the file from which the betting could not be followed, if the hero acted after it.
    pub lost_at: Option<usize>,
}

/// One seat's decision.
#[derive(Clone, Copy)]
pub struct Step {
    pub seat: usize,
    /// The number of codes before it.
    pub place: usize,
    pub verb: Verb,
    pub situation: Situation,
    /// Whether the bet that it faced had been raised.
    pub is_raised: bool,
    /// In big blinds.
    pub effective: f64,
    /// Whether it is a limp, a call or a raise of less than half of the effective stack.
    pub is_small: bool,
}

impl Step {
    /// The kind of action, unless it is a fold or a check.
    pub fn play(&self) -> Option<Play> {
        match self.verb {
            Verb::Fold | Verb::Check => None,
            Verb::Limp => Some(Play::Limp),
            Verb::Call => Some(Play::Call),
            Verb::Raise if self.is_raised => Some(Play::Reraise),
            Verb::Raise => Some(Play::Raise),
            Verb::AllIn | Verb::CallAllIn => Some(Play::AllIn),
        }
    }
}

/// The solver's view of a hand.
pub struct Judgement {
    /// In order. There is at least one.
    pub decisions: Vec<ReviewedDecision>,
    /// What a big blind is worth in the valuation's units.
    pub rate: f64,
    pub valuation: ValuationSetup,
    pub future: Option<Future>,
    pub basis: Basis,
    /// The line that was added to the standard tree, or `None` for push-or-fold.
    pub line: Option<String>,
    pub locks: Vec<Lock>,
    /// The seats whose spots were locked to folding.
    pub sitting_out: Vec<&'static str>,
    pub approximations: Vec<Approximation>,
}
