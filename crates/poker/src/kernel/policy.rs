//! Every seat's strategy, stored in the form that dealing needs.
//!
//! A probability is a whole number of *parts* out of [`PROBABILITY_SCALE`]. Sums over ranges are
//! then exact, so the dealer can tell for certain whether the dead cards leave anything of a range.
//! Each spot also keeps running sums in the preference order, from which a hand can be drawn by
//! inverting the cumulative distribution.

use std::sync::LazyLock;

use super::card_removal::{Blockers, Counts, SLOTS};
use crate::cards::{CLASSES, COMBOS, Combo, HandClass};
use crate::range::preference_order;
use crate::{History, Range};

/// The number of parts in a probability of 1. It fits in 16 bits, and is a multiple of 1,000 and of
/// 12, so steps of 0.1% and single combinations of any starting hand are both exact.
pub(crate) const PROBABILITY_SCALE: u32 = 60_000;

/// The chance of going all-in with each hand, in chart order.
pub(crate) type Chart = [f32; CLASSES];

/// One spot's strategy.
#[derive(Clone)]
pub(crate) struct SpotStrategy {
    /// The chance of going all-in, by hand. It is padded so that a byte indexes it without a bounds
    /// check.
    parts: [u16; 256],
    /// By slot: `parts` less half of the scale, so that it fits a signed 16-bit multiplication.
    centred: [i16; SLOTS],
    /// The sum of `parts` over all combinations before each place in the preference order.
    before: [u32; CLASSES + 1],
}

impl SpotStrategy {
    pub fn new(chart: &Chart) -> Self {
        let mut strategy = Self { parts: [0; 256], centred: [0; SLOTS], before: [0; CLASSES + 1] };
        for (parts, chance) in strategy.parts.iter_mut().zip(chart) {
            *parts = (chance * PROBABILITY_SCALE as f32 + 0.5) as u16;
        }
        for (&slot, &parts) in Blockers::get().slots.iter().zip(&strategy.parts) {
            strategy.centred[slot] = (i32::from(parts) - PROBABILITY_SCALE as i32 / 2) as i16;
        }
        let mut sum = 0;
        for (place, hand) in preference_order().iter().enumerate() {
            sum += u32::from(strategy.parts[hand.index()]) * ordered_combos().sizes[place];
            strategy.before[place + 1] = sum;
        }
        strategy
    }

    /// All-in with any two cards.
    pub fn always() -> &'static Self {
        static ALWAYS: LazyLock<SpotStrategy> =
            LazyLock::new(|| SpotStrategy::new(&[1.0; CLASSES]));
        &ALWAYS
    }

    pub fn of_range(range: &Range) -> Self {
        let mut chart = [0.0; CLASSES];
        HandClass::all().for_each(|hand| chart[hand.index()] = range.weight(hand) as f32);
        Self::new(&chart)
    }

    pub fn all_in(&self, hand: usize) -> f64 {
        f64::from(self.parts[hand]) / f64::from(PROBABILITY_SCALE)
    }

    pub fn chart(&self) -> Chart {
        std::array::from_fn(|hand| self.all_in(hand) as f32)
    }

    #[inline(always)]
    pub(super) fn parts(&self, hand: u8) -> u32 {
        self.parts[usize::from(hand)].into()
    }
}

/// The hands with which a seat takes one of its two actions.
#[derive(Clone, Copy)]
pub(super) struct ActionRange<'a> {
    pub strategy: &'a SpotStrategy,
    pub all_in: bool,
}

