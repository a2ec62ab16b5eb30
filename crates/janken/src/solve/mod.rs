//! Finds the equilibria of a game.
//!
//! In a zero-sum game, any optimal mix of one player and any of the other make an equilibrium, so
//! each player is solved separately. A small game is solved in fractions by [`face`], which also
//! gives each sign's least and greatest share over all equilibria. A large game gets one
//! equilibrium in floating point, with a measure of its error.

mod face;
mod solution;
mod solver;

pub use solution::{Approximate, Equilibrium, Shares, Solution};
pub use solver::{near_shares, solve};
