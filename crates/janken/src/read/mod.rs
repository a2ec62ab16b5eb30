//! Reads a game from rules, positions on a clock, a table, a match log or a Gambit file.
//!
//! Rules, clocks and Gambit files each have one module. A table goes through several: [`marks`] and
//! [`pairs`] turn other kinds of cells into numbers, [`margins`] clears away titles and remarks,
//! [`long`] or [`square`] finds the names and the entries, [`entry`] reads each cell, [`extras`]
//! drops what stands beside a square, and [`meaning`] decides whether they are matchups or payoffs.
//! [`counted`] takes a table whose cells count games, and [`own_payoffs`] one that is not zero-sum. A match
//! [`log`] is read line by line. Both kinds of counted games end in [`pool`].
//! Whatever is assumed or left out on the way is reported in a note.

mod cells;
mod clock;
mod counted;
mod entry;
mod extras;
mod form;
mod layout;
mod lines;
mod log;
mod long;
mod margins;
mod marks;
mod meaning;
mod nfg;
mod own_payoffs;
mod pairs;
mod pool;
mod reader;
mod reading;
mod rules;
mod square;
mod table;

pub use cells::Cells;
pub use form::{Form, form};
pub use log::{Log, LogColumns};
pub use margins::is_total;
pub use reader::Reader;
pub use reading::{Meaning, OwnPayoffs, Reading, Usage};
