//! Scores every hand that the hero could hold on one board, a vector at a time.
//!
//! A board adds to each starting hand's sum
//!
//! ```text
//! scale * sum over its live combinations c of (payoff(strength of c) - payoff of folding)
//! ```
//!
//! where `payoff` is the step function from [`super::payoffs`] and `scale` is the deal's weight
//! over the number of boards and combinations. Combinations of the same two ranks have the same
//! strength unless they make a flush. So they are taken in a few groups, by which of their cards
//! are in the board's flush suit, and each group adds its count times one amount.
//!
//! [`Sums::add_showdown`] does this for any step function. [`WinLossCounts`] is a faster path for
//! the common case in which the hero simply loses, ties or wins.
//! The innermost [`loops`](super::loops) are kept apart.

use super::card_removal::{Blockers, ComboSet, Counts, SLOTS, SUITED_LANES, suits};
use super::loops::{add_products, count_results, step_function};
use super::payoffs::StepFunction;
use crate::cards::{BoardView, ByHand, LANES, Lanes, Strength};
use crate::limits::MAX_SEATS;

/// A sum for each hand's slot, over its combinations.
#[repr(align(64))]
pub(super) struct Sums([f32; SLOTS]);

impl Sums {
    pub const ZERO: Self = Self([0.0; SLOTS]);

    #[inline(always)]
    pub fn in_chart_order(&self) -> ByHand {
        let slots = &Blockers::get().slots;
        ByHand::from_fn(|hand| self.0[slots[hand.index()]])
    }

    /// Adds the same amount for every combination.
    #[inline(always)]
    pub fn add_flat(&mut self, counts: &Counts, amount: f32) {
        for (sum, &count) in self.0.iter_mut().zip(counts) {
            *sum += f32::from(count) * amount;
        }
    }

    /// Adds the gain on this board of every combination in `holdable`.
    #[inline(always)]
    pub fn add_showdown(
        &mut self,
        holdable: &ComboSet,
        board: &BoardView<'_>,
        gains: &GainByStrength,
    ) {
        let plain = gains.evaluate::<LANES>(board.plain, board.plain);
        if board.suited_ranks == 0 {
            return self.add(holdable, u16::MAX, &plain);
        }
        let flush = board.flush_rows();
        let both = suits(board.suit, board.suit);
        let amounts = gains.evaluate::<SUITED_LANES>(board.plain, &flush.both);
        add_products(&mut self.0[LANES..], &holdable.suited_in(board.suit), &amounts);
        if board.suited_ranks.count_ones() == 3 {
            return self.add(holdable, !both, &plain);
        }
        let high: u16 = (0..4).map(|other| suits(board.suit, other)).sum();
        let low: u16 = (0..4).map(|other| suits(other, board.suit)).sum();
        self.add(holdable, high & !both, &gains.evaluate(board.plain, &flush.high));
        self.add(holdable, low & !both, &gains.evaluate(board.plain, &flush.low));
        // A hand with no card of the suit still has the flush on the board, if there is one.
        let shared = [board.own_flush(); LANES];
        self.add(holdable, !(high | low), &gains.evaluate(board.plain, &shared));
    }

    /// Adds `scale` times the gains of the losses, ties and wins that were counted.
    #[inline(always)]
    pub fn add_results(&mut self, results: &WinLossCounts, scale: f32) {
        let Some([loss, tie, win]) = results.gains else { return };
        let loss = scale * loss;
        let tie = scale * tie;
        let win = scale * win;
        for (slot, sum) in self.0.iter_mut().enumerate() {
            let lost = results.lost[slot];
            let won = results.won[slot];
            let tied = results.held[slot].wrapping_sub(lost).wrapping_sub(won);
            *sum += f32::from(lost) * loss + f32::from(tied) * tie + f32::from(won) * win;
        }
    }

    #[inline(always)]
    fn add(&mut self, holdable: &ComboSet, among: u16, amounts: &Lanes<f32>) {
        let counts = holdable.count(among);
        add_products(&mut self.0[..LANES], &counts[..LANES], amounts);
        add_products(&mut self.0[LANES..], &counts[LANES..], amounts);
    }
}

