//! The rules of a betting tree, with limps, small raises and calls.
//!
//! A [`Shape`] says which actions are allowed, [`round`] applies the rules of poker to it, and a
//! [`Tree`] is the result written out. A [`TreeGame`] adds what the endings are worth.

mod code;
mod game;
mod line;
mod naming;
mod nodes;
mod pruning;
mod round;
mod shape;

pub use code::Code;
pub(crate) use code::codes;
pub use game::{Flop, TreeGame};
pub use line::Line;
pub use nodes::{Action, Spot, Tree};
pub(crate) use nodes::{Node, Position};
pub(crate) use pruning::Pruned;
pub use round::Verb;
pub use shape::{Calls, Limp, Shape, Sizes};
