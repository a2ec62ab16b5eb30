//! Single cards and two-card combinations, and how they are written.
//!
//! Ranks run from 0 for the deuce to 12 for the ace, and suits from 0 to 3 in the order `cdhs`. A
//! set of cards is a `u64` *mask* with 16 bits to a suit, so one shift gives the ranks held in a
//! suit.

use std::fmt;

const RANK_LETTERS: &str = "23456789TJQKA";
const SUIT_LETTERS: &str = "cdhs";
pub(crate) const ACE: u8 = 12;
/// How many two-card combinations a deck has.
pub(crate) const COMBOS: usize = 1326;

pub(crate) fn rank_letter(rank: u8) -> char {
    RANK_LETTERS.as_bytes()[usize::from(rank)].into()
}

pub(crate) fn parse_rank(letter: char) -> Option<u8> {
    RANK_LETTERS.find(letter.to_ascii_uppercase()).map(|rank| rank as u8)
}

/// One card, stored as its bit in a card mask: 16 bits to a suit, the deuce lowest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Card(u8);

impl Card {
    /// The deck in the order of [`Card::position`].
    pub const DECK: [Card; 52] = {
        let mut deck = [Card(0); 52];
        let mut position = 0;
        while position < 52 {
            deck[position as usize] = Card::new(position % 13, position / 13);
            position += 1;
        }
        deck
    };

    pub const fn new(rank: u8, suit: u8) -> Self {
        Self(suit * 16 + rank)
    }

    pub const fn at_bit(bit: usize) -> Self {
        Self(bit as u8)
    }

    pub const fn rank(self) -> u8 {
        self.0 & 15
    }

    pub const fn suit(self) -> u8 {
        self.0 >> 4
    }

    /// The card's bit in a mask. The compiler can see that it is below 64, so tables of that size
    /// are read without a bounds check.
    pub const fn bit(self) -> usize {
        (self.0 & 63) as usize
    }

    pub const fn mask(self) -> u64 {
        1 << self.bit()
    }

    /// The card's number from 0 to 51, in the same order as its bit.
    pub const fn position(self) -> usize {
        (self.suit() * 13 + self.rank()) as usize
    }

    pub fn parse(rank: char, suit: char) -> Option<Self> {
        let suit = match suit {
            '♣' => 0,
            '♦' => 1,
            '♥' => 2,
            '♠' => 3,
            letter => SUIT_LETTERS.find(letter.to_ascii_lowercase())?,
        };
        Some(Self::new(parse_rank(rank)?, suit as u8))
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let suit = char::from(SUIT_LETTERS.as_bytes()[usize::from(self.suit())]);
        write!(f, "{}{suit}", rank_letter(self.rank()))
    }
}

/// A player's two cards, in either order.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Combo(pub Card, pub Card);

impl Combo {
    /// Every combination, in the order of [`Combo::index`].
    pub fn all() -> impl Iterator<Item = Self> {
        (0..52).flat_map(|a| (0..a).map(move |b| Self(Card::DECK[a], Card::DECK[b])))
    }

    pub fn from_mask(mask: u64) -> Self {
        Self(Card::at_bit(mask.ilog2() as usize), Card::at_bit(mask.trailing_zeros() as usize))
    }

    /// The combination's number from 0 to 1,325, whichever card comes first.
    pub fn index(self) -> usize {
        let low = self.0.min(self.1).position();
        let high = self.0.max(self.1).position();
        high * (high - 1) / 2 + low
    }

    pub const fn mask(self) -> u64 {
        self.0.mask() | self.1.mask()
    }

    /// The same cards with the higher rank first, or in a pair the higher suit.
    pub fn high_first(self) -> Self {
        let key = |card: Card| (card.rank(), card.suit());
        if key(self.0) > key(self.1) { self } else { Self(self.1, self.0) }
    }

    pub fn parse(text: &[char]) -> Option<Self> {
        let &[rank_a, suit_a, rank_b, suit_b] = text else { return None };
        let a = Card::parse(rank_a, suit_a)?;
        let b = Card::parse(rank_b, suit_b)?;
        (a != b).then_some(Self(a, b))
    }
}

impl fmt::Display for Combo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(high, low) = self.high_first();
        write!(f, "{high}{low}")
    }
}

/// The letters of a hand or a board, with `10` read as `T`.
pub(crate) fn letters(text: &str) -> Vec<char> {
    text.replace("10", "T").chars().collect()
}
