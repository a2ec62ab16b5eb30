//! What a simple strategy loses against the equilibrium, and against opponents who exploit it.

mod losses;
mod result;
mod rule;

pub use losses::{all_in_worth, audit};
pub use result::{AuditHand, AuditResult, AuditSeat, AuditSpot, Departure};
pub use rule::Rule;
