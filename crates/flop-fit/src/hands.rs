//! Two-card combinations, the 169 starting hands, and their all-in equities.
//!
//! A card is `4 * rank + suit`, as in the `pokers` crate. Starting hands are numbered row by row in
//! the 13x13 chart, with aces first and suited hands above the diagonal.

use pokers::{CARDS, Hand};
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

pub const HANDS: usize = 169;
pub const COMBOS: usize = 1326;

/// Deals for each all-in equity, which make its standard error about 0.005.
const EQUITY_DEALS: usize = 10_000;

/// Two cards, the higher first.
#[derive(Clone, Copy)]
pub struct Combo(pub u8, pub u8);

impl Combo {
    pub fn of(a: u8, b: u8) -> Self {
        Self(a.max(b), a.min(b))
    }

    /// Every combination, in the order of [`Self::index`].
    pub fn all() -> impl Iterator<Item = Self> {
        (0..52).flat_map(|high| (0..high).map(move |low| Self(high, low)))
    }

    pub fn index(self) -> usize {
        usize::from(self.0) * usize::from(self.0 - 1) / 2 + usize::from(self.1)
    }

    pub fn mask(self) -> u64 {
        1 << self.0 | 1 << self.1
    }

    /// The starting hand's number.
    pub fn hand(self) -> usize {
        let high = usize::from(12 - self.0 / 4);
        let low = usize::from(12 - self.1 / 4);
        if self.0 % 4 == self.1 % 4 { 13 * high + low } else { 13 * low + high }
    }

    /// The strength at showdown. The higher wins.
    pub fn strength(self, board: Hand) -> u16 {
        (board + CARDS[usize::from(self.0)] + CARDS[usize::from(self.1)]).evaluate()
    }
}

pub fn board_of(cards: &[u8]) -> Hand {
    cards.iter().fold(Hand::default(), |board, &card| board + CARDS[usize::from(card)])
}

/// The first combination's share of the pot at showdown, in halves.
pub fn halves_won([first, last]: [Combo; 2], board: Hand) -> u8 {
    (1 + first.strength(board).cmp(&last.strength(board)) as i8) as u8
}

/// The combinations of each starting hand.
pub fn combos_by_hand() -> Vec<Vec<Combo>> {
    (0..HANDS).map(|hand| Combo::all().filter(|combo| combo.hand() == hand).collect()).collect()
}

/// Each starting hand's sampled all-in equity against each other, row by row.
pub fn all_in_equities(random: &mut impl Rng) -> Vec<f32> {
    let combos = combos_by_hand();
    let mut equities = vec![0.5; HANDS * HANDS];
    for first in 0..HANDS {
        for last in 0..first {
            let mut deals = 0;
            let mut halves = 0;
            while deals < EQUITY_DEALS {
                let pair = [first, last].map(|hand| *combos[hand].choose(random).expect("combos"));
                if pair[0].mask() & pair[1].mask() == 0 {
                    let board = random_board(pair[0].mask() | pair[1].mask(), random);
                    halves += usize::from(halves_won(pair, board));
                    deals += 1;
                }
            }
            let equity = halves as f32 / (2 * deals) as f32;
            equities[first * HANDS + last] = equity;
            equities[last * HANDS + first] = 1.0 - equity;
        }
    }
    equities
}

fn random_board(mut taken: u64, random: &mut impl Rng) -> Hand {
    let mut board = Hand::default();
    while board.count() < 5 {
        let card: usize = random.random_range(0..52);
        if taken & 1 << card == 0 {
            taken |= 1 << card;
            board += CARDS[card];
        }
    }
    board
}
