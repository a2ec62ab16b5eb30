//! What a player's push/fold decisions lost, from their hand histories.
//!
//! Each recorded hand goes through three steps: `seating` finds the table, `turn` follows the betting
//! to the hero's decision, and `judge` solves that spot. They pass typed values, and a hand that
//! cannot go on gets a typed `reason`. Sentences are made only at the end, in `report`.

mod hand;
mod judge;
mod options;
mod reason;
mod report;
mod result;
mod run;
mod seating;
mod turn;

pub use options::{BountyRule, HandFile, ReviewOptions};
pub use result::{Leak, ReviewPart, ReviewResult, ReviewedHand};
pub use run::{review, review_in_parts};
