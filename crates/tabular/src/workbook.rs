//! Reads the cells of an xlsx workbook as text.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;
use std::io::{self, Cursor, Read};

use calamine::{Data, Reader as _, SheetType, SheetVisible, Xlsx};

use crate::{Error, Rows, narrow};

/// A workbook may unpack to this many times its size, plus [`UNPACKED_EXTRA_BYTES`]. Real ones reach
/// a third of that.
const UNPACKED_TIMES: u64 = 50;
const UNPACKED_EXTRA_BYTES: u64 = 10_000_000;
/// A workbook can repeat one long text in any number of cells at no cost in size. So a text counts
/// towards the limit on cells once for each so many of its bytes.
const BYTES_A_CELL: usize = 8;

/// An xlsx file that has been opened.
pub struct Workbook<'a>(Xlsx<Cursor<&'a [u8]>>);

/// One sheet's cells that are not empty. Empty rows and columns are left out, so a stray cell far
/// from the table costs nothing.
pub struct Worksheet {
    /// By row: each cell's column and text. Both are counted from 0.
    cells: BTreeMap<u32, Vec<(u32, String)>>,
    /// The columns that have any cell, in order.
    columns: Vec<u32>,
}

impl<'a> Workbook<'a> {
    /// Opens a file's contents, unless they would unpack to a vast size.
    pub fn open(bytes: &'a [u8]) -> Result<Self, Error> {
        check_unpacked_size(bytes)?;
        Xlsx::new(Cursor::new(bytes)).map(Self).map_err(unreadable)
    }

    /// The names of the worksheets, in order.
    pub fn sheet_names(&self, with_hidden: bool) -> Vec<String> {
        let all = self.0.sheets_metadata().iter().filter(|sheet| sheet.typ == SheetType::WorkSheet);
        let wanted = all.filter(|sheet| with_hidden || sheet.visible == SheetVisible::Visible);
        wanted.map(|sheet| sheet.name.clone()).collect()
    }

    /// Reads a sheet. It refuses more than `most` cells before it has kept them all.
    pub fn sheet(&mut self, name: &str, most: usize) -> Result<Worksheet, Error> {
        let mut reader = self.0.worksheet_cells_reader(name).map_err(unreadable)?;
        let mut cells = BTreeMap::<_, Vec<_>>::new();
        let mut left = most;
        while let Some(cell) = reader.next_cell().map_err(unreadable)? {
            let (row, column) = cell.get_position();
            let text = text_of(cell.get_value().clone().into());
            if !text.trim().is_empty() {
                let size = text.len().div_ceil(BYTES_A_CELL);
                left = left.checked_sub(size).ok_or(Error::TooManyCells { most })?;
                cells.entry(row).or_default().push((column, text));
            }
        }
        let columns: BTreeSet<_> = cells.values().flatten().map(|(column, _)| *column).collect();
        Ok(Worksheet { cells, columns: columns.into_iter().collect() })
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
        let Self { cells, columns } = self;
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

fn unreadable(error: impl Display) -> Error {
    Error::Workbook(error.to_string())
}

/// The sizes that an archive states need not be true, so this unpacks it and counts the bytes.
fn check_unpacked_size(bytes: &[u8]) -> Result<(), Error> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    let mut left = UNPACKED_TIMES * bytes.len() as u64 + UNPACKED_EXTRA_BYTES;
    for place in 0..archive.len() {
        let mut part = archive.by_index(place).map_err(unreadable)?.take(left);
        left -= io::copy(&mut part, &mut io::sink()).map_err(unreadable)?;
    }
    if left == 0 { Err(Error::UnpacksTooLarge { times: UNPACKED_TIMES }) } else { Ok(()) }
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
