//! A matrix as a spreadsheet has it: its firms along the top and down the side, and blanks for zeros.

use super::matrix::plain;
use super::{Line, Sketch, syntax};
use crate::Error;
use crate::structure::MAX_FIRMS;

const NO_LINK: [&str; 5] = ["0", "", "-", "–", "—"];
const TOTALS: [&str; 4] = ["total", "totals", "sum", "合計"];

/// One matrix, and how many lines it takes.
pub struct Sheet {
    pub sketch: Sketch,
    pub lines: usize,
}

/// The matrix whose header is the first of the lines, if it is one. Empty lines have been left out.
pub fn read(lines: &[Line<'_>]) -> Option<Result<Sheet, Error>> {
    let ((_, header), below) = lines.split_first()?;
    let separator = ['\t', ';', '|', ','].into_iter().find(|&mark| header.contains(mark))?;
    let cells = |line| Vec::from_iter(str::split(line, separator).map(plain));
    let header: Vec<_> = cells(header).iter().map(|name| name.to_lowercase()).collect();
    // The names stand at the left, or at the right.
    let (top, is_filled) = (cells(below.first()?.1), |cell: &&str| !cell.is_empty());
    let ends = [top.iter().position(is_filled)?, top.iter().rposition(is_filled)?];
    let side = ends.into_iter().find(|&at| header.contains(&top[at].to_lowercase()))?;
    let others = || (0..header.len()).filter(|&at| at != side);
    // A bare matrix has a number in its corner.
    header.get(side).filter(|corner| corner.parse::<f64>().is_err())?;

    let (mut rows, mut columns) = (Vec::new(), Vec::new());
    for &(number, line) in below.iter().take(MAX_FIRMS + 1) {
        let row = cells(line);
        let name = row.get(side).unwrap_or(&"").to_lowercase();
        let column = others().find(|&at| header[at] == name && !columns.contains(&at));
        let Some(column) = column.filter(|_| !name.is_empty() && !TOTALS.contains(&&*name)) else {
            break;
        };
        rows.push((number, row));
        columns.push(column);
    }
    let holds_links =
        |at: usize| is_firm(&header[at], rows.iter().map(|(_, row)| *row.get(at).unwrap_or(&"")));
    if rows.len() < 2 || rows.iter().any(|(_, row)| row[side].contains(['>', '→'])) {
        return None;
    } else if let Some(lost) = others().find(|&at| !columns.contains(&at) && holds_links(at)) {
        return Some(Err(
            syntax(&header[lost], "this column has no row of the same name").on_line(lines[0].0)
        ));
    }
    if let Some(&(number, line)) = below.get(rows.len()) {
        let row = cells(line);
        let cell = |at: usize| *row.get(at).unwrap_or(&"");
        if is_firm(cell(side), columns.iter().map(|&at| cell(at))) {
            let problem = syntax(cell(side), "this row has no column of the same name");
            return Some(Err(problem.on_line(number)));
        }
    }
    Some(sketch(&rows, &columns, side).map(|sketch| Sheet { sketch, lines: 1 + rows.len() }))
}

/// Whether a row or a column that is left over is a firm's, and not a total or a remark.
fn is_firm<'a>(name: &str, mut cells: impl Iterator<Item = &'a str> + Clone) -> bool {
    !name.is_empty()
        && !TOTALS.contains(&&*name.to_lowercase())
        && cells.clone().all(|cell| cell == "1" || NO_LINK.contains(&cell))
        && cells.any(|cell| cell == "0" || cell == "1")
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
    if names.iter().any(|name| name.parse::<u64>().is_ok()) {
        names.clear();
    }
    Ok(Sketch { links, names, firms: rows.len() })
}
