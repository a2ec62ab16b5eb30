//! Splits a spreadsheet, as text or as a workbook, into cells.

use std::io::Cursor;

use calamine::{Data, Reader};
use kinkou_janken::Cells;

use crate::error::Blame;
use crate::{InputError, listed, narrow};

/// A table of the most signs, with room for names and margins.
const MOST_CELLS: usize = 2100 * 2100;

/// The separator that most lines have outside quotes, in this order of preference.
fn separator(text: &str) -> Option<char> {
    let lines = text.lines().filter(|line| !line.trim().is_empty()).take(50);
    let bare: Vec<String> = lines.map(|line| line.split('"').step_by(2).collect()).collect();
    let is_common = |&mark: &char| {
        2 * bare.iter().filter(|line| line.trim_matches(' ').contains(mark)).count() >= bare.len()
    };
    // In `0,5 0,6` the commas are decimal.
    let is_digit = |c: char| c.is_ascii_digit();
    let is_spaced = |line: &String| {
        line.split(' ')
            .filter(|word| word.starts_with(is_digit) && word.ends_with(is_digit))
            .count()
            > 1
    };
    let is_decimal = |line: &String| {
        line.split(' ').all(|word| match word.split_once(',') {
            Some((whole, part)) => {
                whole.ends_with(is_digit) && part.starts_with(is_digit) && !part.contains(',')
            }
            None => true,
        })
    };
    let has_decimal_commas = bare.iter().all(is_decimal) && bare.iter().any(is_spaced);
    ['\t', ';', '|', ',']
        .into_iter()
        .filter(|&mark| mark != ',' || !has_decimal_commas)
        .find(is_common)
}

pub fn from_text(text: &str) -> Result<Cells, InputError> {
    // On one line, semicolons end the rows.
    let text = if text.trim().contains('\n') { text.to_owned() } else { text.replace(';', "\n") };
    let (rows, separator) = rows(&text)?;
    Ok(Cells::new(rows, separator.is_none_or(|separator| separator == ';')))
}

/// Each line's number and cells.
type Rows = Vec<(usize, Vec<String>)>;

/// Also gives the separator, unless that is spaces.
pub fn rows(text: &str) -> Result<(Rows, Option<char>), InputError> {
    // Excel's hint at the separator, Markdown's rules and fences, and comments are no rows.
    let is_aside = |line: &str| {
        line.starts_with("sep=")
            || line.starts_with("# ")
            || line.starts_with("```")
            || line.contains("---") && line.chars().all(|c| "|-: ".contains(c))
    };
    let text: String =
        text.lines().flat_map(|line| [if is_aside(line) { "" } else { line }, "\n"]).collect();
    let Some(separator) = separator(&text) else {
        let rows = text.lines().map(|line| line.split_whitespace().map(str::to_owned).collect());
        return Ok(((1..).zip(rows).collect(), None));
    };
    let mut csv = csv::ReaderBuilder::new();
    csv.has_headers(false).flexible(true).delimiter(separator as u8);
    let (mut reader, mut record, mut rows) =
        (csv.from_reader(text.as_bytes()), csv::StringRecord::new(), Vec::new());
    while reader.read_record(&mut record).blame("game")? {
        // The reader counts from before any empty lines that it skipped.
        let (start, line) =
            record.position().map_or((0, 0), |at| (at.byte() as usize, at.line() as usize));
        let line = line + text[start..].bytes().take_while(|&byte| byte == b'\n').count();
        let unquoted = |cell: &str| {
            cell.trim()
                .strip_prefix('"')
                .and_then(|cell| cell.strip_suffix('"'))
                .unwrap_or(cell)
                .to_owned()
        };
        rows.push((line, record.iter().map(unquoted).map(unguarded).collect()));
    }
    Ok((rows, Some(separator)))
}

/// Without the apostrophe that keeps a spreadsheet from running a cell.
fn unguarded(cell: String) -> String {
    cell.strip_prefix('\'')
        .filter(|rest| rest.starts_with(['=', '+', '-', '@']))
        .map_or(cell.clone(), str::to_owned)
}

/// The named sheet, or the first that has anything, and a note if there were others.
pub fn from_workbook(
    bytes: &[u8],
    sheet: Option<&str>,
) -> Result<(Cells, Option<String>), InputError> {
    let unreadable = |error| {
        InputError::new("game", format_args!("it cannot be read as an xlsx workbook: {error}"))
    };
    let mut workbook = calamine::Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?;
    let names = workbook.sheet_names();
    let is_wanted = |name: &&String| {
        sheet.is_none_or(|sheet| narrow(name).eq_ignore_ascii_case(&narrow(sheet)))
    };
    for name in names.iter().filter(is_wanted) {
        let (mut reader, mut found) =
            (workbook.worksheet_cells_reader(name).map_err(unreadable)?, Vec::new());
        let (mut height, mut width) = (0, 0);
        while let Some(cell) = reader.next_cell().map_err(unreadable)? {
            let ((row, column), text) =
                (cell.get_position(), text_of(cell.get_value().clone().into()));
            if !text.trim().is_empty() {
                (height, width) = (height.max(row as usize + 1), width.max(column as usize + 1));
                if height * width > MOST_CELLS {
                    return Err(InputError::new(
                        "game",
                        format_args!(
                            "sheet `{name}` reaches to row {height} and column {width}, which is too far"
                        ),
                    ));
                }
                found.push((row as usize, column as usize, text));
            }
        }
        if !found.is_empty() || sheet.is_some() {
            let mut rows = vec![vec![String::new(); width]; height];
            found.into_iter().for_each(|(row, column, text)| rows[row][column] = text);
            let note = (sheet.is_none() && names.len() > 1)
                .then(|| format!("Of the workbook's {} sheets, `{name}` was read.", names.len()));
            return Ok((Cells::new((1..).zip(rows), false), note));
        }
    }
    Err(match sheet {
        Some(sheet) => InputError::new(
            "sheet",
            format_args!("there is no sheet `{sheet}`; there are {}", listed(&names)),
        ),
        None => InputError::new("game", "the workbook is empty"),
    })
}

fn text_of(cell: Data) -> String {
    match cell {
        // A spreadsheet keeps 15 digits, and anything beyond is the noise of its arithmetic.
        Data::Float(number) => format!("{number:.14e}").parse().unwrap_or(number).to_string(),
        Data::DateTime(date) => {
            let (year, month, day, ..) = date.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02}")
        }
        Data::DateTimeIso(date) => date.chars().take(10).collect(),
        other => narrow(&other.to_string()),
    }
}
