//! An approximate game of push-or-fold, which takes about a millisecond to solve.
//!
//! One range against another is exact. Beyond that it makes three approximations:
//!
//! - the cards of those who fold are ignored;
//! - three or more hands finish in an order drawn by Luce's model of choice, from the odds between pairs;
//! - at a table of five or more, nobody joins three seats that are all-in.
//!
//! [`layout`] writes out a hand, [`view`] holds what a range does to the other seats, and [`play`] finds
//! the equilibrium.

mod layout;
mod play;
mod view;

pub(super) use layout::Layout;
pub(super) use play::{Payoffs, Play};
