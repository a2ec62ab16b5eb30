//! The Nash equilibria of a two-player game that need not be zero-sum.
//!
//! Give every sign of either player a *label*. A mix has the labels of its own signs that it does not use,
//! and of the opponent's signs that are best replies to it. Two mixes are an equilibrium when they have
//! every label between them. The *extreme* ones are pairs of vertices of the players' best-reply
//! [`polytope`]s, and every equilibrium lies between extreme ones (Avis, Rosenberg, Savani and von
//! Stengel, Economic Theory, 2010).
//!
//! [`vertices`] lists each polytope's vertices, and [`matching`] pairs them. For a game that is too large
//! for that, [`lemke_howson`] finds one equilibrium. [`equilibria`](mod@equilibria) chooses, and checks the answer.

mod equilibria;
mod lemke_howson;
mod matching;
mod polytope;
mod vertices;

pub use equilibria::{Equilibria, NashEquilibrium, equilibria};
