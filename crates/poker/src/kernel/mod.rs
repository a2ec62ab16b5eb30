//! Estimates what an action is worth to each hand, without bias and with one deck.
//!
//! The *hero* is the seat that decides. After its action, the others play on until the betting ends
//! or it is the hero's turn again. Those places are the action's [`leaves`], and its worth is a sum
//! over them. Each leaf is estimated in one of two ways:
//!
//! - [`folded_cards`] takes the common leaves with at most one opponent in. It sums a close model
//!   exactly, and samples only what the model misses, which leaves very little noise.
//! - [`whole_deals`] takes the rest. It gives cards to every opponent ([`deal`]), and on each board
//!   scores all the hands that the hero could still hold ([`card_removal`]) at once ([`score`]),
//!   against the [`payoffs`] of that showdown.
//!
//! [`estimate`] adds the two together.

mod card_removal;
mod context;
mod deal;
mod dealt_range;
mod endings;
mod estimate;
mod flop_pots;
mod folded_cards;
mod leaves;
mod loops;
mod matchup_rows;
mod opponent_luck;
mod opponents;
mod payoffs;
mod profile;
mod score;
mod tilt;
mod whole_deals;

pub(crate) use context::{Kernel, Method};
pub(crate) use endings::Endings;
pub(crate) use estimate::{Estimate, Samples};
pub(crate) use leaves::{Leaves, Noise};
pub(crate) use matchup_rows::MatchupRows;
pub(crate) use profile::Profile;
