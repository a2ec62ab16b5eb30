//! The pieces that notations are made of: numbered lines, titles, firms' numbers, and the error for
//! a token that cannot be read.

use crate::Error;
use crate::limits::MAX_FIRMS;

/// A line, and its number from 1.
pub(super) type Line<'a> = (usize, &'a str);

pub(super) fn syntax(token: &str, expected: &'static str) -> Error {
    let token = token.chars().map(|c| if c.is_control() { ' ' } else { c }).take(60).collect();
    Error::Syntax { token, expected }
}

/// A firm's number, from 1, as its place from 0.
pub(super) fn firm(token: &str) -> Result<usize, Error> {
    let number = token.parse::<usize>().ok().filter(|number| (1..=MAX_FIRMS).contains(number));
    number.map(|number| number - 1).ok_or_else(|| syntax(token, "firms are numbered from 1 to 64"))
}

/// Whether a line could be a title.
pub(super) fn is_words(line: &str) -> bool {
    let has_word = line.split(|c: char| !c.is_alphabetic()).any(|word| word.len() > 2);
    has_word
        || is_date(line)
        || line.starts_with(|c: char| !c.is_ascii_digit()) && line.contains(char::is_alphabetic)
}

/// Three numbers, of which one is a year.
pub(super) fn is_date(line: &str) -> bool {
    let parts = line.split(['-', '/', '.']).map(|part| part.parse::<u16>().ok());
    parts.clone().count() == 3
        && parts.clone().all(|part| part.is_some())
        && parts.max() > Some(Some(1900))
}

/// A line without the empty cells and the quotes that a spreadsheet puts round it.
pub(super) fn bare(line: &str) -> &str {
    let line = line.trim_matches(|c: char| c.is_whitespace() || c == ',' || c == ';');
    let inner = line.strip_prefix('"').and_then(|line| line.strip_suffix('"'));
    inner.filter(|inner| !inner.contains('"')).map_or(line, str::trim)
}

#[inline]
pub(super) fn write_firm(firm: usize, out: &mut Vec<u8>) {
    let number = firm as u8 + 1;
    if number >= 10 {
        out.push(b'0' + number / 10);
    }
    out.push(b'0' + number % 10);
}
