//! A column that has both signs, as in `Ryu vs Ken`.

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
    /// The first column in which most of these lines have two signs.
    pub fn find(rows: &[Row], width: usize) -> Option<Self> {
        let has_pairs = |&column: &usize| {
            2 * rows.iter().filter(|row| halves(row.cell(column)).is_some()).count() >= rows.len()
        };
        (0..width).find(has_pairs).map(|column| Self { column, spare: width })
    }

    /// The same lines with a column for each sign. The line above the first pair is the header.
    pub fn parted_rows(&self, rows: &[Row]) -> Vec<Row> {
        let top = rows.iter().position(|row| halves(row.cell(self.column)).is_some()).unwrap_or(0);
        let parted = |(place, row): (usize, &Row)| {
            let is_header = place + 1 == top;
            let cells =
                if is_header { self.with(&row.cells, HALVES) } else { self.parted(&row.cells) };
            Row { line: row.line, cells }
        };
        rows.iter().enumerate().map(parted).collect()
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
