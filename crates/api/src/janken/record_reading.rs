//! What a record of throws was understood to be.

use schemars::JsonSchema;
use serde::Serialize;

/// How a record of throws was read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct RecordReading {
    /// How many rounds it has, with those that the player missed.
    pub rounds: usize,
    /// In how many of them the player threw nothing.
    pub missed: usize,
    /// The name of the player whose throws were tested, or their column's header, if it says more than `player` or `move`.
    pub player: Option<String>,
    /// Where the opponent's throws came from.
    pub opponent: OpponentThrows,
}

/// Where a record has the opponent's throws.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum OpponentThrows {
    /// Nowhere.
    Unknown,
    /// On the same line as the player's.
    Beside,
    /// In rows of their own, one for each round.
    OwnRows,
    /// They were worked out from the player's wins, losses and ties.
    FromResults,
}
