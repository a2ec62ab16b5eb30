//! Reads a game from rules, positions on a clock, a table or a Gambit file.
//!
//! Rules, clocks and Gambit files each have one module. A table goes through several: [`marks`] and
//! [`pairs`] turn other kinds of cells into numbers, [`margins`] clears away titles and remarks,
//! [`long`] or [`square`] finds the names and the entries, [`entry`] reads each cell, [`extras`]
//! drops what stands beside a square, and [`meaning`] decides whether they are matchups or payoffs.
//! Whatever is assumed or left out on the way is reported in a note.

mod cells;
mod clock;
mod counted;
mod entry;
mod extras;
mod form;
mod layout;
mod lines;
mod long;
mod margins;
mod marks;
mod meaning;
mod nfg;
mod pairs;
mod reader;
mod reading;
mod rules;
mod square;
mod table;

pub use cells::Cells;
pub use form::{Form, form};
pub use reader::Reader;
pub use reading::{Meaning, Reading};
