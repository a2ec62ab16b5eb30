//! The community cards that a user gives to an equity calculation, and how they are written.

use std::fmt;
use std::str::FromStr;

use super::{Card, letters};
use crate::Error;

/// The community cards that are already known: none, a flop, a turn or a river.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Board(Vec<Card>);

impl Board {
    pub(crate) fn cards(&self) -> &[Card] {
        &self.0
    }

    pub(crate) fn mask(&self) -> u64 {
        self.0.iter().fold(0, |mask, card| mask | card.mask())
    }
}

impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut letters = letters(text);
        letters.retain(|&c| !c.is_whitespace() && c != ',');
        let mut cards = Vec::new();
        for pair in letters.chunks(2) {
            let card = pair.get(1).and_then(|&suit| Card::parse(pair[0], suit));
            let card = card.ok_or_else(|| Error::Card(pair.iter().collect()))?;
            if cards.contains(&card) {
                return Err(Error::RepeatedCard(card.to_string()));
            }
            cards.push(card);
        }
        match cards.len() {
            0 | 3..=5 => Ok(Self(cards)),
            count => Err(Error::BoardSize(count)),
        }
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|card| card.fmt(f))
    }
}
