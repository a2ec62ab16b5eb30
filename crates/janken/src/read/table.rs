//! A table with its names and entries, before it is known what they mean.

use super::entry::{Comma, Entry};
use super::pairs::{self, Pairs, Seconds};
use super::{Cells, Usage};
use crate::names::Names;
use crate::{Error, Place};

pub(super) struct Table {
    pub rows: Names,
    pub columns: Names,
    /// Whether the rows, and the columns, were given names.
    pub is_named: [bool; 2],
    /// By row and column: where the cell is, and what it has.
    pub entries: Vec<Vec<(Place, Option<Entry>)>>,
    /// Whether any entry has a plus sign, which shows that an even matchup is zero.
    pub is_signed: bool,
    /// Whether the entries were marks for win, loss and tie.
    pub has_marks: bool,
    /// In long form, what shows whether the first sign on a line is the winner.
    pub order: Order,
    /// The column player's payoffs, if the cells were pairs.
    pub seconds: Option<Seconds>,
    /// A row or a column of usage that stood beside the matchups.
    pub usage: Option<Usage>,
    pub notes: Vec<String>,
}

/// How the two signs on each line of a table in long form are ordered.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Order {
    /// Nothing tells, or the table is a square.
    Unknown,
    /// The header calls the first one the winner.
    WinnerFirst,
    /// The header calls the values margins.
    Margins,
    /// They go round in a circle, so they are not just a chart's triangle, line by line.
    Circular,
}

pub fn given(
    names: [&[String]; 2],
    entries: &[Vec<String>],
    taken: Pairs,
    most_signs: usize,
) -> Result<Table, Error> {
    let side = |given: &[String], count: usize| {
        let mut names = Names::up_to(most_signs);
        given.iter().try_for_each(|name| names.add(name).map(drop))?;
        match given.len() {
            0 => names.numbered(count),
            found if found == count => Ok(names),
            found => Err(Error::NameCount { found, expected: count }),
        }
    };
    let width = entries.first().map(Vec::len).filter(|&width| width > 0).ok_or(Error::Empty)?;
    let rows = side(names[0], entries.len())?;
    let columns = side(names[1], width)?;
    let is_paired = taken == Pairs::Asked || entries[0][0].trim_start().starts_with(['(', '[']);
    let mut paired = is_paired.then(|| Cells::new((1..).zip(entries.iter().cloned()), false));
    let mut seconds = None;
    if let Some(cells) = &mut paired {
        let replaced = pairs::replace(cells, taken)?.and_then(|replaced| replaced.seconds);
        seconds = Some(replaced.ok_or_else(|| pairs::missing(cells))?);
    }
    let firsts: Option<Vec<_>> =
        paired.map(|cells| cells.rows.into_iter().map(|row| row.cells).collect());
    let entries =
        firsts.as_deref().filter(|firsts| firsts.len() == entries.len()).unwrap_or(entries);
    let row = |(line, cells): (usize, &Vec<String>)| {
        let entry = |(column, cell): (usize, &String)| {
            let place = Place { line, column: Some(column) };
            Ok((place, Comma::Unknown.read(cell.trim()).map_err(|error| error.at(place))?))
        };
        match cells.len() == width {
            true => (1..).zip(cells).map(entry).collect(),
            false => Err(Error::Ragged { found: cells.len(), expected: width }.on_line(line)),
        }
    };
    let entries = (1..).zip(entries).map(row).collect::<Result<_, Error>>()?;
    let is_named = names.map(|names| !names.is_empty());
    Ok(Table { seconds, ..Table::new([rows, columns], is_named, entries) })
}

/// Restores the empty row and column of a triangle that was written without names or a diagonal.
pub fn restore_diagonal(table: &mut Table, starts_late: bool) -> Result<(), Error> {
    let size = table.rows.list.len();
    let entries = &table.entries;
    let is_only = |is_used: fn(usize, usize) -> bool| {
        entries.iter().enumerate().all(|(r, row)| {
            row.len() == size
                && row.iter().enumerate().all(|(c, cell)| cell.1.is_some() == is_used(r, c))
        })
    };
    let is_upper = is_only(|r, c| r <= c);
    let is_lower = is_only(|r, c| r >= c);
    let is_even = || (1..size).all(|at| entries[at][at].1 == entries[0][0].1);
    if size > 1 && (is_upper && starts_late || (is_upper || is_lower) && !is_even()) {
        table.pad(is_upper, table.rows.emptied().numbered(size + 1)?);
    }
    Ok(())
}

impl Table {
    pub fn new(
        [rows, columns]: [Names; 2],
        is_named: [bool; 2],
        entries: Vec<Vec<(Place, Option<Entry>)>>,
    ) -> Self {
        let order = Order::Unknown;
        let notes = Vec::new();
        Self {
            rows,
            columns,
            is_named,
            entries,
            is_signed: false,
            has_marks: false,
            order,
            seconds: None,
            usage: None,
            notes,
        }
    }

    /// Adds the empty row and column that a triangle may leave out: with rows a and b and columns b
    /// and c, it has no column for a and no row for c.
    pub fn complete_triangle(&mut self) -> Result<(), Error> {
        let rows = &self.rows;
        let columns = &self.columns;
        let size = self.rows.list.len();
        let is_shifted = |names: &Names, others: &Names| {
            (1..size).all(|at| others.find(&names.list[at]) == Some(at - 1))
        };
        let is_upper = is_shifted(rows, columns);
        let (first, second) = if is_upper { (rows, columns) } else { (columns, rows) };
        let is_apart = second.find(&first.list[0]).is_none()
            && second.list.last().is_some_and(|last| first.find(last).is_none());
        if self.is_named == [true; 2]
            && columns.list.len() == size
            && is_shifted(first, second)
            && is_apart
        {
            let mut names = rows.emptied();
            first.list[..1]
                .iter()
                .chain(&second.list)
                .try_for_each(|name| names.add(name).map(drop))?;
            self.pad(is_upper, names);
        }
        Ok(())
    }

    fn pad(&mut self, is_upper: bool, names: Names) {
        let size = self.entries.len();
        let blank = (self.entries[0][0].0, None);
        self.entries
            .iter_mut()
            .for_each(|row| row.insert(if is_upper { 0 } else { size }, blank.clone()));
        self.entries.insert(if is_upper { size } else { 0 }, vec![blank; size + 1]);
        self.rows = names.clone();
        self.columns = names;
    }
}
