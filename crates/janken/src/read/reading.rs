//! The result of reading a game, and the things that a table can mean.

use kinkou_algebra::Rational;

use crate::{Bimatrix, Counts, Game};

/// A game, and how its text was understood.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The game. If `both` has no constant sum, this has only the row player's payoffs.
    pub game: Game,
    /// What was assumed or left out, and what looks like a mistake.
    pub notes: Vec<String>,
    /// The games that the matchups come from, if they were counted.
    pub counts: Option<Counts>,
    /// How much each sign is used, if the input says.
    pub usage: Option<Usage>,
    /// Both players' payoffs, if the input gives them.
    pub both: Option<Bimatrix>,
    /// If the game was given as a clock: its number of marks, and each sign's.
    pub dial: Option<(usize, Vec<usize>)>,
}

/// How much each sign of a symmetric game is really used.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Usage {
    /// Where that was found, in a phrase.
    pub source: String,
    /// By sign, on any scale. None is negative, and not all are zero.
    pub weights: Vec<Rational>,
}

impl Reading {
    pub(super) fn new(game: Game, notes: Vec<String>) -> Self {
        Self { game, notes, counts: None, usage: None, both: None, dial: None }
    }

    /// Whether the players' payoffs have a constant sum, so that `game` is the whole game.
    pub fn is_zero_sum(&self) -> bool {
        self.both.as_ref().is_none_or(|both| both.constant_sum().is_some())
    }

    /// The same matchups as win rates, if they are on a scale that starts at 0.
    pub fn in_rates(mut self) -> Self {
        let scale = self.game.even() * Rational::from(2);
        if scale > Rational::ZERO {
            let rates = self.game.with_payoffs(|a, b| &self.game.payoffs()[a][b] / &scale);
            self.game = rates.with_even(self.game.even() / &scale);
            self.both = None;
        }
        self
    }
}

impl From<Game> for Reading {
    fn from(game: Game) -> Self {
        Self::new(game, Vec::new())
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

/// How a table gives each player payoffs of their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum OwnPayoffs {
    /// Each cell has the row's and the column's.
    Pairs,
    /// Each cell has the row's, and the column player is in the same position.
    Symmetric,
}
