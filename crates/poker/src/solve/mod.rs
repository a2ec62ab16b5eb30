//! The solver: it trains a strategy by CFR, certifies it on fresh deals, and decides when to stop.
//!
//! [`solver`] alternates between two kinds of work until the [`stopping_rule`] is met or a limit is
//! reached, and [`schedule`] says how much of each to do.
//!
//! - **Training.** [`cfr`] plays rounds of Monte Carlo CFR, with one [`regret_minimiser`] for each
//!   spot. Each also measures its own sampling noise, from which [`allocation`] decides how many
//!   deals the spot needs.
//! - **Certification.** A pass ([`certification`]) freezes the average strategy and corrects its
//!   [`rare_hands`]. It then samples every spot afresh ([`spot_samples`]) and estimates what each
//!   seat's [`best_response`] would gain. [`bound`] turns the samples into an upper confidence
//!   bound, and [`alpha_spending`] keeps the bounds valid although they are tested repeatedly.
//!
//! The last pass becomes the [`solution`]. [`mod@decide`] uses the same training to answer a
//! question about a single hand, without a certificate.

mod allocation;
mod alpha_spending;
mod best_response;
mod bound;
mod certification;
mod cfr;
mod decide;
mod estimate;
mod hand_estimate;
mod options;
mod rare_hands;
mod regret_minimiser;
mod schedule;
mod solution;
mod solver;
mod spot_samples;
mod stopping_rule;
pub(crate) mod tree;

#[cfg(test)]
mod coverage;

pub use bound::Regret;
pub use decide::{Decision, decide};
pub use options::Options;
pub use solution::{HandResult, SeatResult, Solution, SpotResult};
pub use solver::{Progress, Solver};
