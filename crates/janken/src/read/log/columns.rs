//! Tells a log from a table by its first lines, and finds its header.

use std::collections::HashSet;

use super::LogColumns;
use super::heading::{Content, Heading, MOST_TITLES};
use super::sample::Sample;
use super::source::{Line, Source};
use super::unread::COUNTERS;
use super::versus::Versus;
use crate::Error;
use crate::read::cells::Row;
use crate::read::entry::is_value;
use crate::read::marks::outcome;

/// The columns are told from this many lines, and are among this many.
const SAMPLE_LINES: usize = 1000;
const MOST_COLUMNS: usize = 60;

/// Where a log keeps what.
pub(super) struct Columns {
    /// The place of the first game among the lines.
    pub start: usize,
    /// `None` if the log has none.
    pub header: Option<Row>,
    pub signs: [usize; 2],
    pub source: Source,
    /// Another column that could as well hold the results, and gives others.
    pub rival: Option<usize>,
    /// The column that says how often a line's game was played.
    pub repeats: Option<usize>,
    /// If one column has both signs. The other fields are then for lines in which they have been parted.
    pub versus: Option<Versus>,
}

impl Columns {
    fn of(sample: &Sample<'_>, header: &Row, start: usize) -> Option<Self> {
        let signs = sample.signs()?;
        let (source, rival) = sample.source(signs)?;
        let repeats = sample.with(Content::Repeats).next().filter(|_| source.is_single());
        Some(Self {
            start,
            header: Some(header.clone()),
            signs,
            source,
            rival,
            repeats,
            versus: None,
        })
    }

    /// `None` if the lines are not a log. If columns were `given`, that is an error.
    pub fn find(rows: &[Row], given: &LogColumns) -> Result<Option<Self>, Error> {
        let rows = &rows[..rows.len().min(SAMPLE_LINES)];
        if given.is_empty() && is_square(rows) {
            return Ok(None);
        }
        let found = Self::among(rows, given);
        if matches!(found, Ok(Some(_))) {
            return found;
        }
        let width = rows.iter().map(Row::extent).max().unwrap_or(0).min(MOST_COLUMNS - 1);
        let Some(versus) = Versus::find(rows, width) else { return found };
        match Self::among(&versus.parted_rows(rows), given) {
            Ok(Some(columns))
                if columns.signs == [versus.column, versus.spare]
                    && (matches!(columns.source, Source::Winner { .. })
                        || !versus.has_own_side(rows)) =>
            {
                Ok(Some(Self { versus: Some(versus), ..columns }))
            }
            _ => found,
        }
    }

    /// Tries each of the first lines as the header.
    fn among(rows: &[Row], given: &LogColumns) -> Result<Option<Self>, Error> {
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
                Self::of(&Sample::new(headings.clone(), &rows[top + 1..]), header, top + 1)
            else {
                continue;
            };
            if columns.is_game(header) && !given.is_named_in(header) {
                // Its words are signs, and say nothing of the columns.
                headings
                    .iter_mut()
                    .filter(|heading| !heading.is_given)
                    .for_each(|heading| *heading = Heading::default());
                let Some(found) = Self::of(&Sample::new(headings, &rows[top..]), header, top)
                else {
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
        let has_numbers = lines.iter().all(|line| is_value(line.cell(third)));
        let has_values = match self.source {
            Source::WinnerFirst { .. } => self.repeats.is_none() && has_numbers,
            Source::Winner { .. } => has_numbers,
            _ => true,
        };
        if is_counter || !has_values || lines.iter().any(|line| line.extent() > 3) {
            return false;
        }
        let mut met = std::collections::HashMap::new();
        lines.iter().all(|row| {
            let line = self.line(&row.cells);
            let [a, b] = line.signs.map(str::to_lowercase);
            let record = self.source.read(&line).ok().flatten().filter(|_| !has_numbers);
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
