//! What the censuses have in common.

use kinkou_algebra::Integer;
use kinkou_graphs::Shard;

use crate::error::Blame;
use crate::{InputError, narrow};

/// A request's shard, if it has one.
pub(crate) fn shard(text: &Option<String>) -> Result<Option<Shard>, InputError> {
    text.as_ref().map(|text| narrow(text).parse()).transpose().blame("shard")
}

/// The shard of a result that is to be merged.
pub(crate) fn of_part(text: &Option<String>) -> Result<Shard, InputError> {
    let whole = || InputError::new("parts", "it is a whole census, not a shard of one");
    text.as_ref().ok_or_else(whole)?.parse().blame("parts")
}

/// About how many of them all a shard has.
pub(crate) fn expected(all: Option<Integer>, shard: Shard) -> u64 {
    all.and_then(|count| u64::try_from(count).ok()).unwrap_or(u64::MAX).div_ceil(shard.count())
}
