//! A matrix with its firms' names or numbers along the top, down the side, or both.
//!
//! With both, as a spreadsheet has it, columns are matched to rows [`by_name`]. They may then be in
//! any order, and blanks may stand for zeros. Otherwise the columns are in the rows' order.

use super::cells::{Cells, Row, is_bits, plain, table};
use super::matrix::{Matrix, SQUARE};
use super::sketch::Sketch;
use super::tokens::{Line, bare, syntax};
use crate::Error;
use crate::limits::MAX_FIRMS;

const NO_LINK: [&str; 5] = ["0", "", "-", "–", "—"];
/// Rows and columns that are no firm's.
const MARGINS: [&str; 8] =
    ["total", "totals", "sum", "合計", "note", "notes", "comment", "comments"];

/// The matrix in the lines `below` a header, if that names the same firms as their side does.
pub(super) fn by_name(header: Line<'_>, below: &[Line<'_>]) -> Option<Result<Matrix, Error>> {
    let Cells { all: names, separator } = Cells::of(header.1);
    // A bare matrix has no header.
    names.iter().find(|name| !matches!(plain(name), "0" | "1"))?;
    // There are no more rows than columns. One more line shows whether a row has no column.
    let below = &below[..below.len().min(names.len().min(MAX_FIRMS + 1) + 1)];
    let mut rows = table(&[&[header], below].concat(), separator?);
    let names: Vec<_> = rows.remove(0).1.iter().map(|name| name.to_lowercase()).collect();
    // The names stand at the left, or at the right.
    let (_, top) = rows.first()?;
    let is_filled = |cell: &String| !cell.is_empty();
    let ends = [top.iter().position(is_filled)?, top.iter().rposition(is_filled)?];
    let side = ends.into_iter().find(|&at| names.contains(&top[at].to_lowercase()))?;
    // A bare matrix has a number in its corner.
    names.get(side).filter(|corner| corner.parse::<f64>().is_err())?;

    let mut columns = Vec::new();
    for (_, row) in &rows {
        let name = cell(row, side).to_lowercase();
        let is_own = |at: &usize| *at != side && names[*at] == name && !columns.contains(at);
        match (0..names.len()).find(is_own) {
            Some(column) if !name.is_empty() && !is_margin(&name) => columns.push(column),
            _ => break,
        }
    }
    let (rows, after) = rows.split_at(columns.len());
    if rows.len() < 2 || rows.iter().any(|(_, row)| row[side].contains(['>', '→'])) {
        return None;
    }
    // Any other column is a total or a remark. One that holds only links has lost its row.
    let width = rows.iter().map(|(_, row)| row.len()).fold(names.len(), usize::max);
    for at in (0..width).filter(|at| *at != side && !columns.contains(at)) {
        let name = cell(&names, at);
        let mut cells = rows.iter().map(|(_, row)| cell(row, at));
        if !is_margin(name)
            && cells.clone().all(is_entry)
            && (!name.is_empty() || cells.any(|cell| cell == "1"))
        {
            let name = if name.is_empty() { &format!("column {}", at + 1) } else { name };
            let problem = syntax(name, "this column has no row of the same name");
            return Some(Err(problem.on_line(header.0)));
        }
    }
    if let Some((number, row)) = after.first()
        && is_row(below[rows.len()].1)
        && !names.contains(&cell(row, side).to_lowercase())
    {
        let problem = syntax(cell(row, side), "this row has no column of the same name");
        return Some(Err(problem.on_line(*number)));
    }
    Some(sketch(rows, &columns, side).map(|sketch| Matrix { sketch, lines: rows.len() }))
}

