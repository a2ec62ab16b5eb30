//! Solves a market in two independent ways, and checks the answer.
//!
//! [`reaction`] derives each firm's reaction function, and [`strategy`] each firm's strategy. Both
//! work from the followers up to the leaders, in exact fractions, and they must give the same
//! quantities. [`check`] confirms that, and tests each firm's first-order condition. [`solver`]
//! runs all three, and [`scope`] says whether large deviations are ruled out too. Where only the outcome
//! is wanted, [`shortcut`] finds it more quickly.

mod affine;
mod check;
mod equilibrium;
mod reaction;
mod scope;
mod shortcut;
mod solution;
mod solver;
mod stop;
mod strategy;

pub use affine::Affine;
pub use check::Checks;
pub use equilibrium::Equilibrium;
pub use reaction::Step;
pub use scope::Scope;
pub(crate) use shortcut::outcome;
pub use solution::{Answer, Corner, Remainder, Solution};
pub use solver::solve;
pub(crate) use stop::Stop;
pub(crate) use strategy::Slopes;
