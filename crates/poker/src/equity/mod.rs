//! The equity calculator: each range's mean share of the pot at showdown.
//!
//! [`calculator`] picks among three methods: the stored table of [`matchups`], [`exact`]
//! enumeration, and [`sampled`] deals.

mod board_ranks;
mod calculator;
mod exact;
mod holding;
mod matchups;
mod sampled;
mod shares;

pub(crate) use board_ranks::ranks_when_won;
pub use calculator::equity;
pub(crate) use matchups::{BOARDS, Matchup};
pub use shares::Equity;
