//! Oligopoly under any structure of who sees whose decision, in exact fractions.
//!
//! The model is that of Ito, "Oligopoly and Information Structure", Senshu Network & Information 7
//! (2005), and of Ishizuchi, "Computer Solution for Some Simple Oligopoly Games: An Outline", the
//! same journal, 22 (2014). Firms are numbered from 0 here, and from 1 in any text.
//!
//! ```
//! use kinkou_market::{Answer, Market, Structure, solve};
//!
//! let stackelberg: Structure = "1>2".parse()?;
//! let Answer::Regular(found) = solve(&stackelberg, &Market::standard(2))?.answer else { panic!() };
//! assert_eq!(found.outcome.quantities[1].to_string(), "1/4");
//! # Ok::<(), kinkou_market::Error>(())
//! ```

mod census;
mod entry;
mod error;
mod irregular;
mod letters;
mod leverage;
mod limits;
mod links;
mod market;
mod notation;
mod paper;
mod play;
mod search;
mod solution;
mod solve;
mod solver;
mod structure;

pub use census::{Census, CensusJob, Extreme, Goal, Listing, Row, Survey, Surveyed, count};
pub use entry::{Entry, Plan, entry};
pub use error::Error;
pub use irregular::{Flaw, Irregularity};
pub use letters::{
    ChangeInLetters, Expression, InLetters, Spelling, changes_in_letters, solve_in_letters,
};
pub use links::{Change, Effect, changes_from, link_changes};
pub use market::{Competition, Market, Outcome};
pub use notation::{Notation, Reading, read, read_one};
pub use paper::{PaperRow, paper_row};
pub use play::{FirmOutcome, Play, Rule};
pub use search::{Deviation, Findings, Gap, Method, Scope, Several};
pub use solution::{Answer, Corner, KeptOut, Remainder, Solution};
pub use solve::{Affine, Checks, Equilibrium, Step};
pub use solver::solve;
pub use structure::Structure;
