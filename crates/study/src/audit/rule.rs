//! The strategy that is audited: a simple rule, the user's own ranges, or both.

use std::fmt;

use kinkou_poker::{Character, Game, Options, PowerNumbers, Range, Table};
use kinkou_tabular::{keyword, narrow};
use kinkou_work::{Halt, InField, InputError, Watch, parse};

use crate::solving::{self, Ranges};
use crate::{Lock, power};

/// A way to play that a person can remember.
pub enum Rule {
    /// The Power Numbers of this grid, or else of the traditional one.
    PowerNumbers(Option<Box<PowerNumbers>>),
    /// The equilibrium among strategies that play the top of the preference order.
    PreferenceOrder,
    /// A set share of hands, whatever the seat and the stack.
    Character(Character),
}

impl Rule {
    /// The rule's range in each spot that it covers.
    pub(super) fn ranges(
        &self,
        game: &Game,
        options: &Options,
        watch: Watch<'_>,
    ) -> Result<Ranges, Halt> {
        match self {
            Self::PowerNumbers(grid) => {
                let grid = grid.as_deref().cloned().unwrap_or_default();
                let spots = power::spots(game.table(), &grid).into_iter();
                Ok(spots.map(|(spot, _, range)| (spot, range)).collect())
            }
            Self::PreferenceOrder => solving::in_order(game, options, watch),
            Self::Character(character) => Ok(solving::in_character(game.table(), *character)),
        }
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::PowerNumbers(None) => f.write_str("the traditional Power Numbers"),
            Self::PowerNumbers(Some(_)) => f.write_str("the given Power Numbers"),
            Self::PreferenceOrder => f.write_str("the preference order"),
            Self::Character(character) => write!(f, "the {character} character"),
        }
    }
}

/// Reads the user's own ranges. `first-in` stands for every seat's first-in spot.
pub(super) fn given_ranges(table: &Table, given: &[Lock]) -> Result<Ranges, InputError> {
    let mut ranges = Ranges::new();
    for Lock { spots, range } in given {
        let range: Range = parse(range, "ranges")?;
        let spots = match keyword(spots) == "first-in" {
            true => table.first_in(),
            false => table.spots_matching(&narrow(spots)).in_field("ranges")?,
        };
        ranges.extend(spots.into_iter().map(|spot| (spot, range.clone())));
    }
    Ok(ranges)
}

/// The whole strategy in words.
pub(super) fn describe(rule: Option<&Rule>, given: &[Lock]) -> String {
    match rule {
        None => "the given ranges".to_owned(),
        Some(rule) if given.is_empty() => rule.to_string(),
        Some(rule) => format!("{rule} and the given ranges"),
    }
}
