//! Reads poker hand histories, up to the flop, into one [`Record`] whatever room wrote them.
//!
//! It says what happened in a hand, and never whether that was good play. It also reads the [`Summary`]
//! that a room writes of a tournament.
//!
//! ```
//! let text = "variant = 'NT'
//! antes = [0, 0]
//! blinds_or_straddles = [50, 100]
//! starting_stacks = [1000, 1500]
//! actions = ['p2 f']";
//! let hands: Vec<_> = kinkou_history::read(text).collect();
//! assert_eq!(hands[0].record.as_ref().unwrap().players[1].stack, 1500.0);
//! ```
//!
//! This is an internal crate, which may change in any release. Programs use `kinkou-api`.

mod amount;
mod cards;
mod flaw;
mod formats;
mod posts;
mod pot;
mod record;
mod summary;

pub use flaw::{Fault, Flaw, Unsupported};
pub use formats::{FORMATS, read};
pub use record::{Entry, Event, HoleCards, Knockout, MOST_SEATS, Move, Player, Record};
pub use summary::{Summary, summaries};
