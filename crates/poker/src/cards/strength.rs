//! The rules of hand ranking, which [`super::Evaluator`] tabulates.
//!
//! A set of ranks is a 13-bit mask. A hand's strength is the first number of its category, such as
//! two pair, plus its place within the category. That place is counted from the ranks that make the
//! hand and then from its kickers, so comparing two strengths compares the hands. Not every number
//! is used.

use crate::counting::{bits, choose};

/// Orders five-card hands: the larger wins, and equal ones split. Always positive.
pub(crate) type Strength = i16;

const FIVE_RANKS: Strength = choose(13, 5) as Strength;
const THREE_RANKS: Strength = choose(13, 3) as Strength;
const TWO_RANKS: Strength = choose(13, 2) as Strength;

const HIGH_CARD: Strength = 1;
const PAIR: Strength = HIGH_CARD + FIVE_RANKS;
const TWO_PAIR: Strength = PAIR + 13 * THREE_RANKS;
const TRIPS: Strength = TWO_PAIR + TWO_RANKS * 13;
const STRAIGHT: Strength = TRIPS + 13 * TWO_RANKS;
const FLUSH: Strength = STRAIGHT + 10;
const FULL_HOUSE: Strength = FLUSH + FIVE_RANKS;
const QUADS: Strength = FULL_HOUSE + 13 * 13;
const STRAIGHT_FLUSH: Strength = QUADS + 13 * 13;

/// The weakest strength of each category, from high card to straight flush.
pub(super) const CATEGORIES: [Strength; 9] =
    [HIGH_CARD, PAIR, TWO_PAIR, TRIPS, STRAIGHT, FLUSH, FULL_HOUSE, QUADS, STRAIGHT_FLUSH];

/// What players call a hand of this strength.
pub(crate) fn category(strength: Strength) -> &'static str {
    const NAMES: [&str; 9] = [
        "high card",
        "a pair",
        "two pair",
        "three of a kind",
        "a straight",
        "a flush",
        "a full house",
        "four of a kind",
        "a straight flush",
    ];
    NAMES[CATEGORIES.partition_point(|&weakest| weakest <= strength) - 1]
}

/// The ranks that some cards hold at least once, twice, three and four times.
#[derive(Clone, Copy, Default)]
pub(super) struct RankCounts([u16; 4]);

impl RankCounts {
    pub fn with(self, rank: u8) -> Self {
        let [one, two, three, four] = self.0;
        let bit = 1 << rank;
        Self([one | bit, two | one & bit, three | two & bit, four | three & bit])
    }
}

/// Ranks hands. For each mask of ranks, it stores the mask's place among all masks with the same
/// number of ranks, from the weakest up.
pub(super) struct Rules(Vec<Strength>);

impl Rules {
    pub fn new() -> Self {
        let mut seen = [0; 14];
        let places = (0..1u16 << 13).map(|mask| {
            let seen = &mut seen[mask.count_ones() as usize];
            *seen += 1;
            *seen - 1
        });
        Self(places.collect())
    }

    /// The best hand of seven cards if their suits are ignored.
    pub fn without_flush(&self, RankCounts([one, two, three, four]): RankCounts) -> Strength {
        let made = |group: u16, width: Strength, others: u16, kickers: u32| {
            self.place(group) * width + self.place(top(others & !group, kickers))
        };
        if four != 0 {
            QUADS + made(top(four, 1), 13, one, 1)
        } else if three != 0 && two.count_ones() > 1 {
            FULL_HOUSE + made(top(three, 1), 13, two, 1)
        } else if let Some(height) = straight(one) {
            STRAIGHT + height
        } else if three != 0 {
            TRIPS + made(three, TWO_RANKS, one, 2)
        } else if two.count_ones() > 1 {
            TWO_PAIR + made(top(two, 2), 13, one, 1)
        } else if two != 0 {
            PAIR + made(two, THREE_RANKS, one, 3)
        } else {
            HIGH_CARD + self.place(top(one, 5))
        }
    }

    /// The best flush in these ranks of one suit, or zero if they are too few.
    pub fn flush(&self, ranks: u16) -> Strength {
        if ranks.count_ones() < 5 {
            return 0;
        }
        straight(ranks).map_or_else(|| FLUSH + self.place(top(ranks, 5)), |h| STRAIGHT_FLUSH + h)
    }

    fn place(&self, ranks: u16) -> Strength {
        self.0[usize::from(ranks)]
    }
}

/// The `count` highest of the ranks.
fn top(ranks: u16, count: u32) -> u16 {
    let surplus = ranks.count_ones().saturating_sub(count) as usize;
    bits(ranks).take(surplus).fold(ranks, |kept, rank| kept ^ 1 << rank)
}

/// The height of the best straight, from 0 for the wheel to 9 for broadway.
fn straight(ranks: u16) -> Option<Strength> {
    let ace_low = ranks << 1 | ranks >> 12;
    let runs = (0..5).fold(u16::MAX, |runs, shift| runs & ace_low >> shift);
    runs.checked_ilog2().map(|height| height as Strength)
}
