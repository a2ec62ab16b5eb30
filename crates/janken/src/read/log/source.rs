//! The ways in which a log's line gives its games, and how each is read.

use std::cmp::Ordering;
use std::collections::HashSet;

use kinkou_algebra::Rational;

use super::heading::{self, Party};
use crate::read::counted;
use crate::read::entry::{Comma, Entry, games, is_blank, is_value};
use crate::read::marks::{Outcome, outcome};
use crate::{Error, Record};

/// Words for a win and a loss that a table of marks does not have.
const YES: [&str; 5] = ["1", "1.0", "true", "yes", "y"];
const NO: [&str; 5] = ["0", "0.0", "false", "no", "n"];
const HALF: [&str; 6] = ["0.5", "0,5", "1/2", "½", "1/2-1/2", "½-½"];

/// What a column's other cells show about those that could mean two things.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Marking {
    /// `0` is a loss, and `D` a draw.
    Plain,
    /// The column has `-1`, so `0` is a draw.
    Signed,
    /// The column has `V` for a victory and no other word for a win or a loss, so `D` is a defeat. A draw is `N` or `E`, as in French
    /// and Spanish.
    Victories,
}

impl Marking {
    /// For a column's different cells, in small letters.
    pub fn of(cells: &HashSet<String>, is_v_a_sign: bool) -> Self {
        let is_decisive =
            |cell: &String| matches!(outcome(cell), Some(Outcome::Win | Outcome::Loss));
        if cells.contains("-1") {
            Self::Signed
        } else if cells.contains("v")
            && cells.contains("d")
            && !cells.iter().any(is_decisive)
            && !is_v_a_sign
        {
            Self::Victories
        } else {
            Self::Plain
        }
    }

    /// What a cell of results says, if it is a word or a number for one game.
    pub fn read(self, cell: &str) -> Option<Outcome> {
        match (self, cell) {
            (Self::Signed, "-1") | (Self::Victories, "D" | "d") => Some(Outcome::Loss),
            (Self::Signed, "0") | (Self::Victories, "N" | "n" | "E" | "e") => Some(Outcome::Tie),
            (Self::Victories, "V" | "v") => Some(Outcome::Win),
            _ => word(cell),
        }
    }
}

/// Each number is a column.
pub(super) enum Source {
    /// The first sign won, unless the other column says that it was a draw: by that word, or as a flag by yes.
    WinnerFirst {
        draws: Option<usize>,
        is_flag: bool,
    },
    /// A word, a number or a record, for the first sign or else for the second.
    Result {
        column: usize,
        is_seconds: bool,
        marking: Marking,
    },
    /// The winner's sign, side or name. The names are in the other two columns.
    Winner {
        column: usize,
        players: Option<[usize; 2]>,
        has_two: bool,
    },
    /// The higher score won. One column has both, as in `13-7`.
    Scores([usize; 2]),
    /// Without losses, the games that are left were lost.
    Totals {
        wins: usize,
        losses: Option<usize>,
        draws: Option<usize>,
        games: Option<usize>,
    },
    Rate {
        rate: usize,
        games: usize,
        is_percent: bool,
        is_seconds: bool,
    },
    /// A mark in one of the columns for a win, a loss and a draw. Without one for a loss, no mark is a loss.
    Ticks {
        win: usize,
        loss: Option<usize>,
        draw: Option<usize>,
    },
}

/// One line of a log.
pub(super) struct Line<'a> {
    pub cells: &'a [String],
    pub signs: [&'a str; 2],
}

impl Line<'_> {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell.trim())
    }

    /// Whether a cell says that its figure is not known, as `n/a` does.
    fn is_unknown(&self, column: usize) -> bool {
        is_blank(self.cell(column))
            && self.cell(column).contains(|letter: char| letter.is_alphabetic() || letter == '?')
    }

    /// The number of games in a column. An empty cell has none.
    pub fn count(&self, column: usize) -> Result<Rational, Error> {
        if is_blank(self.cell(column)) { Ok(Rational::ZERO) } else { games(self.cell(column)) }
    }
}

fn game(outcome: Outcome) -> Record {
    let count = |kind| u8::from(outcome == kind);
    Record::new(count(Outcome::Win), count(Outcome::Loss), count(Outcome::Tie))
}

/// What a plainly marked cell says, if it is a word or a number for one game.
pub(super) fn word(cell: &str) -> Option<Outcome> {
    let is = |words: &[&str]| words.iter().any(|word| word.eq_ignore_ascii_case(cell));
    match cell {
        _ if is(&YES) || cell == "+1" => Some(Outcome::Win),
        _ if is(&NO) => Some(Outcome::Loss),
        _ if is(&HALF) => Some(Outcome::Tie),
        _ => outcome(cell),
    }
}

/// A record such as `2-1` or `2-1-1`.
pub(super) fn record(cell: &str) -> Option<Record> {
    counted::record(&Comma::Thousands.read(cell).ok()??, &Rational::ONE, false)
}

/// The outcome for the first of two whom a cell names.
fn named(cell: &str, two: [&str; 2]) -> Option<Outcome> {
    let is = |name: &str| name == cell || name.to_lowercase() == cell.to_lowercase();
    if is(two[0]) { Some(Outcome::Win) } else { is(two[1]).then_some(Outcome::Loss) }
}

/// The outcome for the first side, if a cell such as `P1` or `away` names one.
fn side(cell: &str) -> Option<Outcome> {
    match heading::side(cell)? {
        Party::First => Some(Outcome::Win),
        Party::Second => Some(Outcome::Loss),
        _ => None,
    }
}

impl Source {
    /// Whether a line is one game or match, and not a pair's totals.
    pub fn is_single(&self) -> bool {
        !matches!(self, Self::Totals { .. } | Self::Rate { .. })
    }

