//! Poker results.

mod audit;
mod book;
mod book_sheet;
mod captions;
mod equity;
mod flop;
mod grid;
mod icm;
mod play;
mod power;
mod review;
mod sheet;
mod simulation;
mod table;
mod text;
mod train;
mod tree;

pub use audit::{audit_csv, audit_text};
pub use book::{book_csv, book_text};
pub use book_sheet::{book_html, book_sheet};
pub use equity::equity_text;
pub use flop::flop_text;
pub use icm::icm_text;
pub use play::{played_text, scene_text, total_text};
pub use power::power_text;
pub use review::{review_csv, review_text};
pub use sheet::solve_sheet;
pub use simulation::simulation_text;
pub use table::solve_csv;
pub use text::solve_text;
pub use train::{feedback_text, training_text};
pub use tree::{tree_csv, tree_sheet, tree_text};
