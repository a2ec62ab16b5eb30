//! Text as people type it, and as sentences list it.

use std::str::FromStr;

use crate::InputError;
use crate::error::Blame;

/// Turns full-width letters, digits and signs into the ordinary ones, and drops invisible marks.
pub fn narrow(text: &str) -> String {
    let narrow = |letter: char| match letter {
        '！'..='～' => Some(char::from((u32::from(letter) - 0xFEE0) as u8)),
        '、' => Some(','),
        '−' => Some('-'),
        '“' | '”' => Some('"'),
        '\u{a0}' | '\u{202f}' | '\u{3000}' => Some(' '),
        '\u{200b}' | '\u{feff}' => None,
        _ => Some(letter),
    };
    text.chars().filter_map(narrow).collect()
}

/// Reads what was typed in a field.
pub(crate) fn parse<T>(text: &str, field: &'static str) -> Result<T, InputError>
where
    T: FromStr<Err: std::error::Error>,
{
    narrow(text).parse().blame(field)
}

/// The same for a field that may be left out.
pub(crate) fn parse_any<T>(
    text: &Option<String>,
    field: &'static str,
) -> Result<Option<T>, InputError>
where
    T: FromStr<Err: std::error::Error>,
{
    text.as_ref().map(|text| parse(text, field)).transpose()
}

/// A keyword, in whatever case and width it was typed.
pub(crate) fn keyword(text: &str) -> String {
    narrow(text).trim().to_lowercase()
}

/// Items as a sentence lists them: `A`, `A and B`, `A, B and C`.
pub fn listed(items: &[impl ToString]) -> String {
    match &items.iter().map(ToString::to_string).collect::<Vec<_>>()[..] {
        [first @ .., last] if !first.is_empty() => format!("{} and {last}", first.join(", ")),
        few => few.concat(),
    }
}
