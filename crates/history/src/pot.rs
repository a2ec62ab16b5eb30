//! Checks a record's bets against the pot that its history gives.

use crate::{Move, Record};

/// A cash game's pot may be given less its rake, which is never above this part of it.
const MOST_RAKE: f64 = 0.12;
/// Amounts are printed to a cent.
const ROUNDING: f64 = 0.011;

impl Record {
    /// Whether the bets come to the pot, or at least do not exceed it if there were more after the flop.
    /// Rooms differ on whether a bet that nobody called is in it, so either will do. It is `None` if the
    /// history has no pot, or leaves out an amount.
    pub fn bets_match_pot(&self) -> Option<bool> {
        let pot = self.pot?;
        let (antes, mut bets) = self.paid_in()?;
        let all = antes + bets.iter().sum::<f64>();
        bets.sort_by(|a, b| b.total_cmp(a));
        let called = all - (bets.first()? - bets.get(1)?);
        let rake = if self.tournament.is_some() { 0.0 } else { MOST_RAKE };
        let fits = |total: f64| {
            pot >= total * (1.0 - rake) - ROUNDING
                && (self.has_later_bets || pot <= total + ROUNDING)
        };
        Some(fits(all) || fits(called))
    }

    /// All the antes, and each player's bet.
    fn paid_in(&self) -> Option<(f64, Vec<f64>)> {
        let mut antes = vec![0.0; self.players.len()];
        let mut bets = antes.clone();
        let mut level = self.blinds.map_or(0.0, |[_, big]| big);
        for event in &self.events {
            let player = event.player;
            let bet = match event.what {
                Move::Ante(ante) => {
                    antes[player] += ante;
                    continue;
                }
                Move::Fold => continue,
                Move::Call => level,
                Move::SmallBlind(more) | Move::BigBlind(more) | Move::RaiseBy(more) => {
                    bets[player] + more
                }
                Move::RaiseTo(total) => total,
                Move::ExtraPost | Move::Unknown(_) => return None,
            };
            bets[player] = bet.min(self.players[player].stack - antes[player]);
            level = level.max(bets[player]);
        }
        let antes: f64 = antes.iter().sum();
        (antes > 0.0 || self.ante.unwrap_or(0.0) == 0.0).then_some((antes, bets))
    }
}
