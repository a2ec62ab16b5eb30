//! The solution of a betting tree.

mod captions;
mod grid;
mod palette;
mod sheet;
mod table;
mod text;

pub use sheet::tree_sheet;
pub use table::tree_csv;
pub use text::tree_text;
