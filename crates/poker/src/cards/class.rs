//! The 169 starting hands, and how they are written.
//!
//! Before the flop no suit is better than another, so the 1,326 combinations fall into 13 pairs, 78
//! suited hands and 78 offsuit ones. A strategy has one entry for each of these classes.

use std::fmt;
use std::str::FromStr;

use super::{ACE, Card, Combo, letters, parse_rank, rank_letter};
use crate::Error;

pub(crate) const CLASSES: usize = 169;

/// One of the 169 starting hands, such as `AKs`, `72o` or `TT`.
///
/// They are numbered row by row in the usual 13x13 chart: aces first, suited hands above the
/// diagonal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct HandClass(u8);

impl HandClass {
    /// Every hand, in chart order.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..CLASSES as u8).map(Self)
    }

    /// The place in the chart, `13 * row + column`.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// How many combinations the hand has: 6 for a pair, 4 if suited, 12 if not.
    pub const fn combinations(self) -> usize {
        match (self.is_pair(), self.is_suited()) {
            (true, _) => 6,
            (_, true) => 4,
            _ => 12,
        }
    }

    /// The hand at a place in the chart.
    pub(crate) const fn at(index: usize) -> Self {
        Self(index as u8)
    }

    pub(crate) const fn of(rank_a: u8, rank_b: u8, suited: bool) -> Self {
        let (high, low) = if rank_a > rank_b { (rank_a, rank_b) } else { (rank_b, rank_a) };
        let (row, column) = if suited { (high, low) } else { (low, high) };
        Self((ACE - row) * 13 + ACE - column)
    }

    /// The higher rank, then the lower.
    pub(crate) fn ranks(self) -> (u8, u8) {
        let row = ACE - self.0 / 13;
        let column = ACE - self.0 % 13;
        (row.max(column), row.min(column))
    }

    pub(crate) const fn is_pair(self) -> bool {
        self.0 / 13 == self.0 % 13
    }

    pub(crate) const fn is_suited(self) -> bool {
        self.0 / 13 < self.0 % 13
    }

    pub(crate) fn combos(self) -> impl Iterator<Item = Combo> + Clone {
        let (high, low) = self.ranks();
        (0..16)
            .map(|suits| (suits / 4, suits % 4))
            .filter(move |(a, b)| if self.is_pair() { a > b } else { (a == b) == self.is_suited() })
            .map(move |(a, b)| Combo(Card::new(high, a), Card::new(low, b)))
    }
}

impl Combo {
    /// The starting hand that this combination belongs to.
    pub const fn class(self) -> HandClass {
        HandClass::of(self.0.rank(), self.1.rank(), self.0.suit() == self.1.suit())
    }
}

impl fmt::Display for HandClass {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (high, low) = self.ranks();
        let kind = match (self.is_pair(), self.is_suited()) {
            (true, _) => "",
            (_, true) => "s",
            _ => "o",
        };
        f.pad(&format!("{}{}{kind}", rank_letter(high), rank_letter(low)))
    }
}

/// Reads `A7o`, `99` or two cards such as `As7d`, in any letter case.
impl FromStr for HandClass {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let letters = letters(&text.trim().to_ascii_lowercase());
        let named = || {
            let a = parse_rank(*letters.first()?)?;
            let b = parse_rank(*letters.get(1)?)?;
            match (&letters[2..], a == b) {
                ([], true) | (['o'], false) => Some(Self::of(a, b, false)),
                (['s'], false) => Some(Self::of(a, b, true)),
                _ => None,
            }
        };
        named()
            .or_else(|| Combo::parse(&letters).map(Combo::class))
            .ok_or_else(|| Error::Hand(text.to_owned()))
    }
}
