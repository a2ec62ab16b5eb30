//! The Independent Chip Model of Malmuth and Harville, which turns stacks into expected prizes.
//!
//! Places are filled from the first down. If the set `S` of players has taken the top places, the
//! next goes to player `i` with the chance
//!
//! ```text
//! P(i is next | S) = chips of i / chips of everyone not in S
//! ```
//!
//! That depends on who is in `S` but not on their order, so the sum over all finishing orders is a
//! dynamic programme over the subsets of players. Those who bust in the hand take the lowest
//! places.

use super::Valuation;
use crate::counting::bits;
use crate::limits::{MAX_ICM_PLAYERS, MAX_VALUE, MIN_VALUE};
use crate::{Error, Outcome, Table};

/// A seat's value is its expected prize, if each place goes to one of those left with a chance in
/// proportion to their chips. Prizes beyond the number of players are ignored.
///
/// ```
/// let icm = kinkou_poker::Icm::new(&[50.0, 30.0, 20.0])?;
/// let equities = icm.equities(&[300.0, 12300.0, 900.0])?;
/// assert!((equities[1] - 48.191).abs() < 0.001);
/// # Ok::<(), kinkou_poker::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Icm {
    payouts: Vec<f64>,
}

impl Icm {
    /// Takes the prizes from first place down.
    pub fn new(payouts: &[f64]) -> Result<Self, Error> {
        for (place, &prize) in payouts.iter().enumerate() {
            if prize != 0.0 && !(MIN_VALUE..=MAX_VALUE).contains(&prize) {
                return Err(Error::Payout { place, prize });
            }
            if place > 0 && prize > payouts[place - 1] {
                return Err(Error::RisingPayouts { place, prize, before: payouts[place - 1] });
            }
        }
        if payouts.is_empty() {
            Err(Error::NoPayouts)
        } else {
            Ok(Self { payouts: payouts.to_vec() })
        }
    }

    /// The expected prize of each of 2 to 16 stacks.
    pub fn equities(&self, stacks: &[f64]) -> Result<Vec<f64>, Error> {
        if !(2..=MAX_ICM_PLAYERS).contains(&stacks.len()) {
            return Err(Error::IcmPlayers(stacks.len()));
        }
        match stacks.iter().position(|stack| !(MIN_VALUE..=MAX_VALUE).contains(stack)) {
            Some(player) => Err(Error::IcmStack { player, stack: stacks[player] }),
            None => Ok(self.after_hand(stacks, |player| stacks[player])),
        }
    }

    /// For each player and opponent, what the player loses by losing an all-in between them, over
    /// what they gain by winning it. `None` against themselves, or if there is nothing to gain.
    pub fn bubble_factors(&self, stacks: &[f64]) -> Result<Vec<Vec<Option<f64>>>, Error> {
        let now = self.equities(stacks)?;
        let mut factors = vec![vec![None; stacks.len()]; stacks.len()];
        let all_in = |winner: usize, loser: usize| {
            let mut after = stacks.to_vec();
            let bet = stacks[winner].min(stacks[loser]);
            after[winner] += bet;
            after[loser] -= bet;
            self.after_hand(&after, |player| stacks[player])
        };
        for (a, b) in (0..stacks.len()).flat_map(|a| (0..a).map(move |b| (a, b))) {
            kinkou_algebra::checkpoint();
            let a_wins = all_in(a, b);
            let b_wins = all_in(b, a);
            for (player, other, win, loss) in [(a, b, &a_wins, &b_wins), (b, a, &b_wins, &a_wins)] {
                let gain = win[player] - now[player];
                let risk = now[player] - loss[player];
                // Anything smaller is rounding error.
                factors[player][other] = (gain > 1e-12 * now[player]).then(|| risk / gain);
            }
        }
        Ok(factors)
    }

    pub(crate) fn prize(&self, place: usize) -> f64 {
        self.payouts.get(place).copied().unwrap_or(0.0)
    }

    /// Values every stack after a hand, at a table that has all the players.
    pub(crate) fn after_hand(&self, stacks: &[f64], start: impl Fn(usize) -> f64) -> Vec<f64> {
        self.place(stacks, start, 0, |chips| self.exactly(chips))
    }

    /// The equities of stacks that are all positive.
    pub(super) fn exactly(&self, chips: &[f64]) -> Vec<f64> {
        let sure = self.prize(chips.len() - 1);
        self.beyond(sure, chips).iter().map(|extra| sure + extra).collect()
    }

    /// Values every stack after a hand. `survivors` values those that have chips left. The others
    /// finish below them and below the `elsewhere` players at other tables, in the order of the
    /// stacks that they had at the `start`; equal stacks share their prizes.
    pub(super) fn place(
        &self,
        stacks: &[f64],
        start: impl Fn(usize) -> f64,
        elsewhere: usize,
        survivors: impl FnOnce(&[f64]) -> Vec<f64>,
    ) -> Vec<f64> {
        let (alive, bust): (Vec<_>, Vec<_>) = (0..stacks.len()).partition(|&i| stacks[i] > 0.0);
        let mut values = vec![0.0; stacks.len()];
        let chips: Vec<_> = alive.iter().map(|&player| stacks[player]).collect();
        alive.iter().zip(survivors(&chips)).for_each(|(&player, value)| values[player] = value);
        for &player in &bust {
            let above = bust.iter().filter(|&&other| start(other) > start(player)).count();
            let level = bust.iter().filter(|&&other| start(other) == start(player)).count();
            let places = (elsewhere + alive.len() + above..).take(level);
            values[player] = places.map(|place| self.prize(place)).sum::<f64>() / level as f64;
        }
        values
    }

    /// Each stack's expected prize in excess of `sure`, the prize for last place. `chance[S]` is
    /// the chance that the players of the mask `S` take the top places.
    fn beyond(&self, sure: f64, chips: &[f64]) -> Vec<f64> {
        let everyone = (1u32 << chips.len()) - 1;
        let mut values = vec![0.0; chips.len()];
        let mut chance = vec![0.0; 1 << chips.len()];
        chance[0] = 1.0;
        for placed in 0..everyone {
            let prize = self.prize(placed.count_ones() as usize) - sure;
            if prize == 0.0 {
                continue;
            }
            let left = bits(everyone & !placed);
            let per_chip = chance[placed as usize] / left.clone().map(|i| chips[i]).sum::<f64>();
            for next in left {
                chance[placed as usize | 1 << next] += per_chip * chips[next];
                values[next] += per_chip * chips[next] * prize;
            }
        }
        values
    }
}

impl Valuation for Icm {
    fn value(&self, outcome: &Outcome<'_>, values: &mut [f64]) {
        values.copy_from_slice(
            &self.after_hand(outcome.stacks(), |seat| outcome.table().stack(seat)),
        );
    }

    fn rate(&self, table: &Table) -> f64 {
        let seats = 0..table.seats();
        let sure = self.prize(table.seats() - 1);
        let at_stake: f64 = seats.map(|place| self.prize(place) - sure).sum();
        at_stake / table.chips()
    }

    fn is_constant_sum(&self) -> bool {
        true
    }
}
