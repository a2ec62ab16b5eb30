//! Ranges: weighted sets of starting hands, and their notation.

mod order;
mod parse;
mod print;
mod weights;

pub(crate) use order::preference_order;
pub use weights::Range;
