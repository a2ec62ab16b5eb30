//! Seeded random numbers, and a deck to deal from.
//!
//! Each piece of work derives its own seed from the solve's seed and a *name*: a few numbers that
//! identify it, such as the round, the spot and the batch. No generator is shared, so results do
//! not depend on which thread runs what.

use rand::{Rng, SeedableRng};
use rand_xoshiro::{SplitMix64, Xoshiro256PlusPlus};

use crate::cards::Card;
use crate::counting::bits;

pub(crate) type Stream = Xoshiro256PlusPlus;

/// The seed for the work that `name` identifies. Different names give independent streams.
pub(crate) fn derive(seed: u64, name: &[u64]) -> u64 {
    let mix = |state: u64| SplitMix64::seed_from_u64(state).next_u64();
    name.iter().fold(mix(seed), |state, &part| mix(state ^ part))
}

pub(crate) fn stream(seed: u64, name: &[u64]) -> Stream {
    Stream::seed_from_u64(derive(seed, name))
}

/// 64 random bits, spent on several small choices in turn.
///
/// While the sizes of the choices multiply to at most 2^32, each outcome's probability is right
/// to one part in 2^32.
pub(crate) struct Choices(pub u64);

impl Choices {
    #[inline(always)]
    pub fn new(stream: &mut Stream) -> Self {
        Self(stream.next_u64())
    }

    /// A uniform number below `size`. It is the whole part of the bits, read as a fraction, times
    /// `size`; the fractional part is kept for the next choice.
    #[inline(always)]
    pub fn below(&mut self, size: usize) -> usize {
        if cfg!(target_family = "wasm") {
            // The same product by halves, since a wide one is a slow call there.
            let low = (self.0 & 0xFFFF_FFFF) * size as u64;
            let high = (self.0 >> 32) * size as u64 + (low >> 32);
            self.0 = self.0.wrapping_mul(size as u64);
            return (high >> 32) as usize;
        }
        let product = u128::from(self.0) * size as u128;
        self.0 = product as u64;
        (product >> 64) as usize
    }
}

/// The cards that are still to be dealt.
#[derive(Clone)]
pub(crate) struct Deck {
    cards: [Card; 64],
    len: usize,
}

impl Deck {
    /// A deck of every card that is not in the mask `dead`.
    #[inline(always)]
    pub fn without(dead: u64) -> Self {
        let mut deck = Self { cards: [Card::default(); 64], len: 52 };
        deck.cards[..52].copy_from_slice(&Card::DECK);
        // Taking the highest cards first means that each is still at its original position when it
        // is taken.
        for from_top in bits(dead.reverse_bits()) {
            deck.take(Card::at_bit(63 - from_top).position());
        }
        deck
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.len
    }

    #[inline(always)]
    pub fn peek(&self, position: usize) -> Card {
        self.cards[position & 63]
    }

    /// Removes a card. The last one moves into its place.
    #[inline(always)]
    pub fn take(&mut self, position: usize) -> Card {
        let card = self.peek(position);
        self.len -= 1;
        self.cards[position & 63] = self.peek(self.len);
        card
    }

    /// Deals at most five cards at random.
    #[inline(always)]
    pub fn deal(&mut self, cards: &mut [Card], stream: &mut Stream) {
        let mut choices = Choices::new(stream);
        for card in cards {
            *card = self.take(choices.below(self.len));
        }
    }
}
