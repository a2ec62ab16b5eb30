//! A column that has both signs, as in `Ryu vs Ken`.

use super::heading::{Heading, MOST_TITLES};
use crate::read::cells::Row;

const SEPARATORS: [&str; 6] = [" vs ", " vs. ", " v ", " v. ", " versus ", " 対 "];
/// The names that the two halves of the column go by.
const HALVES: [&str; 2] = ["first sign", "second sign"];

/// Where such a column is.
pub(super) struct Versus {
    pub column: usize,
    /// The second signs are moved to this column, past all the others.
    pub spare: usize,
}

impl Versus {
    /// The one column in which most of these lines have two signs. Of several, it is the one whose name says so.
    pub fn find(rows: &[Row], width: usize) -> Option<Self> {
        let has_pairs = |&column: &usize| {
            2 * rows.iter().filter(|row| halves(row.cell(column)).is_some()).count() >= rows.len()
        };
        let mut columns: Vec<_> = (0..width).filter(has_pairs).collect();
        if columns.len() > 1 {
            columns.retain(|&column| {
                rows.iter().take(MOST_TITLES).any(|row| Heading::of(row.cell(column)).is_sign)
            });
        }
        let [column] = columns[..] else { return None };
        Some(Self { column, spare: width })
    }

    /// The same lines with a column for each sign. Any of the first that has no pair may be the header, and gets their names.
    pub fn parted_rows(&self, rows: &[Row]) -> Vec<Row> {
        let parted = |(place, row): (usize, &Row)| {
            let may_be_header = place < MOST_TITLES && halves(row.cell(self.column)).is_none();
            let cells =
                if may_be_header { self.with(&row.cells, HALVES) } else { self.parted(&row.cells) };
            Row { line: row.line, cells }
        };
        rows.iter().enumerate().map(parted).collect()
    }

    /// Whether another column names one of the two on most lines. A result may then be that one's, and not the first's.
    pub fn has_own_side(&self, rows: &[Row]) -> bool {
        let names_one = |row: &&Row, column: usize| {
            halves(row.cell(self.column)).is_some_and(|both| both.contains(&row.cell(column)))
        };
        (0..self.spare).any(|column| {
            2 * rows.iter().filter(|row| names_one(row, column)).count() >= rows.len()
        })
    }

    /// A line with a cell for each sign. If it has no pair, the second is empty.
    pub fn parted(&self, cells: &[String]) -> Vec<String> {
        let cell = cells.get(self.column).map_or("", String::as_str);
        self.with(cells, halves(cell).unwrap_or([cell, ""]))
    }

    fn with(&self, cells: &[String], [first, second]: [&str; 2]) -> Vec<String> {
        let mut cells = cells.to_vec();
        cells.resize(self.spare, String::new());
        cells[self.column] = first.to_owned();
        cells.push(second.to_owned());
        cells
    }
}

fn halves(cell: &str) -> Option<[&str; 2]> {
    let lower = cell.to_ascii_lowercase();
    let around = |word: &&str| lower.find(word).map(|at| [&cell[..at], &cell[at + word.len()..]]);
    SEPARATORS.iter().find_map(around).map(|halves| halves.map(str::trim))
}
