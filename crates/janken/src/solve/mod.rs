//! Equilibria: exact, with every sign's least and greatest share, or in floating point if large.

mod face;
mod solution;
mod solver;

pub use solution::{Approximate, Equilibrium, Shares, Solution};
pub use solver::{near_shares, solve};
