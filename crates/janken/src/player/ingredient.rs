//! The parts of the player that can be switched off, to measure what each is worth.

use std::str::FromStr;

use crate::Error;

/// A part of the player, which can be left out to measure what it is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ingredient {
    /// Modelling its own history as the opponent sees it.
    OwnHistory,
    /// Counts by context. Without them it only recalls what followed last time.
    Counts,
    /// Contexts from both players' signs.
    JointContexts,
    /// Several rates of forgetting.
    Forgetting,
    /// Counting shifts from the last throw, not signs, as in staying after a win.
    Shifts,
    /// Counts over just the latest throws.
    Windows,
    /// Trusting simple experts first.
    Simplicity,
    /// Expecting the opponent to be a step or two ahead of a forecast.
    SecondGuessing,
    /// The logistic mixers.
    Logistic,
    /// The mixers that go by winnings.
    Hedge,
    /// Falling back to the equilibrium.
    Fallback,
}

const NAMES: [(Ingredient, &str); 11] = [
    (Ingredient::OwnHistory, "own-history"),
    (Ingredient::Counts, "counts"),
    (Ingredient::JointContexts, "joint-contexts"),
    (Ingredient::Forgetting, "forgetting"),
    (Ingredient::Shifts, "shifts"),
    (Ingredient::Windows, "windows"),
    (Ingredient::Simplicity, "simplicity"),
    (Ingredient::SecondGuessing, "second-guessing"),
    (Ingredient::Logistic, "logistic"),
    (Ingredient::Hedge, "hedge"),
    (Ingredient::Fallback, "fallback"),
];

impl FromStr for Ingredient {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let unknown = || Error::Ingredient {
            name: text.to_owned(),
            known: NAMES.map(|named| named.1).join(", "),
        };
        NAMES.iter().find(|named| named.1 == text).map(|named| named.0).ok_or_else(unknown)
    }
}
