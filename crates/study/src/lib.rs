//! What a poker player does with the solver: audits a strategy, prints a book of charts, reviews
//! hand histories, trains and plays.
//!
//! Most of these start from a [`Setup`], which describes a table and how to solve it.
//!
//! ```
//! use kinkou_study::{Rule, Setup, audit};
//!
//! let mut setup = Setup::default();
//! setup.table.stacks = vec![10.0, 10.0];
//! let result = audit(&setup, Some(&Rule::PreferenceOrder), &[], &mut |_| true)?;
//! assert!(result.loss.value < 0.01);
//! # Ok::<(), kinkou_work::Halt>(())
//! ```
//!
//! This is an internal crate, which may change in any release. Programs use `kinkou-api`, which has
//! the requests for this work and re-exports its results.

mod audit;
mod book;
mod bot;
mod choice;
mod endgame;
mod estimate;
mod future;
mod names;
mod offer;
mod pack;
mod play;
mod power;
mod push_fold_cost;
mod review;
mod scene;
mod setup;
mod solving;
mod stakes;
mod train;

pub use audit::{AuditHand, AuditResult, AuditSeat, AuditSpot, Departure, Rule, audit};
pub use book::{BookHand, BookOptions, BookResult, BookSpot, Depth, Fit, Sweep, start_sweep};
pub use bot::Bot;
pub use choice::{Choice, Verdict};
pub use endgame::{
    EndgameDraft, EndgameRegret, EndgameRequest, EndgameResult, EndgameSample, EndgameStage,
    EndgameState, Extent,
};
pub use estimate::Estimate;
pub use future::{BadFuture, Future};
pub use names::{action_name, hand_name, spot_title, tree_title};
pub use offer::{JudgedOffer, Offer};
pub use pack::{PackRequest, PackResult};
pub use play::{
    Account, DealtHand, Level, Play, PlayedHand, PlayedPot, PlayedSeat, SimulatedSeat, Simulation,
    check_endgame, simulate, start_play,
};
pub use power::{PowerResult, PowerSeat, power_numbers};
pub use push_fold_cost::{PushFoldCost, check_no_locks, push_fold_costs};
pub use review::{
    Assumed, Field, HandFile, Leak, Loss, Losses, Pause, ReviewOptions, ReviewPart, ReviewResult,
    ReviewedDecision, ReviewedHand, ReviewedTournament, Situation, SpotLeak, TournamentTerms,
    review,
};
pub use scene::{Scene, SceneSeat};
pub use setup::{
    Ahead, Betting, Effort, Focus, Foresight, Lock, Rise, Rules, Setup, TREE_TARGET, TableSetup,
    TreeTerms, ValuationSetup, range_notes,
};
pub use solving::{check_at_stake, check_seats, run_tree};
pub use stakes::Stakes;
pub use train::{
    Feedback, Question, Score, Training, TrainingHistory, start_drill, start_training,
};
