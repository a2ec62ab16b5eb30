//! Hold'em before the flop written the plain way, to check and to time `kinkou-poker` against.
//!
//! It shares no code with that crate: it has its own posting, pots, ICM and dealing, and ranks
//! hands with the `pokers` crate. Everything works on whole deals from one shuffled deck.
//!
//! In push-or-fold a history is a seat and a mask of the earlier seats that are all-in. A hand is its place in the
//! 13x13 chart, row by row, with aces first and suited hands above the diagonal.

mod best_response;
mod betting;
mod deal;
mod external_sampling;
mod icm;
mod rules;
mod strategy;
mod tournament;
mod tree_response;

pub use best_response::{Judgement, Mean, judge};
pub use betting::{Betting, Tree};
pub use external_sampling::Cfr;
pub use icm::{icm, icm_in_crowd};
pub use rules::{Extras, Rules};
pub use strategy::Strategy;
pub use tournament::{Strategies, Tournament};
pub use tree_response::{TreeJudgement, TreeStrategy, judge_tree};
