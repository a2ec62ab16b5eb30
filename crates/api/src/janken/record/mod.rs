//! Reads a record of throws.
//!
//! `kinkou_tabular` splits the text into cells. [`words`] reads one cell, [`columns`] finds what
//! each column holds, and [`turns`] pairs up rows that each have one player's throw.

mod columns;
mod read;
mod turns;
mod words;

pub(super) use read::{Record, read};
