//! The cells of an xlsx workbook.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;
use std::io::{self, Cursor, Read};

use calamine::{Data, Reader as _, SheetType, SheetVisible, Xlsx};
use kinkou_janken::{Cells, Error, Reader, Reading};

use super::sheet::{MOST_CELLS, too_many};
use crate::text::keyword;
use crate::{InputError, listed, narrow};

/// The rows and the columns that a sheet may have beside its signs', for names and margins.
const MARGINS: usize = 100;
/// A workbook may unpack to so many times its size, and so many bytes more. Real ones reach a third of that.
const UNPACKED: (u64, u64) = (50, 10_000_000);

/// By row and column from 0: the cells that are not empty.
type Filled = BTreeMap<u32, Vec<(u32, String)>>;

fn unreadable(error: impl Display) -> InputError {
    InputError::new("game", format_args!("it cannot be read as an xlsx workbook: {error}"))
}

/// Reads the named sheet, or the first visible one that has a table.
pub fn read(
    bytes: &[u8],
    sheet: Option<&str>,
    reader: Reader,
) -> Result<Result<Reading, Error>, InputError> {
    check_unpacked(bytes)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?;
    let all = workbook.sheets_metadata().iter().filter(|found| found.typ == SheetType::WorkSheet);
    let all = all.filter(|found| sheet.is_some() || found.visible == SheetVisible::Visible);
    let names: Vec<_> = all.map(|found| found.name.clone()).collect();
    let is_wanted = |name: &&String| sheet.is_none_or(|sheet| keyword(name) == keyword(sheet));
    for name in names.iter().filter(is_wanted) {
        let cells = cells(filled(&mut workbook, name)?, reader.most_signs);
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

/// The sizes that an archive states need not be true, so this counts.
fn check_unpacked(bytes: &[u8]) -> Result<(), InputError> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    let mut left = UNPACKED.0 * bytes.len() as u64 + UNPACKED.1;
    for place in 0..archive.len() {
        let mut part = archive.by_index(place).map_err(unreadable)?.take(left);
        left -= io::copy(&mut part, &mut io::sink()).map_err(unreadable)?;
    }
    match left {
        0 => Err(unreadable(format_args!(
            "it unpacks to over {} times its size; save the table as CSV",
            UNPACKED.0
        ))),
        _ => Ok(()),
    }
}

fn filled(workbook: &mut Xlsx<Cursor<&[u8]>>, sheet: &str) -> Result<Filled, InputError> {
    let mut cells = workbook.worksheet_cells_reader(sheet).map_err(unreadable)?;
    // One long text may fill any number of cells, so each 8 bytes count as a cell.
    let mut filled = Filled::new();
    let mut left = MOST_CELLS;
    while let Some(cell) = cells.next_cell().map_err(unreadable)? {
        let (row, column) = cell.get_position();
        let text = text_of(cell.get_value().clone().into());
        if !text.trim().is_empty() {
            left = left.checked_sub(text.len().div_ceil(8)).ok_or_else(|| too_many(MOST_CELLS))?;
            filled.entry(row).or_default().push((column, text));
        }
    }
    Ok(filled)
}

/// Leaves out the rows and the columns that are empty, so a stray cell far away costs nothing.
fn cells(filled: Filled, most_signs: usize) -> Result<Cells, Error> {
    let used: BTreeSet<_> = filled.values().flatten().map(|cell| cell.0).collect();
    let used = Vec::from_iter(used);
    let side = most_signs + MARGINS;
    // Long form has three cells for each pair.
    if used.len() > side || filled.len() * used.len() > 3 * side * side {
        return Err(Error::Signs(most_signs));
    }
    let row = |(row, cells): (u32, Vec<(u32, String)>)| {
        let mut line = vec![String::new(); used.len()];
        for (column, text) in cells {
            line[used.partition_point(|&other| other < column)] = text;
        }
        (row as usize + 1, line)
    };
    let cells = Cells::new(filled.into_iter().map(row), false);
    Ok(cells.numbered(used.iter().map(|&column| column as usize + 1)))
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
