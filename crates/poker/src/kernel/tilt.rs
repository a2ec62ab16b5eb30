//! How the cards that are seen change the chance that the unseen seats acted as they did.
//!
//! A seat's range gives each two cards a weight. Over the deck, that splits into a mean, a part for
//! each card alone, and a part for the two together. Taking some cards out of the deck then changes the
//! seat's chance by a [`Tilt`] for each of those cards, and by an [`Interplay`] for each two of them.

use crate::cards::{ACE, ByHand, Card, Combo};
use crate::counting::choose;

/// A number for each rank, aces first.
pub(super) type ByRank = [f32; 13];

#[inline(always)]
fn place(card: Card) -> usize {
    usize::from(ACE - card.rank())
}

/// For each hand, a combination of its two cards' numbers.
#[inline(always)]
pub(super) fn by_hand(ranks: &ByRank, combine: impl Fn(f32, f32) -> f32) -> ByHand {
    let mut hands = ByHand::ZERO;
    for (row, &first) in hands.chunks_exact_mut(13).zip(ranks) {
        row.iter_mut().zip(ranks).for_each(|(hand, &second)| *hand = combine(first, second));
    }
    hands
}

/// By rank: how far above a range's mean weight the hands with one such card are, as a part of it.
#[inline(always)]
fn richness(range: &ByHand) -> ByRank {
    let usual = 51.0 * range.mean();
    range.sums_by_card().map(|with_card| with_card / usual - 1.0)
}

/// A factor for each rank, with a mean of 1.
#[derive(Clone, Copy)]
pub(super) struct Tilt(pub ByRank);

impl Tilt {
    pub const NONE: Self = Self([1.0; 13]);

    #[inline(always)]
    pub fn of_card(&self, card: Card) -> f32 {
        self.0[place(card)]
    }

    #[inline(always)]
    pub fn of_hands(&self) -> ByHand {
        by_hand(&self.0, |a, b| a * b)
    }

    /// The mean square of the factors' distances from 1.
    pub fn strength(&self) -> f32 {
        self.0.iter().map(|factor| (factor - 1.0).powi(2)).sum::<f32>() / 13.0
    }

    /// Adds the effect of one more seat, which draws from `range` out of so many cards. Seeing a card
    /// that its range is rich in makes its action less likely.
    #[inline(always)]
    pub fn include(&mut self, range: &ByHand, cards: usize) {
        for (factor, richness) in self.0.iter_mut().zip(richness(range)) {
            *factor *= 1.0 - 2.0 * richness / (cards - 1) as f32;
        }
        let mean = self.0.iter().sum::<f32>() / 13.0;
        self.0 = self.0.map(|factor| factor / mean);
    }
}

/// A small amount for each two ranks. Seats seldom fold pairs, for instance, so their folds are less
/// likely when the seen cards repeat a rank, which leaves the deck richer in pairs.
pub(super) struct Interplay([ByRank; 13]);

impl Interplay {
    pub const NONE: Self = Self([[0.0; 13]; 13]);

    /// Adds the effect of one more seat with this range, when so many cards are unseen.
    #[inline(always)]
    pub fn include(&mut self, range: &ByHand, cards: usize) {
        let alone = richness(range).map(|richness| richness * 51.0 / 50.0);
        let tilts = alone.map(|alone| 2.0 * alone / cards as f32);
        let weights = *range * range.mean().recip();
        let pairs = choose(cards, 2) as f32;
        for (first, row) in self.0.iter_mut().enumerate() {
            for (second, amount) in row.iter_mut().enumerate() {
                let suited = weights[13 * first.min(second) + first.max(second)];
                let offsuit = weights[13 * first.max(second) + first.min(second)];
                let together = (suited + 3.0 * offsuit) / 4.0 - 1.0 - alone[first] - alone[second];
                // One seat's tilts add, where the model multiplies them.
                *amount += together / pairs - 2.0 * tilts[first] * tilts[second];
            }
        }
    }

    /// Between one card and a hand's two.
    #[inline(always)]
    pub fn between(&self, card: Card, Combo(a, b): Combo) -> f32 {
        self.0[place(card)][place(a)] + self.0[place(card)][place(b)]
    }

    /// By hand: between its own two cards.
    #[inline(always)]
    pub fn within_hands(&self) -> ByHand {
        let mut hands = ByHand::ZERO;
        hands.copy_from_slice(self.0.as_flattened());
        hands
    }

    /// By rank and hand: between one such card and the hand's two.
    #[inline(always)]
    pub fn with_hands(&self) -> [ByHand; 13] {
        let mut all = [ByHand::ZERO; 13];
        for (hands, row) in all.iter_mut().zip(&self.0) {
            *hands = by_hand(row, |a, b| a + b);
        }
        all
    }
}
