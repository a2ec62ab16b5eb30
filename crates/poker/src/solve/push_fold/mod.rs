//! Push-or-fold, which is the smallest tree, in its own terms: a spot is a [`History`], and a strategy
//! is one chance for each hand.

mod decide;
mod holdable;
mod smallest_tree;
mod solution;
mod solver;

pub use decide::{Decision, decide};
pub use solution::{HandResult, Solution, SpotResult};
pub use solver::Solver;
