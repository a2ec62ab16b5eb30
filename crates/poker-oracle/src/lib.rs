//! All-in-or-fold hold'em written the plain way, to check and to time `kinkou-poker` against.
//!
//! It shares no code with that crate: it has its own posting, pots, ICM and dealing, and ranks
//! hands with the `pokers` crate. Everything works on whole deals from one shuffled deck.
//!
//! A history is a seat and a mask of the earlier seats that are all-in. A hand is its place in the
//! 13x13 chart, row by row, with aces first and suited hands above the diagonal.

mod cfr;
mod deal;
mod icm;
mod judge;
mod rules;
mod strategy;

pub use cfr::Cfr;
pub use icm::{icm, icm_in_crowd};
pub use judge::{Judgement, Mean, judge};
pub use rules::{Extras, Rules};
pub use strategy::Strategy;
