//! Finds which columns of a log hold the signs and the result: by their names, and by what they hold.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::mem::discriminant;

use kinkou_algebra::Rational;

use super::heading::{Content, Heading, Party};
use super::source::{self, Line, Marking, Source};
use crate::game::pairs;
use crate::read::cells::Row;
use crate::read::entry::{is_blank, is_value};
use crate::read::marks::{Outcome, outcome};
use crate::{Error, Record};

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
                cells.iter().any(|cell| !is_value(cell) && source::word(cell).is_none())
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
        let candidates: Vec<_> =
            (0..self.headings.len()).filter(|&column| self.could_hold_signs(column)).collect();
        let orders = pairs(candidates.len())
            .flat_map(|(a, b)| [[candidates[a], candidates[b]], [candidates[b], candidates[a]]]);
        let scored = orders.filter_map(|signs| Some((self.evidence(signs)?, signs)));
        // Of equals, the first is taken.
        scored.min_by_key(|&(evidence, _)| Reverse(evidence)).map(|(_, signs)| signs)
    }

    fn could_hold_signs(&self, column: usize) -> bool {
        let Heading { party, content, is_sign, is_aside, is_given } = self.headings[column];
        let is_figure_or_result =
            |cell: &str| is_value(cell) || cell.len() > 1 && source::word(cell).is_some();
        // Signs may go by numbers, but only under a name that says so.
        let is_long = self.lines.len() >= FEWEST_NUMBERED || is_given;
        let is_numbered = (is_sign && is_long
            || matches!(party, Some(Party::Winner | Party::Loser)))
            && self.mostly(column, |cell| cell.parse::<u64>().is_ok());
        let has_only_marks = self.cells[column].iter().all(|cell| outcome(cell).is_some());
        !is_aside
            && (content.is_none() || is_sign && !is_numbered)
            && (is_sign && !self.cells[column].is_empty() || !has_only_marks)
            && (is_numbered || !self.mostly(column, is_figure_or_result))
    }

    /// How much says that these columns hold a sign and its opponent. `None` if too little does.
    fn evidence(&self, [a, b]: [usize; 2]) -> Option<u32> {
        let [first, second] = [a, b].map(|column| self.headings[column]);
        let are_opposed = match (first.party, second.party) {
            (Some(Party::Winner), Some(Party::Loser))
            | (Some(Party::First) | None, Some(Party::Second)) => true,
            (None, None) | (Some(Party::First), None) => false,
            _ => return None,
        };
        let overlap = self.share_a_cell(a, b);
        let are_words = !self.mostly(a, is_value) && !self.mostly(b, is_value);
        let is_told = are_opposed
            && (first.is_sign || first.party.is_some())
            && (are_words || first.is_sign || overlap);
        // What the user says outweighs all else. Shared cells count for more than one telling name, and for less
        // than two. The last only breaks ties: if one column is called a sign's, the other is the opponent's.
        let clues = [
            (first.is_given, 200),
            (second.is_given, 200),
            (overlap, 8),
            (first.is_sign, 6),
            (second.is_sign, 6),
            (are_opposed, 4),
            (first.is_sign && !second.is_sign, 1),
        ];
        (is_told || overlap && are_words || first.is_given && second.is_given)
            .then(|| clues.iter().filter(|(holds, _)| *holds).map(|(_, weight)| weight).sum())
    }

    fn share_a_cell(&self, a: usize, b: usize) -> bool {
        !self.cells[a].is_disjoint(&self.cells[b])
    }

    /// The likeliest source of the results, and the column of another such source that disagrees with it.
    pub fn source(&self, signs: [usize; 2]) -> Option<(Source, Option<usize>)> {
        if self.headings[signs[0]].party == Some(Party::Winner) {
            let flag = self.with(Content::Draws).next();
            let draws = flag.or(self.with(Content::Result).next());
            return Some((Source::WinnerFirst { draws, is_flag: flag.is_some() }, None));
        }
        let mut sources = self.possible_sources(signs);
        // If none reads, one that was named is kept, so that its first line gets the error.
        let is_meant = |source: &Source| {
            source.columns().iter().any(|&column| self.headings[column].is_given)
                || !matches!(source, Source::Winner { .. })
                    && (self.headings.len() > 3 || !self.mostly(source.columns()[0], is_value))
        };
        let best = sources.iter().position(|source| self.reads_most(source, signs));
        let best = sources.remove(best.or_else(|| sources.iter().position(is_meant))?);
        let rival = sources.iter().find(|other| self.is_rival(other, &best, signs));
        Some((best, rival.map(|other| other.columns()[0])))
    }

    /// Every way in which the results might be given, the likeliest first.
    fn possible_sources(&self, signs: [usize; 2]) -> Vec<Source> {
        let result = |column: usize| Source::Result {
            column,
            is_seconds: self.headings[column].party == Some(Party::Second),
            marking: Marking::of(
                &self.cells[column],
                signs.iter().any(|&sign| self.cells[sign].contains("v")),
            ),
        };
        let winner = |column: usize| self.winner(column, signs);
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
                && signs.iter().any(|&sign| self.share_a_cell(sign, column))
        };
        (self.with(Content::Result).flat_map(|column| [result(column), winner(column)]))
            .chain(self.others(signs).filter(is_winners).map(winner))
            .chain(self.ticks())
            .chain(self.totals())
            .chain(self.with(Content::Wins).map(result))
            .chain(self.scores())
            .chain(self.others(signs).filter(has_words).map(result))
            .chain(self.others(signs).filter(has_signs).map(winner))
            .collect()
    }

    /// The columns beside the signs' that could be about who won.
    fn others(&self, signs: [usize; 2]) -> impl Iterator<Item = usize> {
        (0..self.headings.len())
            .filter(move |&column| !signs.contains(&column) && !self.headings[column].is_aside)
    }

    /// A column as the winners', with the two columns of players if it has their names.
    fn winner(&self, column: usize, signs: [usize; 2]) -> Source {
        let has_winners = |&other: &usize| {
            other != column && self.share_a_cell(other, column) && !self.mostly(other, is_value)
        };
        let players: Vec<_> = self.others(signs).filter(has_winners).collect();
        let players = <[usize; 2]>::try_from(players)
            .ok()
            .map(|[a, b]| if (a < b) == (signs[0] < signs[1]) { [a, b] } else { [b, a] });
        Source::Winner { column, players, has_two: self.cells[column].contains("2") }
    }

    /// What a source makes of each line.
    fn records(
        &self,
        source: &Source,
        signs: [usize; 2],
    ) -> impl Iterator<Item = Result<Option<Record>, Error>> {
        self.lines.iter().map(move |row| {
            source.read(&Line { cells: &row.cells, signs: signs.map(|column| row.cell(column)) })
        })
    }

    fn reads_most(&self, source: &Source, signs: [usize; 2]) -> bool {
        2 * self.records(source, signs).filter(Result::is_err).count() < self.lines.len()
    }

    /// Whether another source is of the same kind as the `best`, and has another winner on some line.
    fn is_rival(&self, other: &Source, best: &Source, signs: [usize; 2]) -> bool {
        let heading = |source: &Source| self.headings[source.columns()[0]];
        let winners = |source| {
            self.records(source, signs)
                .map(|record| record.ok().flatten().map(|own| own.wins.cmp(&own.losses)))
        };
        discriminant(other) == discriminant(best)
            && heading(other).content == heading(best).content
            && !heading(best).is_given
            && self.reads_most(other, signs)
            && winners(other)
                .zip(winners(best))
                .any(|both| matches!(both, (Some(a), Some(b)) if a != b))
    }

    /// Columns that each have just one mark, or nothing.
    fn ticks(&self) -> Option<Source> {
        let is_ticks = |column: usize| {
            let is_mark = |cell: &String| {
                cell == "1"
                    || !is_value(cell) && source::word(cell) != Some(Outcome::Loss)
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
            .then_some(Source::Ticks { win: win?, loss, draw })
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
