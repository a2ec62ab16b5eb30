//! A tournament of a few players, solved to its end.
//!
//! A *state* is a division of the chips in whole steps, in acting order. [`grid`] lists the states and says
//! where each result leads, and [`chain`] finds what every state is worth once the play in each is known.
//!
//! [`solver`] finds a strategy in the approximate game, and then works in rounds. Each round [`judge`]s the
//! strategy on several samples of real [`deals`]. The judge knows nothing of the approximate game: it finds
//! each player's best reply over all the states together, and so the [`bound`]. If that is too high, the
//! same samples show the solver where the approximate game is wrong.

mod bound;
mod chain;
mod deals;
mod grid;
mod judge;
mod solver;
mod strategy;

pub use bound::{Bound, SAMPLES};
pub use grid::{Grid, GridError};
pub use solver::{Endgame, ROUNDS, Sample};
pub use strategy::Strategy;
