//! Market results.

mod census;
mod corner;
mod document;
mod formula;
mod latex;
mod links;
mod maxima;
mod names;
mod scope;
mod sheet;
mod steps;
mod table;
mod text;

pub use census::{census_csv_header, census_csv_row, census_text};
pub use document::Document;
pub use links::links_text;
pub use sheet::{dot, picture};
