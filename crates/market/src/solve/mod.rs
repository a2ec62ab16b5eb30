//! Solves a market in two independent ways, and checks the answer.

mod affine;
mod check;
mod equilibrium;
mod reaction;
mod shortcut;
mod solution;
mod solver;
mod stop;
mod strategy;

pub use affine::Affine;
pub use check::Checks;
pub use equilibrium::Equilibrium;
pub use reaction::Step;
pub(crate) use shortcut::outcome;
pub use solution::{Answer, Corner, Remainder, Solution};
pub use solver::solve;
pub(crate) use stop::Stop;
pub(crate) use strategy::Slopes;
