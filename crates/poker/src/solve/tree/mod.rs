//! The solver for betting trees.
//!
//! Mixes between raising and going all-in take many rounds of CFR to settle, and sampling noise keeps
//! them from settling. So the work is split in two:
//!
//! - [`cfr`] runs without any noise on an [`approximation`] of the game, in which a round is cheap.
//! - A [`pass`] freezes the average strategy ([`rounding`]), and samples the true game. It gives a
//!   [`bound`] on each seat's regret, and its [`allocation`] puts the samples on the close decisions.
//!
//! A pass that fails is not wasted. It shows where the approximation is wrong, and the
//! [`corrections`] take that difference into the next rounds. So the strategy settles at an
//! equilibrium of the true game, however rough the approximation is. [`solver`] runs the loop.

mod allocation;
mod approximation;
mod bound;
mod cfr;
mod corrections;
mod pass;
mod reach;
mod rounding;
mod seat_samples;
mod solution;
mod solver;
mod views;

pub use solution::{ActionSolution, SpotSolution, TreeSolution};
pub use solver::TreeSolver;
