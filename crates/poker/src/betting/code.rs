//! The codes of actions, and histories written with them, such as `FFR2.5FFA`.

use std::fmt;
use std::str::FromStr;

use crate::Error;

/// An action as a history writes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Code {
    /// `F`.
    Fold,
    /// `C`: a check, a limp, or a call that keeps chips behind.
    Call,
    /// `R2.5`: a raise short of all-in, to so many hundredths of a big blind.
    Raise(u32),
    /// `A`.
    AllIn,
}

impl Code {
    /// A raise to a bet in big blinds, which is rounded to 0.01.
    pub fn raise_to(bet: f64) -> Self {
        Self::Raise((bet * 100.0).round() as u32)
    }

    /// Reads a history, such as `FFR2.5C`.
    pub fn history(text: &str) -> Result<Vec<Self>, Error> {
        codes(text).ok_or_else(|| Error::IllegalLine(text.to_owned()))
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Fold => f.pad("F"),
            Self::Call => f.pad("C"),
            Self::Raise(hundredths) => f.pad(&format!("R{}", f64::from(*hundredths) / 100.0)),
            Self::AllIn => f.pad("A"),
        }
    }
}

impl FromStr for Code {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match pattern(text).as_deref() {
            Some(&[Some(code)]) => Ok(code),
            _ => Err(Error::Code(text.to_owned())),
        }
    }
}

/// Reads a history in which `?` stands for any one code. Spaces and dashes may part the codes, and
/// `first` is the empty history. It gives `None` if the text is not such a history.
pub(super) fn pattern(text: &str) -> Option<Vec<Option<Code>>> {
    let text = text.trim().to_ascii_uppercase();
    let mut rest = if text == "FIRST" { "" } else { &text };
    let mut codes = Vec::new();
    while let Some((letter, after)) = rest.split_at_checked(1) {
        let digits = after.find(|c: char| !c.is_ascii_digit() && c != '.').unwrap_or(after.len());
        let (size, after) = after.split_at(digits);
        codes.push(match (letter, size) {
            ("F", "") => Some(Code::Fold),
            ("C", "") => Some(Code::Call),
            ("A", "") => Some(Code::AllIn),
            ("?", "") => None,
            ("R", size) => Some(Code::raise_to(size.parse().ok()?)),
            _ => return None,
        });
        rest = after.trim_start_matches([' ', '-']);
    }
    rest.is_empty().then_some(codes)
}

/// Reads a history without any `?`.
pub(crate) fn codes(text: &str) -> Option<Vec<Code>> {
    pattern(text)?.into_iter().collect()
}
