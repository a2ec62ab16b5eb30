//! The games that are known by name.

mod aliases;
mod games;
mod names;

pub use names::BUILT_IN;
