//! Finds the table among some cells: clears its margins, then reads it in long or in square form.

use super::cells::{Cells, Row};
use super::entry::{Comma, is_value};
use super::table::Table;
use super::{long, margins, square};
use crate::Error;

/// Finds the table among the cells.
pub fn find_table(mut cells: Cells, most_signs: usize) -> Result<Table, Error> {
    let notes = margins::clear(&mut cells);
    if cells.rows.is_empty() {
        return Err(Error::Empty);
    }
    let comma = Comma::of(cells.rows.iter().flat_map(Row::filled), cells.has_decimal_commas);
    let mut table = match long::body(&cells) {
        Some((body, value)) => long::read(&cells, body, value, comma, most_signs)?,
        None => square::read(&cells, comma, most_signs)?,
    };
    table.is_signed =
        cells.rows.iter().flat_map(Row::filled).any(|cell| cell.starts_with('+') && is_value(cell));
    table.notes.splice(0..0, notes);
    table.notes.extend(comma.doubt(cells.rows.iter().flat_map(Row::filled)));
    Ok(table)
}
