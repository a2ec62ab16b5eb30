//! What a range does to an opponent's hands.

use crate::cards::ByHand;
use crate::kernel::MatchupRows;

/// The least chance that a quotient is taken over.
const LEAST_CHANCE: f32 = 1e-9;

/// A range as an opponent sees it. The other figures are by the opponent's hand, and are linear in the range.
#[derive(Clone, Copy)]
pub(super) struct View {
    pub range: ByHand,
    /// The chance that the opponent meets the range.
    pub met: ByHand,
    /// That it meets it and wins.
    pub opponent_wins: ByHand,
    /// That it meets it and loses.
    pub opponent_loses: ByHand,
}

/// The chances in a showdown between two ranges.
#[derive(Clone, Copy)]
pub(super) struct Duel {
    pub other_wins: f32,
    pub tie: f32,
    pub other_loses: f32,
}

impl View {
    pub const EMPTY: Self = Self {
        range: ByHand::ZERO,
        met: ByHand::ZERO,
        opponent_wins: ByHand::ZERO,
        opponent_loses: ByHand::ZERO,
    };

    /// Changes the range, in time that grows with the number of hands that change.
    #[inline(always)]
    pub fn set(&mut self, range: &ByHand) {
        let changes = *range - &self.range;
        for (rows, &change) in MatchupRows::all().iter().zip(changes.iter()) {
            if change != 0.0 {
                self.met.add_times(&rows.met, change);
                self.opponent_wins.add_times(&rows.won, change);
                self.opponent_loses.add_times(&rows.lost, change);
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
            (&mut self.opponent_wins, &other.opponent_wins),
            (&mut self.opponent_loses, &other.opponent_loses),
        ];
        for (own, other) in pairs {
            *own = own.zip(other, |own, other| own + part * (other - own));
        }
    }

    /// By an opponent's hand: the odds against it, where a tie counts half.
    #[inline(always)]
    pub fn odds(&self) -> ByHand {
        let lead = self.opponent_wins - &self.opponent_loses;
        (self.met - &lead).at_least(LEAST_CHANCE).over(&(self.met + &lead).at_least(LEAST_CHANCE))
    }

    /// The chance that this range is played, given that another is.
    #[inline(always)]
    pub fn frequency(&self, other: &Self) -> f32 {
        (other.range * &self.met).mean() / other.range.mean()
    }

    /// A showdown with another range.
    #[inline(always)]
    pub fn duel(&self, other: &Self) -> Duel {
        let met = (other.range * &self.met).mean();
        let other_wins = (other.range * &self.opponent_wins).mean() / met;
        let other_loses = (other.range * &self.opponent_loses).mean() / met;
        Duel { other_wins, tie: 1.0 - other_wins - other_loses, other_loses }
    }
}
