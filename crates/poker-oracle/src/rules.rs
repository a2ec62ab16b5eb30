//! The rules of the game: posting, who has a decision, the pots, and what the stacks are then
//! worth.
//!
//! Amounts are floating-point big blinds, compared within a small tolerance. A set of seats is a
//! bit mask.

use std::collections::HashMap;

use crate::icm::{icm, icm_in_crowd};
use crate::strategy;

pub(crate) const MAX_SEATS: usize = 10;
/// Amounts closer than this are equal.
pub(crate) const EPSILON: f64 = 1e-9;

pub(crate) type BySeat<T> = [T; MAX_SEATS];
/// Prize values that have been worked out, by the stacks after a hand.
pub(crate) type KnownValues = HashMap<BySeat<u64>, BySeat<f64>>;

/// What real games add to a table. By default there is none of it.
#[derive(Clone, Debug, Default)]
pub struct Extras {
    /// The share of the pots that is raked at a showdown, and the cap on it in big blinds.
    pub rake: (f64, f64),
    /// By seat.
    pub bounties: Vec<f64>,
    /// Whether half of a bounty goes on the winner's head.
    pub progressive: bool,
    /// How many play elsewhere, and each one's stack and bounty.
    pub crowd: (usize, f64, f64),
}

/// A table, in big blinds.
#[derive(Clone, Debug)]
pub struct Rules {
    pub(crate) stacks: Vec<f64>,
    prizes: Option<Vec<f64>>,
    antes: BySeat<f64>,
    /// In a tree these grow to be the seats' bets.
    pub(crate) blinds: BySeat<f64>,
    /// What each seat has left after posting.
    pub(crate) behind: BySeat<f64>,
    dead_money: f64,
    /// Whether a seat that stays in bets all that it has, as it does in push-or-fold.
    pub(crate) stays_all_in: bool,
    extras: Extras,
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
        let prizes = prizes.map(<[f64]>::to_vec);
        Self {
            stacks: stacks.to_vec(),
            prizes,
            antes,
            blinds,
            behind,
            dead_money,
            stays_all_in: true,
            extras: Extras::default(),
        }
    }

    /// The same table with a rake, bounties or players elsewhere.
    pub fn with(self, extras: Extras) -> Self {
        Self { extras, ..self }
    }

    /// The number of seats.
    pub fn seats(&self) -> usize {
        self.stacks.len()
    }

    /// Value units to a big blind.
    pub fn rate(&self) -> f64 {
        let Some(prizes) = &self.prizes else { return 1.0 };
        let before = std::array::from_fn(|seat| self.stacks.get(seat).copied().unwrap_or(0.0));
        let sure = prizes.get(self.seats() + self.extras.crowd.0 - 1).unwrap_or(&0.0);
        let worth =
            self.prize_values(&before, prizes).iter().sum::<f64>() - sure * self.seats() as f64;
        worth / self.stacks.iter().sum::<f64>() + self.bounties_per_chip(0.0)
    }

    /// The bounties that are left once some have been paid, over all the chips.
    fn bounties_per_chip(&self, paid: f64) -> f64 {
        let (count, stack, bounty) = self.extras.crowd;
        let pool = self.extras.bounties.iter().sum::<f64>() + count as f64 * bounty;
        (pool - paid) / (self.stacks.iter().sum::<f64>() + count as f64 * stack)
    }

    /// The histories, as letters, at which someone has a decision.
    pub fn spots(&self) -> Vec<String> {
        let mut spots = Vec::new();
        let mut histories = vec![String::new()];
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

    /// All that has been put in.
    pub(crate) fn pot(&self) -> f64 {
        self.dead_money + self.antes.iter().chain(&self.blinds).sum::<f64>()
    }

    pub(crate) fn decides(&self, seat: usize, all_in: u32) -> bool {
        let is_in = |other: &usize| *other > seat || all_in >> other & 1 == 1;
        let outbids =
            |other: usize| self.blinds[other] + self.behind[other] > self.blinds[seat] + EPSILON;
        self.behind[seat] > EPSILON && (0..self.seats()).filter(is_in).any(outbids)
    }

    /// Every seat's value if the seats of `live` show down hands of these ranks.
    pub(crate) fn values(
        &self,
        live: u32,
        ranks: &BySeat<u16>,
        known: &mut KnownValues,
    ) -> BySeat<f64> {
        let mut last_pot_winners = [0; MAX_SEATS];
        if self.prizes.is_none() && self.extras.bounties.is_empty() && self.extras.rake.0 == 0.0 {
            let mut after = self.stacks_after::<false>(live, ranks, &mut last_pot_winners);
            after.iter_mut().zip(&self.stacks).for_each(|(after, before)| *after -= before);
            return after;
        }
        let mut after = self.stacks_after::<true>(live, ranks, &mut last_pot_winners);
        let mut cash = [0.0; MAX_SEATS];
        for (bust, bounty) in
            self.extras.bounties.iter().enumerate().filter(|(seat, _)| after[*seat] < EPSILON)
        {
            let paid = bounty / if self.extras.progressive { 2.0 } else { 1.0 };
            for seat in (0..self.seats()).filter(|seat| last_pot_winners[bust] >> seat & 1 == 1) {
                cash[seat] += paid / f64::from(last_pot_winners[bust].count_ones());
            }
        }
        let Some(prizes) = &self.prizes else {
            (0..self.seats()).for_each(|seat| after[seat] += cash[seat] - self.stacks[seat]);
            return after;
        };
        let won = known
            .entry(after.map(f64::to_bits))
            .or_insert_with(|| self.prize_values(&after, prizes));
        let per_chip = self.bounties_per_chip(cash.iter().sum());
        std::array::from_fn(|seat| won[seat] + cash[seat] + after[seat] * per_chip)
    }

    /// The stacks after a hand. It takes one pot after another off the bets, each as deep as the
    /// smallest bet that is still live.
    ///
    /// With `EXTRAS` it also takes the rake, and records for each seat who won the last pot that it
    /// was in.
    pub(crate) fn stacks_after<const EXTRAS: bool>(
        &self,
        live: u32,
        ranks: &BySeat<u16>,
        last_pot_winners: &mut BySeat<u32>,
    ) -> BySeat<f64> {
        let seats = 0..self.seats();
        let mut stacks = self.behind;
        let mut bets = [0.0; MAX_SEATS];
        let all_in = if self.stays_all_in { live } else { 0 };
        for seat in seats.clone() {
            bets[seat] = self.antes[seat] + self.blinds[seat];
            if all_in >> seat & 1 == 1 {
                bets[seat] += std::mem::take(&mut stacks[seat]);
            }
        }
        let mut pot = self.dead_money;
        let (share, cap) = self.extras.rake;
        let mut kept = 1.0;
        if EXTRAS && share > 0.0 && live.count_ones() > 1 {
            // What nobody matched is no part of the pots.
            let top = seats.clone().max_by(|&a, &b| bets[a].total_cmp(&bets[b])).unwrap_or(0);
            let next = seats
                .clone()
                .filter(|&seat| seat != top)
                .map(|seat| bets[seat])
                .fold(0.0, f64::max);
            stacks[top] += bets[top] - next;
            bets[top] = next;
            let total = pot + bets.iter().sum::<f64>();
            kept -= (share * total).min(cap) / total;
        }
        loop {
            let before = bets;
            let eligible =
                seats.clone().filter(|&seat| live >> seat & 1 == 1 && before[seat] > EPSILON);
            let Some(best) = eligible.clone().map(|seat| ranks[seat]).max() else {
                return stacks;
            };
            let depth = eligible.clone().map(|seat| bets[seat]).fold(f64::MAX, f64::min);
            for seat in seats.clone() {
                pot += bets[seat].min(depth);
                bets[seat] -= bets[seat].min(depth);
            }
            let winners = eligible.clone().filter(|&seat| ranks[seat] == best);
            if EXTRAS {
                eligible.for_each(|seat| {
                    last_pot_winners[seat] = winners.clone().map(|winner| 1 << winner).sum()
                });
            }
            let share = kept * std::mem::take(&mut pot) / winners.clone().count() as f64;
            winners.for_each(|seat| stacks[seat] += share);
        }
    }

    fn prize_values(&self, after: &BySeat<f64>, prizes: &[f64]) -> BySeat<f64> {
        let (alive, mut bust): (Vec<_>, Vec<_>) =
            (0..self.seats()).partition(|&seat| after[seat] > EPSILON);
        let mut values = [0.0; MAX_SEATS];
        let chips: Vec<_> = alive.iter().map(|&seat| after[seat]).collect();
        let (crowd, each, _) = self.extras.crowd;
        let won =
            if crowd > 0 { icm_in_crowd(&chips, crowd, each, prizes) } else { icm(&chips, prizes) };
        alive.iter().zip(won).for_each(|(&seat, value)| values[seat] = value);

        bust.sort_by(|&a, &b| self.stacks[b].total_cmp(&self.stacks[a]));
        let mut prizes = prizes.iter().skip(alive.len() + crowd);
        for tied in bust.chunk_by(|&a, &b| self.stacks[a] == self.stacks[b]) {
            let share = prizes.by_ref().take(tied.len()).sum::<f64>() / tied.len() as f64;
            tied.iter().for_each(|&seat| values[seat] = share);
        }
        values
    }
}
