//! Market results.

mod census;
mod formula;
mod latex;
mod links;
mod maxima;
mod sheet;
mod steps;
mod table;
mod text;

pub use census::{census_csv_header, census_csv_row, census_text};
use kinkou_api::market::{Member, SolveResult};
pub use links::links_text;
pub use sheet::{dot, picture};

/// A way to write solved markets, any number of them in a row.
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

    /// One result. `place` is its number from 1, if it is one of a file's.
    pub fn item(self, result: &SolveResult, place: Option<usize>) -> String {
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

/// A firm's name, if it was given one.
fn given_name(member: &Member) -> Option<&str> {
    (member.name != member.number.to_string()).then_some(&member.name)
}

/// Its number, and any name.
fn firm_label(member: &Member) -> String {
    given_name(member).map_or(member.name.clone(), |name| format!("{} {name}", member.number))
}

/// The market without the firms that cannot produce, if the answer is a corner that has one.
fn remainder(result: &SolveResult) -> Option<&SolveResult> {
    result.corner.as_ref()?.remainder.as_deref()
}

const REMAINDER: &str = "The market that is left, which is not an equilibrium of the whole";
