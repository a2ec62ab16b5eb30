//! What a review is given.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Assumed;
use crate::Ahead;

/// The hands of one file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct HandFile {
    /// What to call it in the result. Nothing is opened by this name.
    pub name: String,
    /// Its contents.
    pub text: String,
}

impl HandFile {
    /// A file's name and contents.
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self { name: name.into(), text: text.into() }
    }
}

/// Whose decisions to judge, and by what.
pub struct ReviewOptions {
    /// The player's name, if the histories do not say or another player's decisions are wanted.
    pub hero: Option<String>,
    /// What holds for every hand.
    pub terms: TournamentTerms,
    /// What holds for some. Where two say different things, the later one holds.
    pub tournaments: Vec<TournamentTerms>,
    /// Leave out the bounties, though there are prizes.
    pub ignores_bounties: bool,
    /// How far to look past the hands that are played for prizes at the last table, without bounties.
    pub ahead: Ahead,
    /// Whether limps and small raises are judged, in a tree.
    pub has_tree: bool,
    /// The opponents' ranges where the equilibrium has none.
    pub assumed: Assumed,
    /// The deepest effective stack to judge, in big blinds.
    pub max_stack: f64,
    /// The seed for the deals.
    pub seed: u64,
}

/// What the user says of a tournament, from some moment on. What is `None` is left as it was.
#[derive(Clone, Debug, Default)]
pub struct TournamentTerms {
    /// The room's number for it. Without one, the terms are for every hand.
    pub tournament: Option<String>,
    /// The number of the first hand that they are for.
    pub from_hand: Option<String>,
    /// The smallest big blind that they are for.
    pub from_big_blind: Option<f64>,
    /// The prizes from first place down.
    pub payouts: Option<Vec<f64>>,
    /// The players at other tables.
    pub field: Option<Field>,
    /// For a history that prints none: one bounty for all, or one for each seat in acting order.
    pub bounties: Option<Vec<f64>>,
    /// Whether half of a bounty goes on its winner's head.
    pub progressive: Option<bool>,
    /// The mean bounty at other tables.
    pub field_bounty: Option<f64>,
}

/// The players at other tables.
#[derive(Clone, Debug)]
pub enum Field {
    /// Their stacks in chips.
    Chips(Vec<f64>),
    /// Their stacks in big blinds.
    BigBlinds(Vec<f64>),
    /// Those who are not at the hero's table all have the same stack.
    Left {
        /// At all tables.
        players: usize,
        /// In chips. By default it is the mean at the hero's table.
        stack: Option<f64>,
    },
}
