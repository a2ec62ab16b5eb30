//! A matrix as a spreadsheet has it: its firms along the top and down the side, and blanks for zeros.

use super::matrix::plain;
use super::sketch::Sketch;
use super::tokens::{Line, syntax};
use crate::Error;
use crate::limits::MAX_FIRMS;

const NO_LINK: [&str; 5] = ["0", "", "-", "–", "—"];
const SEPARATORS: [char; 4] = ['\t', ';', '|', ','];
/// Rows and columns that are no firm's.
const MARGINS: [&str; 8] =
    ["total", "totals", "sum", "合計", "note", "notes", "comment", "comments"];

/// One matrix, and how many lines it takes.
pub struct Sheet {
    pub sketch: Sketch,
    pub lines: usize,
}

/// The matrix whose header is the first of the lines, if it is one. Empty lines have been left out.
pub fn read(lines: &[Line<'_>]) -> Option<Result<Sheet, Error>> {
    let ((_, header), below) = lines.split_first()?;
    let separator = SEPARATORS.into_iter().find(|&mark| header.contains(mark))?;
    let cells = |line| Vec::from_iter(str::split(line, separator).map(plain));
    let header: Vec<_> = cells(header).iter().map(|name| name.to_lowercase()).collect();
    // The names stand at the left, or at the right.
    let top = cells(below.first()?.1);
    let is_filled = |cell: &&str| !cell.is_empty();
    let ends = [top.iter().position(is_filled)?, top.iter().rposition(is_filled)?];
    let side = ends.into_iter().find(|&at| header.contains(&top[at].to_lowercase()))?;
    let others = || (0..header.len()).filter(|&at| at != side);
    // A bare matrix has a number in its corner.
    header.get(side).filter(|corner| corner.parse::<f64>().is_err())?;

    let mut rows = Vec::new();
    let mut columns = Vec::new();
    for &(number, line) in below.iter().take(MAX_FIRMS + 1) {
        let row = cells(line);
        let name = row.get(side).unwrap_or(&"").to_lowercase();
        let column = others().find(|&at| header[at] == name && !columns.contains(&at));
        let Some(column) = column.filter(|_| !name.is_empty() && !MARGINS.contains(&&*name)) else {
            break;
        };
        rows.push((number, row));
        columns.push(column);
    }
    if rows.len() < 2 || rows.iter().any(|(_, row)| row[side].contains(['>', '→'])) {
        return None;
    }
    // Any other column is a total or a remark. One that holds only links has lost its row.
    let width = rows.iter().map(|(_, row)| row.len()).fold(header.len(), usize::max);
    for at in (0..width).filter(|at| *at != side && !columns.contains(at)) {
        let name = header.get(at).map_or("", String::as_str);
        let mut cells = rows.iter().map(|(_, row)| *row.get(at).unwrap_or(&""));
        if !MARGINS.contains(&name)
            && cells.clone().all(is_entry)
            && (!name.is_empty() || cells.any(|cell| cell == "1"))
        {
            let name = if name.is_empty() { &format!("column {}", at + 1) } else { name };
            let problem = syntax(name, "this column has no row of the same name");
            return Some(Err(problem.on_line(lines[0].0)));
        }
    }
    if let Some(&(number, line)) = below.get(rows.len()).filter(|next| is_row(next.1)) {
        let name = *cells(line).get(side)?;
        // A row that comes again starts a matrix under the same header, which is not for this reader.
        let is_lost = !header.contains(&name.to_lowercase());
        let problem = syntax(name, "this row has no column of the same name");
        return is_lost.then(|| Err(problem.on_line(number)));
    }
    Some(sketch(&rows, &columns, side).map(|sketch| Sheet { sketch, lines: 1 + rows.len() }))
}

fn is_entry(cell: &str) -> bool {
    cell == "1" || NO_LINK.contains(&cell)
}

/// Whether a line is a firm's name and its links, and so neither a total nor a remark.
pub fn is_row(line: &str) -> bool {
    let cells = || line.split(SEPARATORS).map(plain);
    let names: Vec<_> = cells().filter(|cell| !is_entry(cell)).take(2).collect();
    matches!(names[..], [name] if !MARGINS.contains(&&*name.to_lowercase()))
        && cells().any(|cell| cell == "0" || cell == "1")
}

fn sketch(rows: &[(usize, Vec<&str>)], columns: &[usize], side: usize) -> Result<Sketch, Error> {
    let mut links = Vec::new();
    for (leader, (line, row)) in rows.iter().enumerate() {
        for (follower, &column) in columns.iter().enumerate() {
            match *row.get(column).unwrap_or(&"") {
                "1" => links.push((leader, follower)),
                "x" | "X" | "×" if leader == follower => {}
                none if NO_LINK.contains(&none) => {}
                other => {
                    return Err(syntax(other, "a matrix has only 0, 1 and blanks").on_line(*line));
                }
            }
        }
    }
    let mut names: Vec<_> = rows.iter().map(|(_, row)| row[side].to_owned()).collect();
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
