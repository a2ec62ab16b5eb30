//! What a review is given.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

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
    /// The prizes, for ICM among the players at the table. Without them, chips count.
    pub payouts: Option<Vec<f64>>,
    /// How the bounties that a history gives are counted.
    pub bounties: BountyRule,
    /// The deepest effective stack to judge, in big blinds.
    pub max_stack: f64,
    /// The seed for the deals.
    pub seed: u64,
}

/// What knocking a player out is worth.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BountyRule {
    /// Nothing.
    Ignored,
    /// Their whole bounty.
    Fixed,
    /// Half of their bounty at once, while the other half goes on the winner's head.
    Progressive,
}
