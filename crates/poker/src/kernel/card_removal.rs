//! Card removal: which two-card combinations are left once some cards are dead.
//!
//! A [`ComboSet`] has 16 bits for each pair of ranks (a *lane*), one for each way to give the two
//! cards suits. Removing a card is then a bitwise AND with a table entry, and the number of
//! combinations that a starting hand has left is a count of bits.
//!
//! These loops have fixed lengths and no branches, so the compiler vectorises them for whichever
//! instruction set the caller was dispatched to.

use std::sync::LazyLock;

use super::loops::{count_bits, intersect};
use crate::cards::{CLASSES, Card, Combo, HandClass, LANES, Lanes, PAIR_LANES, lane_of};

/// The number of lanes with two different ranks, which can be suited, padded to whole vectors.
pub(super) const SUITED_LANES: usize = PAIR_LANES.next_multiple_of(16);
/// The length of an array with a *slot* for each starting hand. An offsuit hand or a pair is at its
/// lane, and a suited hand is at `LANES` plus its lane.
pub(super) const SLOTS: usize = LANES + SUITED_LANES;

/// A number of combinations for each slot.
pub(super) type Counts = [u8; SLOTS];

/// The bit in a lane for the combination whose higher and lower cards have these suits. The twelve
/// offsuit combinations take the low bits, and the four suited ones the high bits.
pub(super) const fn suits(high: u8, low: u8) -> u16 {
    1 << if high == low { 12 + high } else { 3 * high + low - (low > high) as u8 }
}

/// A set of combinations. The lanes' low bytes and high bytes are stored apart, because bits are
/// quickest to count in vectors of bytes.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct ComboSet([Lanes<u8>; 2]);

/// The tables for card removal, which are built once.
pub(super) struct Blockers {
    /// By a card's bit: the combinations that do not use it.
    without: [ComboSet; 64],
    /// All 1,326 combinations.
    pub every: ComboSet,
    /// Each starting hand's slot.
    pub slots: [usize; CLASSES],
}

impl Blockers {
    pub fn get() -> &'static Self {
        static BLOCKERS: LazyLock<Blockers> = LazyLock::new(|| {
            let without =
                |bit: usize| ComboSet::of(Combo::all().filter(|c| c.mask() >> bit & 1 == 0));
            let mut slots = [0; CLASSES];
            for hand in HandClass::all() {
                let (high, low) = hand.ranks();
                slots[hand.index()] = lane_of(high, low) + if hand.is_suited() { LANES } else { 0 };
            }
            Blockers {
                without: std::array::from_fn(without),
                every: ComboSet::of(Combo::all()),
                slots,
            }
        });
        &BLOCKERS
    }

    /// Takes the combinations that use a dead card out of a set.
    #[inline(always)]
    pub fn remove<const N: usize>(&self, holdable: &mut ComboSet, dead: &[Card; N]) {
        let mut masks = [self.every.0.as_flattened(); N];
        for (mask, card) in masks.iter_mut().zip(dead) {
            *mask = self.without[card.bit()].0.as_flattened();
        }
        intersect(holdable.0.as_flattened_mut(), masks);
    }
}

impl ComboSet {
    pub fn of(combos: impl IntoIterator<Item = Combo>) -> Self {
        let mut halves = [[0; LANES]; 2];
        for Combo(high, low) in combos.into_iter().map(Combo::high_first) {
            for (half, bits) in halves.iter_mut().zip(suits(high.suit(), low.suit()).to_le_bytes())
            {
                half[lane_of(high.rank(), low.rank())] |= bits;
            }
        }
        Self(halves)
    }

    /// Counts the combinations in each slot. Only those whose [`suits`] bit is set in `among`
    /// count.
    #[inline(always)]
    pub fn count(&self, among: u16) -> Counts {
        let mut counts = [0; SLOTS];
        let (unsuited, suited) = counts.split_at_mut(LANES);
        count_bits(&self.0, among, unsuited, suited);
        counts
    }

    /// By lane: 1 if it has the combination with both cards of this suit.
    #[inline(always)]
    pub fn suited_in(&self, suit: u8) -> [u8; SUITED_LANES] {
        let mut counts = [0; SUITED_LANES];
        for (count, upper) in counts.iter_mut().zip(&self.0[1]) {
            *count = u8::from(upper & 16 << (suit & 3) != 0);
        }
        counts
    }
}