/// The matrix that starts on the first of the lines, if each row starts with its firm.
pub(super) fn in_order(lines: &[Line<'_>]) -> Option<Result<Matrix, Error>> {
    let (_, first) = lines[0];
    let top = Cells::filled(first).all;
    let [label, diagonal, ..] = &top[..] else { return None };
    // Were the 1 an entry, firm 1 would see itself.
    if diagonal != "0" || label != "1" && is_bits(label) {
        return None;
    }
    let firms = top.len() - 1;
    if firms > MAX_FIRMS {
        return Some(Err(Error::Firms(firms)));
    }
    let mut rows = Vec::new();
    for &(number, line) in lines.iter().take(firms) {
        let row = Cells::filled(line).all;
        if row.len() != top.len() {
            return Some(Err(syntax(line, SQUARE).on_line(number)));
        }
        rows.push((number, row));
    }
    if rows.len() < firms {
        return Some(Err(syntax(first, SQUARE)));
    }
    let columns = Vec::from_iter(1..=firms);
    Some(sketch(&rows, &columns, 0).map(|sketch| Matrix { sketch, lines: firms }))
}

/// Says whether a line is the header of a matrix that was read in order, and takes the firms' names
/// from it if the rows have none.
pub(super) fn take_header(sketch: &mut Sketch, header: &str) -> Result<bool, Error> {
    let Cells { all, separator } = Cells::filled(header);
    if sketch.names.is_empty() && all.len() == sketch.firms && separator.is_some() {
        sketch.names = all;
        return Ok(true);
    }
    let columns = &all[all.len().saturating_sub(sketch.firms)..];
    let is_same = |(name, column): (&String, &String)| name.eq_ignore_ascii_case(column);
    let is_known = |column| sketch.names.iter().any(|name| is_same((name, column)));
    let is_header = columns.len() == sketch.firms && columns.iter().all(is_known);
    if is_header && !sketch.names.iter().zip(columns).all(is_same) {
        return Err(syntax(bare(header), "put the columns in the same order as the rows"));
    }
    Ok(is_header)
}

/// Whether a line only numbers the columns.
pub(super) fn is_numbering(line: &str) -> bool {
    let is_in_place = |(cell, number): (&String, usize)| cell.parse() == Ok(number);
    let cells = Cells::filled(line).all;
    cells.len() > 1 && cells.iter().zip(1..).all(is_in_place)
}

/// Whether a line is a firm's name and its links, and so neither a total nor a remark.
pub(super) fn is_row(line: &str) -> bool {
    let Cells { all, separator } = Cells::of(line);
    let cells = || all.iter().map(|cell| plain(cell));
    let names: Vec<_> = cells().filter(|cell| !is_entry(cell)).take(2).collect();
    let bits = cells().filter(|cell| matches!(*cell, "0" | "1")).count();
    // With only a space between them, a word and one digit are a title, such as `Case 1`.
    matches!(names[..], [name] if !is_margin(name)) && bits > usize::from(separator.is_none())
}

fn cell(row: &[String], column: usize) -> &str {
    row.get(column).map_or("", String::as_str)
}

fn is_entry(cell: &str) -> bool {
    cell == "1" || NO_LINK.contains(&cell)
}

fn is_margin(name: &str) -> bool {
    MARGINS.contains(&name.to_lowercase().as_str())
}

fn sketch(rows: &[Row], columns: &[usize], side: usize) -> Result<Sketch, Error> {
    let mut links = Vec::new();
    for (leader, (line, row)) in rows.iter().enumerate() {
        for (follower, &column) in columns.iter().enumerate() {
            match cell(row, column) {
                "1" => links.push((leader, follower)),
                "x" | "X" | "×" if leader == follower => {}
                none if NO_LINK.contains(&none) => {}
                other => {
                    return Err(syntax(other, "a matrix has only 0, 1 and blanks").on_line(*line));
                }
            }
        }
    }
    let mut names: Vec<_> = rows.iter().map(|(_, row)| row[side].clone()).collect();
    let numbers: Vec<usize> = names.iter().filter_map(|name| name.parse().ok()).collect();
    // Firms that are numbered from 1 keep their numbers, in whichever order they stand.
    if (1..=rows.len()).all(|number| numbers.contains(&number)) {
        links.iter_mut().for_each(|link| *link = (numbers[link.0] - 1, numbers[link.1] - 1));
    }
    if !numbers.is_empty() {
        names.clear();
    }
    Ok(Sketch { links, names, firms: rows.len() })
}
