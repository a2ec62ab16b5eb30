//! Finds the columns of a log from its first lines: by their names, and by what they hold.

use std::collections::HashSet;

use kinkou_algebra::Rational;

use super::LogColumns;
use super::heading::{Content, Heading, Party};
use super::source::{self, Line, Source};
use super::unread::COUNTERS;
use crate::Error;
use crate::game::pairs;
use crate::read::cells::Row;
use crate::read::entry::{is_blank, is_value};
use crate::read::marks::outcome;

/// The header is among this many lines at the top.
const MOST_TITLES: usize = 10;
/// The columns are told from this many lines, and are among this many.
const SAMPLE_LINES: usize = 1000;
const MOST_COLUMNS: usize = 60;
const FEWEST_TO_GUESS: usize = 2;

/// Where a log keeps what.
pub(super) struct Columns {
    /// The place of the first game among the lines.
    pub start: usize,
    /// `None` if the log has none.
    pub header: Option<Row>,
    pub signs: [usize; 2],
    pub source: Source,
    /// The column that says how often a line's game was played.
    pub repeats: Option<usize>,
}

/// The first lines under one that may be the header.
struct Sample<'a> {
    headings: Vec<Heading>,
    lines: &'a [Row],
    /// By column: its different cells, in small letters.
    cells: Vec<HashSet<String>>,
}

impl Columns {
    /// `None` if the lines are not a log. If columns were `given`, that is an error.
    pub fn find(rows: &[Row], given: &LogColumns) -> Result<Option<Self>, Error> {
        let rows = &rows[..rows.len().min(SAMPLE_LINES)];
        if given.is_empty() && is_square(rows) {
            return Ok(None);
        }
        let mut problem = None;
        for top in (0..rows.len().saturating_sub(1).min(MOST_TITLES))
            .filter(|&top| rows[top].filled().count() > 1)
        {
            let header = &rows[top];
            let width = header.extent().max(rows[top + 1].extent()).min(MOST_COLUMNS);
            let mut headings: Vec<_> =
                (0..width).map(|column| Heading::of(header.cell(column))).collect();
            if let Err(error) = given.apply(header, &mut headings) {
                problem.get_or_insert(error);
                continue;
            }
            problem = Some(Error::LogLayout);
            let Some(mut columns) =
                Sample::new(headings.clone(), &rows[top + 1..]).columns(header, top + 1)
            else {
                continue;
            };
            if columns.is_game(header) && !given.is_named_in(header) {
                // Its words are signs, and say nothing of the columns.
                headings
                    .iter_mut()
                    .filter(|heading| !heading.is_given)
                    .for_each(|heading| *heading = Heading::default());
                let Some(found) = Sample::new(headings, &rows[top..]).columns(header, top) else {
                    continue;
                };
                columns = Self { header: None, ..found };
            } else if given.is_empty() && columns.is_title(header, &rows[top + 1]) {
                continue;
            }
            return Ok((!given.is_empty() || !columns.is_plain_table(&rows[columns.start..]))
                .then_some(columns));
        }
        if given.is_empty() { Ok(None) } else { Err(problem.unwrap_or(Error::NoGames)) }
    }

    pub fn line<'a>(&self, cells: &'a [String]) -> Line<'a> {
        Line {
            cells,
            signs: self.signs.map(|column| cells.get(column).map_or("", |cell| cell.trim())),
        }
    }

    fn is_game(&self, row: &Row) -> bool {
        let is_named = |&column: &usize| {
            Heading::of(row.cell(column)).party.is_some() || Heading::of(row.cell(column)).is_sign
        };
        let has_names = self.signs.iter().all(is_named)
            && !self.source.columns().iter().any(|&column| outcome(row.cell(column)).is_some());
        let says_what = |&column: &usize| {
            row.cell(column).len() > 1 && Heading::of(row.cell(column)).content.is_some()
        };
        let is_header = has_names
            || self.source.columns().iter().any(says_what) && self.signs.iter().any(is_named);
        !is_header
            && !matches!(self.source, Source::WinnerFirst { .. })
            && matches!(self.source.read(&self.line(&row.cells)), Ok(Some(_)))
    }

    /// Whether the real header is the `next` line, since that is no game.
    fn is_title(&self, row: &Row, next: &Row) -> bool {
        row.filled().count() < next.filled().count()
            || self.source.read(&self.line(&next.cells)).is_err() && !self.is_named(row)
    }

    fn is_named(&self, header: &Row) -> bool {
        self.signs
            .iter()
            .map(|&column| Heading::of(header.cell(column)))
            .any(|heading| heading.is_sign || heading.party.is_some())
    }

    /// Whether the lines are a table in long form: two signs and one value, with each pair once.
    fn is_plain_table(&self, lines: &[Row]) -> bool {
        let third = (0..3)
            .find(|column| !self.signs.contains(column))
            .expect("two signs leave one of three");
        let is_counter = self
            .header
            .as_ref()
            .is_some_and(|header| COUNTERS.contains(&&*header.cell(third).to_lowercase()));
        let has_values = match self.source {
            Source::WinnerFirst { .. } => {
                self.repeats.is_none() && lines.iter().all(|line| is_value(line.cell(third)))
            }
            Source::Winner { .. } => false,
            _ => true,
        };
        if is_counter || !has_values || lines.iter().any(|line| line.extent() > 3) {
            return false;
        }
        let mut met = std::collections::HashMap::new();
        lines.iter().all(|row| {
            let line = self.line(&row.cells);
            let [a, b] = line.signs.map(str::to_lowercase);
            let record = self
                .source
                .read(&line)
                .ok()
                .flatten()
                .filter(|_| source::record(row.cell(third)).is_none());
            let opposite = met.get(&(b.clone(), a.clone())).cloned().flatten();
            let contradicts = opposite
                .zip(record.clone())
                .is_some_and(|(theirs, own): (crate::Record, _)| theirs.reversed() != own);
            met.insert((a, b), record).is_none() && !contradicts
        })
    }
}

