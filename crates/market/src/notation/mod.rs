//! The ways to write a structure.

mod digraph6;
mod kind;
mod lines;
mod links;
mod matrix;
mod maxima;
mod sheet;
mod sketch;
mod text;
mod tokens;

pub use kind::Notation;
pub use text::{Reading, read};
