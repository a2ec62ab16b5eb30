//! Strategies that are simple enough to play from memory: the Power Number rule, and bots with
//! fixed ranges.

mod character;
mod power;

pub use character::Character;
pub use power::{PowerNumber, PowerNumbers};
