//! Scores every hand that the deciding seat could hold, a vector at a time.
//!
//! These loops have fixed lengths and no branches, so the compiler vectorises them for whichever
//! instruction set the caller was dispatched to. They use no fused multiply-add and sum no lanes
//! together, which keeps the results the same, bit for bit, on all of them.

use super::holdable::{Blockers, Counts, Holdable, SLOTS, SUITED_LANES, suits};
use super::payoffs::Staircase;
use crate::cards::{BoardView, CLASSES, LANES, Lanes, Strength};

/// A sum for each hand's slot, over its combinations.
#[repr(align(64))]
pub(super) struct Sums([f32; SLOTS]);

impl Sums {
    pub const ZERO: Self = Self([0.0; SLOTS]);

    pub fn by_hand(&self) -> [f64; CLASSES] {
        Blockers::get().slots.map(|slot| self.0[slot].into())
    }

    /// Adds the same amount for every combination.
    #[inline(always)]
    pub fn add_flat(&mut self, counts: &Counts, amount: f32) {
        for (sum, &count) in self.0.iter_mut().zip(counts) {
            *sum += f32::from(count) * amount;
        }
    }

    /// Adds the ladder's amount for every holdable combination on this board.
    #[inline(always)]
    pub fn add_showdown(&mut self, holdable: &Holdable, board: &BoardView<'_>, ladder: &Ladder) {
        let plain = ladder.climb::<LANES>(board.plain, board.plain);
        if board.suited_ranks == 0 {
            return self.add(holdable, u16::MAX, &plain);
        }
        let flush = board.flush_rows();
        let both = suits(board.suit, board.suit);
        let amounts = ladder.climb::<SUITED_LANES>(board.plain, &flush.both);
        add_each(&mut self.0[LANES..], &holdable.suited_in(board.suit), &amounts);
        if board.suited_ranks.count_ones() == 3 {
            return self.add(holdable, !both, &plain);
        }
        let high: u16 = (0..4).map(|other| suits(board.suit, other)).sum();
        let low: u16 = (0..4).map(|other| suits(other, board.suit)).sum();
        self.add(holdable, high & !both, &ladder.climb(board.plain, &flush.high));
        self.add(holdable, low & !both, &ladder.climb(board.plain, &flush.low));
        // A flush on the board itself is every hand's at the least.
        let shared = [board.own_flush(); LANES];
        self.add(holdable, !(high | low), &ladder.climb(board.plain, &shared));
    }

    /// Adds `scale` times what the duel's combinations gained.
    #[inline(always)]
    pub fn add_duel(&mut self, duel: &Duel, scale: f32) {
        let Some([loss, tie, win]) = duel.gains else { return };
        let loss = scale * loss;
        let tie = scale * tie;
        let win = scale * win;
        for (slot, sum) in self.0.iter_mut().enumerate() {
            let lost = duel.lost[slot];
            let won = duel.won[slot];
            let tied = duel.held[slot].wrapping_sub(lost).wrapping_sub(won);
            *sum += f32::from(lost) * loss + f32::from(tied) * tie + f32::from(won) * win;
        }
    }

    #[inline(always)]
    fn add(&mut self, holdable: &Holdable, among: u16, amounts: &Lanes<f32>) {
        let counts = holdable.count(among);
        add_each(&mut self.0[..LANES], &counts[..LANES], amounts);
        add_each(&mut self.0[LANES..], &counts[LANES..], amounts);
    }
}

#[inline(always)]
fn add_each(sums: &mut [f32], counts: &[u8], amounts: &[f32]) {
    for ((sum, &count), amount) in sums.iter_mut().zip(counts).zip(amounts) {
        *sum += f32::from(count) * amount;
    }
}

/// How each hand's combinations fared on those of a deal's boards that pay the same three amounts:
/// for losing to, tying with and beating the best opponent.
///
/// Most showdowns are like that, and bytes can count them faster than floating-point sums can add
/// them. Twelve combinations on ten boards fit, so the sums never wrap; they are written to because
/// overflow checks would keep the tests from using vectors.
#[repr(align(64))]
pub(super) struct Duel {
    held: Counts,
    lost: Counts,
    won: Counts,
    gains: Option<[f32; 3]>,
}

impl Duel {
    pub const NONE: Self =
        Self { held: [0; SLOTS], lost: [0; SLOTS], won: [0; SLOTS], gains: None };

    /// If this board can be counted, which of its showdown's bests is the hand to beat. The first
    /// such board sets the amounts, which are the payoffs less `base`.
    #[inline(always)]
    pub fn admits(
        &mut self,
        board: &BoardView<'_>,
        stairs: Staircase<'_>,
        base: f32,
    ) -> Option<usize> {
        let [tie, win] = stairs.steps else { return None };
        let gains = [stairs.floor - base, tie.payoff - base, win.payoff - base];
        let fits = tie.rung ^ win.rung == 1 && board.suited_ranks.count_ones() <= 3;
        (fits && *self.gains.get_or_insert(gains) == gains)
            .then_some(usize::from(tie.rung / 2 % 16))
    }

    /// Counts a board that it admits.
    #[inline(always)]
    pub fn add(&mut self, holdable: &Holdable, board: &BoardView<'_>, theirs: Strength) {
        let both = if board.suited_ranks == 0 { 0 } else { suits(board.suit, board.suit) };
        let counts = holdable.count(!both);
        self.add_each(0, &counts[..LANES], [board.plain; 2], theirs);
        self.add_each(LANES, &counts[LANES..], [board.plain; 2], theirs);
        if both != 0 {
            let rows = [board.plain, &board.flush_rows().both];
            self.add_each(LANES, &holdable.suited_in(board.suit), rows, theirs);
        }
    }

    /// Each lane's strength is the greater of the two rows'.
    #[inline(always)]
    fn add_each(
        &mut self,
        first: usize,
        counts: &[u8],
        [a, b]: [&Lanes<Strength>; 2],
        theirs: Strength,
    ) {
        for (lane, &count) in counts.iter().enumerate() {
            let slot = first + lane;
            let own = a[lane].max(b[lane]);
            self.held[slot] = self.held[slot].wrapping_add(count);
            self.lost[slot] = self.lost[slot].wrapping_add(if own < theirs { count } else { 0 });
            self.won[slot] = self.won[slot].wrapping_add(if own > theirs { count } else { 0 });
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