/// Whether the lines have the same names down the side as across the top.
fn is_square(rows: &[Row]) -> bool {
    let is_header = |top: usize| {
        let names: HashSet<_> = rows[top].filled().filter(|cell| !is_value(cell)).collect();
        let below = &rows[top + 1..];
        let named = |column: usize| {
            below
                .iter()
                .map(|row| row.cell(column))
                .filter(|name| names.contains(name))
                .collect::<HashSet<_>>()
                .len()
        };
        (0..2).any(|column| named(column) > 1 && 2 * named(column) > below.len())
    };
    // The header is the first line that is about as wide as the table.
    let top = &rows[..rows.len().min(MOST_TITLES)];
    let widest = top.iter().map(|row| row.filled().count()).max().unwrap_or(0);
    let first = top.iter().position(|row| row.filled().count() + 1 >= widest);
    (0..first.map_or(top.len(), |first| first + 1)).any(is_header)
}

impl<'a> Sample<'a> {
    fn new(mut headings: Vec<Heading>, lines: &'a [Row]) -> Self {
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

    fn columns(&self, header: &Row, start: usize) -> Option<Columns> {
        let signs = self.signs()?;
        let source = self.source(signs)?;
        let repeats = self.with(Content::Repeats).next().filter(|_| source.is_single());
        Some(Columns { start, header: Some(header.clone()), signs, source, repeats })
    }

    /// Whether most of a column's cells are of a kind.
    fn mostly(&self, column: usize, is: impl Fn(&str) -> bool) -> bool {
        let filled = self.lines.iter().map(|line| line.cell(column)).filter(|cell| !is_blank(cell));
        2 * filled.clone().filter(|cell| is(cell)).count() > filled.count()
    }

    /// The columns with some content, those that were given first.
    fn with(&self, content: Content) -> impl Iterator<Item = usize> + use<> {
        let mut columns: Vec<_> = (0..self.headings.len())
            .filter(|&column| self.headings[column].content == Some(content))
            .collect();
        columns.sort_by_key(|&column| {
            (!self.headings[column].is_given, self.headings[column].party == Some(Party::Second))
        });
        columns.into_iter()
    }

    /// The two columns that are most like a sign's and its opponent's, in that order.
    fn signs(&self) -> Option<[usize; 2]> {
        let could_be = |&column: &usize| {
            let Heading { party, content, is_sign, .. } = self.headings[column];
            let is_other = |cell: &str| {
                is_value(cell) || cell.len() > 1 && source::word(cell, false).is_some()
            };
            // Signs may go by numbers, but only under a name that says so.
            let is_numbered = (is_sign || matches!(party, Some(Party::Winner | Party::Loser)))
                && self.mostly(column, |cell| cell.parse::<u64>().is_ok());
            let has_only_marks = self.cells[column].iter().all(|cell| outcome(cell).is_some());
            (content.is_none() || is_sign && !is_numbered)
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
                each(first) + each(second) + 2 * u32::from(are_opposed) + 4 * u32::from(overlap)
            })
        };
        let orders = pairs(candidates.len())
            .flat_map(|(a, b)| [[candidates[a], candidates[b]], [candidates[b], candidates[a]]]);
        let scored = orders.filter_map(|signs| Some((likeness(signs)?, signs)));
        scored.min_by_key(|&(likeness, _)| std::cmp::Reverse(likeness)).map(|(_, signs)| signs)
    }

    fn source(&self, signs: [usize; 2]) -> Option<Source> {
        let others = || (0..self.headings.len()).filter(move |column| !signs.contains(column));
        if self.headings[signs[0]].party == Some(Party::Winner) {
            let flag = self.with(Content::Draws).next();
            return Some(Source::WinnerFirst {
                draws: flag.or(self.with(Content::Result).next()),
                is_flag: flag.is_some(),
            });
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
                .chain(self.totals())
                .chain(self.with(Content::Wins).map(result))
                .chain(self.scores())
                .chain(others().filter(has_words).map(result))
                .chain(others().filter(has_signs).map(winner));
        let mut sources: Vec<_> = sources.collect();
        let reads = |source: &Source| {
            let read = |row: &Row| {
                source
                    .read(&Line { cells: &row.cells, signs: signs.map(|column| row.cell(column)) })
            };
            2 * self.lines.iter().filter(|row| read(row).is_err()).count() < self.lines.len()
        };
        // If none reads, one that was named is kept, so that its first line gets the error.
        let is_meant = |source: &Source| {
            source.columns().iter().any(|&column| self.headings[column].is_given)
                || self.headings.len() > 3 && !matches!(source, Source::Winner { .. })
        };
        let best = sources.iter().position(reads).or_else(|| sources.iter().position(is_meant))?;
        Some(sources.swap_remove(best))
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
        Some(Source::Rate { rate, games: games?, is_percent })
    }

    fn scores(&self) -> Option<Source> {
        let first = self.with(Content::Score).next()?;
        Some(Source::Scores([first, self.with(Content::Score).nth(1).unwrap_or(first)]))
    }
}
