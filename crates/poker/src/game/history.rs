//! Histories: what the earlier seats did, which is all that a seat knows besides its own cards.
//!
//! A history is stored as a node's number in a binary tree, so it can index an array directly.

use std::fmt;
use std::str::FromStr;

use crate::Error;
use crate::limits::MAX_SEATS;

/// One letter for each earlier seat, `A` (all-in) or `F` (fold). It names the next seat's spot.
///
/// The empty history prints as nothing, and reads from nothing or from `first`. Histories sort by
/// seat, then with folds before all-ins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct History(
    /// A leading 1, then a bit for each seat, set if it is all-in.
    u16,
);

impl History {
    /// Nobody has acted.
    pub const FIRST: Self = Self(1);

    /// The history before `seat`, where those of `all_in` stayed in and the others folded.
    ///
    /// # Panics
    ///
    /// If the seat is beyond the tenth.
    pub fn of(seat: usize, all_in: &[usize]) -> Self {
        assert!(seat < MAX_SEATS, "a table has up to {MAX_SEATS} seats");
        (0..seat).fold(Self::FIRST, |history, earlier| history.then(all_in.contains(&earlier)))
    }

    /// The seat whose turn it is, which is also the number of letters.
    pub const fn seat(self) -> usize {
        self.0.ilog2() as usize
    }

    /// The letters, or `first` for none.
    pub fn name(self) -> String {
        if self == Self::FIRST { "first".to_owned() } else { self.to_string() }
    }

    /// The earlier seats that are all-in.
    pub fn all_in(self) -> impl Iterator<Item = usize> {
        (0..self.seat()).filter(move |&seat| self.is_all_in(seat))
    }

    /// Its node's number. That of the history after a fold is twice this, and an all-in adds one.
    pub(crate) const fn number(self) -> usize {
        self.0 as usize
    }

    pub(crate) const fn is_all_in(self, seat: usize) -> bool {
        self.0 >> (self.seat() - 1 - seat) & 1 == 1
    }

    /// The history after the next seat goes all-in or folds.
    #[inline(always)]
    pub(crate) const fn then(self, all_in: bool) -> Self {
        Self(self.0 << 1 | all_in as u16)
    }

    /// The history as an earlier seat saw it.
    pub(crate) const fn before(self, seat: usize) -> Self {
        Self(self.0 >> (self.seat() - seat))
    }

    /// Every history of fewer than `seats` letters, in order.
    pub(crate) fn all(seats: usize) -> impl Iterator<Item = Self> {
        (1..1 << seats).map(Self)
    }
}

impl fmt::Display for History {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = |seat| if self.is_all_in(seat) { 'A' } else { 'F' };
        f.pad(&(0..self.seat()).map(letter).collect::<String>())
    }
}

impl fmt::Debug for History {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "History(\"{self}\")")
    }
}

impl FromStr for History {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let letters = letters(text);
        if !letters.bytes().all(|letter| b"AF".contains(&letter)) {
            return Err(Error::History(text.to_owned()));
        }
        if letters.len() >= MAX_SEATS {
            return Err(Error::LongHistory {
                letters: letters.len(),
                history: letters,
                seats: MAX_SEATS,
            });
        }
        Ok(letters.bytes().fold(Self::FIRST, |history, letter| history.then(letter == b'A')))
    }
}

/// A history or a pattern as typed, in capitals, with `first` as the empty one.
pub(super) fn letters(text: &str) -> String {
    let letters = text.trim().to_ascii_uppercase();
    if letters == "FIRST" { String::new() } else { letters }
}
