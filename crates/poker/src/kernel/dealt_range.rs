//! A range in the form that dealing needs.
//!
//! A hand's weight is a whole number of *parts* out of [`WHOLE`]. Sums over ranges are then exact, so
//! the dealer can tell for certain whether the dead cards leave anything of a range. Running sums in
//! the preference order let a hand be drawn by inverting the cumulative distribution.

use std::sync::LazyLock;

use super::card_removal::{Blockers, Counts, SLOTS};
use super::loops::dot;
use crate::cards::{ByHand, CLASSES, COMBOS, Combo};
use crate::range::preference_order;

/// The parts of a range's heaviest hand. It fits in 16 bits, and is a multiple of 1,000 and of 12, so
/// steps of 0.1% and single combinations of any starting hand are both exact.
pub(super) const WHOLE: u32 = 60_000;

pub(super) struct DealtRange {
    /// By hand. It is padded so that a byte indexes it without a bounds check.
    parts: [u16; 256],
    /// By slot: `parts` less half of [`WHOLE`], so that it fits a signed 16-bit multiplication.
    centred: [i16; SLOTS],
    /// The sum of `parts` over all combinations before each place in the preference order.
    before: [u32; CLASSES + 1],
}

impl DealtRange {
    /// The weights may be on any scale, but must not all be zero.
    pub fn new(weights: &ByHand) -> Self {
        let mut range = Self { parts: [0; 256], centred: [0; SLOTS], before: [0; CLASSES + 1] };
        let scale = WHOLE as f32 / weights.largest();
        for (parts, weight) in range.parts.iter_mut().zip(weights.iter()) {
            *parts = (weight * scale + 0.5) as u16;
        }
        for (&slot, &parts) in Blockers::get().slots.iter().zip(&range.parts) {
            range.centred[slot] = (i32::from(parts) - WHOLE as i32 / 2) as i16;
        }
        let mut sum = 0;
        for (before, hand) in range.before[1..].iter_mut().zip(preference_order()) {
            sum += u32::from(range.parts[hand.index()]) * hand.combinations() as u32;
            *before = sum;
        }
        range
    }

    pub fn any_hand() -> &'static Self {
        static ANY: LazyLock<DealtRange> = LazyLock::new(|| DealtRange::new(&ByHand::splat(1.0)));
        &ANY
    }

    #[inline(always)]
    pub fn parts(&self, hand: u8) -> u32 {
        self.parts[usize::from(hand)].into()
    }

    /// The sum of the parts over all 1,326 combinations.
    #[inline(always)]
    pub fn total(&self) -> u32 {
        self.before[CLASSES]
    }

    /// The chance that two cards from a full deck are kept, if a hand is kept with the chance that
    /// its parts are of [`WHOLE`].
    pub fn share(&self) -> f64 {
        f64::from(self.total()) / f64::from(WHOLE * COMBOS as u32)
    }

    /// The sum of the parts over the combinations that `counts` counts, which number `combos`.
    #[inline(always)]
    pub fn total_over(&self, counts: &Counts, combos: u32) -> u32 {
        (combos * WHOLE / 2).wrapping_add_signed(dot(&self.centred, counts))
    }

    /// Inverts the cumulative distribution: finds the hand at which the running sum of parts passes
    /// `point`, which must be below [`Self::total`]. Returns its combinations.
    #[inline(always)]
    pub fn hand_at<'a>(&self, point: u32, ordered: &'a OrderedCombos) -> &'a [Combo] {
        let passed = self.before[1..].iter().map(|&parts| u32::from(parts <= point));
        let place = passed.fold(0, u32::wrapping_add) as usize;
        &ordered.combos[ordered.starts[place]..ordered.starts[place + 1]]
    }
}

/// The combinations of all the hands, in the preference order.
pub(super) struct OrderedCombos {
    pub combos: Vec<Combo>,
    /// By place in the order: where the hand's combinations start.
    starts: [usize; CLASSES + 1],
}

pub(super) fn ordered_combos() -> &'static OrderedCombos {
    static ORDERED: LazyLock<OrderedCombos> = LazyLock::new(|| {
        let order = preference_order();
        let sizes = order.map(|hand| hand.combinations());
        OrderedCombos {
            combos: order.iter().flat_map(|hand| hand.combos()).collect(),
            starts: std::array::from_fn(|place| sizes[..place].iter().sum()),
        }
    });
    &ORDERED
}
