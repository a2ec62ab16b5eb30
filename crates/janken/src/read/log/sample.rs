//! Finds which columns of a log hold the signs and the result: by their names, and by what they hold.

use std::collections::HashSet;

use kinkou_algebra::Rational;

use super::heading::{Content, Heading, Party};
use super::source::{self, Line, Source};
use crate::game::pairs;
use crate::read::cells::Row;
use crate::read::entry::{is_blank, is_value};
use crate::read::marks::{Outcome, outcome};

/// A column without a telling name is judged by at least this many lines.
const FEWEST_TO_GUESS: usize = 2;
/// With fewer lines, columns of numbers such as `Move 1` and `Move 2` are those of a table.
const FEWEST_NUMBERED: usize = 20;

/// The first lines under one that may be the header.
pub(super) struct Sample<'a> {
    headings: Vec<Heading>,
    lines: &'a [Row],
    /// By column: its different cells, in small letters.
    cells: Vec<HashSet<String>>,
}

impl<'a> Sample<'a> {
    pub fn new(mut headings: Vec<Heading>, lines: &'a [Row]) -> Self {
        let cells = |column: usize| {
            lines
                .iter()
                .map(|line| line.cell(column))
                .filter(|cell| !is_blank(cell))
                .map(str::to_lowercase)
                .collect()
        };
        let cells: Vec<HashSet<_>> = (0..headings.len()).map(cells).collect();
        // Columns called `win` and `lose` may hold the winners and the losers.
        for (heading, cells) in
            headings.iter_mut().zip(&cells).filter(|(heading, _)| !heading.is_given)
        {
            let has_names =
                cells.iter().any(|cell| !is_value(cell) && source::word(cell, false).is_none())
                    && !cells.iter().any(|cell| is_value(cell));
            match heading.content.filter(|_| has_names) {
                Some(Content::Wins) => {
                    *heading = Heading { party: Some(Party::Winner), content: None, ..*heading }
                }
                Some(Content::Losses) => {
                    *heading = Heading { party: Some(Party::Loser), content: None, ..*heading }
                }
                _ => {}
            }
        }
        Self { headings, lines, cells }
    }

    /// Whether most of a column's cells are of a kind.
    fn mostly(&self, column: usize, is: impl Fn(&str) -> bool) -> bool {
        let filled = self.lines.iter().map(|line| line.cell(column)).filter(|cell| !is_blank(cell));
        2 * filled.clone().filter(|cell| is(cell)).count() > filled.count()
    }

    /// The columns with some content, those that were given first.
    pub fn with(&self, content: Content) -> impl Iterator<Item = usize> + use<> {
        let mut columns: Vec<_> = (0..self.headings.len())
            .filter(|&column| self.headings[column].content == Some(content))
            .collect();
        columns.sort_by_key(|&column| {
            (!self.headings[column].is_given, self.headings[column].party == Some(Party::Second))
        });
        columns.into_iter()
    }

