//! Cards, starting hands and the strength of a hand at showdown.
//!
//! [`card`] has single cards and two-card combinations, and [`class`] groups the combinations into
//! the 169 starting hands. [`strength`] states the rules for ranking hands, and [`evaluator`]
//! tabulates them so that every starting hand can be ranked on a board at once.

mod board;
mod by_hand;
mod card;
mod class;
mod evaluator;
mod strength;

pub use board::Board;
pub(crate) use by_hand::ByHand;
pub(crate) use card::{ACE, COMBOS, Card, Combo, letters, parse_rank, rank_letter};
pub(crate) use class::CLASSES;
pub use class::HandClass;
pub(crate) use evaluator::{BoardView, Evaluator, LANES, Lanes, PAIR_LANES, lane_of};
pub(crate) use strength::{Strength, category};
