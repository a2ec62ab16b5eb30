//! The solver: it finds a strategy, measures what every hand gains, and certifies the result.
//!
//! Sampling noise keeps mixed strategies from settling, so learning and sampling are kept apart:
//!
//! - [`cfr`] learns without any noise on an [`approximation`] of the game, in which a round is cheap.
//! - A [`measurement`] samples the true game. It shows where the approximation is wrong, and the
//!   [`corrections`] take that difference into the next rounds. So the strategy settles at an
//!   equilibrium of the true game, however rough the approximation is. The samples go to the close
//!   decisions ([`allocation`]), above all in the spots that are to have [`sharpness`].
//! - [`rounding`] freezes the strategy, and [`certification`] tests it on fresh samples
//!   ([`seat_samples`]), which give a [`bound`] on each seat's regret. [`alpha_spending`] keeps the
//!   bounds valid although they may be tested repeatedly.
//!
//! [`learning`] and [`solver`] run the loop on any betting tree, and [`push_fold`] puts it in the terms
//! of the smallest. [`line_solver`] learns only what one played hand needs, and certifies nothing.

mod allocation;
mod alpha_spending;
mod approximation;
mod bound;
mod certification;
mod cfr;
mod corrections;
mod forecast;
mod learner;
mod learning;
mod line_solver;
mod measurement;
mod options;
mod printing;
mod push_fold;
mod reach;
mod rooms;
mod rounding;
mod schedule;
mod seat_samples;
mod sharpness;
mod solution;
mod solver;
mod stopping_rule;
mod views;

#[cfg(test)]
mod coverage;

pub use bound::Regret;
pub use line_solver::{Comparison, LineSolver};
pub use options::Options;
pub use push_fold::{Decision, HandResult, Solution, Solver, SpotResult, decide};
pub use solution::{ActionSolution, SeatResult, SpotSolution, TreeSolution};
pub use solver::{Progress, TreeSolver};
