//! Rock-paper-scissors with any signs, up to real games' matchup charts, in exact fractions.
//!
//! ```
//! use kinkou_janken::{Reader, Solution, solve};
//!
//! let rules = "rock > scissors > paper > rock; well > rock, scissors; paper > well";
//! let game = Reader::default().rules(rules)?.game;
//! let Solution::Exact(found) = solve(&game) else { panic!() };
//! assert_eq!(found.rows.mix[0].to_string(), "0");
//! assert_eq!(found.rows.mix[3].to_string(), "1/3");
//! # Ok::<(), kinkou_janken::Error>(())
//! ```

mod balance;
mod bimatrix;
mod builtin;
mod census;
mod circle;
mod counts;
mod crowd;
mod dominance;
mod error;
mod game;
mod habits;
mod limits;
mod lp;
mod matrix;
mod names;
mod nash;
mod outcomes;
mod player;
mod read;
mod reversals;
mod solve;
mod spelling;

pub use balance::{Handicaps, handicaps};
pub use bimatrix::Bimatrix;
pub use builtin::BUILT_IN;
pub use census::{Census, Filter, Games, Traits, count, rules_of};
pub use circle::{Clock, clock};
pub use counts::{Counts, Doubt, Record, Spread, doubt};
pub use crowd::{Bias, Course, Crowd, Number, Rule, teams};
pub use dominance::{Dominance, Verdict, dominance, dominance_in};
pub use error::{Error, Place};
pub use game::{Game, Side};
pub use habits::{Evidence, Habit, Habits, Throw, habits};
pub use nash::{Equilibria, NashEquilibrium, equilibria};
pub use outcomes::Outcomes;
pub use player::{Ingredient, Player};
pub use read::{
    Cells, Form, Log, LogColumns, Meaning, OwnPayoffs, Reader, Reading, Usage, form, is_total,
};
pub use reversals::{Reversals, reversals};
pub use solve::{Approximate, Equilibrium, Shares, Solution, near_shares, solve};
