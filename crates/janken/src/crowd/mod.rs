//! Choosing one from a crowd: everyone throws, and those who win go on.

mod bias;
mod expectation;
mod number;
mod rule;
mod size;
mod teams;
mod throw;
mod uniform;

pub use bias::Bias;
pub use number::Number;
pub use rule::Rule;
pub use teams::teams;
pub use uniform::Crowd;
