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
mod error;
mod irregular;
mod leverage;
mod limits;
mod links;
mod market;
mod notation;
mod solve;
mod structure;

pub use census::{Census, CensusJob, Extreme, Goal, Listing, Row, count};
pub use error::Error;
pub use irregular::{Flaw, Irregularity};
pub use links::{Change, Effect, link_changes};
pub use market::{Market, Outcome};
pub use notation::{Notation, Reading, read, read_one};
pub use solve::{
    Affine, Answer, Checks, Corner, Equilibrium, Remainder, Scope, Solution, Step, solve,
};
pub use structure::Structure;
