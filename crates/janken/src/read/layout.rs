//! Finds the table among the cells: its title, its names, and whether it is square or long.

use std::collections::HashSet;

use super::cells::{Cells, Row};
use super::entry::{Comma, Entry, is_blank, is_value};
use crate::game::Names;
use crate::{Error, Place};

/// Rows and columns with these names sum the others up, unless a sign has the name on both sides.
const SUMMARIES: [&str; 16] = [
    "total", "totals", "sum", "average", "avg", "mean", "score", "overall", "rank", "tier",
    "win rate", "note", "notes", "comment", "合計", "平均",
];

pub(super) struct Table {
    pub rows: Names,
    pub columns: Names,
    /// Whether the rows, and the columns, were given names.
    pub is_named: [bool; 2],
    /// By row and column: where the cell is, and what it has.
    pub entries: Vec<Vec<(Place, Option<Entry>)>>,
    pub notes: Vec<String>,
}

/// Whether most of the cells that are filled in are names.
fn are_names<'a>(cells: impl Iterator<Item = &'a str>) -> bool {
    let (values, names): (Vec<_>, Vec<_>) =
        cells.filter(|cell| !is_blank(cell)).partition(|cell| is_value(cell));
    names.len() > values.len()
}

pub fn table(mut cells: Cells) -> Result<Table, Error> {
    let notes = trim(&mut cells);
    cells.drop_empty_columns();
    if cells.rows.is_empty() {
        return Err(Error::Empty);
    }
    let comma = Comma::of(cells.rows.iter().flat_map(Row::filled), cells.has_decimal_commas);
    let mut table = match long_form(&cells) {
        Some((body, value)) => long(&cells, body, value, comma)?,
        None => square(&cells, comma)?,
    };
    table.notes.splice(0..0, notes);
    Ok(table)
}

/// Drops the lines of words above and below the table, and says so.
fn trim(cells: &mut Cells) -> Vec<String> {
    let width = cells.rows.iter().map(|row| row.filled().count()).max().unwrap_or(0);
    let is_words = |row: &Row| {
        let count = row.filled().count();
        (count == 1 && !row.cell(0).is_empty() || 2 * count < width)
            && width > 1
            && row.filled().next().is_some_and(|first| !is_value(first) && !is_blank(first))
    };
    let above = cells.rows.iter().take_while(|row| is_words(row)).count();
    // A triangle has a row with nothing but its name, and rows with little more.
    let has_header = cells.rows.get(above).is_some_and(|row| are_names(row.filled().skip(1)));
    let is_title = |row: &&Row| {
        has_header
            || row.filled().count() == 1
                && !cells.rows[above..].iter().all(|row| !is_value(row.cell(0)))
    };
    let above = cells.rows[..above].iter().take_while(is_title).count();
    let header: HashSet<_> =
        cells.rows.get(above).into_iter().flat_map(Row::filled).map(str::to_lowercase).collect();
    let is_footer = |row: &&Row| {
        has_header
            && is_words(row)
            && row.filled().all(|cell| !is_value(cell) && !header.contains(&cell.to_lowercase()))
    };
    let below = cells.rows[above..].iter().rev().take_while(is_footer).count();
    let footers = cells.rows.split_off(cells.rows.len() - below);
    let note = |row: Row| {
        format!(
            "Line {}, `{}`, is not part of the table.",
            row.line,
            row.filled().collect::<Vec<_>>().join(" ")
        )
    };
    cells.rows.drain(..above).chain(footers).map(note).collect()
}

/// The rows below any header, and the column of the values, if each row is two signs and a value.
fn long_form(cells: &Cells) -> Option<(&[Row], usize)> {
    let has_header = cells.rows[0].filled().all(|cell| !is_value(cell));
    let body = &cells.rows[usize::from(has_header)..];
    let widths = body.iter().filter(|row| row.extent() == 3).count();
    if 2 * widths <= body.len() || cells.rows[0].cell(0).is_empty() {
        return None;
    }
    let named = [0, 1, 2].map(|column| are_names(body.iter().map(|row| row.cell(column))));
    if named.iter().filter(|&&is_named| is_named).count() == 2 {
        return Some((body, named.iter().position(|is_named| !is_named)?));
    }
    // Signs may go by numbers. Then only covering all the pairs tells it from three columns of payoffs.
    let is_number = |cell: &str| cell.parse::<u64>().is_ok();
    let all = |column: usize| body.iter().map(|row| row.cell(column)).collect::<HashSet<_>>();
    let (rows, columns) = (all(0), all(1));
    let pairs: HashSet<_> = body.iter().map(|row| (row.cell(0), row.cell(1))).collect();
    let signs = rows.union(&columns).count();
    let is_covered =
        pairs.len() == rows.len() * columns.len() && rows.len() > 1 && columns.len() > 1
            || has_header && signs > 3 && 2 * pairs.len() >= signs * (signs - 1);
    (is_covered
        && (has_header || pairs.len() == body.len() && rows == columns)
        && rows.union(&columns).all(|cell| is_number(cell)))
    .then_some((body, 2))
}

