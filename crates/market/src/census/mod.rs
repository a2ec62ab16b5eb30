//! Solves every structure of one size.

mod acyclic;
mod count;
mod job;
mod listing;
mod small;
mod tally;

pub use count::count;
pub use job::{CensusJob, Row};
pub use listing::Listing;
pub use tally::{Census, Extreme, Goal};
