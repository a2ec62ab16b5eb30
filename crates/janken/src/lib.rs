//! Rock-paper-scissors with any signs, up to real games' matchup charts, in exact fractions.
//!
//! ```
//! use kinkou_janken::{Game, Solution, solve};
//!
//! let game = Game::from_rules("rock > scissors > paper > rock; well > rock, scissors; paper > well")?;
//! let Solution::Exact(found) = solve(&game.game) else { panic!() };
//! assert_eq!(found.rows.mix[0].to_string(), "0");
//! assert_eq!(found.rows.mix[3].to_string(), "1/3");
//! # Ok::<(), kinkou_janken::Error>(())
//! ```

mod balance;
mod builtin;
mod census;
mod circle;
mod crowd;
mod dominance;
mod error;
mod game;
mod habits;
mod lp;
mod player;
mod read;
mod reversals;
mod solve;

pub use balance::{Handicaps, handicaps};
pub use builtin::BUILT_IN;
pub use census::{Census, Filter, Games, Traits, count, rules_of};
pub use circle::{Clock, clock};
pub use crowd::{Bias, Crowd, Number, Rule, teams};
pub use dominance::{Dominance, Verdict, dominance};
pub use error::{Error, Place};
pub use game::{Game, Outcomes, Side};
pub use habits::{Evidence, Habit, Habits, Throw, habits};
pub use player::{Ingredient, Player};
pub use read::{Cells, Form, Meaning, Reading, form};
pub use reversals::{Reversals, reversals};
pub use solve::{Approximate, Equilibrium, Shares, Solution, near_shares, solve};
