//! What a range does to an opponent's hands.

use crate::cards::ByHand;
use crate::kernel::MatchupRows;

/// The least chance that a quotient is taken over.
const LEAST_CHANCE: f32 = 1e-9;

/// A range, and by an opponent's hand: the chance of meeting it, of meeting and beating it, and of meeting
/// and losing to it. All are linear in the range.
#[derive(Clone, Copy)]
pub(super) struct View {
    pub range: ByHand,
    pub met: ByHand,
    pub won: ByHand,
    pub lost: ByHand,
}

impl View {
    pub const EMPTY: Self =
        Self { range: ByHand::ZERO, met: ByHand::ZERO, won: ByHand::ZERO, lost: ByHand::ZERO };

    /// Changes the range, in time that grows with the number of hands that change.
    #[inline(always)]
    pub fn set(&mut self, range: &ByHand) {
        let changes = *range - &self.range;
        for (rows, &change) in MatchupRows::all().iter().zip(changes.iter()) {
            if change != 0.0 {
                self.met.add_times(&rows.met, change);
                self.won.add_times(&rows.won, change);
                self.lost.add_times(&rows.lost, change);
            }
        }
        self.range = *range;
    }

    /// Goes a part of the way to another view.
    #[inline(always)]
    pub fn approach(&mut self, other: &Self, part: f32) {
        let pairs = [
            (&mut self.range, &other.range),
            (&mut self.met, &other.met),
            (&mut self.won, &other.won),
            (&mut self.lost, &other.lost),
        ];
        for (own, other) in pairs {
            *own = own.zip(other, |own, other| own + part * (other - own));
        }
    }

    /// By an opponent's hand: the odds against it, where a tie counts half.
    #[inline(always)]
    pub fn odds(&self) -> ByHand {
        let lead = self.won - &self.lost;
        (self.met - &lead).at_least(LEAST_CHANCE).over(&(self.met + &lead).at_least(LEAST_CHANCE))
    }

    /// The chance that this range is played, given that another is.
    #[inline(always)]
    pub fn frequency(&self, other: &Self) -> f32 {
        (other.range * &self.met).mean() / other.range.mean()
    }

    /// The chances that another range beats this one, ties with it, and loses to it.
    #[inline(always)]
    pub fn duel(&self, other: &Self) -> [f32; 3] {
        let met = (other.range * &self.met).mean();
        let won = (other.range * &self.won).mean() / met;
        let lost = (other.range * &self.lost).mean() / met;
        [won, 1.0 - won - lost, lost]
    }
}
