//! Tables in long form: a row, a column and a value on each line.

use std::collections::HashSet;

use super::cells::{Cells, Row};
use super::entry::{Comma, are_names, is_value};
use super::layout::Table;
use crate::game::Names;
use crate::{Error, Place};

/// The rows below any header, and the column of the values, if each row is two signs and a value.
pub fn body(cells: &Cells) -> Option<(&[Row], usize)> {
    let has_header = cells.rows[0].filled().all(|cell| !is_value(cell));
    let body = &cells.rows[usize::from(has_header)..];
    if cells.rows[0].cell(0).is_empty() || body.is_empty() {
        return None;
    }
    let named = [0, 1, 2].map(|column| are_names(body.iter().map(|row| row.cell(column))));
    let is_narrow = 2 * body.iter().filter(|row| row.extent() == 3).count() > body.len();
    if !is_narrow {
        // With more columns it is still long form, which is refused with the reason.
        let repeats = body.iter().map(|row| row.cell(0)).collect::<HashSet<_>>().len() < body.len();
        return (named == [true, true, false] && repeats).then_some((body, 2));
    } else if named.iter().filter(|&&is_named| is_named).count() == 2 {
        return Some((body, named.iter().position(|is_named| !is_named)?));
    }
    // Signs may go by numbers. Then only covering all the pairs tells it from three columns of payoffs.
    let number = |row: &Row, column: usize| row.cell(column).parse::<u64>().ok();
    let pairs: HashSet<_> =
        body.iter().map(|row| number(row, 0).zip(number(row, 1))).collect::<Option<_>>()?;
    let (rows, columns): (HashSet<_>, HashSet<_>) = pairs.iter().copied().unzip();
    let signs: HashSet<_> = rows.union(&columns).collect();
    let met: HashSet<_> =
        pairs.iter().filter(|(a, b)| a != b).map(|(a, b)| (a.min(b), a.max(b))).collect();
    let all_meet = signs.len() > 2 && 2 * met.len() == signs.len() * (signs.len() - 1);
    let is_grid = pairs.len() == rows.len() * columns.len() && rows.len() > 1 && columns.len() > 1;
    let is_plain = pairs.len() == body.len() && body.len() > 3 && (all_meet || rows == columns);
    ((all_meet || is_grid) && (has_header || is_plain)).then_some((body, 2))
}

pub fn read(cells: &Cells, body: &[Row], value: usize, comma: Comma) -> Result<Table, Error> {
    let [first, second] = [[1, 2], [0, 2], [0, 1]][value];
    let (mut rows, mut columns, mut found) = (Names::default(), Names::default(), Vec::new());
    for row in body {
        if row.extent() > 3 || row.cells.len() < 3 {
            return Err(Error::LongRow(row.extent()).on_line(row.line));
        }
        let at = |column: usize| move |error: Error| error.at(cells.place(row, column));
        let pair = (
            rows.place(row.cell(first)).map_err(at(first))?,
            columns.place(row.cell(second)).map_err(at(second))?,
        );
        found.push((
            pair,
            cells.place(row, value),
            comma.read(row.cell(value)).map_err(at(value))?,
        ));
    }
    // If each pair is given once, some sign is only a row and another only a column.
    let shared = columns.list.iter().filter(|name| rows.find(name).is_some()).count();
    if found.len() < rows.list.len() * columns.list.len() && shared > 0 {
        let places: Vec<_> =
            columns.list.iter().map(|name| rows.place(name)).collect::<Result<_, _>>()?;
        found.iter_mut().for_each(|((_, column), ..)| *column = places[*column]);
        columns = Names::default();
        rows.list.iter().try_for_each(|name| columns.add(name).map(drop))?;
    }
    let is_numbered = rows.list.iter().all(|name| is_value(name));
    let notes = Vec::from_iter(
        is_numbered.then(|| "Each line was read as two signs' numbers and a value.".to_owned()),
    );
    let end = Place { line: body[body.len() - 1].line, column: None };
    let mut entries = vec![vec![(end, None); columns.list.len()]; rows.list.len()];
    for ((row, column), place, entry) in found {
        if std::mem::replace(&mut entries[row][column], (place, entry)).0 != end {
            return Err(Error::RepeatedPair(rows.list[row].clone(), columns.list[column].clone())
                .on_line(place.line));
        }
    }
    Ok(Table { rows, columns, is_named: [true; 2], entries, notes, is_signed: false })
}
