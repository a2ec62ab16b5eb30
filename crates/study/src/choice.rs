//! A player's choice, and how good it was.

use std::fmt;
use std::str::FromStr;

use kinkou_poker::Action;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use kinkou_tabular::narrow;
use kinkou_work::InputError;

/// What a player does. It reads from `a`, `push`, `call`, `f` and the like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Choice {
    /// Gives up what was posted.
    Fold,
    /// Pushes or calls.
    AllIn,
}

/// How a choice compares with the solver's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// It is better than the other, by more than the error.
    Right,
    /// The difference is within the error.
    Close,
    /// It is worse, by more than the error.
    Mistake,
    /// It was not judged.
    #[default]
    Skipped,
}

impl Verdict {
    /// Judges a choice, given that all-in is worth `gain` more than folding, give or take `error`.
    /// It also gives the EV that the choice loses.
    pub(crate) fn of(choice: Choice, gain: f64, error: f64) -> (Self, f64) {
        let won = if choice == Choice::AllIn { gain } else { -gain };
        let verdict = match won > 0.0 {
            _ if won.abs() <= error => Self::Close,
            true => Self::Right,
            false => Self::Mistake,
        };
        (verdict, if won < 0.0 { -won } else { 0.0 })
    }
}

impl From<Action> for Choice {
    fn from(action: Action) -> Self {
        if action == Action::AllIn { Self::AllIn } else { Self::Fold }
    }
}

impl FromStr for Choice {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        match &*narrow(text).to_lowercase().replace([' ', '-'], "") {
            "a" | "all" | "allin" | "p" | "push" | "shove" | "c" | "call" => Ok(Self::AllIn),
            "f" | "fold" => Ok(Self::Fold),
            _ => Err(InputError::new("choice", "type a for all-in, or f to fold")),
        }
    }
}

impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(if *self == Self::AllIn { "all-in" } else { "fold" })
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{self:?}").to_lowercase())
    }
}