/// How often each hand's combinations lost to, tied with and beat the best opponent, over those
/// boards of one deal that have the same three payoffs for doing so.
///
/// Most showdowns are of that kind, and counting in bytes is faster than adding floating-point
/// numbers. A count is at most 120, for twelve combinations on ten boards, so it cannot overflow.
#[repr(align(64))]
pub(super) struct WinLossCounts {
    held: Counts,
    lost: Counts,
    won: Counts,
    /// The gains over folding of a loss, a tie and a win. The first board that is counted sets
    /// them.
    gains: Option<[f32; 3]>,
}

impl WinLossCounts {
    pub const NONE: Self =
        Self { held: [0; SLOTS], lost: [0; SLOTS], won: [0; SLOTS], gains: None };

    /// Decides whether a board can be counted here, and if so returns the index in
    /// [`Showdown::bests`](super::payoffs::Showdown::bests) of the hand to beat.
    ///
    /// It can if the payoff steps only at tying with and at beating one opponent, the board has at
    /// most three cards of a suit, and the payoffs less `base` are those of the boards counted so
    /// far.
    #[inline(always)]
    pub fn accepts(
        &mut self,
        board: &BoardView<'_>,
        payoff: StepFunction<'_>,
        base: f32,
    ) -> Option<usize> {
        let [tie, win] = payoff.steps else { return None };
        let gains = [payoff.floor - base, tie.payoff - base, win.payoff - base];
        let fits = tie.threshold ^ win.threshold == 1 && board.suited_ranks.count_ones() <= 3;
        (fits && *self.gains.get_or_insert(gains) == gains)
            .then_some(usize::from(tie.threshold / 2 % 16))
    }

    /// Counts a board that [`Self::accepts`] took. `theirs` is the strength to beat.
    #[inline(always)]
    pub fn add(&mut self, holdable: &ComboSet, board: &BoardView<'_>, theirs: Strength) {
        let both = if board.suited_ranks == 0 { 0 } else { suits(board.suit, board.suit) };
        let counts = holdable.count(!both);
        self.add_each(0, &counts[..LANES], [board.plain; 2], theirs);
        self.add_each(LANES, &counts[LANES..], [board.plain; 2], theirs);
        if both != 0 {
            let rows = [board.plain, &board.flush_rows().both];
            self.add_each(LANES, &holdable.suited_in(board.suit), rows, theirs);
        }
    }

    /// Counts into the slots from `first` on. A lane's strength is the greater of those in the two
    /// rows, which are without a flush and with one.
    #[inline(always)]
    fn add_each(
        &mut self,
        first: usize,
        counts: &[u8],
        rows: [&Lanes<Strength>; 2],
        theirs: Strength,
    ) {
        let totals = [&mut self.held[first..], &mut self.lost[first..], &mut self.won[first..]];
        count_results(totals, counts, rows, theirs);
    }
}

/// The capacity of [`GainByStrength`]. Each of nine opponents can make a step for a tie and one for a
/// win, and the list is padded to the next even length.
const MAX_STEPS: usize = 2 * MAX_SEATS;

/// The weighted gain over folding on one board, as a step function of the hero's strength.
pub(super) struct GainByStrength {
    /// The amount below the first step.
    floor: f32,
    /// Each step is the strength at which it starts and the amount from there up. The strengths
    /// rise, and the list is padded to an even length so that steps can be applied two at a time.
    steps: [(Strength, f32); MAX_STEPS],
    count: usize,
}

impl GainByStrength {
    pub const EMPTY: Self = Self { floor: 0.0, steps: [(0, 0.0); MAX_STEPS], count: 0 };

    /// Sets the amounts to `scale * (payoff - base)`.
    #[inline(always)]
    pub fn set(&mut self, payoff: StepFunction<'_>, bests: &[Strength; 16], base: f32, scale: f32) {
        self.floor = scale * (payoff.floor - base);
        self.count = payoff.steps.len().next_multiple_of(2);
        for (own, step) in self.steps.iter_mut().zip(payoff.steps) {
            let from =
                bests[usize::from(step.threshold / 2 % 16)] + Strength::from(step.threshold % 2);
            *own = (from, scale * (step.payoff - base));
        }
        self.steps[payoff.steps.len()] = (Strength::MAX, 0.0);
    }

    /// For each lane, the amount at the greater of its strengths in `a` and `b`.
    #[inline(always)]
    fn evaluate<const N: usize>(&self, a: &Lanes<Strength>, b: &Lanes<Strength>) -> [f32; N] {
        step_function(self.floor, self.steps[..self.count].as_chunks().0, [a, b])
    }
}
