//! What the stacks after a hand are worth.

mod bounties;
mod chips;
mod field;
mod icm;
mod tournament;
mod valuation;

pub use bounties::Bounties;
pub use chips::{Cash, ChipEv};
pub use icm::Icm;
pub use tournament::Tournament;
pub use valuation::Valuation;
