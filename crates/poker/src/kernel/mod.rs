//! The sampling kernel: it estimates what each hand gains by going all-in at one spot.
//!
//! Training and certification both see the game only through [`Kernel::sample`], which takes
//! everyone's strategy (a [`Policy`]) and a [`Job`], and returns sums over deals (a [`Tally`]).
//!
//! One *deal* gives cards to every seat but the deciding one, which the code calls the *hero*
//! ([`deal`]). The rest of the deck is cut into as many boards as it holds ([`sampler`]). On each
//! board, all the hands that the hero could still hold ([`card_removal`]) are scored at once
//! ([`score`]) against the payoffs of that showdown ([`payoffs`]). With two seats nothing is
//! sampled, and [`heads_up`] returns the exact expectation instead.

mod card_removal;
mod deal;
mod dispatch;
mod heads_up;
mod job;
mod opponents;
mod payoffs;
mod policy;
mod sampler;
mod score;
pub(crate) mod tree;

pub(crate) use dispatch::{Kernel, Method, tremble_threshold};
pub(crate) use job::{Job, Tally};
pub(crate) use policy::{Chart, PROBABILITY_SCALE, Policy, SpotStrategy};
