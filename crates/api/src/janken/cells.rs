//! Finds the cells of a game's table, in a text or in a workbook.

use kinkou_janken::{Cells, Error, Reader, Reading};
use kinkou_tabular::{Sheet, Workbook, Worksheet, keyword, listed, split};
use kinkou_work::{InField, InputError};

/// Enough for the largest game in long form, which has three cells for each pair, with its margins.
const MOST_CELLS: usize = 13_000_000;
/// The rows and the columns that a sheet may have beside its signs', for names, titles and totals.
const MARGINS: usize = 100;

pub fn from_text(text: &str) -> Result<Cells, InputError> {
    // On one line, semicolons end the rows.
    let text = if text.trim().contains('\n') { text.to_owned() } else { text.replace(';', "\n") };
    let Sheet { rows, separator } = split(&text, MOST_CELLS).in_field("game")?;
    let has_decimal_commas = separator.is_none_or(|separator| separator == ';');
    Ok(Cells::new(rows, has_decimal_commas))
}

/// Reads the named sheet, or else the first visible one that has a table. The inner error is for what
/// is wrong with the game itself.
pub fn read_workbook(
    bytes: &[u8],
    sheet: Option<&str>,
    reader: Reader,
) -> Result<Result<Reading, Error>, InputError> {
    let mut workbook = Workbook::open(bytes).in_field("game")?;
    let names = workbook.sheet_names(sheet.is_some());
    let is_wanted = |name: &&String| sheet.is_none_or(|sheet| keyword(name) == keyword(sheet));
    for name in names.iter().filter(is_wanted) {
        let cells =
            from_worksheet(workbook.sheet(name, MOST_CELLS).in_field("game")?, reader.most_signs);
        let mut reading = cells.and_then(|cells| reader.cells(cells));
        if !matches!(reading, Err(Error::Empty)) || sheet.is_some() {
            if let (Ok(reading), None, count @ 2..) = (&mut reading, sheet, names.len()) {
                reading
                    .notes
                    .insert(0, format!("Of the workbook's {count} sheets, `{name}` was read."));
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

fn from_worksheet(sheet: Worksheet, most_signs: usize) -> Result<Cells, Error> {
    let columns = sheet.column_numbers();
    let side = most_signs + MARGINS;
    // Long form has three cells for each pair.
    if columns.len() > side || sheet.height() * columns.len() > 3 * side * side {
        return Err(Error::Signs(most_signs));
    }
    Ok(Cells::new(sheet.into_rows(), false).numbered(columns))
}
