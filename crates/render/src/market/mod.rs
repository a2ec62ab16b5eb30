//! Market results.

mod census;
mod compare;
mod corner;
mod document;
mod entry;
mod formula;
mod latex;
mod links;
mod maxima;
mod names;
mod plot;
mod released;
mod sheet;
mod steps;
mod sweep;
mod table;
mod text;

pub use census::{census_csv_header, census_csv_row, census_text, survey_csv, survey_text};
pub use compare::{compare_picture, compare_text};
pub use document::Document;
pub use links::links_report_text;
pub use plot::sweep_plot;
pub use released::{dot, links_text, picture};
pub use sheet::{sheet_dot, sheet_picture};
pub use sweep::{sweep_csv, sweep_text};
