//! Spots whose strategy the user fixes.

use indexmap::IndexSet;
use kinkou_poker::{Game, Range};
use kinkou_tabular::narrow;
use kinkou_work::{InField, InputError, parse};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A strategy that is given rather than solved for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Lock {
    /// A seat's name, or a history with `?` for either letter.
    pub spots: String,
    /// The hands that go all-in there.
    pub range: String,
}

impl Lock {
    /// Fixes `spots` to `range`.
    pub fn new(spots: impl Into<String>, range: impl Into<String>) -> Self {
        Self { spots: spots.into(), range: range.into() }
    }

    /// Notes on how the ranges of some locks were read.
    pub(crate) fn notes(locks: &[Self]) -> Vec<String> {
        range_notes(locks.iter().map(|lock| &lock.range))
    }

    pub(super) fn apply(&self, game: &mut Game) -> Result<(), InputError> {
        let range: Range = parse(&self.range, "locks")?;
        for spot in game.table().spots_matching(&narrow(&self.spots)).in_field("locks")? {
            game.lock(spot, range.clone()).in_field("locks")?;
        }
        Ok(())
    }
}

/// Notes on the parts of some ranges that other tools read in another way, each note once.
pub fn range_notes<'a>(texts: impl IntoIterator<Item = &'a String>) -> Vec<String> {
    let notes = texts.into_iter().flat_map(|text| Range::notes(&narrow(text)));
    notes.collect::<IndexSet<_>>().into_iter().collect()
}