    /// The two columns that are most like a sign's and its opponent's, in that order.
    pub fn signs(&self) -> Option<[usize; 2]> {
        let could_be = |&column: &usize| {
            let Heading { party, content, is_sign, .. } = self.headings[column];
            let is_other = |cell: &str| {
                is_value(cell) || cell.len() > 1 && source::word(cell, false).is_some()
            };
            // Signs may go by numbers, but only under a name that says so.
            let is_long = self.lines.len() >= FEWEST_NUMBERED || self.headings[column].is_given;
            let is_numbered = (is_sign && is_long
                || matches!(party, Some(Party::Winner | Party::Loser)))
                && self.mostly(column, |cell| cell.parse::<u64>().is_ok());
            let has_only_marks = self.cells[column].iter().all(|cell| outcome(cell).is_some());
            !self.headings[column].is_aside
                && (content.is_none() || is_sign && !is_numbered)
                && (is_sign && !self.cells[column].is_empty() || !has_only_marks)
                && (is_numbered || !self.mostly(column, is_other))
        };
        let candidates: Vec<_> = (0..self.headings.len()).filter(could_be).collect();
        let likeness = |[a, b]: [usize; 2]| {
            let [first, second] = [a, b].map(|column| self.headings[column]);
            let are_opposed = match (first.party, second.party) {
                (Some(Party::Winner), Some(Party::Loser))
                | (Some(Party::First) | None, Some(Party::Second)) => true,
                (None, None) | (Some(Party::First), None) => false,
                _ => return None,
            };
            let overlap = !self.cells[a].is_disjoint(&self.cells[b]);
            let are_words = !self.mostly(a, is_value) && !self.mostly(b, is_value);
            let is_told = are_opposed
                && (first.is_sign || first.party.is_some())
                && (are_words || first.is_sign || overlap);
            let each = |heading: Heading| {
                100 * u32::from(heading.is_given) + 3 * u32::from(heading.is_sign)
            };
            (is_told || overlap && are_words || first.is_given && second.is_given).then(|| {
                let likeness = each(first)
                    + each(second)
                    + 2 * u32::from(are_opposed)
                    + 4 * u32::from(overlap);
                // If only one is called a sign's, the other is the opponent's.
                2 * likeness + u32::from(first.is_sign && !second.is_sign)
            })
        };
        let orders = pairs(candidates.len())
            .flat_map(|(a, b)| [[candidates[a], candidates[b]], [candidates[b], candidates[a]]]);
        let scored = orders.filter_map(|signs| Some((likeness(signs)?, signs)));
        scored.min_by_key(|&(likeness, _)| std::cmp::Reverse(likeness)).map(|(_, signs)| signs)
    }

    /// The likeliest source of the results, and the column of another such source that disagrees with it.
    pub fn source(&self, signs: [usize; 2]) -> Option<(Source, Option<usize>)> {
        let others = || {
            (0..self.headings.len())
                .filter(move |&column| !signs.contains(&column) && !self.headings[column].is_aside)
        };
        if self.headings[signs[0]].party == Some(Party::Winner) {
            let flag = self.with(Content::Draws).next();
            let draws = flag.or(self.with(Content::Result).next());
            return Some((Source::WinnerFirst { draws, is_flag: flag.is_some() }, None));
        }
        let result = |column: usize| Source::Result {
            column,
            is_seconds: self.headings[column].party == Some(Party::Second),
            has_minus_one: self.cells[column].contains("-1"),
        };
        let winner = |column: usize| {
            let has_winners = |&other: &usize| {
                other != column && !self.cells[other].is_disjoint(&self.cells[column])
            };
            let players: Vec<_> = others()
                .filter(has_winners)
                .filter(|&other| !self.mostly(other, is_value))
                .collect();
            let players = <[usize; 2]>::try_from(players)
                .ok()
                .map(|[a, b]| if (a < b) == (signs[0] < signs[1]) { [a, b] } else { [b, a] });
            Source::Winner { column, players, has_two: self.cells[column].contains("2") }
        };
        let is_winners = |&column: &usize| {
            self.headings[column].party == Some(Party::Winner)
                && self.headings[column].content.is_none()
        };
        // A column of unknown name counts only if it has words for results, or names the signs. Numbers, or a
        // line or two, would do that by chance.
        let may_guess = self.lines.len() >= FEWEST_TO_GUESS && !self.mostly(signs[0], is_value);
        let has_words = |&column: &usize| {
            may_guess
                && self.headings[column].content.is_none()
                && self.mostly(column, |cell| outcome(cell).is_some())
        };
        let has_signs = |&column: &usize| {
            may_guess
                && self.headings[column].party.is_none()
                && signs.iter().any(|&sign| !self.cells[sign].is_disjoint(&self.cells[column]))
        };
        let sources =
            (self.with(Content::Result).flat_map(|column| [result(column), winner(column)]))
                .chain(others().filter(is_winners).map(winner))
                .chain(self.ticks())
                .chain(self.totals())
                .chain(self.with(Content::Wins).map(result))
                .chain(self.scores())
                .chain(others().filter(has_words).map(result))
                .chain(others().filter(has_signs).map(winner));
        let mut sources: Vec<_> = sources.collect();
        let read = |source: &Source, row: &Row| {
            source.read(&Line { cells: &row.cells, signs: signs.map(|column| row.cell(column)) })
        };
        let reads = |source: &Source| {
            2 * self.lines.iter().filter(|row| read(source, row).is_err()).count()
                < self.lines.len()
        };
        // If none reads, one that was named is kept, so that its first line gets the error.
        let is_meant = |source: &Source| {
            source.columns().iter().any(|&column| self.headings[column].is_given)
                || !matches!(source, Source::Winner { .. })
                    && (self.headings.len() > 3 || !self.mostly(source.columns()[0], is_value))
        };
        let best = sources.iter().position(reads).or_else(|| sources.iter().position(is_meant))?;
        let best = sources.remove(best);
        let heading = |source: &Source| self.headings[source.columns()[0]];
        let winner = |source: &Source, row: &Row| {
            read(source, row).ok().flatten().map(|own| own.wins.cmp(&own.losses))
        };
        let is_rival = |other: &&Source| {
            let differs =
                |row: &Row| winner(other, row).zip(winner(&best, row)).is_some_and(|(a, b)| a != b);
            let is_alike = std::mem::discriminant(*other) == std::mem::discriminant(&best)
                && heading(other).content == heading(&best).content;
            is_alike && !heading(&best).is_given && reads(other) && self.lines.iter().any(differs)
        };
        let rival = sources.iter().find(is_rival).map(|other| other.columns()[0]);
        Some((best, rival))
    }

