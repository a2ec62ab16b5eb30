//! Rows of 0 and 1, where row i, column j is the link i>j. For a matrix with the firms' names round
//! it, see [`labelled`](super::labelled).

use super::cells::{Cells, is_bits};
use super::sketch::Sketch;
use super::tokens::{Line, syntax};
use crate::Error;
use crate::limits::MAX_FIRMS;
use crate::structure::Firms;

const EXPECTED: &str = "a matrix has only 0 and 1";
pub(super) const SQUARE: &str =
    "a matrix has as many rows as each row has entries; write 0 in any blank cell";

/// One matrix, and how many lines it takes.
pub(super) struct Matrix {
    pub sketch: Sketch,
    pub lines: usize,
}

/// The first row has a 0 on the diagonal, and no other notation has a firm 0.
pub fn starts(line: &str) -> bool {
    let is_zero = |cell: &String| cell.starts_with('0') && is_bits(cell);
    line.contains('0')
        && !line.contains(['>', '→'])
        && Cells::filled(line).all.iter().take(2).any(is_zero)
}

/// Reads the matrix that starts on the first of the lines.
pub(super) fn read(lines: &[Line<'_>]) -> Result<Matrix, Error> {
    let (_, first) = lines[0];
    let mut rows = rows_in(first)?;
    let firms = rows.first().map_or(0, Vec::len);
    if !(1..=MAX_FIRMS).contains(&firms) {
        return Err(Error::Firms(firms));
    }
    let mut taken = 1;
    while rows.len() < firms {
        let &(number, line) = lines.get(taken).ok_or_else(|| syntax(first, SQUARE))?;
        rows.extend(rows_in(line).map_err(|problem| problem.on_line(number))?);
        if rows.last().is_some_and(|row| row.len() != firms) {
            return Err(syntax(line, SQUARE).on_line(number));
        }
        taken += 1;
    }
    if rows.len() > firms || rows.iter().any(|row| row.len() != firms) {
        return Err(syntax(first, SQUARE));
    }
    let all = (0..firms).flat_map(|a| (0..firms).map(move |b| (a, b)));
    let links = all.filter(|&(a, b)| rows[a][b]).collect();
    Ok(Matrix { sketch: Sketch { links, names: Vec::new(), firms }, lines: taken })
}

/// A line is one row, or has a row in each cell.
fn rows_in(line: &str) -> Result<Vec<Vec<bool>>, Error> {
    let cells = Cells::filled(line).all;
    if let Some(cell) = cells.iter().find(|cell| !is_bits(cell)) {
        return Err(syntax(cell, EXPECTED));
    }
    let row = |text: &str| text.bytes().filter(u8::is_ascii_digit).map(|bit| bit == b'1').collect();
    Ok(if cells.iter().all(|cell| cell.len() == 1) && !cells.is_empty() {
        vec![row(&cells.concat())]
    } else {
        cells.iter().map(|cell| row(cell)).collect()
    })
}

pub fn write(followers: &[Firms], out: &mut Vec<u8>) {
    for row in followers {
        out.extend((0..followers.len()).flat_map(|firm| [b'0' + (row >> firm & 1) as u8, b' ']));
        out.pop();
        out.push(b'\n');
    }
}
