//! Scores every hand that the deciding seat could hold, a vector at a time.
//!
//! These loops have fixed lengths and no branches, so the compiler vectorises them for whichever
//! instruction set the caller was dispatched to. They use no fused multiply-add and sum no lanes
//! together, which keeps the results the same, bit for bit, on all of them.

use std::sync::LazyLock;

use super::payoffs::Staircase;
use crate::cards::{
    BoardView, CLASSES, Card, Combo, HandClass, LANES, Lanes, PAIR_LANES, Strength, bits, lane_of,
};

/// In a lane, bit `4 * a + b` is the combination whose higher card has suit `a`, its lower `b`.
const SUITED: u16 = 0x8421;
const HIGH_CARD_A_CLUB: u16 = 0x000f;
const LOW_CARD_A_CLUB: u16 = 0x1111;
/// The lanes that can be suited, padded to whole vectors.
const SUITED_LANES: usize = PAIR_LANES.next_multiple_of(16);

/// The combinations that the deciding seat can hold.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Holdable(Lanes<u16>);

pub(super) struct Blockers {
    /// By a card's bit: the combinations that do not use it.
    without: [Holdable; 64],
    every: Holdable,
    /// By hand: its lane, and whether it is suited.
    lanes: [(u8, bool); CLASSES],
}

impl Blockers {
    pub fn get() -> &'static Self {
        static BLOCKERS: LazyLock<Blockers> = LazyLock::new(|| {
            let without =
                |bit: usize| Holdable::of(Combo::all().filter(|c| c.mask() >> bit & 1 == 0));
            let mut lanes = [(0, false); CLASSES];
            for hand in HandClass::all() {
                let (high, low) = hand.ranks();
                lanes[hand.index()] = (lane_of(high, low) as u8, hand.is_suited());
            }
            Blockers {
                without: std::array::from_fn(without),
                every: Holdable::of(Combo::all()),
                lanes,
            }
        });
        &BLOCKERS
    }

    #[inline(always)]
    pub fn beside(&self, dead: u64) -> Holdable {
        let mut holdable = self.every;
        for bit in bits(dead) {
            holdable.intersect(&self.without[bit & 63]);
        }
        holdable
    }

    #[inline(always)]
    pub fn beside_board(&self, mut holdable: Holdable, board: &[Card; 5]) -> Holdable {
        for card in board {
            holdable.intersect(&self.without[card.bit()]);
        }
        holdable
    }
}

impl Holdable {
    pub fn of(combos: impl IntoIterator<Item = Combo>) -> Self {
        let mut lanes = [0; LANES];
        for Combo(high, low) in combos.into_iter().map(Combo::high_first) {
            lanes[lane_of(high.rank(), low.rank())] |= 1 << (4 * high.suit() + low.suit());
        }
        Self(lanes)
    }

    #[inline(always)]
    fn intersect(&mut self, other: &Self) {
        for (own, other) in self.0.iter_mut().zip(&other.0) {
            *own &= other;
        }
    }
}

/// A sum for each hand, over its combinations.
#[repr(align(64))]
pub(super) struct Sums {
    /// Offsuit hands and pairs.
    unsuited: Lanes<f32>,
    suited: [f32; SUITED_LANES],
}

impl Sums {
    pub const ZERO: Self = Self { unsuited: [0.0; LANES], suited: [0.0; SUITED_LANES] };

    pub fn by_hand(&self) -> [f64; CLASSES] {
        Blockers::get().lanes.map(|(lane, suited)| {
            f64::from(if suited {
                self.suited[usize::from(lane)]
            } else {
                self.unsuited[usize::from(lane)]
            })
        })
    }

    /// Adds the same amount for every holdable combination.
    #[inline(always)]
    pub fn add_flat(&mut self, holdable: &Holdable, amount: f32) {
        self.add(holdable, u16::MAX, &[amount; LANES]);
    }

    /// Adds `scale * (payoff - base)` for every holdable combination on this board.
    #[inline(always)]
    pub fn add_showdown(&mut self, holdable: &Holdable, board: &BoardView<'_>, ladder: &Ladder) {
        let plain = ladder.climb::<LANES>(board.plain, board.plain);
        if board.suited_ranks == 0 {
            return self.add(holdable, u16::MAX, &plain);
        }
        let flush = board.flush_rows();
        let (high, low) = (HIGH_CARD_A_CLUB << (4 * board.suit), LOW_CARD_A_CLUB << board.suit);
        let both = high & low;
        let amounts = ladder.climb::<SUITED_LANES>(board.plain, &flush.both);
        for ((sum, combos), amount) in self.suited.iter_mut().zip(&holdable.0).zip(&amounts) {
            *sum += f32::from(u8::from(combos & both != 0)) * amount;
        }
        if board.suited_ranks.count_ones() == 3 {
            return self.add(holdable, !both, &plain);
        }
        self.add(holdable, high & !both, &ladder.climb(board.plain, &flush.high));
        self.add(holdable, low & !both, &ladder.climb(board.plain, &flush.low));
        // A flush on the board itself is every hand's at the least.
        let shared = [board.own_flush(); LANES];
        self.add(holdable, !(high | low), &ladder.climb(board.plain, &shared));
    }

    #[inline(always)]
    fn add(&mut self, holdable: &Holdable, among: u16, amounts: &Lanes<f32>) {
        for ((sum, combos), amount) in self.unsuited.iter_mut().zip(&holdable.0).zip(amounts) {
            *sum += f32::from((combos & among & !SUITED).count_ones() as u16) * amount;
        }
        for ((sum, combos), amount) in self.suited.iter_mut().zip(&holdable.0).zip(amounts) {
            *sum += f32::from((combos & among & SUITED).count_ones() as u16) * amount;
        }
    }
}

/// What to add for a hand, by its strength.
pub(super) struct Ladder {
    floor: f32,
    /// From this strength upwards, this amount. Rising, and padded to an even number.
    steps: [(Strength, f32); 20],
    count: usize,
}

impl Ladder {
    pub const EMPTY: Self = Self { floor: 0.0, steps: [(0, 0.0); 20], count: 0 };

    /// Sets the amounts to `scale * (payoff - base)`.
    #[inline(always)]
    pub fn set(&mut self, stairs: Staircase<'_>, bests: &[Strength; 16], base: f32, scale: f32) {
        self.floor = scale * (stairs.floor - base);
        self.count = stairs.steps.len().next_multiple_of(2);
        for (own, step) in self.steps.iter_mut().zip(stairs.steps) {
            let from = bests[usize::from(step.rung / 2 % 16)] + Strength::from(step.rung % 2);
            *own = (from, scale * (step.payoff - base));
        }
        self.steps[stairs.steps.len()] = (Strength::MAX, 0.0);
    }

    /// The amount for the stronger of two strengths, lane by lane.
    #[inline(always)]
    fn climb<const N: usize>(&self, a: &Lanes<Strength>, b: &Lanes<Strength>) -> [f32; N] {
        let mut amounts = [self.floor; N];
        for &[(first, low), (second, high)] in self.steps[..self.count].as_chunks().0 {
            for ((amount, a), b) in amounts.iter_mut().zip(a).zip(b) {
                let strength = i32::from(*a.max(b));
                let lower = if strength >= i32::from(first) { low } else { *amount };
                *amount = if strength >= i32::from(second) { high } else { lower };
            }
        }
        amounts
    }
}
