//! The hands still to come, which ICM cannot see.
//!
//! Later hands are push-or-fold, and the big blind moves on as `next_hand` says. There are two ways to
//! value them, and both give a [`FutureValues`], which is a valuation like any other:
//!
//! - `lookahead` plays a few more hands from each of the `anchors`, and then uses ICM.
//! - `endgame` solves every division of the chips among a few players, to the tournament's end.
//!
//! Both need thousands of solves, and take them from the approximate game of `quick`.

mod anchors;
mod endgame;
mod lookahead;
mod next_hand;
mod quick;
mod results;
mod steps;
mod values;

pub use endgame::{Bound, Endgame, Grid, GridError, ROUNDS, SAMPLES, Sample, Strategy};
pub use lookahead::{Care, Horizon, look_ahead};
pub use values::FutureValues;
