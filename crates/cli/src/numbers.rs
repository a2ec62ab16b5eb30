//! Numbers as people type them in flags.

use std::hash::{BuildHasher, RandomState};
use std::ops::RangeInclusive;

use kinkou_api::narrow;

use crate::output;

const LONGEST_LIST: u64 = 10_000;

/// A flag's value that is a list of numbers.
#[derive(Clone, Debug)]
pub struct Numbers(pub Vec<f64>);

/// A flag's value that is a list of numbers which are to be read exactly, so are still text.
#[derive(Clone, Debug)]
pub struct Exact(pub Vec<String>);

#[derive(Debug, thiserror::Error)]
pub enum BadNumber {
    #[error("`{0}` is not a number; write one like 10 or 7.5")]
    NotANumber(String),
    #[error("`{0}` looks like part of a larger number; leave out the commas between thousands")]
    Thousands(String),
    #[error("a number is missing from the list; write one like 10,7.5,12")]
    Missing,
    #[error(
        "`{0}` must be a number, an x and a count, like 25x400; a list has up to 10,000 numbers"
    )]
    Repeat(String),
    #[error("write the small and the big blind, like 0.5/1 or 300/600")]
    Blinds,
    #[error("it must be a whole number, such as 4")]
    Size,
    #[error("it must be a whole number from {} to {}", .0.start(), .0.end())]
    Count(RangeInclusive<u64>),
}

pub fn number(text: &str) -> Result<f64, BadNumber> {
    narrow(text).trim().parse().map_err(|_| BadNumber::NotANumber(text.to_owned()))
}

/// The items of a list with commas or spaces between them.
fn items(text: &str) -> Result<Vec<String>, BadNumber> {
    let text = narrow(text.trim());
    let parts = text.strip_suffix(',').unwrap_or(&text).split(',');
    if parts.clone().any(|part| part.trim().is_empty()) {
        return Err(BadNumber::Missing);
    }
    let items: Vec<_> = parts.flat_map(str::split_whitespace).map(str::to_owned).collect();
    let is_thousands = |item: &&String| matches!(item.as_bytes(), [b'0', b'0'..=b'9', ..]);
    match items.iter().find(is_thousands) {
        Some(item) => Err(BadNumber::Thousands(item.clone())),
        None => Ok(items),
    }
}

/// Whether a list such as `12,500,9,250` also reads as fewer numbers with commas between thousands.
fn could_be_grouped(items: &[String]) -> bool {
    let digits =
        |item: &String| item.bytes().all(|digit| digit.is_ascii_digit()).then_some(item.len());
    let sizes: Option<Vec<_>> = items.iter().map(digits).collect();
    let is_group = |run: &[usize]| matches!(run, [1 | 2, 3, ..]);
    sizes.is_some_and(|sizes| sizes.len() > 2 && sizes.chunk_by(|_, &next| next == 3).all(is_group))
}

/// `25x400` stands for 400 numbers that are each 25.
pub fn list(text: &str) -> Result<Numbers, BadNumber> {
    let mut numbers = Vec::new();
    let items = items(text)?;
    if !text.contains(' ') && could_be_grouped(&items) {
        output::note(&format!(
            "`{text}` was read as {} numbers; leave out any commas between thousands.",
            items.len()
        ));
    }
    for item in items {
        let Some((value, count)) = item.split_once(['x', 'X', '×']) else {
            numbers.push(number(&item)?);
            continue;
        };
        let count = count_in(count, 1..=LONGEST_LIST.saturating_sub(numbers.len() as u64));
        let (Ok(value), Ok(count)) = (number(value), count) else {
            return Err(BadNumber::Repeat(item));
        };
        numbers.extend(vec![value; count as usize]);
    }
    Ok(Numbers(numbers))
}

/// Prizes may be percentages, and may have slashes between them.
pub fn prizes(text: &str) -> Result<Numbers, BadNumber> {
    list(&narrow(text).replace("%x", "x").replace('%', " ").replace('/', ","))
}

pub fn blinds(text: &str) -> Result<[f64; 2], BadNumber> {
    match narrow(text).split('/').collect::<Vec<_>>()[..] {
        [small, big] => Ok([number(small)?, number(big)?]),
        _ => Err(BadNumber::Blinds),
    }
}

/// A whole number, which may be written `1_000_000`, `1,000,000` or `1e6`.
pub fn count_in(text: &str, range: RangeInclusive<u64>) -> Result<u64, BadNumber> {
    let text = narrow(text.trim());
    let is_grouped = text.split([',', '_']).skip(1).all(|group| group.len() == 3);
    let text = if is_grouped { text.replace([',', '_'], "") } else { text };
    let is_whole = |number: &f64| number.fract() == 0.0 && (0.0..u64::MAX as f64).contains(number);
    let from_float = || text.parse().ok().filter(is_whole).map(|number| number as u64);
    let count = text.parse().ok().or_else(from_float);
    count.filter(|count| range.contains(count)).ok_or(BadNumber::Count(range))
}

pub fn count(text: &str) -> Result<u64, BadNumber> {
    count_in(text, 0..=u64::MAX)
}

pub fn exact_list(text: &str) -> Result<Exact, BadNumber> {
    items(text).map(Exact)
}

/// A number of things, whose limit is for the request to check.
pub fn size(text: &str) -> Result<usize, BadNumber> {
    narrow(text.trim()).parse().map_err(|_| BadNumber::Size)
}

pub fn percent(text: &str) -> Result<f64, BadNumber> {
    number(narrow(text).trim().trim_end_matches('%'))
}

/// For a game that a person plays, which should differ each time.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(())
}
