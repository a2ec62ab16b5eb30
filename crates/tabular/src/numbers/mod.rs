//! Numbers and lists of numbers as people type them: `1.2M`, `$1,200.50`, `12,500 8,250`, `25x4`, or
//! a lobby's table of prizes.
//!
//! Where a text has a second plausible reading, the result comes with a [`Doubt`] that names it.

mod amount;
mod list;
mod outcome;
mod prizes;

pub use amount::{amount, whole};
pub use list::{LONGEST_LIST, list, written};
pub use outcome::{Amount, BadNumber, Doubt, Read, Unit};
pub use prizes::{prizes, with_decimal_commas};
