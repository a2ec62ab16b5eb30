//! A census of all symmetric games without ties of one size, up to renaming the signs.
//!
//! Such a game is a tournament: a directed graph with one arc between every two signs, from the
//! winner to the loser. [`tournaments`] says how to generate and count those, [`traits`] classifies
//! each one, and [`games`] runs through them.

mod games;
mod tournaments;
mod traits;

pub use games::{Census, Filter, Games, rules_of};
pub use tournaments::count;
pub use traits::Traits;
