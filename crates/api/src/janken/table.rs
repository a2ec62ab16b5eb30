//! A game as a table: one that a program gives, and one that was read.

use kinkou_algebra::{Rational, terminating};
use kinkou_janken::{Reading, Record, Side};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Fraction;
use crate::fraction::fractions;

/// A table whose names and entries need not be told apart from a text.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct GivenTable {
    /// The rows' names, or none.
    pub rows: Vec<String>,
    /// The columns' names, or none.
    pub columns: Vec<String>,
    /// By row and column, such as `0.25`, `1/3`, `55%`, `6-4`, `10-5-2` or `(2, 1)`. An empty one is a blank cell.
    pub entries: Vec<Vec<String>>,
}

/// A game as it was read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct GameTable {
    /// The row player's signs.
    pub rows: Vec<String>,
    /// The column player's, unless the game is symmetric.
    pub columns: Option<Vec<String>>,
    /// What each row gets against each column, on the scale that the game came in.
    pub entries: Vec<Vec<Fraction>>,
    /// The entry of an even matchup.
    pub even: Fraction,
    /// Whether it is a game of win, tie and loss.
    pub outcomes: bool,
    /// If the game is not zero-sum: what each column gets, by row and then column.
    pub column_entries: Option<Vec<Vec<Fraction>>>,
    /// For counted games: each row's wins, losses and draws against each column, as a table takes them.
    pub records: Option<Vec<Vec<String>>>,
    /// How much each sign is used, on any scale, if the input says.
    pub usage: Option<Vec<Fraction>>,
}

impl GameTable {
    pub(super) fn new(reading: &Reading) -> Self {
        let game = &reading.game;
        let row = |row: &Vec<_>| row.iter().map(|payoff| Fraction(payoff + game.even())).collect();
        Self {
            rows: game.names(Side::Row).to_vec(),
            columns: (!game.is_symmetric()).then(|| game.names(Side::Column).to_vec()),
            entries: game.payoffs().iter().map(row).collect(),
            even: game.even().into(),
            outcomes: reading.counts.is_none() && game.outcomes().is_some(),
            column_entries: reading.both.as_ref().filter(|_| !reading.is_zero_sum()).map(|both| {
                let row = |row: usize| {
                    fractions(both.payoffs(Side::Column).iter().map(|column| &column[row]))
                };
                (0..game.payoffs().len()).map(row).collect()
            }),
            records: reading.counts.as_ref().map(|counts| {
                let row = |row| {
                    (0..counts.signs()).map(|column| written(&counts.record(row, column))).collect()
                };
                (0..counts.signs()).map(row).collect()
            }),
            usage: reading.usage.as_ref().map(|usage| fractions(&usage.weights)),
        }
    }
}

/// Such as `10-5-2`, or nothing if there are no games.
fn written(record: &Record) -> String {
    let count = |count: &Rational| {
        terminating(count).unwrap_or_else(|| format!("{:.6}", count.to_f64().value()))
    };
    let parts = [&record.wins, &record.losses, &record.draws].map(count);
    if record.games().is_zero() { String::new() } else { parts.join("-") }
}
