//! Estimates what an action in a tree is worth to each hand, without bias and with one deck.
//!
//! The *hero* is the seat that decides. After its action, the others play on until the betting ends
//! or it is the hero's turn again. Those places are the action's [`leaves`], and its worth is a sum
//! over them. Each leaf is estimated in one of two ways:
//!
//! - [`folded_cards`] takes the common leaves with at most one opponent in. It sums a close model
//!   exactly, and samples only what the model misses, which leaves very little noise.
//! - [`whole_deals`] takes the rest. It deals to every opponent, and scores all the hero's hands at
//!   once.
//!
//! [`estimate`] adds the two together.

mod endings;
mod estimate;
mod flop_pots;
mod folded_cards;
mod leaves;
mod matchup_rows;
mod profile;
mod whole_deals;

pub(crate) use endings::Endings;
pub(crate) use estimate::{Estimate, Samples, TreeKernel};
pub(crate) use leaves::{Leaves, Noise};
pub(crate) use matchup_rows::MatchupRows;
pub(crate) use profile::Profile;
pub(crate) use whole_deals::BATCHES;
