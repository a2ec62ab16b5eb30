//! Why a file cannot be read as text or as cells.

use std::fmt::Display;

/// What is wrong with a file, and how to mend it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Error {
    #[error("it is a zip archive or a workbook, not text; unpack it, or save it as CSV")]
    Archive,
    #[error("it is not text in UTF-8, UTF-16, Shift_JIS or Windows-1252")]
    NotText,
    #[error(
        "it is not text in UTF-8, UTF-16, Shift_JIS or Windows-1252: line {line} has the control character U+{code:04X}"
    )]
    Control { line: usize, code: u8 },
    #[error("it has too many rows or cells; the limit is {} million cells", most / 1_000_000)]
    TooManyCells { most: usize },
    #[error("{0}")]
    Csv(String),
    #[error(
        "it looks like a program's table, but is not one whole list of rows; give just the \
         values, like [[0, 1], [2, 3]], with every bracket closed and nothing after them"
    )]
    Code,
    #[error("its cells lie too far apart; delete those outside the table, or save it as xlsx")]
    Scattered,
    #[error("it cannot be read as a workbook: {0}; save the table as xlsx, ods or CSV")]
    Workbook(String),
    #[error(
        "it cannot be read as a workbook: it unpacks to over {times} times its size; save the \
         table as CSV"
    )]
    UnpacksTooLarge { times: u64 },
}

/// For whatever the libraries that read a workbook say of it.
pub(crate) fn unreadable(error: impl Display) -> Error {
    Error::Workbook(error.to_string())
}
