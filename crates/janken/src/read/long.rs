//! Tables in long form: a row, a column and a value on each line.

use std::collections::HashSet;

use super::cells::{Cells, Row};
use super::entry::{Comma, are_names, is_value};
use super::margins::is_total;
use super::table::{Order, Table};
use crate::names::Names;
use crate::{Error, Place};

/// What the column of the values may be called.
const VALUES: [&str; 7] = ["value", "payoff", "score", "result", "rate", "factor", "percent"];
/// What it may be called if they are margins of victory, and the first column if it has the winners.
const MARGINS: [&str; 4] = ["margin", "wins by", "won by", "点差"];
const WINNERS: [&str; 4] = ["winner", "win", "勝者", "勝ち"];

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
    // The values come last, unless the header says otherwise.
    let is_headed = |&column: &usize| {
        let name = cells.rows[0].cell(column).to_lowercase();
        column == 2 || has_header && VALUES.iter().any(|word| name.contains(word))
    };
    let mut values = [2, 0, 1].into_iter().filter(is_headed);
    values.find(|&value| covers_pairs(body, value, has_header)).map(|value| (body, value))
}

/// By the column of the values: those of the two signs.
const SIGNS: [[usize; 2]; 3] = [[1, 2], [0, 2], [0, 1]];

/// Whether the two columns of signs, which are numbers, list every pair of signs. When signs go by
/// numbers, only that tells long form from a table of payoffs with three columns.
fn covers_pairs(body: &[Row], value: usize, has_header: bool) -> bool {
    let pair = |row: &Row| {
        let [a, b] =
            SIGNS[value].map(|column| row.cell(column).trim_end_matches(".0").parse::<u64>().ok());
        a.zip(b)
    };
    let Some(pairs) = body.iter().map(pair).collect::<Option<HashSet<_>>>() else { return false };
    let (rows, columns): (HashSet<_>, HashSet<_>) = pairs.iter().copied().unzip();
    let signs: HashSet<_> = rows.union(&columns).collect();
    let met: HashSet<_> =
        pairs.iter().filter(|(a, b)| a != b).map(|(a, b)| (a.min(b), a.max(b))).collect();
    let all_meet = signs.len() > 2 && 2 * met.len() == signs.len().saturating_mul(signs.len() - 1);
    let is_grid = pairs.len() == rows.len().saturating_mul(columns.len())
        && rows.len() > 1
        && columns.len() > 1;
    let is_plain = pairs.len() == body.len() && body.len() > 3 && (all_meet || rows == columns);
    (all_meet || is_grid)
        && (is_plain || has_header && (value == 2 || pairs.len() == body.len() && body.len() > 3))
}

pub fn read(
    cells: &Cells,
    body: &[Row],
    value: usize,
    comma: Comma,
    most_signs: usize,
) -> Result<Table, Error> {
    let [first, second] = SIGNS[value];
    let mut rows = Names::up_to(most_signs);
    let mut columns = Names::up_to(most_signs);
    let mut found = Vec::new();
    let total = body[1..].last();
    let total = total.filter(|row| is_total(&row.cell(0).to_lowercase()) && row.cell(1).is_empty());
    for row in &body[..body.len() - usize::from(total.is_some())] {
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
        columns = rows.clone();
    }
    let is_numbered = rows.list.iter().all(|name| is_value(name));
    let mut notes = Vec::from_iter(
        is_numbered.then(|| "Each line was read as two signs' numbers and a value.".to_owned()),
    );
    notes.extend(total.map(|row| format!("Line {} was taken for a total.", row.line)));
    let end = Place { line: body[body.len() - 1].line, column: None };
    let mut entries = vec![vec![(end, None); columns.list.len()]; rows.list.len()];
    for ((row, column), place, entry) in found {
        if std::mem::replace(&mut entries[row][column], (place, entry)).0 != end {
            return Err(Error::RepeatedPair(rows.list[row].clone(), columns.list[column].clone())
                .on_line(place.line));
        }
    }
    let table = Table::new([rows, columns], [true; 2], entries);
    Ok(Table { notes, order: order(&table, &cells.rows[0], value), ..table })
}

fn order(table: &Table, top: &Row, value: usize) -> Order {
    let head = |column: usize| top.cell(column).to_lowercase();
    let is_headed = !is_value(top.cell(value));
    // A triangle has a sign that is never first, and a circle has none.
    let is_first = |row: &Vec<(Place, Option<_>)>| row.iter().any(|cell| cell.1.is_some());
    if is_headed && (head(value) == "by" || MARGINS.iter().any(|word| head(value).contains(word))) {
        Order::Margins
    } else if is_headed && WINNERS.contains(&head(SIGNS[value][0]).as_str()) {
        Order::WinnerFirst
    } else if table.entries.len() > 2 && table.entries.iter().all(is_first) {
        Order::Circular
    } else {
        Order::Unknown
    }
}