fn long(cells: &Cells, body: &[Row], value: usize, comma: Comma) -> Result<Table, Error> {
    let [first, second] = [[1, 2], [0, 2], [0, 1]][value];
    let (mut rows, mut columns, mut found) = (Names::default(), Names::default(), Vec::new());
    for row in body {
        if row.extent() > 3 || row.cells.len() < 3 {
            return Err(Error::Ragged { found: row.extent(), expected: 3 }.on_line(row.line));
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
    let end = Place { line: body[body.len() - 1].line, column: None };
    let mut entries = vec![vec![(end, None); columns.list.len()]; rows.list.len()];
    for ((row, column), place, entry) in found {
        if std::mem::replace(&mut entries[row][column], (place, entry)).0 != end {
            return Err(Error::RepeatedPair(rows.list[row].clone(), columns.list[column].clone())
                .on_line(place.line));
        }
    }
    Ok(Table { rows, columns, is_named: [true; 2], entries, notes: Vec::new() })
}

/// Whether the first row names the columns, and whether the first column names the rows.
fn headings(cells: &Cells) -> (bool, bool) {
    let (top, rest) = (&cells.rows[0], &cells.rows[1..]);
    let (across, down): (Vec<_>, Vec<_>) = (
        top.cells[1..top.extent().max(1)].iter().map(String::as_str).collect(),
        rest.iter().map(|row| row.cell(0)).collect(),
    );
    let has_header = !rest.is_empty()
        && (are_names(across.iter().copied()) || across.is_empty() && !is_value(top.cell(0)));
    let has_labels = are_names(down.iter().copied().chain((!has_header).then(|| top.cell(0))));
    // Names may be numbers, if the corner is not one.
    let (a, b): (HashSet<_>, HashSet<_>) = (across.iter().collect(), down.iter().collect());
    let has_blank_diagonal = cells.rows.iter().enumerate().all(|(at, row)| is_blank(row.cell(at)));
    let are_same =
        a == b && a.len() == down.len() && !a.is_empty() && (across == down || !has_blank_diagonal);
    let is_counting = across.len() > 1
        && (across.iter().zip(0..).all(|(c, n)| c.parse() == Ok(n))
            || across.iter().zip(1..).all(|(c, n)| c.parse() == Ok(n)));
    let has_corner = top.cell(0).is_empty() && (has_header || is_counting && !has_blank_diagonal);
    if has_corner || are_same && !is_value(top.cell(0)) {
        (true, true)
    } else {
        (has_header, has_labels)
    }
}

fn square(cells: &Cells, comma: Comma) -> Result<Table, Error> {
    let (has_header, has_labels) = headings(cells);
    let (top, first, mut notes) = (&cells.rows[0], usize::from(has_labels), Vec::new());
    let mut body: Vec<_> = cells.rows[usize::from(has_header)..].iter().collect();
    // Some programs leave out the corner, so that the header is one cell short.
    let lacks_corner = has_labels
        && !top.cell(0).is_empty()
        && body.iter().all(|row| row.cells.len() == top.extent() + 1);
    let header = has_header
        .then(|| &top.cells[first - usize::from(lacks_corner && has_header)..top.extent()]);
    let width = header.map_or_else(|| usual_width(&body).saturating_sub(first), <[_]>::len);
    check_widths(&body, first, width)?;

    let mut used = Vec::from_iter(0..width);
    if let (Some(header), true) = (header, has_labels) {
        let labels: Vec<_> = body.iter().map(|row| row.cell(0).to_lowercase()).collect();
        let heads: Vec<_> = header.iter().map(|name| name.to_lowercase()).collect();
        let mut is_sign = |name: &String| {
            let is_summary = SUMMARIES.contains(&name.as_str());
            notes.extend(
                is_summary.then(|| format!("`{name}` was taken for a summary, and left out.")),
            );
            !is_summary
        };
        let is_last = |name: &String| {
            labels.last() == Some(name) && heads.last() == Some(name) && name.starts_with("total")
        };
        used.retain(|&column| {
            labels.contains(&heads[column]) && !is_last(&heads[column]) || is_sign(&heads[column])
        });
        let mut names = labels.iter();
        body.retain(|_| {
            names.next().is_some_and(|name| heads.contains(name) && !is_last(name) || is_sign(name))
        });
        notes.dedup();
    }
    if body.is_empty() || used.is_empty() {
        return Err(Error::Empty);
    }

    let (mut rows, mut columns) = (Names::default(), Names::default());
    match header {
        Some(header) => used.iter().try_for_each(|&at| {
            columns.add(&header[at]).map(drop).map_err(|e| e.at(cells.place(top, first + at)))
        })?,
        None => columns = Names::numbered(width)?,
    }
    match has_labels {
        true => body.iter().try_for_each(|row| {
            rows.add(row.cell(0)).map(drop).map_err(|e| e.at(cells.place(row, 0)))
        })?,
        false => rows = Names::numbered(body.len())?,
    }
    let entry = |row: &Row, column: usize| {
        let (place, cell) = (cells.place(row, first + column), row.cell(first + column));
        // Charts often cross out the diagonal.
        let is_crossed = ["x", "X", "×"].contains(&cell)
            && header.is_none_or(|header| {
                !has_labels || header[column].eq_ignore_ascii_case(row.cell(0))
            });
        Ok((
            place,
            if is_crossed { None } else { comma.read(cell).map_err(|error| error.at(place))? },
        ))
    };
    let entries = body.iter().map(|row| used.iter().map(|&column| entry(row, column)).collect());
    let entries = entries.collect::<Result<_, Error>>()?;
    let mut table = Table { rows, columns, is_named: [has_labels, has_header], entries, notes };
    if table.is_named == [false; 2] {
        restore_diagonal(&mut table, cells.columns[0] > 1)?;
    }
    Ok(table)
}

/// The length that most rows have, or the longest if they all differ, as in a triangle.
fn usual_width(body: &[&Row]) -> usize {
    let mut lengths: Vec<_> = body.iter().map(|row| row.cells.len()).collect();
    lengths.sort_unstable();
    lengths.chunk_by(|a, b| a == b).max_by_key(|run| run.len()).map_or(0, |run| run[0])
}

/// A row may stop early only at the diagonal, and only if all rows do or it is the last.
fn check_widths(body: &[&Row], first: usize, width: usize) -> Result<(), Error> {
    let values = |row: &Row| row.cells.len().saturating_sub(first);
    let is_triangle = body.len() > 2
        && [0, 1]
            .iter()
            .any(|more| body.iter().enumerate().all(|(at, row)| values(row) == at + more));
    let has_blank_diagonal = body.len() == width
        && body.iter().enumerate().all(|(at, row)| is_blank(row.cell(first + at)));
    for (at, row) in body.iter().enumerate() {
        let is_short = values(row) < width
            && !is_triangle
            && !(has_blank_diagonal && (values(row) == at || at + 1 == width));
        if is_short || row.extent() > first + width {
            let found = if is_short { values(row) } else { row.extent() - first };
            return Err(Error::Ragged { found, expected: width }.on_line(row.line));
        }
    }
    Ok(())
}

/// A triangle without names or a diagonal has an empty row and column, which are not seen.
fn restore_diagonal(table: &mut Table, starts_late: bool) -> Result<(), Error> {
    let (size, entries) = (table.rows.list.len(), &mut table.entries);
    let is_only = |is_used: fn(usize, usize) -> bool| {
        entries.iter().enumerate().all(|(r, row)| {
            row.len() == size
                && row.iter().enumerate().all(|(c, cell)| cell.1.is_some() == is_used(r, c))
        })
    };
    let (is_upper, is_lower) = (is_only(|r, c| r <= c), is_only(|r, c| r >= c));
    let is_even = || (1..size).all(|at| entries[at][at].1 == entries[0][0].1);
    if size > 1 && (is_upper && starts_late || (is_upper || is_lower) && !is_even()) {
        let blank = (entries[0][0].0, None);
        entries
            .iter_mut()
            .for_each(|row| row.insert(if is_upper { 0 } else { size }, blank.clone()));
        entries.insert(if is_upper { size } else { 0 }, vec![blank; size + 1]);
        (table.rows, table.columns) = (Names::numbered(size + 1)?, Names::numbered(size + 1)?);
    }
    Ok(())
}
