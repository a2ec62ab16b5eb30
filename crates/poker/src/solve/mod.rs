//! Trains a strategy, has it judged, and decides when to stop.

mod bound;
mod decide;
mod goal;
mod hearing;
mod learner;
mod look;
mod options;
mod plan;
mod probe;
mod schedule;
mod solution;
mod solver;
mod trainer;
mod trial;

#[cfg(test)]
mod coverage;

pub use bound::Regret;
pub use decide::{Decision, decide};
pub use options::Options;
pub use solution::{HandResult, SeatResult, Solution, SpotResult};
pub use solver::{Progress, Solver};
