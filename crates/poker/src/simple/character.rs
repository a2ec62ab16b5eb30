//! Bots that go all-in with a fixed share of hands from the top of the preference order.
//!
//! The share depends only on how many seats are already all-in.

use std::fmt;
use std::str::FromStr;

use crate::{Error, History, Range};

/// A style of play: how many hands a bot goes all-in with, whatever its seat and stack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Character {
    /// 15% first in, 7% against one all-in and 3% against more.
    Tight,
    /// 45%, 28% and 18%.
    Loose,
    /// 85%, 65% and 50%.
    Maniac,
}

impl Character {
    /// The hands with which it goes all-in.
    pub fn range(self, spot: History) -> Range {
        let shares = match self {
            Self::Tight => [0.15, 0.07, 0.03],
            Self::Loose => [0.45, 0.28, 0.18],
            Self::Maniac => [0.85, 0.65, 0.5],
        };
        Range::top(shares[spot.all_in().count().min(2)])
    }
}

impl fmt::Display for Character {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Tight => "tight",
            Self::Loose => "loose",
            Self::Maniac => "maniac",
        })
    }
}

impl FromStr for Character {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let is_named = |known: &Self| text.trim().eq_ignore_ascii_case(&known.to_string());
        let found = [Self::Tight, Self::Loose, Self::Maniac].into_iter().find(is_named);
        found.ok_or_else(|| Error::Character(text.to_owned()))
    }
}
