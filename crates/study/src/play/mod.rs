//! The All-in or Fold game: a person against bots, or bots alone.

mod bots;
mod chips;
mod game;
mod result;
mod simulation;

pub use chips::check_endgame;
pub use game::{Play, start_play};
pub use result::{Account, DealtHand, Level, PlayedHand, PlayedPot, PlayedSeat};
pub use simulation::{SimulatedSeat, Simulation, simulate};
