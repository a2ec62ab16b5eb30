//! What a review has found out about one hand, before any of it is put into words.

use kinkou_history::Entry;
use kinkou_poker::{HandClass, History};

use super::reason::{Approximation, Skip};
use crate::{Choice, TableSetup, Verdict};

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
    pub decision: Option<Decision>,
}

/// The player whose decision is judged.
pub struct Hero<'a> {
    pub name: &'a str,
    /// Such as `CO`.
    pub seat: &'static str,
    /// `None` if the history does not show the cards.
    pub hand: Option<HandClass>,
}

/// The spot that the hero faced, and what they did there.
pub struct Decision {
    pub spot: History,
    /// What results call that spot.
    pub title: String,
    /// The effective stack, in big blinds.
    pub effective: f64,
    pub choice: Choice,
}

/// The solver's view of a decision. Figures are in big blinds.
pub struct Judgement {
    /// The EV of all-in less that of folding, and how far off that may be.
    pub gain: f64,
    pub error: f64,
    pub verdict: Verdict,
    /// What the hero's choice lost.
    pub lost: f64,
    /// What a big blind is worth in the valuation's units.
    pub rate: f64,
    /// In acting order, or none if they did not count.
    pub bounties: Vec<f64>,
    /// The seats whose spots were locked to folding.
    pub sitting_out: Vec<&'static str>,
    pub approximations: Vec<Approximation>,
}

impl Judgement {
    /// What the solver would do.
    pub fn best(&self) -> Choice {
        if self.gain > 0.0 { Choice::AllIn } else { Choice::Fold }
    }
}

impl Hand<'_> {
    pub fn judgement(&self) -> Option<&Judgement> {
        self.outcome.as_ref().ok()
    }

    pub fn is_broken(&self) -> bool {
        matches!(self.outcome, Err(Skip::Broken(..)))
    }

    /// What the hand lost, if it was a mistake.
    pub fn mistake(&self) -> Option<f64> {
        self.judgement().filter(|found| found.verdict == Verdict::Mistake).map(|found| found.lost)
    }
}
