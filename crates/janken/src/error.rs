//! Everything that can be wrong with an input.

use std::fmt;

use kinkou_algebra::BadNumber;

use crate::limits::{MAX_GAMES, MAX_NAME, MAX_SIGNS};

/// Where in a text or a sheet something stands, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Place {
    /// The line, or the row of a sheet.
    pub line: usize,
    /// In a table, the column.
    pub column: Option<usize>,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}", self.line)?;
        self.column.map_or(Ok(()), |column| write!(f, ", column {column}"))
    }
}

/// A rule that an input broke, and how to mend it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Error {
    #[error("{0}: {1}")]
    At(Place, Box<Error>),
    #[error("there is no game in it")]
    Empty,
    #[error("it has more than {0} signs on a side, which is the limit")]
    Signs(usize),
    #[error("`{0}` cannot name a sign; a name has 1 to {MAX_NAME} characters")]
    Name(String),
    #[error("`{0}` is there twice; give each sign its own name")]
    RepeatedName(String),
    #[error("cannot read `{token}`: {expected}")]
    Syntax { token: String, expected: &'static str },

    #[error("`{new}` contradicts `{old}` on line {line}; keep one of them")]
    Contradiction { new: String, old: String, line: usize },
    #[error("`{0}` cannot beat itself")]
    BeatsItself(String),
    #[error("`{0}` is not a built-in game; an evenly spaced circle has an odd number of signs")]
    Circle(String),

    #[error(
        "the table has {expected} values in a row, and this one has {found}; fill in or remove cells so that the rows line up"
    )]
    Ragged { found: usize, expected: usize },
    #[error("there are {found} names for {expected} rows or columns; give one for each, or none")]
    NameCount { found: usize, expected: usize },
    #[error(
        "in long form a line has a sign, its opponent and one value, but this one has {0} cells; remove other columns, and write wins and losses like 6-4"
    )]
    LongRow(usize),
    #[error("`{0}` is not a number; write one like 5.5, 55%, 1/3 or 6-4, or leave the cell empty")]
    Cell(String),
    #[error(transparent)]
    Number(#[from] BadNumber),
    #[error(
        "`{0}` is a date. A spreadsheet turns an entry like 6-4 into one; format the cells as text and type it again, or write just 6"
    )]
    Date(String),
    #[error(
        "`{0}` could have a decimal comma or a comma between thousands; write it without that comma"
    )]
    Comma(String),
    #[error(
        "neither {0} against {1} nor {1} against {0} is filled in; give at least one of them. For margins of victory, in which such a pair ties, use `--as margins`"
    )]
    EmptyPair(String, String),
    #[error("{0} against {1} is empty, and a table of payoffs needs every cell")]
    EmptyCell(String, String),
    #[error(
        "{0} against {1} is there twice; give each pair once. If this is a match log, give its columns names, such as deck, opponent and result"
    )]
    RepeatedPair(String, String),
    #[error(
        "only one cell of each pair is filled in, and nothing shows what an even matchup is; put that on the diagonal, such as 0, 0.5 or 5, or use `--as margins` for margins of victory"
    )]
    UnknownEven,
    #[error(
        "matchups need the same signs in the rows and the columns, but {0}; mend that, or read the table as payoffs"
    )]
    NotSquare(String),
    #[error(
        "nothing shows what an even matchup is. If each value is the margin by which the first sign wins, use `--as margins`; if they are scores on which {0} is even, use `--as matchups`"
    )]
    MarginsOrScores(String),
    #[error(
        "the cells are pairs of payoffs, and `{0:.60}` and `{1:.60}` have different sums, so the game is not zero-sum. Only `solve` and `draw` take such a game, without `--as` or with `--as pairs`"
    )]
    NotZeroSum(String, String),
    #[error(
        "cells such as `{0:.60}` and `{1:.60}` look like pairs of payoffs with different sums. Such a game is not zero-sum, and only `solve` and `draw` take it. If they are decimals, write them with a point"
    )]
    PairsOrDecimals(String, String),
    #[error("`{0:.60}` is not a pair of payoffs; write the row's and the column's like (2, 1)")]
    NotAPair(String),
    #[error(
        "the payoffs have no constant sum, so the game is not zero-sum; only `solve` and `draw` take it"
    )]
    NoConstantSum,
    #[error("a symmetric game needs the same signs in the rows and the columns")]
    NotSymmetric,
    #[error(
        "a game that is not zero-sum may have up to {0} signs a side, and fewer if its numbers are very long"
    )]
    LargeBimatrix(usize),

    #[error(
        "this looks like a match log, but it is not clear which columns hold the signs and the result; name them, like `--columns sign=deck,opponent=foe,result=outcome`"
    )]
    MatchLog,
    #[error("this is a match log's header, with no games under it")]
    OnlyHeader,
    #[error(
        "it has more rules than the largest game, of {MAX_SIGNS} signs, has pairs; give each rule once"
    )]
    TooManyRules,
    #[error("this looks like a match log, but its column `{0:.60}` is empty")]
    EmptyColumn(String),
    #[error(
        "this looks like a match log, but no column was found for {0}; add one, or name the columns, like `--columns sign=deck,opponent=foe,result=outcome`"
    )]
    LogLacks(&'static str),
    #[error(
        "`{0:.60}` does not name a column; write its role, = and its name or number. The roles are {1}"
    )]
    ColumnRole(String, String),
    #[error("`{0:.60}` repeats a role or a column; give each once")]
    RepeatedColumn(String),
    #[error("no line at the top has a column `{0:.60}`")]
    NoColumn(String),
    #[error(
        "those columns do not make a log. It needs sign and opponent with one of: result; winner; wins and losses; wins and games; rate and games; score and opponent-score. Or it needs winner and loser"
    )]
    LogLayout,
    #[error(
        "the result could be in {0} or in {1}, which disagree; name one, like `--columns result=outcome`"
    )]
    SeveralResults(String, String),
    #[error(
        "`{0:.60}` is not the result of {1} against {2}; write W, L or D, a record like 2-1, or the winner's name"
    )]
    LogResult(String, String, String),
    #[error("`{0:.60}` is not a number of games; it must be from 0 to {MAX_GAMES}")]
    Games(String),
    #[error(
        "`{0:.60}` is not a win rate; write one like 55% or 0.55, in the same way on every line"
    )]
    Rate(String),
    #[error("there are more wins and draws than games")]
    TooManyWins,
    #[error("the log has no game with a result between two different signs")]
    NoGames,
    #[error(
        "{0} against {1} has no count of games; write it like 10-5, 10-5-2 or 55% (200), or leave it empty"
    )]
    NoCount(String, String),
    #[error("there are {found} marks for {expected} signs; give one for each, like 0,4,8")]
    MarkCount { found: usize, expected: usize },
    #[error("`{0:.60}` has no mark; give one for every sign")]
    NoMark(String),

    #[error("this game has {0} players; only two-player games can be solved")]
    Players(usize),
    #[error(
        "the payoffs for {row} against {column} sum to {found}, but the first ones to {first}, so the game is not zero-sum. Only `solve` and `draw` take such a game, without `--as`"
    )]
    NotConstantSum { row: String, column: String, found: String, first: String },

    #[error("`{text}` does not name one sign; choose from {choices}")]
    UnknownSign { text: String, choices: String },
    #[error("`{name}` is not an ingredient of the player; they are {known}")]
    Ingredient { name: String, known: String },

    #[error("a mix has a share for each of the {0} signs, none below zero and not all zero")]
    Mix(usize),
    #[error("the slack is {0}; it cannot be below zero")]
    Slack(String),
    #[error(
        "this needs an exact solution, and so a table of at most 200 signs whose numbers are not very long"
    )]
    NotExact,

    #[error("{signs} signs make {size} games; a census takes 1 to {limit} signs")]
    CensusSize { signs: usize, size: String, limit: usize },
    #[error("a crowd has 2 to {most} players, not {found}")]
    CrowdSize { found: usize, most: usize },
    #[error("a group has at least 2 players, not {0}")]
    Group(usize),
    #[error("the bias is {0}; it is a chance from 0 to 1, with at most six decimals")]
    Bias(String),
    #[error("`{0:.60}` is not a built-in game; they are {known}", known = crate::BUILT_IN.join(", "))]
    UnknownGame(String),
    #[error("`{0}` is not a rule; they are janken, minority, majority and ring")]
    Rule(String),
}

impl Error {
    pub(crate) fn syntax(token: &str, expected: &'static str) -> Self {
        Self::Syntax { token: token.chars().take(60).collect(), expected }
    }

    pub(crate) fn on_line(self, line: usize) -> Self {
        self.at(Place { line, column: None })
    }

    pub(crate) fn at(self, place: Place) -> Self {
        if matches!(self, Self::Signs(_)) { self } else { Self::At(place, Box::new(self)) }
    }
}
