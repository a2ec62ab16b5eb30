//! The rules of the game: who posts what, who has a decision, and who wins which pot.
//!
//! Each seat acts once, in order, and either folds or goes all-in. A [`Table`] has the stacks and
//! the stakes. A [`History`] lists what the earlier seats did, and is a *spot* if the next seat has
//! a decision there. An [`Outcome`] is how a hand ended, and a [`Game`] adds what that is worth.

mod deal;
mod definition;
mod history;
mod pots;
mod spots;
mod table;

pub use deal::Deal;
pub use definition::Game;
pub use history::History;
pub use pots::{Outcome, Pot};
pub(crate) use table::Ticks;
pub use table::{Stakes, Table};
