//! The result of reading a game, and the two things that a table can mean.

use crate::Game;

/// A game, and how its text was understood.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The game.
    pub game: Game,
    /// What was assumed or left out, and what looks like a mistake.
    pub notes: Vec<String>,
}

impl From<Game> for Reading {
    fn from(game: Game) -> Self {
        Self { game, notes: Vec::new() }
    }
}

/// What a table's entries are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    /// How well each sign does against each other, on any scale. The game is `(A - A^T) / 2`.
    Matchups,
    /// What the column player pays the row player.
    Payoffs,
}
