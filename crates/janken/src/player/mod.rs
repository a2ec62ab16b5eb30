//! A player that predicts its opponent from the match alone.
//!
//! It works in three layers. Some hundreds of small [`experts`] each forecast the opponent's next
//! sign from what followed one kind of context. Five [`mixers`] each combine those forecasts into
//! one, in different ways. The [`agent`] blends the mixers by what their replies have been earning,
//! and makes the best reply to the blend. If that has been losing, it turns to the equilibrium.
//!
//! The constants in these modules are tuned values, and `docs/janken/player.md` says against whom
//! they were tuned. The comment on each says what it trades.

mod agent;
mod contexts;
mod counts;
mod experts;
mod ingredient;
mod mixers;
mod payoffs;

pub use agent::Player;
pub use ingredient::Ingredient;