    fn first_column(&self) -> Option<usize> {
        match *self {
            Self::WinnerFirst { draws, .. } => draws,
            Self::Result { column, .. }
            | Self::Winner { column, .. }
            | Self::Scores([column, _])
            | Self::Totals { wins: column, .. }
            | Self::Rate { rate: column, .. }
            | Self::Ticks { win: column, .. } => Some(column),
        }
    }

    /// The columns that it reads.
    pub fn columns(&self) -> Vec<usize> {
        let mut columns: Vec<_> = match *self {
            Self::WinnerFirst { draws, .. } => draws.into_iter().collect(),
            Self::Result { column, .. } | Self::Winner { column, .. } => vec![column],
            Self::Scores(columns) => columns.to_vec(),
            Self::Totals { wins, losses, draws, games } => {
                [Some(wins), losses.or(games), draws].into_iter().flatten().collect()
            }
            Self::Rate { rate, games, .. } => vec![rate, games],
            Self::Ticks { win, loss, draw } => {
                [Some(win), loss, draw].into_iter().flatten().collect()
            }
        };
        columns.dedup();
        columns
    }

    /// The first sign's games. `None` if the line has no result.
    pub fn read(&self, line: &Line<'_>) -> Result<Option<Record>, Error> {
        let first = self.first_column().map_or("", |column| line.cell(column));
        let unread = || {
            Error::LogResult(first.to_owned(), line.signs[0].to_owned(), line.signs[1].to_owned())
        };
        Ok(Some(match *self {
            Self::WinnerFirst { is_flag, .. } => {
                let is_draw = outcome(first) == Some(Outcome::Tie)
                    || is_flag && word(first) == Some(Outcome::Win);
                game(if is_draw { Outcome::Tie } else { Outcome::Win })
            }
            Self::Ticks { win, loss, draw } => {
                let is_ticked = |column: Option<usize>| {
                    column.is_some_and(|column| !is_blank(line.cell(column)))
                };
                match [Some(win), loss, draw].map(is_ticked) {
                    [true, false, false] => game(Outcome::Win),
                    [false, false, true] => game(Outcome::Tie),
                    [false, false, false] if loss.is_some() => return Ok(None),
                    [false, _, false] => game(Outcome::Loss),
                    _ => return Err(unread()),
                }
            }
            Self::Totals { .. } if self.columns().iter().any(|&column| line.is_unknown(column)) => {
                return Ok(None);
            }
            Self::Totals { wins, losses, draws, games } => {
                let [wins, draws] = [
                    line.count(wins)?,
                    draws.map_or(Ok(Rational::ZERO), |draws| line.count(draws))?,
                ];
                let losses = match (losses, games) {
                    (Some(losses), _) => line.count(losses)?,
                    (None, games) => {
                        games.map_or(Ok(Rational::ZERO), |games| line.count(games))?
                            - &wins
                            - &draws
                    }
                };
                if losses < Rational::ZERO {
                    return Err(Error::TooManyWins);
                }
                Record::new(wins, losses, draws)
            }
            Self::Scores([_, theirs]) if is_blank(line.cell(theirs)) => return Ok(None),
            _ if is_blank(first) => return Ok(None),
            Self::Result { is_seconds, marking, .. } => {
                let turned = |own: Record| if is_seconds { own.reversed() } else { own };
                // As in `W 2-1` or `Win by knockout`.
                let opening = || {
                    let word =
                        first.split([' ', '(', ':']).next().filter(|word| !is_value(word))?;
                    let read = if marking == Marking::Victories {
                        marking.read(word)
                    } else {
                        outcome(word)
                    };
                    read.map(game).map(turned)
                };
                let own = marking.read(first).map(game).or_else(|| record(first)).map(turned);
                own.or_else(|| named(first, line.signs).map(game))
                    .or_else(opening)
                    .ok_or_else(unread)?
            }
            Self::Winner { players, has_two, .. } => {
                let players = || named(first, players?.map(|column| line.cell(column)));
                // Without a 2, a 1 could be the first side, the second counted from 0, or yes.
                let side = || side(first).filter(|_| has_two || first != "1");
                let draw = || {
                    (outcome(first) == Some(Outcome::Tie) || has_two && first == "0")
                        .then_some(Outcome::Tie)
                };
                game(
                    named(first, line.signs)
                        .or_else(players)
                        .or_else(draw)
                        .or_else(side)
                        .ok_or_else(unread)?,
                )
            }
            Self::Scores([own, theirs]) => {
                let both = if own == theirs {
                    record(first).ok_or_else(unread)?
                } else {
                    Record::new(line.count(own)?, line.count(theirs)?, 0)
                };
                game(match both.wins.cmp(&both.losses) {
                    Ordering::Greater => Outcome::Win,
                    Ordering::Equal => Outcome::Tie,
                    Ordering::Less => Outcome::Loss,
                })
            }
            Self::Rate { games, is_percent, is_seconds, .. } => {
                let rate = rate(first, is_percent)
                    .filter(|rate| (Rational::ZERO..=Rational::ONE).contains(rate));
                let own = Record::of_rate(
                    &rate.ok_or_else(|| Error::Rate(first.to_owned()))?,
                    &line.count(games)?,
                );
                if is_seconds { own.reversed() } else { own }
            }
        }))
    }
}

/// A rate has no thousands, so any comma is decimal.
pub(super) fn rate(cell: &str, is_percent: bool) -> Option<Rational> {
    match Comma::Unknown.read(&cell.replace(',', ".").replace(' ', "")).ok()?? {
        Entry::Percent(rate) => Some(rate),
        Entry::Number(rate) => Some(if is_percent { rate / Rational::from(100) } else { rate }),
        _ => None,
    }
}
