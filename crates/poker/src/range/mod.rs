//! Ranges: weighted sets of starting hands, and their notation.
//!
//! [`weights`] has the type, [`parse`] and [`mod@print`] read and write it, and [`order`] ranks the
//! hands for ranges such as `15%`.

mod hands;
mod label;
mod order;
mod parse;
mod print;
mod tokens;
mod weights;

pub(crate) use order::preference_order;
pub use weights::Range;
