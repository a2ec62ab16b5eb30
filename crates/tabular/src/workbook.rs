//! Reads the cells of a workbook as text, from an xlsx or an ods file.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Cursor, Read};

use calamine::{Data, Ods, Reader as _, SheetType, SheetVisible, Sheets, Xlsx};

use crate::error::unreadable;
use crate::hidden::Hidden;
use crate::xml::{Archive, attribute, each_tag, repeats};
use crate::{Error, Rows, narrow};

/// A workbook may unpack to this many times its size, plus [`UNPACKED_EXTRA_BYTES`]. Real ones reach
/// a third of that.
const UNPACKED_TIMES: u64 = 50;
const UNPACKED_EXTRA_BYTES: u64 = 10_000_000;
/// A workbook can repeat one long text in any number of cells at no cost in size. So a text counts
/// towards the limit on cells once for each so many of its bytes.
const BYTES_A_CELL: usize = 8;

/// A time of this many days or more is a date. A score of `99:1` is a little over four.
const MOST_DAYS_IN_A_TIME: f64 = 10.0;
/// calamine keeps every cell of an ods file up to the last that has a value, even the empty ones.
const MOST_ODS_CELLS: u64 = 13_000_000;

/// A workbook that has been opened.
pub struct Workbook<'a> {
    sheets: Sheets<Cursor<&'a [u8]>>,
    archive: Archive<'a>,
}

/// One sheet's cells that are neither empty nor hidden. Empty rows and columns are left out, so a
/// stray cell far from the table costs nothing.
pub struct Worksheet {
    /// By row: each cell's column and text. Both are counted from 0.
    cells: BTreeMap<u32, Vec<(u32, String)>>,
    /// The columns that have any cell, in order.
    columns: Vec<u32>,
    /// What the cells' texts do not show.
    pub findings: Findings,
}

/// What is known of a sheet beside its cells' texts.
#[derive(Default)]
pub struct Findings {
    /// The hidden rows that are not empty, counted from 1.
    pub hidden_rows: BTreeSet<usize>,
    /// The same for columns.
    pub hidden_columns: BTreeSet<usize>,
    /// The words in those rows and columns.
    pub hidden_words: Vec<String>,
    /// Whether a cell is a number that is not whole. Its text has a decimal point in any locale.
    pub has_decimals: bool,
    /// The text of the first cell that is a time, such as `7:3` for three minutes past seven.
    pub time: Option<String>,
}

impl<'a> Workbook<'a> {
    /// Opens a file's contents, unless they would unpack to a vast size.
    pub fn open(bytes: &'a [u8]) -> Result<Self, Error> {
        let mut archive = Archive::new(Cursor::new(bytes)).map_err(unreadable)?;
        check_unpacked_size(&mut archive, bytes.len())?;
        let sheets = if archive.index_for_name("content.xml").is_some() {
            check_ods_size(&mut archive)?;
            Sheets::Ods(Ods::new(Cursor::new(bytes)).map_err(unreadable)?)
        } else {
            Sheets::Xlsx(Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?)
        };
        Ok(Self { sheets, archive })
    }

    /// The names of the worksheets, in order.
    pub fn sheet_names(&self, with_hidden: bool) -> Vec<String> {
        let all = self.sheets.sheets_metadata().iter();
        let all = all.filter(|sheet| sheet.typ == SheetType::WorkSheet);
        let wanted = all.filter(|sheet| with_hidden || sheet.visible == SheetVisible::Visible);
        wanted.map(|sheet| sheet.name.clone()).collect()
    }

    /// Reads a sheet. It refuses more than `most` cells before it has kept them all.
    pub fn sheet(&mut self, name: &str, most: usize) -> Result<Worksheet, Error> {
        let hidden = match self.sheets {
            Sheets::Ods(_) => Hidden::in_ods(&mut self.archive, name)?,
            _ => Hidden::in_xlsx(&mut self.archive, name)?,
        };
        let mut findings = Findings::default();
        let mut cells = BTreeMap::<_, Vec<_>>::new();
        let mut left = most;
        self.each_cell(name, |row, column, cell| {
            let text = text_of(&cell);
            if text.trim().is_empty() {
                return Ok(());
            }
            let size = text.len().div_ceil(BYTES_A_CELL);
            left = left.checked_sub(size).ok_or(Error::TooManyCells { most })?;
            let in_row = hidden.rows.has(row);
            let in_column = hidden.columns.has(column);
            if in_row || in_column {
                findings.hidden_rows.extend(in_row.then_some(row as usize + 1));
                findings.hidden_columns.extend(in_column.then_some(column as usize + 1));
                findings.hidden_words.extend(matches!(cell, Data::String(_)).then_some(text));
                return Ok(());
            }
            findings.has_decimals |= matches!(cell, Data::Float(_)) && text.contains('.');
            if findings.time.is_none() && seconds(&cell).is_some() {
                findings.time = Some(text.clone());
            }
            cells.entry(row).or_default().push((column, text));
            Ok(())
        })?;
        let columns: BTreeSet<_> = cells.values().flatten().map(|(column, _)| *column).collect();
        Ok(Worksheet { cells, columns: columns.into_iter().collect(), findings })
    }