impl ActionRange<'_> {
    /// Turns a sum of all-in parts over `combos` combinations into the sum for this action.
    #[inline(always)]
    fn own(self, all_in_parts: u32, combos: u32) -> u32 {
        if self.all_in { all_in_parts } else { combos * PROBABILITY_SCALE - all_in_parts }
    }

    #[inline(always)]
    pub fn parts(self, hand: u8) -> u32 {
        self.own(self.strategy.parts(hand), 1)
    }

    /// The sum of this action's parts over all 1,326 combinations.
    #[inline(always)]
    pub fn total(self) -> u32 {
        self.own(self.strategy.before[CLASSES], COMBOS as u32)
    }

    /// The chance of taking this action with a hand from a full deck.
    pub fn share(self) -> f64 {
        f64::from(self.total()) / f64::from(PROBABILITY_SCALE * COMBOS as u32)
    }

    /// The sum of this action's parts over the combinations that `counts` counts, which number
    /// `combos`.
    #[inline(always)]
    pub fn total_over(self, counts: &Counts, combos: u32) -> u32 {
        let each = self.strategy.centred.iter().zip(counts);
        let products = each.map(|(&parts, &count)| i32::from(parts) * i32::from(count));
        let centred = products.fold(0, i32::wrapping_add);
        self.own((combos * PROBABILITY_SCALE / 2).wrapping_add_signed(centred), combos)
    }

    /// Inverts the cumulative distribution: finds the hand at which the running sum of parts passes
    /// `point`, which must be below [`Self::total`]. Returns the indices of its combinations in
    /// [`OrderedCombos::combos`].
    #[inline(always)]
    pub fn hand_at(self, point: u32, ordered: &OrderedCombos) -> std::ops::Range<usize> {
        let sums = self.strategy.before[1..].iter().zip(&ordered.starts[1..]);
        let passed = sums.map(|(&parts, &combos)| u32::from(self.own(parts, combos) <= point));
        let place = passed.sum::<u32>() as usize;
        ordered.starts[place] as usize..ordered.starts[place + 1] as usize
    }
}

/// The hands and their combinations in the preference order.
pub(super) struct OrderedCombos {
    pub combos: Vec<Combo>,
    /// By place in the order: where the hand's combinations start, and how many it has.
    starts: [u32; CLASSES + 1],
    sizes: [u32; CLASSES],
}

pub(super) fn ordered_combos() -> &'static OrderedCombos {
    static ORDERED: LazyLock<OrderedCombos> = LazyLock::new(|| {
        let order = preference_order();
        let sizes = order.map(|hand| hand.combinations() as u32);
        OrderedCombos {
            combos: order.iter().flat_map(|hand| hand.combos()).collect(),
            starts: std::array::from_fn(|place| sizes[..place].iter().sum()),
            sizes,
        }
    });
    &ORDERED
}

/// A strategy for every history. A seat without a decision is always all-in.
#[derive(Clone)]
pub(crate) struct Policy(Vec<SpotStrategy>);

impl Policy {
    pub fn new(seats: usize) -> Self {
        Self(vec![SpotStrategy::always().clone(); 1 << seats])
    }

    /// What each earlier seat did.
    pub(super) fn actions(&self, history: History) -> impl Iterator<Item = ActionRange<'_>> {
        (0..history.seat()).map(move |seat| ActionRange {
            strategy: &self[history.before(seat)],
            all_in: history.is_all_in(seat),
        })
    }

    /// The chance of reaching a history if each seat were dealt from a deck of its own, that is,
    /// ignoring card removal.
    pub fn nominal_reach(&self, history: History) -> f64 {
        self.actions(history).map(ActionRange::share).product()
    }

    /// The nominal chance that the seats after the seat of `from` act as they do in `to`.
    pub fn chance_after(&self, from: History, to: History) -> f64 {
        self.actions(to).skip(from.seat() + 1).map(ActionRange::share).product()
    }
}

impl std::ops::Index<History> for Policy {
    type Output = SpotStrategy;

    #[inline(always)]
    fn index(&self, history: History) -> &SpotStrategy {
        &self.0[history.index()]
    }
}

impl std::ops::IndexMut<History> for Policy {
    fn index_mut(&mut self, history: History) -> &mut SpotStrategy {
        &mut self.0[history.index()]
    }
}
