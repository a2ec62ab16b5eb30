//! What two hands make when they see the flop with chips behind.
//!
//! The `flop-fit` crate solves the later streets offline and fits a formula, which [`stored`] reads.
//! [`lottery`] turns its figures into the chances of four outcomes, [`model`] gives those at any
//! ratio of stack to pot, and [`ranges`] averages them over two ranges.

mod lottery;
mod model;
mod ranges;
mod stored;

pub(crate) use model::FlopModel;
pub use ranges::{FlopHand, flop_values};
