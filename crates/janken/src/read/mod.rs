//! The ways to write a game.

mod cells;
mod clock;
mod entry;
mod form;
mod layout;
mod lines;
mod long;
mod margins;
mod meaning;
mod nfg;
mod reader;
mod reading;
mod rules;
mod square;
mod table;

pub use cells::Cells;
pub use form::{Form, form};
pub use reader::Reader;
pub use reading::{Meaning, Reading};
