//! The formats in which solved markets are written.

use kinkou_api::market::Report;

use super::{latex, maxima, table, text};

/// A format for a sequence of solved markets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Document {
    /// For a terminal of about this width.
    Text(usize),
    /// A row for each firm.
    Csv,
    /// A whole LaTeX document.
    Latex,
    /// Maxima assignments.
    Maxima,
}

impl Document {
    /// What comes before the first result.
    pub fn start(self) -> &'static str {
        match self {
            Self::Csv => table::HEADER,
            Self::Latex => latex::START,
            Self::Text(_) | Self::Maxima => "",
        }
    }

    /// One result. If it comes from a file of structures, `place` is its number there, from 1.
    pub fn report(self, result: &Report, place: Option<usize>) -> String {
        match self {
            Self::Text(width) => text::item(result, place, width),
            Self::Csv => table::item(result, place.unwrap_or(1)),
            Self::Latex => latex::item(result, place),
            Self::Maxima => maxima::item(result, place),
        }
    }

    /// What comes after the last.
    pub fn end(self) -> &'static str {
        if self == Self::Latex { latex::END } else { "" }
    }
}
