//! The rules that say which players go on after a throw.

use std::str::FromStr;

use crate::Error;

/// Who goes on after a throw. If that would be everybody or nobody, it is a tie.
///
/// Under the rules with two signs, the last two settle it with one same-different throw, in which
/// the lot decides who wins on a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    /// Three signs. If just two are shown, those who show the winning one.
    Janken,
    /// Two signs. The smaller side.
    Minority,
    /// Two signs. The larger side.
    Majority,
    /// Two signs, in a circle. Those who match neither neighbour.
    Ring,
}

impl Rule {
    /// All of them.
    pub const ALL: [Self; 4] = [Self::Janken, Self::Minority, Self::Majority, Self::Ring];

    /// In small letters.
    pub fn name(self) -> &'static str {
        ["janken", "minority", "majority", "ring"][self as usize]
    }

    pub(super) fn signs(self) -> u8 {
        if self == Self::Janken { 3 } else { 2 }
    }
}

impl FromStr for Rule {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let rule = Self::ALL.into_iter().find(|rule| text.trim().eq_ignore_ascii_case(rule.name()));
        rule.ok_or_else(|| Error::Rule(text.to_owned()))
    }
}
