//! Finds the table among some cells: clears its margins, then reads it in long or in square form.

use super::cells::{Cells, Row};
use super::entry::{Comma, is_value};
use super::pairs::Pairs;
use super::table::Table;
use super::{log, long, margins, marks, pairs, square};
use crate::Error;

/// Finds the table among the cells.
pub fn find_table(mut cells: Cells, taken: Pairs, most_signs: usize) -> Result<Table, Error> {
    let marks = marks::replace(&mut cells);
    let has_marks = marks.is_some();
    let mut notes = marks.unwrap_or_default();
    // Pairs in brackets are replaced first, or they would be cleared away as words.
    let paired = pairs::replace(&mut cells, taken)?;
    notes.extend(margins::clear(&mut cells));
    if cells.rows.is_empty() {
        return Err(Error::Empty);
    }
    let paired = if paired.is_some() { paired } else { pairs::replace(&mut cells, taken)? };
    let (note, seconds) = paired.map_or((None, None), |paired| (paired.note, paired.seconds));
    if taken == Pairs::Asked && seconds.is_none() {
        return Err(pairs::missing(&cells));
    }
    notes.extend(note);
    log::check_header(&cells)?;
    let mut comma = Comma::of(cells.rows.iter().flat_map(Row::filled), cells.has_decimal_commas);
    if cells.has_decimal_points && matches!(comma, Comma::Decimal | Comma::LikelyDecimal) {
        comma = Comma::BesidePoints;
    }
    let table = match long::body(&cells) {
        Some((body, value)) => long::read(&cells, body, value, comma, most_signs),
        None => square::read(&cells, comma, most_signs),
    };
    let mut table = table.map_err(|error| match error {
        Error::At(..) => log::explain(&cells).unwrap_or(error),
        other => other,
    })?;
    table.has_marks = has_marks;
    table.seconds = seconds;
    table.is_signed =
        cells.rows.iter().flat_map(Row::filled).any(|cell| cell.starts_with('+') && is_value(cell));
    table.notes.splice(0..0, notes);
    table.notes.extend(comma.doubt(cells.rows.iter().flat_map(Row::filled)));
    Ok(table)
}
