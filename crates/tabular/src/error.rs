//! Why a file cannot be read as text or as cells.

/// What is wrong with a file, and how to mend it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Error {
    #[error("it is a zip archive or a workbook, not text; unpack it, or save it as CSV")]
    Archive,
    #[error("it is not text in UTF-8, UTF-16, Shift_JIS or Windows-1252")]
    NotText,
    #[error("it has too many rows or cells; the limit is {} million cells", most / 1_000_000)]
    TooManyCells { most: usize },
    #[error("{0}")]
    Csv(String),
    #[error("it cannot be read as an xlsx workbook: {0}")]
    Workbook(String),
    #[error(
        "it cannot be read as an xlsx workbook: it unpacks to over {times} times its size; save the \
         table as CSV"
    )]
    UnpacksTooLarge { times: u64 },
}
