//! A table: the stacks, the blinds and antes, and the names of the seats.
//!
//! Amounts are given in any unit, checked, and stored as whole numbers. Each seat posts its ante,
//! then its blind, then any big-blind ante, as far as its stack allows.

use crate::Error;
use crate::counting::bits;
use crate::limits::{MAX_SEATS, MAX_STACK, MAX_VALUE, MIN_AMOUNT, MIN_VALUE};

/// The forced bets, in the same unit as the stacks. The default is blinds of 0.5/1 and no ante.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Stakes {
    /// The small blind.
    pub small_blind: f64,
    /// The big blind.
    pub big_blind: f64,
    /// What every seat posts before the blinds.
    pub ante: f64,
    /// What the big blind posts after its blind, as dead money in the main pot.
    pub bb_ante: f64,
}

impl Default for Stakes {
    fn default() -> Self {
        Self { small_blind: 0.5, big_blind: 1.0, ante: 0.0, bb_ante: 0.0 }
    }
}

/// An amount as a whole number of a small decimal fraction of the user's unit. That makes
/// comparisons exact: a stack of 1.1 less an ante of 0.1 is exactly one blind, which in floating
/// point it is not.
pub(crate) type Ticks = i64;

/// One seat's chips, as they are when the blinds and antes have been posted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Chips {
    pub stack: Ticks,
    pub ante: Ticks,
    pub blind: Ticks,
    /// The big-blind ante.
    pub dead: Ticks,
}

impl Chips {
    /// The most that the seat can bet, its blind included.
    pub fn wager(self) -> Ticks {
        self.stack - self.ante - self.dead
    }

    /// What others must match if the seat stays in.
    pub fn stake(self) -> Ticks {
        self.stack - self.dead
    }
}

/// 2 to 10 seats in acting order, the last two being the blinds. Seats are numbered from 0.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    pub(super) chips: Vec<Chips>,
    pub(super) big_blind: Ticks,
    stakes: Stakes,
}

impl Table {
    /// Seats the stacks, which are counted before any posting.
    pub fn new(stacks: &[f64], stakes: Stakes) -> Result<Self, Error> {
        let Stakes { small_blind, big_blind, ante, bb_ante } = stakes;
        let within = |amount: f64, least: f64| (least..=MAX_STACK).contains(&(amount / big_blind));
        if !(2..=MAX_SEATS).contains(&stacks.len()) {
            return Err(Error::Seats(stacks.len()));
        }
        if !(MIN_VALUE..=MAX_VALUE).contains(&big_blind)
            || !(0.0..=big_blind).contains(&small_blind)
        {
            return Err(Error::Blinds(small_blind, big_blind));
        }
        if !within(ante, 0.0) {
            return Err(Error::Ante(ante));
        }
        if !within(bb_ante, 0.0) {
            return Err(Error::BigBlindAnte(bb_ante));
        }
        if let Some(seat) = stacks.iter().position(|&stack| !within(stack, MIN_AMOUNT)) {
            return Err(Error::Stack { seat, stack: stacks[seat], big_blind });
        }

        let scale = 10f64.powi(9 - big_blind.log10().floor() as i32);
        let ticks = |amount: f64| (amount * scale).round() as Ticks;
        let post = |(seat, &stack): (usize, &f64)| {
            let (blind, dead) = match stacks.len() - seat {
                1 => (big_blind, bb_ante),
                2 => (small_blind, 0.0),
                _ => (0.0, 0.0),
            };
            let stack = ticks(stack);
            let ante = ticks(ante).min(stack);
            let blind = ticks(blind).min(stack - ante);
            Chips { stack, ante, blind, dead: ticks(dead).min(stack - ante - blind) }
        };
        Ok(Self {
            chips: stacks.iter().enumerate().map(post).collect(),
            big_blind: ticks(big_blind),
            stakes: Stakes {
                small_blind: small_blind / big_blind,
                big_blind: 1.0,
                ante: ante / big_blind,
                bb_ante: bb_ante / big_blind,
            },
        })
    }

    /// The number of seats.
    pub fn seats(&self) -> usize {
        self.chips.len()
    }

    /// A seat's stack before posting, in big blinds.
    pub fn stack(&self, seat: usize) -> f64 {
        self.in_big_blinds(self.chips[seat].stack)
    }

    /// The blinds and antes, in big blinds.
    pub fn stakes(&self) -> Stakes {
        self.stakes
    }

    /// What a seat posts as antes and as its blind, in big blinds. A short stack posts less.
    pub fn posted(&self, seat: usize) -> (f64, f64) {
        let Chips { ante, blind, dead, .. } = self.chips[seat];
        (self.in_big_blinds(ante + dead), self.in_big_blinds(blind))
    }

    /// All the stacks together, in big blinds.
    pub(crate) fn chips(&self) -> f64 {
        (0..self.seats()).map(|seat| self.stack(seat)).sum()
    }

    /// A seat's name, such as `UTG`, `CO` or `BB`.
    pub fn name(&self, seat: usize) -> &'static str {
        const FROM_THE_BACK: [&str; 6] = ["BB", "SB", "BTN", "CO", "HJ", "LJ"];
        const FROM_THE_FRONT: [&str; 4] = ["UTG", "UTG+1", "UTG+2", "UTG+3"];
        FROM_THE_BACK.get(self.seats() - 1 - seat).unwrap_or_else(|| &FROM_THE_FRONT[seat])
    }

    /// The seat with this name, in any letter case. Heads-up, `BTN` is the small blind.
    pub fn seat(&self, name: &str) -> Result<usize, Error> {
        let is = |other: &str| name.trim().eq_ignore_ascii_case(other);
        (0..self.seats())
            .find(|&seat| is(self.name(seat)) || self.seats() == 2 && is("BTN"))
            .ok_or_else(|| Error::Seat { name: name.to_owned(), seats: self.names() })
    }

    pub(crate) fn names(&self) -> String {
        (0..self.seats()).map(|seat| self.name(seat)).collect::<Vec<_>>().join(", ")
    }

    /// Each seat's blind, as far as it could post it.
    pub(crate) fn blinds(&self) -> [Ticks; MAX_SEATS] {
        std::array::from_fn(|seat| self.chips.get(seat).map_or(0, |chips| chips.blind))
    }

    /// Each seat's bet when those of the mask `live` are all-in and the others have folded at once.
    pub(crate) fn all_in_bets(&self, live: u16) -> [Ticks; MAX_SEATS] {
        let mut bets = self.blinds();
        bits(live).for_each(|seat| bets[seat] = self.wager(seat));
        bets
    }

    /// The most that a seat can bet, its blind included.
    pub(crate) fn wager(&self, seat: usize) -> Ticks {
        self.chips[seat].wager()
    }

    pub(crate) fn ticks(&self, big_blinds: f64) -> Ticks {
        (big_blinds * self.big_blind as f64).round() as Ticks
    }

    pub(crate) fn in_big_blinds(&self, ticks: Ticks) -> f64 {
        ticks as f64 / self.big_blind as f64
    }

    /// The seats, from the one that can win the most pots to the one that can win the fewest.
    pub(crate) fn deepest_first(&self) -> Vec<usize> {
        let mut seats: Vec<_> = (0..self.seats()).collect();
        seats.sort_by_key(|&seat| -self.chips[seat].stake());
        seats
    }
}
