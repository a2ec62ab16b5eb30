//! Each range's share of the pot at showdown.

mod calculator;
mod exact;
mod holding;
mod matchups;
mod sampled;
mod shares;

pub use calculator::equity;
pub(crate) use matchups::{BOARDS, Matchup};
pub use shares::Equity;
