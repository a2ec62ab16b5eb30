//! A solve, from its request to its result.

mod job;
mod report;
mod request;
mod result;
mod words;

pub use job::{Progress, SolveJob};
pub(super) use report::FORMAT;
pub use request::SolveRequest;
pub use result::{Chart, Hand, Regret, Seat, SolveResult, Spot};
pub(super) use words::{NOISE, close_range, table_notes};
