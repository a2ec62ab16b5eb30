//! Spots whose strategy the user fixes.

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

    pub(super) fn apply(&self, game: &mut Game) -> Result<(), InputError> {
        let range: Range = parse(&self.range, "locks")?;
        for spot in game.table().spots_matching(&narrow(&self.spots)).in_field("locks")? {
            game.lock(spot, range.clone()).in_field("locks")?;
        }
        Ok(())
    }
}
