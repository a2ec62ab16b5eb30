//! The formulas: a market solved in two independent ways, as if no firm could be priced out.
//!
//! [`reaction`] derives each firm's reaction function, and [`strategy`] each firm's strategy. Both
//! work from the followers up to the leaders, in exact fractions, and they must give the same
//! quantities. [`check`] confirms that, and tests each firm's first-order condition. [`formulas`]
//! runs all three. Where only the figures are wanted, [`shortcut`] finds them more quickly.

mod affine;
mod check;
mod equilibrium;
mod formulas;
mod payoffs;
pub(crate) mod reaction;
mod shortcut;
mod stop;
mod strategy;

pub use affine::Affine;
pub use check::Checks;
pub use equilibrium::Equilibrium;
pub(crate) use formulas::Formulas;
pub(crate) use payoffs::Payoffs;
pub use reaction::Step;
pub(crate) use shortcut::figures;
pub(crate) use stop::Stop;
pub(crate) use strategy::{Slopes, expected_moves};
