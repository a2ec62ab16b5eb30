//! Tables with a row and a column for each sign: where the names and the values are.

use std::collections::HashSet;

use super::cells::{Cells, Row};
use super::entry::{Comma, are_names, is_blank, is_value};
use super::margins;
use super::table::{Table, restore_diagonal};
use crate::Error;
use crate::names::Names;

/// Whether the first row names the columns, and whether the first column names the rows.
fn headings(cells: &Cells) -> (bool, bool) {
    let top = &cells.rows[0];
    let rest = &cells.rows[1..];
    let across: Vec<_> = top.cells[1..top.extent().max(1)].iter().map(String::as_str).collect();
    let down: Vec<_> = rest.iter().map(|row| row.cell(0)).collect();
    let has_header = !rest.is_empty()
        && (are_names(across.iter().copied()) || across.is_empty() && !is_value(top.cell(0)));
    let has_labels = are_names(down.iter().copied().chain((!has_header).then(|| top.cell(0))));
    // Names may be numbers, if the corner is not one.
    let a: HashSet<_> = across.iter().collect();
    let b: HashSet<_> = down.iter().collect();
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

pub fn read(cells: &Cells, comma: Comma, most_signs: usize) -> Result<Table, Error> {
    let (has_header, has_labels) = headings(cells);
    let top = &cells.rows[0];
    let first = usize::from(has_labels);
    let mut notes = Vec::new();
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
    if has_header && !has_labels && !top.cells.iter().any(|cell| cell.is_empty()) {
        notes.push(format!("Line {} was taken for the columns' names.", top.line));
    }
    if let (Some(header), true) = (header, has_labels) {
        let labels: Vec<_> = body.iter().map(|row| row.cell(0).to_lowercase()).collect();
        let heads: Vec<_> = header.iter().map(|name| name.to_lowercase()).collect();
        let mut is_sign = |name: &String| {
            let is_summary = margins::is_summary(name);
            notes.extend(
                is_summary.then(|| format!("`{name}` was taken for a summary, and left out.")),
            );
            !is_summary
        };
        let is_last = |name: &String| {
            labels.last() == Some(name) && heads.last() == Some(name) && margins::is_total(name)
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

    let mut rows = Names::up_to(most_signs);
    let mut columns = Names::up_to(most_signs);
    match header {
        Some(header) => used.iter().try_for_each(|&at| {
            columns.add(&header[at]).map(drop).map_err(|e| e.at(cells.place(top, first + at)))
        })?,
        None => columns = columns.numbered(width)?,
    }
    match has_labels {
        true => body.iter().try_for_each(|row| {
            let name = row.cell(0);
            // A number with a bracket before it is part of a list that was cut up, and no name.
            let is_cut = name.starts_with(['[', '(', '{'])
                && is_value(name.trim_start_matches(['[', '(', '{', ' ']));
            let added = if is_cut { Err(Error::Cell(name.to_owned())) } else { rows.add(name) };
            added.map(drop).map_err(|e| e.at(cells.place(row, 0)))
        })?,
        false => rows = rows.numbered(body.len())?,
    }
    let entry = |row: &Row, column: usize| {
        let place = cells.place(row, first + column);
        let cell = row.cell(first + column);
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
    let mut table =
        Table { notes, ..Table::new([rows, columns], [has_labels, has_header], entries) };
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
