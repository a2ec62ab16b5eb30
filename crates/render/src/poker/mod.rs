//! Poker results.

mod captions;
mod grid;
mod sheet;
mod table;
mod text;

pub use sheet::solve_sheet;
pub use table::solve_csv;
pub use text::{equity_text, icm_text, solve_text};

/// The rows and the columns of a chart.
const RANKS: usize = 13;
