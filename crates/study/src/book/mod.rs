//! A book: one table solved at every depth of equal stacks, and the charts that sum that up.

mod chart;
mod depth;
mod fit;
mod sweep;

pub use chart::{BookHand, BookResult, BookSpot};
pub use depth::Depth;
pub use fit::Fit;
pub use sweep::{BookOptions, Sweep, start_sweep};
