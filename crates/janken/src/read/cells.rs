//! A table's cells, before anything is made of them.

use crate::Place;

/// Rows of text. They need not be of one length.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cells {
    pub(super) rows: Vec<Row>,
    /// Whether a comma in a number is decimal when nothing else tells, as beside semicolons.
    pub(super) has_decimal_commas: bool,
    /// Whether some cells are known to be numbers, so that a point never parts thousands.
    pub(super) has_decimal_points: bool,
    /// The words in a workbook's hidden rows and columns.
    pub(super) hidden: Vec<String>,
    /// By column: its number from 1 in the file.
    pub(super) columns: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Row {
    pub line: usize,
    pub cells: Vec<String>,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> + Clone {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }

    /// Up to its last cell that is not empty.
    pub fn extent(&self) -> usize {
        self.cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1)
    }
}

impl Cells {
    /// Takes each row with the number of its line. With `has_decimal_commas`, `1,250` is 1.25.
    pub fn new(
        rows: impl IntoIterator<Item = (usize, Vec<String>)>,
        has_decimal_commas: bool,
    ) -> Self {
        let row = |(line, cells): (usize, Vec<String>)| {
            let trimmed = |cell: String| {
                if cell.trim().len() == cell.len() { cell } else { cell.trim().to_owned() }
            };
            Row { line, cells: cells.into_iter().map(trimmed).collect() }
        };
        let rows: Vec<_> = rows.into_iter().map(row).filter(|row| row.extent() > 0).collect();
        let width = rows.iter().map(Row::extent).max().unwrap_or(0);
        Self { rows, has_decimal_commas, columns: (1..=width).collect(), ..Self::default() }
    }

    /// Gives the columns their numbers in the file, from 1, if some were left out.
    pub fn numbered(mut self, numbers: impl IntoIterator<Item = usize>) -> Self {
        self.columns.iter_mut().zip(numbers).for_each(|(own, number)| *own = number);
        self
    }

    /// Says that a point is always decimal, as it is where cells were numbers and not text.
    pub fn with_decimal_points(self) -> Self {
        Self { has_decimal_points: true, ..self }
    }

    /// Gives the words of rows and columns that were left out because they are hidden. In matchups, a
    /// sign whose row is hidden then loses its column too, and the other way round.
    pub fn with_hidden(self, words: Vec<String>) -> Self {
        Self { hidden: words, ..self }
    }

    pub(super) fn drop_empty_columns(&mut self) {
        let mut is_used = vec![false; self.columns.len()];
        for row in &self.rows {
            row.cells.iter().zip(&mut is_used).for_each(|(cell, used)| *used |= !cell.is_empty());
        }
        self.keep_columns(&is_used);
    }

    pub(super) fn keep_columns(&mut self, is_used: &[bool]) {
        for row in &mut self.rows {
            let mut used = is_used.iter();
            row.cells.retain(|_| used.next() == Some(&true));
        }
        let mut used = is_used.iter();
        self.columns.retain(|_| used.next() == Some(&true));
    }

    pub(super) fn place(&self, row: &Row, column: usize) -> Place {
        Place { line: row.line, column: self.columns.get(column).copied() }
    }
}