    /// Columns that each have just one mark, or nothing.
    fn ticks(&self) -> Option<Source> {
        let is_ticks = |column: usize| {
            let is_mark = |cell: &String| {
                cell == "1"
                    || !is_value(cell) && source::word(cell, false) != Some(Outcome::Loss)
                    || cell == "x"
            };
            self.cells[column].len() <= 1
                && self.cells[column].iter().all(is_mark)
                && self.lines.iter().any(|line| is_blank(line.cell(column)))
        };
        let [win, loss, draw] = [Content::Wins, Content::Losses, Content::Draws]
            .map(|content| self.with(content).next());
        let is_plain = self.with(Content::Games).next().is_none()
            && self.headings[win?].party != Some(Party::Second);
        (is_plain && [win, loss, draw].into_iter().flatten().all(is_ticks))
            .then_some(Source::Ticks(win?, loss, draw))
    }

    fn totals(&self) -> Option<Source> {
        let games = self.with(Content::Repeats).chain(self.with(Content::Games)).next();
        let is_seconds = |column: &usize| self.headings[*column].party == Some(Party::Second);
        let wins = self
            .with(Content::Wins)
            .find(|column| !is_seconds(column) && self.mostly(*column, is_value));
        let losses = self
            .with(Content::Losses)
            .find(|column| !is_seconds(column))
            .or(self.with(Content::Wins).find(is_seconds));
        if let Some(wins) = wins.filter(|_| losses.or(games).is_some()) {
            return Some(Source::Totals {
                wins,
                losses,
                draws: self.with(Content::Draws).next(),
                games,
            });
        }
        let rate = self.with(Content::Rate).next()?;
        let is_percent =
            self.cells[rate].iter().any(|cell| source::rate(cell, false) > Some(Rational::ONE));
        Some(Source::Rate { rate, games: games?, is_percent, is_seconds: is_seconds(&rate) })
    }

    fn scores(&self) -> Option<Source> {
        let first = self.with(Content::Score).next()?;
        Some(Source::Scores([first, self.with(Content::Score).nth(1).unwrap_or(first)]))
    }
}
