//! Reviewing hand histories.

mod request;
mod tournaments;

pub use request::ReviewRequest;
