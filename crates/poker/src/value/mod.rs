//! Valuations: what the stacks after a hand are worth.
//!
//! The solver knows only the trait [`Valuation`]. [`ChipEv`] and [`Cash`] count chips, [`Icm`]
//! turns them into prizes, and [`Tournament`] adds other tables and bounties to that.

mod bounties;
mod chips;
mod field;
mod icm;
mod jackpot;
mod tournament;
mod valuation;

pub use bounties::Bounties;
pub use chips::{Cash, ChipEv};
pub use icm::Icm;
pub use tournament::Tournament;
pub use valuation::Valuation;
