//! A solved game, as its JSON has it.

use std::sync::Arc;

use indexmap::IndexMap;
use kinkou_janken::{Reading, Side};
use schemars::JsonSchema;
use serde::Serialize;

use super::{CountedGames, Equilibrium, GameTable, TierList};
use crate::{Figure, Fraction};

/// A game's equilibria, its useless signs and its shape.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
#[schemars(rename = "JankenSolveResult")]
pub struct SolveResult {
    /// Always `kinkou-janken-solution`.
    pub format: &'static str,
    /// The version of that format.
    pub version: u32,
    /// `matchups` for a symmetric game, or else `payoffs`. It is `pairs` if the game is not zero-sum.
    pub reading: &'static str,
    /// Whether the two players' payoffs have a constant sum. If not, `value` and the signs' shares are those of
    /// just one of the `equilibria`.
    pub zero_sum: bool,
    /// False if the table is so large that the figures are from floating point.
    pub exact: bool,
    /// Whether the mixes were found to hold the value against every pure reply, exactly or to
    /// within a millionth of the table's range.
    pub checked: bool,
    /// What the two players' best replies would gain together.
    pub gap: Figure,
    /// What the row player wins.
    pub value: Figure,
    /// The entry of an even matchup, on the table's own scale. It is 0 for payoffs.
    pub even: Fraction,
    /// Whether there is just one equilibrium. `None` unless the result is exact.
    pub unique: Option<bool>,
    /// Whether no sign is useless.
    pub efficient: bool,
    /// For a game of win, tie and loss: whether every sign wins as often as it loses.
    pub fair: Option<bool>,
    /// For such a game: the sum over signs of the square of wins less losses.
    pub amusement: Option<u64>,
    /// For such a game: how it fits on a clock.
    pub circle: Option<Circle>,
    /// The same for the marks that were given, with the game or beside it.
    pub given_circle: Option<Circle>,
    /// If both players' payoffs were given: the extreme equilibria, those with the fewest signs first.
    pub equilibria: Option<Vec<Equilibrium>>,
    /// Whether those are all that there are. If not, the game is too large, and there is one.
    pub all_equilibria: Option<bool>,
    /// If the matchups are from counted games.
    pub counted: Option<CountedGames>,
    /// If the field's shares are known: the signs against it, in tiers.
    pub against: Option<TierList>,
    /// What a reader should know about how the input was read.
    pub notes: Vec<String>,
    /// The rows, in the input's order.
    pub signs: Vec<Sign>,
    /// For a table of payoffs, the columns.
    pub columns: Option<Vec<Sign>>,
    #[serde(skip)]
    pub(super) read: Arc<Reading>,
}

/// How one sign fares.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Sign {
    /// As it was given.
    pub name: String,
    /// Its share in an equilibrium that, if it is exact, uses every sign that any does.
    pub probability: Figure,
    /// Its least share in any equilibrium. `None` unless the result is exact.
    pub min: Option<Fraction>,
    /// Its greatest.
    pub max: Option<Fraction>,
    /// For counted games: a 90% interval for its share in the true game.
    pub interval: Option<[Fraction; 2]>,
    /// For counted games: the chance that it is played at all in the true game.
    pub chance_played: Option<Fraction>,
    /// For counted games: how many it has had, without mirror matches.
    pub games: Option<u64>,
    /// How much less than the value it gets against that equilibrium.
    pub loses_by: Figure,
    /// Whether another sign does at least as well against every sign, and better against one.
    pub useless: bool,
    /// Those that do, and are not useless themselves.
    pub replaced_by: Vec<String>,
    /// If it is not useless, a mixture that does so. It is looked for only if the result is exact.
    pub beaten_by_mixture: Option<IndexMap<String, Fraction>>,
    /// The round in which it goes when useless signs are removed over and over, if it does.
    pub removed_in_round: Option<usize>,
    /// In a game of win, tie and loss.
    pub record: Option<Record>,
}

/// Against how many of the other signs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
#[allow(missing_docs, reason = "they are what their names say")]
pub struct Record {
    pub wins: usize,
    pub ties: usize,
    pub losses: usize,
}

/// The signs on a clock, where one beats another that is less than half the way round behind it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Circle {
    /// How many pairs the clock gets wrong.
    pub warps: usize,
    /// Whether no clock does better. If not, `warps` is an upper bound.
    pub minimal: bool,
    /// The number of marks.
    pub clock: usize,
    /// By sign: its mark.
    pub positions: Vec<usize>,
    /// The pairs that it gets wrong.
    pub pairs: Vec<Warp>,
}

/// What really happens between two signs, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Warp {
    /// The winner, unless they tie.
    pub first: usize,
    /// The other.
    pub second: usize,
    /// Whether they tie.
    pub tie: bool,
}

impl SolveResult {
    /// The column player's signs, which in a symmetric game are the rows.
    pub fn replies(&self) -> &[Sign] {
        self.columns.as_ref().unwrap_or(&self.signs)
    }

    /// What a row wins against a column. In a symmetric game an even matchup is zero.
    pub fn payoff(&self, row: usize, column: usize) -> Fraction {
        (&self.read.game.payoffs()[row][column]).into()
    }

    /// What the column gets against a row, if the game is not zero-sum.
    pub fn column_payoff(&self, row: usize, column: usize) -> Option<Fraction> {
        let both = self.read.both.as_ref().filter(|_| !self.zero_sum)?;
        Some((&both.payoffs(Side::Column)[column][row]).into())
    }

    /// The same on the scale of the table that was read, where an even matchup may be 5, say.
    pub fn entry(&self, row: usize, column: usize) -> Fraction {
        Fraction(&self.read.game.payoffs()[row][column] + self.read.game.even())
    }

    /// The game as it was read.
    pub fn table(&self) -> GameTable {
        GameTable::new(&self.read)
    }

    /// The game as a Gambit file.
    pub fn to_nfg(&self) -> String {
        let Reading { game, both, .. } = &*self.read;
        both.as_ref()
            .filter(|_| !self.zero_sum)
            .map_or_else(|| game.to_nfg(), |both| game.to_nfg_with(both))
    }
}
