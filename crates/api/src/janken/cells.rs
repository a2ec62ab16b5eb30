//! Finds the cells of a game's table, in a text or in a workbook.

use kinkou_janken::{Cells, Error, LogColumns, Reader, Reading};
use kinkou_tabular::{
    Findings, Sheet, Workbook, Worksheet, keyword, listed, literal, quote_pairs, split,
};
use kinkou_work::{InField, InputError};

/// Enough for the largest game in long form, which has three cells for each pair, with its margins.
const MOST_CELLS: usize = 13_000_000;
/// The rows and the columns that a sheet may have beside its signs', for names, titles and totals.
const MARGINS: usize = 100;
/// The most sheets, rows or columns that a note lists.
const MOST_LISTED: usize = 10;

/// The cells of a text that is a program's list of rows.
pub fn from_code(text: &str) -> Result<Option<Cells>, InputError> {
    let rows = literal(text, MOST_CELLS).in_field("game")?;
    Ok(rows.map(|rows| Cells::new(rows, false).with_decimal_points()))
}

/// `has_pairs` says that every entry is known to be a pair of payoffs.
pub fn from_text(text: &str, has_pairs: bool) -> Result<Cells, InputError> {
    // On one line, semicolons end the rows.
    let text = if text.trim().contains('\n') { text.to_owned() } else { text.replace(';', "\n") };
    let text = with_tabs_between_pairs(&text, has_pairs).unwrap_or(text);
    let text = if text.contains('(') && !text.contains('\t') { quote_pairs(&text) } else { text };
    let Sheet { rows, separator } = split(&text, MOST_CELLS).in_field("game")?;
    let has_decimal_commas = separator.is_none_or(|separator| separator == ';');
    Ok(Cells::new(rows, has_decimal_commas))
}

/// Parts cells such as `2,1 0,-1` or `2, 1  0, -1` by tabs, if every comma is inside a pair. Unless
/// they are known to be pairs, they must stand side by side, and be no decimals.
fn with_tabs_between_pairs(text: &str, is_known: bool) -> Option<String> {
    if !is_known && !text.contains(", ") && !text.contains(",-") {
        return None;
    }
    let text = text.replace(", ", ",");
    let is_row = |line: &str| {
        line.matches(',').count() > 1
            && line.split_whitespace().skip(1).all(|word| word.contains(','))
    };
    if !is_known && !text.trim().lines().last().is_some_and(is_row) {
        return None;
    }
    let is_digit = |letter: char| letter.is_ascii_digit();
    let is_cell = |word: &str| {
        word.split_once(',').is_none_or(|(own, theirs)| {
            own.ends_with(is_digit) && theirs.ends_with(is_digit) && !theirs.contains(',')
        })
    };
    let cell = |word: &str| if word.contains(',') { format!("({word})") } else { word.to_owned() };
    let line = |line: &str| line.split_whitespace().map(cell).collect::<Vec<_>>().join("\t") + "\n";
    (!text.contains(['\t', ';', '|', '"', '(']) && text.split_whitespace().all(is_cell))
        .then(|| text.lines().map(line).collect())
}

/// Reads the named sheet, or else the first visible one that has a table. The inner error is for what
/// is wrong with the game itself.
pub fn read_workbook(
    bytes: &[u8],
    sheet: Option<&str>,
    reader: Reader,
    columns: &LogColumns,
) -> Result<Result<Reading, Error>, InputError> {
    let mut workbook = Workbook::open(bytes).in_field("game")?;
    let names = workbook.sheet_names(sheet.is_some());
    let is_wanted = |name: &&String| sheet.is_none_or(|sheet| keyword(name) == keyword(sheet));
    for name in names.iter().filter(is_wanted) {
        let found = workbook.sheet(name, MOST_CELLS).in_field("game")?;
        let others: Vec<_> = names.iter().filter(|other| *other != name).collect();
        let choice = (sheet.is_none() && !others.is_empty()).then(|| {
            format!(
                "Of the workbook's {} sheets, `{name}` was read. `--sheet` picks another: {}.",
                names.len(),
                first_few(others.iter().map(|other| format!("`{other}`")))
            )
        });
        let notes: Vec<_> = choice.into_iter().chain(notes(&found.findings)).collect();
        let cells = from_worksheet(found, reader.most_signs);
        let mut reading = cells.and_then(|cells| reader.cells_with(cells, columns));
        if !matches!(reading, Err(Error::Empty)) || sheet.is_some() {
            if let Ok(reading) = &mut reading {
                reading.notes.splice(0..0, notes);
            }
            return Ok(reading);
        }
    }
    Err(match sheet {
        Some(sheet) => InputError::new(
            "sheet",
            format_args!("there is no sheet `{sheet}`; there are {}", listed(&names)),
        ),
        None => InputError::new("game", "no sheet of the workbook has a table"),
    })
}

fn notes(found: &Findings) -> impl Iterator<Item = String> {
    let sides = [("rows", &found.hidden_rows), ("columns", &found.hidden_columns)];
    let hidden =
        sides.into_iter().filter(|(_, places)| !places.is_empty()).map(|(side, places)| {
            let places = first_few(places.iter().map(usize::to_string));
            format!("The hidden {side} were left out: {places}. Unhide them to have them read.")
        });
    hidden.chain(found.time.iter().map(|score| {
        format!("Cells that the spreadsheet took for times were read as scores, such as {score}.")
    }))
}

fn first_few(items: impl ExactSizeIterator<Item = String>) -> String {
    let more = items.len().saturating_sub(MOST_LISTED);
    let rest = (more > 0).then(|| format!("{more} more"));
    listed(&Vec::from_iter(items.take(MOST_LISTED).chain(rest)))
}

fn from_worksheet(mut sheet: Worksheet, most_signs: usize) -> Result<Cells, Error> {
    let columns = sheet.column_numbers();
    let side = most_signs + MARGINS;
    // Long form has three cells for each pair.
    if columns.len() > side || sheet.height() * columns.len() > 3 * side * side {
        return Err(Error::Signs(most_signs));
    }
    let findings = std::mem::take(&mut sheet.findings);
    let cells = Cells::new(sheet.into_rows(), false).numbered(columns);
    let cells = cells.with_hidden(findings.hidden_words);
    Ok(if findings.has_decimals { cells.with_decimal_points() } else { cells })
}
