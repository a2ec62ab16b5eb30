//! Reads and writes structures in several notations.
//!
//! Each notation has a module that turns its text into a [`Sketch`](sketch::Sketch), which is then
//! checked to give a structure. [`text`] finds the structures in a whole file, and [`kind`] lists
//! the notations.

mod cells;
mod digraph6;
mod kind;
mod labelled;
mod lines;
mod links;
mod matrices;
mod matrix;
mod maxima;
mod reading;
mod sets;
mod sketch;
mod text;
mod tokens;

pub use kind::Notation;
pub use reading::Reading;
pub use text::{read, read_one};
