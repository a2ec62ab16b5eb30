//! A control variate for whole deals: the luck in which hands the opponents were dealt.
//!
//! Each opponent's first draw comes from its whole range, before any dead card is rejected. So how often
//! each hand should be drawn is known exactly, and so is each hand's equity against the hero's. A batch
//! in which the opponents drew more than their share of hands that beat the hero's is worth less by about
//!
//! ```text
//! luck = sum over hands of (times drawn - times expected) * equity against it * worth of equity
//! ```
//!
//! Its mean is zero whatever the worth is taken to be, so taking it away lowers the noise and adds no bias.

use super::MatchupRows;
use super::endings::Ladder;
use crate::cards::ByHand;

/// About the equity, against one opponent, of the hands that are near a decision. It only sets how much
/// a hand that blocks the hero's counts.
const USUAL_EQUITY: f32 = 0.42;
/// The chance of beating `k` opponents moves by about this times `(k + 1)^-2` for each unit of equity
/// against one of them, up to 1.
const WORTH: f32 = 4.6;

/// By the opponent's hand: the times that it was drawn less those expected, each times its worth.
pub(super) struct OpponentLuck(ByHand);

impl OpponentLuck {
    pub const NONE: Self = Self(ByHand::ZERO);

    /// What a unit of equity against one opponent is worth to the hero, in big blinds.
    #[inline(always)]
    pub fn worth(ladder: &Ladder, opponent: usize) -> f32 {
        let rungs = (1u8..).zip(&ladder.rungs).skip_while(|(_, rung)| rung.0 != opponent);
        rungs
            .map(|(beaten, (_, rise))| rise * (WORTH / f32::from(beaten + 1).powi(2)).min(1.0))
            .sum()
    }

    /// Expects draws of this total worth from a range, whose weights have a mean of 1.
    #[inline(always)]
    pub fn expect(&mut self, range: &ByHand, worth: f32) {
        self.0.add_times(&(*range * &ByHand::DEALT), -worth);
    }

    #[inline(always)]
    pub fn drew(&mut self, hand: u8, worth: f32) {
        self.0[usize::from(hand)] += worth;
    }

    /// By the hero's hand.
    #[inline(always)]
    pub fn total(&self) -> ByHand {
        let surplus = self.0.over(&ByHand::DEALT);
        let mut luck = surplus.signed_mean_beside() * -USUAL_EQUITY;
        for (shares, &surplus) in MatchupRows::shares().iter().zip(surplus.iter()) {
            if surplus != 0.0 {
                luck.add_times(shares, surplus);
            }
        }
        luck
    }
}
