//! The sampling kernel: what each hand gains by going all-in at one spot.
//!
//! One *deal* gives cards to every seat but the deciding one ([`deal`]). The rest of the deck is
//! cut into as many boards as it holds, and on each of them all the hands that the deciding seat
//! could hold are scored at once ([`score`]) against the payoffs of that showdown ([`payoffs`]).
//! Training and judging both see the game only through [`Kernel::sample`].

mod deal;
mod dispatch;
mod heads_up;
mod holdable;
mod job;
mod payoffs;
mod policy;
mod sampler;
mod score;

pub(crate) use dispatch::{Kernel, Method, SLIP};
pub(crate) use job::{Job, Tally};
pub(crate) use policy::{Chart, Mix, Policy, WHOLE};
