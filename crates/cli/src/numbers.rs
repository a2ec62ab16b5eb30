//! Numbers as people type them in flags.
//!
//! The flags that describe a game go through a `NumbersRequest` together, as the page's fields do. The
//! functions here are for the rest, such as counts and limits.

use std::hash::{BuildHasher, RandomState};
use std::ops::RangeInclusive;
use std::path::Path;

use kinkou_api::NumbersRequest;
use kinkou_tabular::numbers::{self, Unit};

use crate::failure::Failure;
use crate::{input, output};

/// For a file of prizes.
const MOST_MEGABYTES: u64 = 1;

#[derive(Debug, thiserror::Error)]
pub enum BadNumber {
    #[error("`{0}` is not a number; write one like 10 or 7.5")]
    NotANumber(String),
    #[error("it must be a whole number, such as 4")]
    Size,
    #[error("it must be a whole number from {} to {}", .0.start(), .0.end())]
    Count(RangeInclusive<u64>),
}

/// A number without a unit or a multiplier, since `5m` would be no number of seconds.
pub fn number(text: &str) -> Result<f64, BadNumber> {
    let has_mark = text.trim_end().ends_with(['k', 'K', 'm', 'M']);
    in_unit(text, Unit::None)
        .filter(|_| !has_mark)
        .ok_or_else(|| BadNumber::NotANumber(text.to_owned()))
}

/// A number of big blinds, with or without `bb` after it.
pub fn big_blinds(text: &str) -> Result<f64, BadNumber> {
    in_unit(text, Unit::BigBlinds).map_or_else(|| number(text), Ok)
}

fn in_unit(text: &str, unit: Unit) -> Option<f64> {
    numbers::amount(text).ok().filter(|read| read.value.unit == unit)?.value.to_f64()
}

/// A whole number, which may be written `1_000_000`, `1,000,000`, `1e6` or `1M`.
pub fn count_in(text: &str, range: RangeInclusive<u64>) -> Result<u64, BadNumber> {
    numbers::whole(text).filter(|count| range.contains(count)).ok_or(BadNumber::Count(range))
}

pub fn count(text: &str) -> Result<u64, BadNumber> {
    count_in(text, 0..=u64::MAX)
}

/// A number of things, whose limit is for the request to check.
pub fn size(text: &str) -> Result<usize, BadNumber> {
    numbers::whole(text).and_then(|size| size.try_into().ok()).ok_or(BadNumber::Size)
}

/// Gives a request the prizes of `--payouts`, which are typed or are in a file. What reads as prizes is
/// never taken for a file's name.
pub fn set_payouts(request: &mut NumbersRequest, argument: &Option<String>) -> Result<(), Failure> {
    let Some(argument) = argument else { return Ok(()) };
    let path = Path::new(argument);
    let has_extension = path.extension().is_some_and(|end| {
        ["txt", "csv", "tsv"].iter().any(|known| end.eq_ignore_ascii_case(known))
    });
    let is_file = (input::is_file(argument) || has_extension) && numbers::prizes(argument).is_err();
    request.payouts =
        Some(if is_file { input::text(path, MOST_MEGABYTES)? } else { argument.clone() });
    Ok(())
}

/// Puts the notes on how the flags were read first among a result's own. If there is no result they are
/// printed, since they may be the reason.
pub fn with_notes<T, E>(
    mut result: Result<T, E>,
    notes: Vec<String>,
    own: impl FnOnce(&mut T) -> &mut Vec<String>,
) -> Result<T, E> {
    match &mut result {
        Ok(result) => drop(own(result).splice(..0, notes)),
        Err(_) => notes.iter().for_each(|note| output::note(note)),
    }
    result
}

/// For a game that a person plays, which should differ each time.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(())
}
