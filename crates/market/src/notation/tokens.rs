//! The pieces that notations are made of: numbered lines, firms' numbers, and the error for a token
//! that cannot be read.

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

#[inline]
pub(super) fn write_firm(firm: usize, out: &mut Vec<u8>) {
    let number = firm as u8 + 1;
    if number >= 10 {
        out.push(b'0' + number / 10);
    }
    out.push(b'0' + number % 10);
}