    /// Gives each cell to `take`, with its row and column.
    fn each_cell(
        &mut self,
        name: &str,
        mut take: impl FnMut(u32, u32, Data) -> Result<(), Error>,
    ) -> Result<(), Error> {
        // An xlsx sheet can be read a cell at a time, without the empty ones.
        if let Sheets::Xlsx(xlsx) = &mut self.sheets {
            let mut reader = xlsx.worksheet_cells_reader(name).map_err(unreadable)?;
            while let Some(cell) = reader.next_cell().map_err(unreadable)? {
                let (row, column) = cell.get_position();
                take(row, column, cell.get_value().clone().into())?;
            }
            return Ok(());
        }
        let range = self.sheets.worksheet_range(name).map_err(unreadable)?;
        let (top, left) = range.start().unwrap_or_default();
        range.used_cells().try_for_each(|(row, column, cell)| {
            take(top + row as u32, left + column as u32, cell.clone())
        })
    }
}

impl Worksheet {
    /// How many rows have any cell.
    pub fn height(&self) -> usize {
        self.cells.len()
    }

    /// The number, counted from 1, of each column that has any cell.
    pub fn column_numbers(&self) -> Vec<usize> {
        self.columns.iter().map(|&column| column as usize + 1).collect()
    }

    /// The rows, each with a cell for every one of those columns. A sparse sheet can be far larger
    /// in this form, so check its height and width first.
    pub fn into_rows(self) -> Rows {
        let Self { cells, columns, .. } = self;
        let row = |(row, cells): (u32, Vec<(u32, String)>)| {
            let mut line = vec![String::new(); columns.len()];
            for (column, text) in cells {
                line[columns.partition_point(|&other| other < column)] = text;
            }
            (row as usize + 1, line)
        };
        cells.into_iter().map(row).collect()
    }
}

/// The sizes that an archive states need not be true, so this unpacks it and counts the bytes.
fn check_unpacked_size(archive: &mut Archive<'_>, packed: usize) -> Result<(), Error> {
    let mut left = UNPACKED_TIMES * packed as u64 + UNPACKED_EXTRA_BYTES;
    for place in 0..archive.len() {
        let mut part = archive.by_index(place).map_err(unreadable)?.take(left);
        left -= io::copy(&mut part, &mut io::sink()).map_err(unreadable)?;
    }
    if left == 0 { Err(Error::UnpacksTooLarge { times: UNPACKED_TIMES }) } else { Ok(()) }
}

/// An ods file can repeat a row or a cell any number of times in a few bytes. This counts the cells
/// as if its sheets lay one below another.
fn check_ods_size(archive: &mut Archive<'_>) -> Result<(), Error> {
    let mut rows_above = 0u64;
    let mut row = 0u64;
    let mut column = 0u64;
    let mut height = 0;
    let mut width = 0;
    each_tag(archive, "content.xml", |name, tag| match name {
        "table" => (rows_above, row) = (height, 0),
        "table-row" => (row, column) = (row + u64::from(repeats(tag, "rows")), 0),
        "table-cell" | "covered-table-cell" => {
            column += u64::from(repeats(tag, "columns"));
            let marks = ["value-type", "value", "formula"];
            if marks.iter().any(|mark| attribute(tag, mark).is_some()) {
                height = rows_above + row;
                width = width.max(column);
            }
        }
        _ => {}
    })?;
    if height.saturating_mul(width) > MOST_ODS_CELLS { Err(Error::Scattered) } else { Ok(()) }
}

/// The length of a cell that is a time of day or a duration.
fn seconds(cell: &Data) -> Option<u64> {
    let seconds = match cell {
        Data::DateTime(time) if (0.0..MOST_DAYS_IN_A_TIME).contains(&time.as_f64()) => {
            time.as_f64() * 86_400.0
        }
        // Such as `PT07H03M00S`.
        Data::DurationIso(time) => {
            let (hours, rest) = time.strip_prefix("PT")?.split_once('H')?;
            let (minutes, seconds) = rest.strip_suffix('S')?.split_once('M')?;
            let [hours, minutes, seconds] = [hours, minutes, seconds].map(str::parse::<f64>);
            3600.0 * hours.ok()? + 60.0 * minutes.ok()? + seconds.ok()?
        }
        _ => return None,
    };
    Some(seconds.round() as u64)
}

fn text_of(cell: &Data) -> String {
    match (cell, seconds(cell)) {
        (_, Some(time)) if time % 60 == 0 => format!("{}:{}", time / 3600, time / 60 % 60),
        (_, Some(time)) => format!("{}:{}:{}", time / 3600, time / 60 % 60, time % 60),
        // A spreadsheet keeps 15 digits, and anything beyond is the noise of its arithmetic.
        (Data::Float(number), _) => format!("{number:.14e}").parse().unwrap_or(*number).to_string(),
        (Data::DateTime(date), _) => {
            let (year, month, day, ..) = date.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02}")
        }
        (Data::DateTimeIso(date), _) => date.chars().take(10).collect(),
        (other, _) => narrow(&other.to_string()),
    }
}
