//! The cells of a matrix's lines. `kinkou_tabular` splits them; this says what counts as 0 and 1.

use kinkou_tabular::split;

use super::tokens::{Line, bare};

/// More cells than a spreadsheet has in the rows of one matrix. A longer text stays in one piece.
const MOST_CELLS: usize = 2_000_000;

/// A line's number, and its cells.
pub(super) type Row = (usize, Vec<String>);

/// The cells of one line.
pub(super) struct Cells {
    pub all: Vec<String>,
    /// What stood between them. `None` for spaces.
    pub separator: Option<char>,
}

impl Cells {
    /// The cells as they were written, blank ones included.
    pub fn of(line: &str) -> Self {
        // A listing has millions of rows such as `0,1,1`, too many to start a CSV reader for each.
        if let [b'0' | b'1', mark @ (b',' | b';' | b'\t'), ..] = *line.as_bytes()
            && line.split(char::from(mark)).all(|cell| matches!(cell, "0" | "1"))
        {
            let all = line.split(char::from(mark)).map(str::to_owned).collect();
            return Self { all, separator: Some(mark.into()) };
        }
        let Ok(sheet) = split(line, MOST_CELLS) else {
            return Self { all: vec![line.to_owned()], separator: None };
        };
        let all = sheet.rows.into_iter().flat_map(|(_, cells)| cells).collect();
        Self { all, separator: sheet.separator }
    }

    /// The cells that are not blank, with each entry as `0` or `1`. A cell may hold a whole row.
    pub fn filled(line: &str) -> Self {
        let Self { mut all, separator } = Self::of(bare(&with_semicolons(line)));
        all.retain(|cell| !plain(cell).is_empty());
        // In `0,0;1,0` the commas are decimal, but in `0,1;0,0` they part the entries of two rows.
        let is_decimal = all.len() > 1 && all.iter().all(|cell| !plain(cell).contains(','));
        for cell in &mut all {
            let is_row = !is_decimal && cell.contains(',');
            *cell = if is_row { cell.trim() } else { plain(cell) }.to_owned();
        }
        Self { all, separator }
    }
}

/// Rows may also end in a slash or a bracket, as in `01/00` and `[[0, 1], [0, 0]]`.
fn with_semicolons(line: &str) -> String {
    if line.contains(char::is_alphabetic) {
        return line.to_owned();
    }
    line.replace("],", ";").replace(['/', ']'], ";").replace('[', "")
}

/// The cells of lines that stand under one header, and so share its separator.
pub(super) fn table(lines: &[Line<'_>], separator: char) -> Vec<Row> {
    // A line without the separator is a single cell, even if it has spaces.
    let mut rows: Vec<Row> =
        lines.iter().map(|&(number, line)| (number, vec![plain(line).to_owned()])).collect();
    let parted = lines.iter().map(|&(_, line)| if line.contains(separator) { line } else { "" });
    let text = Vec::from_iter(parted).join("\n");
    for (place, cells) in split(&text, MOST_CELLS).into_iter().flat_map(|sheet| sheet.rows) {
        rows[place - 1].1 = cells.iter().map(|cell| plain(cell).to_owned()).collect();
    }
    rows
}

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

/// Whether a cell is an entry, or a whole row of them.
pub(super) fn is_bits(cell: &str) -> bool {
    cell.bytes().all(|c| b"01, ".contains(&c))
}
