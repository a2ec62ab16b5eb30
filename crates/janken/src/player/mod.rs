//! A player that predicts its opponent from the match alone.
//!
//! Some hundreds of small [`experts`] each forecast the opponent's next sign. Several [`mixers`]
//! weigh them, each in its own way. Hedge (Freund and Schapire, 1997) blends the mixers by what
//! their replies have been earning, and the player makes the best reply to the blend. Once that has
//! been losing, it plays the equilibrium instead.

mod agent;
mod contexts;
mod experts;
mod ingredient;
mod mixers;
mod payoffs;
mod tally;

pub use agent::Player;
pub use ingredient::Ingredient;
