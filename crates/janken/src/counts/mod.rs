//! Matchups that come from a finite number of games, and how sure what follows from them is.
//!
//! Each pair has a true rate that its games only hint at. Before any game, every rate is taken to be equally
//! likely, which is the same as giving the pair one more win and one more loss. So a pair that never met is
//! simply unknown. [`record`] holds the games, [`spread`] gives the noise in a sum of rates, and
//! [`doubt`](mod@doubt) that in the equilibrium.

mod doubt;
mod record;
mod spread;

pub use doubt::{Doubt, doubt};
pub use record::{Counts, Record};
pub use spread::Spread;
