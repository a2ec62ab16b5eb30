//! One line of a history, and the pieces that are picked out of it.

use crate::record::printable;
use crate::{Fault, Flaw, amount};

/// A line of the file, with a copy in lower case for matching. Both have the same byte offsets.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
    pub lower: &'a str,
}

impl<'a> Line<'a> {
    pub fn from(self, offset: usize) -> Self {
        let offset = self.text.len() - self.text[offset..].trim_start().len();
        Self { text: &self.text[offset..], lower: &self.lower[offset..], ..self }
    }

    pub fn until(self, offset: usize) -> Self {
        Self { text: &self.text[..offset], lower: &self.lower[..offset], ..self }
    }

    pub fn after(self, start: &str) -> Option<Self> {
        self.starts(start).then(|| self.from(start.len()))
    }

    pub fn starts(self, start: &str) -> bool {
        self.lower.starts_with(start)
    }

    pub fn has(self, words: &str) -> bool {
        self.lower.contains(words)
    }

    pub fn has_any(self, phrases: &[&str]) -> bool {
        phrases.iter().any(|words| self.has(words))
    }

    pub fn broken(self, fault: fn(String) -> Fault) -> Flaw {
        Flaw::Broken(self.number, fault(printable(self.text)))
    }

    /// The amount in the first word that has a digit, which may be in brackets.
    pub fn amount(self) -> Result<f64, Flaw> {
        let digit = self.text.find(|c: char| c.is_ascii_digit()).unwrap_or(0);
        let start = self.text[..digit].rfind([' ', '(', '[']).map_or(0, |mark| mark + 1);
        let found = amount::leading(&self.text[start..]);
        found.map(|found| found.0).ok_or_else(|| self.broken(Fault::NotAnAmount))
    }

    /// The first run of digits.
    pub fn digits(self) -> Option<u64> {
        self.text.split(|c: char| !c.is_ascii_digit()).find(|run| !run.is_empty())?.parse().ok()
    }

    /// Such as `*** FLOP *** [8h Kd 2s]`, `** Dealing Turn **` or `------ Summary ------`.
    pub fn is_heading(self) -> bool {
        ["*** ", "** ", "------ "]
            .iter()
            .any(|mark| self.after(mark).is_some_and(|rest| rest.text.contains(mark.trim_end())))
    }

    /// The number of a line such as `Seat 4: ...`, and the rest. `word` is the language's for a seat.
    pub fn seat(self, word: &str) -> Option<(u64, Self)> {
        let rest = self.after(word)?;
        let colon = rest.text.find(':')?;
        Some((rest.text[..colon].trim().parse().ok()?, rest.from(colon + 1)))
    }

    /// The cards in the last square brackets.
    pub fn cards(self) -> Option<String> {
        Some(crate::cards::usual(self.text.rsplit_once('[')?.1.split_once(']')?.0))
    }
}
