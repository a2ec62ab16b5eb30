//! What the censuses have in common.

use kinkou_algebra::Integer;
use kinkou_graphs::Shard;
use serde::Serialize;

use crate::InputError;
use kinkou_work::InField;

/// Puts a census together from its shards' results.
pub trait Merge: Default {
    /// The census.
    type Whole: Serialize;

    /// Adds the JSON that one shard's result was saved as.
    fn add(&mut self, json: &str) -> Result<(), InputError>;

    /// Checks that each shard was there exactly once, and gives the whole.
    fn finish(self) -> Result<Self::Whole, InputError>;
}

/// The shard of a result that is to be merged.
pub(crate) fn of_part(text: &Option<String>) -> Result<Shard, InputError> {
    let whole = || InputError::new("parts", "it is a whole census, not a shard of one");
    text.as_ref().ok_or_else(whole)?.parse().in_field("parts")
}

/// About how many of them all a shard has.
pub(crate) fn expected(all: Option<Integer>, shard: Shard) -> u64 {
    all.and_then(|count| u64::try_from(count).ok()).unwrap_or(u64::MAX).div_ceil(shard.count())
}
