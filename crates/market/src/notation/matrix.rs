//! Rows of 0 and 1, where row i, column j is the link i>j.

use super::sketch::Sketch;
use super::tokens::{Line, syntax};
use crate::Error;
use crate::limits::MAX_FIRMS;
use crate::structure::Firms;

const EXPECTED: &str = "a matrix has only 0 and 1";
const SQUARE: &str = "a matrix has as many rows as each row has entries";

/// A cell without its quotes. Numerical programs write 1 as `1.0`, `1,00` or `1.000e+00`.
pub(super) fn plain(cell: &str) -> &str {
    let cell = cell.trim().trim_matches('"').trim();
    match (cell.split_once(','), cell.parse()) {
        (Some((bit @ ("0" | "1"), zeros)), _)
            if !zeros.is_empty() && zeros.bytes().all(|digit| digit == b'0') =>
        {
            bit
        }
        (_, Ok(0.0)) if cell.contains(['.', 'e', 'E']) => "0",
        (_, Ok(1.0)) if cell.contains(['.', 'e', 'E']) => "1",
        _ => cell,
    }
}

/// The cells that are not empty, between the first kind of separator that the line has.
fn cells(line: &str) -> Vec<&str> {
    let split = |separator: Option<char>| {
        let cells = line
            .split(move |c: char| separator.map_or(c.is_whitespace(), |separator| c == separator));
        cells.filter(|cell| !plain(cell).is_empty())
    };
    // In `0,0 1,0` the commas are decimal, but in `0,1;0,0` they part the entries of two rows.
    let are_bits = |separator: Option<char>| {
        split(separator).count() > 1 && split(separator).all(|cell| !plain(cell).contains(','))
    };
    let separator = ['\t', ';', '/', ',']
        .into_iter()
        .find(|&mark| line.contains(mark) && !(mark == ',' && are_bits(None)));
    let is_decimal = are_bits(separator);
    let cell = |cell| {
        if is_decimal || !str::contains(cell, ',') {
            plain(cell)
        } else {
            cell.trim().trim_matches('"')
        }
    };
    split(separator).map(cell).collect()
}

/// Takes the firms' names from a header that has one for each column, and says whether it is one.
pub(super) fn take_header(sketch: &mut Sketch, header: &str) -> Result<bool, Error> {
    let cells = cells(header);
    let columns = &cells[cells.len().saturating_sub(sketch.firms)..];
    if sketch.names.is_empty() && cells.len() == sketch.firms && header.contains([',', ';', '\t']) {
        sketch.names = cells.iter().map(|&name| name.to_owned()).collect();
    }
    let is_header = columns.len() == sketch.firms
        && columns
            .iter()
            .all(|column| sketch.names.iter().any(|name| name.eq_ignore_ascii_case(column)));
    if is_header
        && !sketch.names.iter().zip(columns).all(|(name, column)| name.eq_ignore_ascii_case(column))
    {
        return Err(syntax(header, "put the columns in the same order as the rows"));
    }
    Ok(is_header)
}

fn is_bits(cell: &str) -> bool {
    cell.bytes().all(|c| b"01, ".contains(&c))
}

/// The first row has a 0 on the diagonal, and no other notation has a firm 0.
pub fn starts(line: &str) -> bool {
    let cells = cells(line);
    cells.iter().take(2).any(|cell| cell.starts_with('0') && is_bits(cell))
        && !line.contains(['>', '→'])
}

/// Takes as many lines as the matrix has rows. A line that only numbers the columns gives none.
pub(super) fn read<'a>(
    first: &'a str,
    rest: &mut impl Iterator<Item = Line<'a>>,
) -> Result<Vec<Sketch>, Error> {
    let header = cells(first);
    if header.iter().zip(1..).all(|(cell, number)| cell.parse() == Ok(number)) && first != "1" {
        return Ok(Vec::new());
    }
    let mut rows = Vec::new();
    let mut names = Vec::new();
    add_rows(first, &mut rows, &mut names)?;
    let firms = rows.first().map_or(0, Vec::len);
    if !(1..=MAX_FIRMS).contains(&firms) {
        return Err(Error::Firms(firms));
    }
    while rows.len() < firms {
        let (number, line) = rest.next().ok_or_else(|| syntax(first, SQUARE))?;
        let at = |problem: Error| problem.on_line(number);
        add_rows(line, &mut rows, &mut names).map_err(at)?;
        if rows.last().is_some_and(|row| row.len() != firms) {
            return Err(at(syntax(line, SQUARE)));
        }
    }
    if rows.len() > firms || rows.iter().any(|row| row.len() != firms) {
        return Err(syntax(first, SQUARE));
    }
    let all = (0..firms).flat_map(|a| (0..firms).map(move |b| (a, b)));
    let are_names = names.len() == firms && names.iter().all(|name| name.parse::<u64>().is_err());
    names.truncate(if are_names { firms } else { 0 });
    Ok(vec![Sketch { links: all.filter(|&(a, b)| rows[a][b]).collect(), names, firms }])
}

/// A line is one row, with or without its firm's name or number, or has a row in each cell.
fn add_rows(line: &str, rows: &mut Vec<Vec<bool>>, names: &mut Vec<String>) -> Result<(), Error> {
    let mut cells = cells(line);
    let is_labelled = match (&cells[..], rows.is_empty()) {
        ([], _) => false,
        // Were the 1 an entry, firm 1 would see itself.
        ([label, "0", ..], true) => *label == "1" || !is_bits(label),
        (_, is_first) => !is_first && !names.is_empty(),
    };
    if is_labelled {
        names.push(cells.remove(0).to_owned());
    }
    if let Some(cell) = cells.iter().find(|cell| !is_bits(cell)) {
        return Err(syntax(cell, EXPECTED));
    }
    let row = |text: &str| text.bytes().filter(u8::is_ascii_digit).map(|bit| bit == b'1').collect();
    if cells.iter().any(|cell| cell.len() > 1) {
        rows.extend(cells.into_iter().map(row));
    } else if !cells.is_empty() {
        rows.push(row(&cells.concat()));
    }
    Ok(())
}

pub fn write(followers: &[Firms], out: &mut Vec<u8>) {
    for row in followers {
        out.extend((0..followers.len()).flat_map(|firm| [b'0' + (row >> firm & 1) as u8, b' ']));
        out.pop();
        out.push(b'\n');
    }
}
