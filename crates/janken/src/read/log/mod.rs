//! Match logs: a line for each game, or for each pair with its totals, among any other columns.
//!
//! [`heading`] says what a column's name means, and [`given`] holds the names that a user gave. [`columns`]
//! finds the header, and a [`sample`] of the lines under it shows the two signs and the [`source`] of the result.
//! If both signs are in one column, [`versus`] parts them. [`tally`] then adds up any number of lines, one at a
//! time. [`unread`] explains a log whose columns were not found.

mod columns;
mod given;
mod heading;
mod sample;
mod source;
mod tally;
mod unread;
mod versus;

pub use given::LogColumns;
pub use tally::Log;
pub(super) use unread::{check_header, explain};
