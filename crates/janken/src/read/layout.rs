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
    let is_square = paired.as_ref().is_some_and(|paired| paired.is_square);
    let (note, seconds) = paired.map_or((None, None), |paired| (paired.note, paired.seconds));
    if taken == Pairs::Asked && seconds.is_none() {
        return Err(pairs::missing(&cells));
    }
    notes.extend(note);
    notes.extend(seconds.is_none().then(|| stacked(&cells)).flatten());
    log::check_header(&cells)?;
    let mut comma = Comma::of(cells.rows.iter().flat_map(Row::filled), cells.has_decimal_commas);
    if cells.has_decimal_points && matches!(comma, Comma::Decimal | Comma::LikelyDecimal) {
        comma = Comma::BesidePoints;
    }
    let table = match long::body(&cells).filter(|_| !is_square) {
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

/// A note for what looks like a table for each player: two blocks of one size, with a gap between them.
fn stacked(cells: &Cells) -> Option<String> {
    let blocks: Vec<_> = cells.rows.chunk_by(|row, next| next.line <= row.line + 1).collect();
    let [.., first, second] = blocks[..] else { return None };
    (blocks.len() <= 3 && first.len() == second.len() && first.len() > 1).then(|| {
        let line = second[0].line;
        format!("The rows from line {line} on were read as more of one table. If they are the other player's payoffs, write each cell as a pair, like (2, 1).")
    })
}
