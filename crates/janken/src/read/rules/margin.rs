//! Margins of victory, as in `rock beats scissors by 3`.

use kinkou_algebra::{Rational, parse};

use crate::Error;

const WORDS: [&str; 10] =
    ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
const UNITS: [&str; 7] = ["points", "point", "pts", "steps", "step", "点", "歩"];
const EXPECTED: &str = "a margin is one number that is not below zero and has no comma, as in `a beats b by 3`; scores and win rates go in a table";

/// Refuses `by 1,5` and `by 1,000`, whose comma would otherwise start a new name.
pub fn check_commas(statement: &str) -> Result<(), Error> {
    let is_digit = |c: char| c.is_ascii_digit();
    let has_comma = |after: &str| {
        let rest = after.trim_start_matches(is_digit).strip_prefix(',');
        after.starts_with(is_digit) && rest.is_some_and(|rest| rest.starts_with(is_digit))
    };
    match statement.to_ascii_lowercase().split(" by ").skip(1).any(has_comma) {
        true => Err(Error::syntax(statement, EXPECTED)),
        false => Ok(()),
    }
}

/// The name and the text of the margin, if a piece ends in one. The name is empty in `by 3`.
pub fn split(piece: &str) -> Option<(&str, &str)> {
    let at = format!(" {piece}").to_ascii_lowercase().rfind(" by ")?;
    let margin = piece[at + "by ".len()..].trim();
    let first = margin.split(' ').next().unwrap_or(margin);
    let is_number =
        first.trim_start_matches(['-', '+', '.']).starts_with(|c: char| c.is_ascii_digit());
    (is_number || WORDS.contains(&first)).then(|| (piece[..at].trim(), margin))
}

pub fn read(text: &str) -> Result<Rational, Error> {
    let number = UNITS.iter().find_map(|unit| text.strip_suffix(unit)).unwrap_or(text).trim();
    let in_words = WORDS.iter().position(|word| *word == number).map(|at| Rational::from(at + 1));
    let in_figures = || parse(number).ok().filter(|_| !number.contains(['%', '-', ' ']));
    in_words.or_else(in_figures).ok_or_else(|| Error::syntax(&format!("by {text}"), EXPECTED))
}
