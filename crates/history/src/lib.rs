//! Reads poker hand histories, up to the flop, into one [`Record`] whatever room wrote them.
//!
//! It says what happened in a hand, and never whether that was good play.
//!
//! ```
//! let text = "variant = 'NT'
//! antes = [0, 0]
//! blinds_or_straddles = [50, 100]
//! starting_stacks = [1000, 1500]
//! actions = ['p2 f']";
//! let hands = kinkou_history::read(text);
//! assert_eq!(hands[0].record.as_ref().unwrap().players[1].stack, 1500.0);
//! ```
//!
//! This is an internal crate, which may change in any release. Programs use `kinkou-api`.

mod amount;
mod cards;
mod flaw;
mod formats;
mod posts;
mod record;

pub use flaw::{Fault, Flaw, Unsupported};
pub use formats::{FORMATS, read};
pub use record::{Entry, Event, MOST_SEATS, Move, Player, Record};
