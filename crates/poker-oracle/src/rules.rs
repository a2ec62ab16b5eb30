//! Posting, who has a decision, the pots and what the stacks are then worth.

use std::collections::HashMap;

use crate::{MAX_SEATS, icm, strategy};

/// Amounts closer than this are equal.
const DUST: f64 = 1e-9;

pub(crate) type BySeat<T> = [T; MAX_SEATS];
/// Prize values that have been worked out, by the stacks after a hand.
pub(crate) type KnownValues = HashMap<BySeat<u64>, BySeat<f64>>;

/// A table, in big blinds.
#[derive(Clone, Debug)]
pub struct Rules {
    stacks: Vec<f64>,
    prizes: Option<Vec<f64>>,
    antes: BySeat<f64>,
    blinds: BySeat<f64>,
    /// What each seat has left after posting.
    behind: BySeat<f64>,
    dead_money: f64,
}

impl Rules {
    /// Posts the antes, then the blinds, then the big-blind ante. Without prizes, chips count.
    pub fn new(
        stacks: &[f64],
        small_blind: f64,
        ante: f64,
        bb_ante: f64,
        prizes: Option<&[f64]>,
    ) -> Self {
        let seats = stacks.len();
        let [mut antes, mut blinds, mut behind] = [[0.0; MAX_SEATS]; 3];
        behind[..seats].copy_from_slice(stacks);
        let mut post = |seat: usize, amount: f64| {
            let posted = amount.min(behind[seat]);
            behind[seat] -= posted;
            posted
        };
        (0..seats).for_each(|seat| antes[seat] = post(seat, ante));
        blinds[seats - 2] = post(seats - 2, small_blind);
        blinds[seats - 1] = post(seats - 1, 1.0);
        let dead_money = post(seats - 1, bb_ante);
        let prizes = prizes.map(|p| (0..seats).map(|i| p.get(i).copied().unwrap_or(0.0)).collect());
        Self { stacks: stacks.to_vec(), prizes, antes, blinds, behind, dead_money }
    }

    /// The number of seats.
    pub fn seats(&self) -> usize {
        self.stacks.len()
    }

    /// Value units to a big blind.
    pub fn rate(&self) -> f64 {
        self.prizes.as_ref().map_or(1.0, |prizes| {
            let sure = prizes[self.seats() - 1] * self.seats() as f64;
            (prizes.iter().sum::<f64>() - sure) / self.stacks.iter().sum::<f64>()
        })
    }

    /// The histories, as letters, at which someone has a decision.
    pub fn spots(&self) -> Vec<String> {
        let (mut spots, mut histories) = (Vec::new(), vec![String::new()]);
        for seat in 0..self.seats() {
            for history in std::mem::take(&mut histories) {
                if self.decides(seat, strategy::mask(&history)) {
                    histories.push(format!("{history}F"));
                    spots.push(history.clone());
                }
                histories.push(format!("{history}A"));
            }
        }
        spots
    }

    pub(crate) fn decides(&self, seat: usize, all_in: u32) -> bool {
        let is_in = |other: &usize| *other > seat || all_in >> other & 1 == 1;
        let outbids =
            |other: usize| self.blinds[other] + self.behind[other] > self.blinds[seat] + DUST;
        self.behind[seat] > DUST && (0..self.seats()).filter(is_in).any(outbids)
    }

    /// Every seat's value if the seats of `live` show down hands of these ranks.
    pub(crate) fn values(
        &self,
        live: u32,
        ranks: &BySeat<u16>,
        known: &mut KnownValues,
    ) -> BySeat<f64> {
        let mut after = self.stacks_after(live, ranks);
        match &self.prizes {
            Some(prizes) => *known
                .entry(after.map(f64::to_bits))
                .or_insert_with(|| self.prize_values(&after, prizes)),
            None => {
                after.iter_mut().zip(&self.stacks).for_each(|(after, before)| *after -= before);
                after
            }
        }
    }

    /// Peels one pot after another off the bets, each as deep as the shortest bet still live.
    fn stacks_after(&self, live: u32, ranks: &BySeat<u16>) -> BySeat<f64> {
        let (seats, mut stacks, mut bets) = (0..self.seats(), self.behind, [0.0; MAX_SEATS]);
        for seat in seats.clone() {
            bets[seat] = self.antes[seat] + self.blinds[seat];
            if live >> seat & 1 == 1 {
                bets[seat] += std::mem::take(&mut stacks[seat]);
            }
        }
        let mut pot = self.dead_money;
        loop {
            let before = bets;
            let eligible =
                seats.clone().filter(|&seat| live >> seat & 1 == 1 && before[seat] > DUST);
            let Some(best) = eligible.clone().map(|seat| ranks[seat]).max() else { return stacks };
            let depth = eligible.clone().map(|seat| bets[seat]).fold(f64::MAX, f64::min);
            for seat in seats.clone() {
                pot += bets[seat].min(depth);
                bets[seat] -= bets[seat].min(depth);
            }
            let winners = eligible.filter(|&seat| ranks[seat] == best);
            let share = std::mem::take(&mut pot) / winners.clone().count() as f64;
            winners.for_each(|seat| stacks[seat] += share);
        }
    }

    fn prize_values(&self, after: &BySeat<f64>, prizes: &[f64]) -> BySeat<f64> {
        let (alive, mut bust): (Vec<_>, Vec<_>) =
            (0..self.seats()).partition(|&seat| after[seat] > DUST);
        let mut values = [0.0; MAX_SEATS];
        let chips: Vec<_> = alive.iter().map(|&seat| after[seat]).collect();
        alive.iter().zip(icm(&chips, prizes)).for_each(|(&seat, value)| values[seat] = value);

        bust.sort_by(|&a, &b| self.stacks[b].total_cmp(&self.stacks[a]));
        let mut prizes = prizes[alive.len()..].iter();
        for tied in bust.chunk_by(|&a, &b| self.stacks[a] == self.stacks[b]) {
            let share = prizes.by_ref().take(tied.len()).sum::<f64>() / tied.len() as f64;
            tied.iter().for_each(|&seat| values[seat] = share);
        }
        values
    }
}
