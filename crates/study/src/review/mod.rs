//! What a player's decisions before the flop lost, from their hand histories.
//!
//! The files are read twice, a piece at a time. The first reading is a `survey` of what belongs to whole
//! tournaments. In the second, each hand goes through these steps:
//!
//! 1. `seating` finds the table.
//! 2. `turn` follows the betting as push-or-fold, and `line` follows it as it was.
//! 3. `prizes` settles what the chips were worth.
//! 4. `solve` solves the hero's spots, with the `assumed` ranges where the equilibrium has none.
//!
//! `judge` takes a hand through them. They pass typed values, and a hand that cannot go on gets a typed
//! `reason`. Sentences are made only at the end, in `row` and `report`.

mod assumed;
mod hand;
mod judge;
mod leaks;
mod line;
mod options;
mod prizes;
mod reason;
mod report;
mod result;
mod row;
mod run;
mod seating;
mod solve;
mod survey;
mod turn;

pub use assumed::Assumed;
pub use options::{Field, HandFile, ReviewOptions, TournamentTerms};
pub(crate) use result::{FORMAT, VERSION};
pub use result::{
    Leak, Loss, Losses, ReviewPart, ReviewResult, ReviewedDecision, ReviewedHand,
    ReviewedTournament, Situation, SpotLeak,
};
pub use run::{Pause, review};
