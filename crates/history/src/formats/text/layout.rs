//! The ways in which one room's text differs from another's.

use super::line::Line;
use super::words::Words;
use crate::Record;

pub struct Layout {
    /// Whether a line is the first of a hand. It must have one of [`HEADER_WORDS`](super::rooms::HEADER_WORDS).
    pub is_header: fn(Line<'_>) -> bool,
    /// What stands just before the hand's number, in the first line that has it.
    pub before_id: &'static str,
    /// The tournament's number, if one of the first lines gives it.
    pub tournament: fn(Line<'_>) -> Option<u64>,
    pub words: &'static Words,
    /// What stands before a player's name in an action, and after it.
    pub before_name: &'static str,
    pub after_name: &'static str,
    /// Whether it copies PokerStars' text, which is regular enough to be held to:
    ///
    /// - the header is one line, with the hand's number, and the stakes in brackets;
    /// - every stack is followed by the word for chips, so a hand without one is in another language;
    /// - every action is known, so that any other, or one by a player without a seat, is an error.
    pub is_like_stars: bool,
    /// Whether the header always says what the limit is.
    pub states_limit: bool,
    /// Whether the ante comes before the blinds in the header's stakes, rather than after.
    pub has_ante_first: bool,
    pub bare_raise: BareRaise,
    /// Completes the record. It is given the hand's first line number.
    pub finish: fn(&mut Record, usize),
}

/// What the amount of a raise is, where only one is given.
#[derive(Clone, Copy)]
pub enum BareRaise {
    /// The room always gives two.
    Wrong,
    /// What the player puts in now.
    Added,
    /// Their whole bet.
    Total,
}
