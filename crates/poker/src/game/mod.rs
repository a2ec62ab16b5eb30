//! The rules: who posts what, who has a decision, and who wins which pot.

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
pub(crate) use spots::Turn;
pub use table::{Stakes, Table};
