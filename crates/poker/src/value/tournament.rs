//! The valuation for one table of a tournament, with prizes, players at other tables, and bounties.
//!
//! A small tournament is valued by exact ICM over all its players, and a larger one by the integral
//! in [`super::field`]. The stacks at other tables are taken not to change during the hand.

use super::field::Field;
use super::{Bounties, Icm, Valuation, bounties};
use crate::limits::{MAX_OTHER, MAX_PLAYERS, MIN_AMOUNT};
use crate::{Error, Outcome, Table};

/// [`Icm`] among this table's players and those at others, plus what bounties are worth.
///
/// A bounty is cash when it is won. Those that are left, the players' own included, are shared in
/// proportion to chips.
#[derive(Clone, Debug)]
pub struct Tournament {
    icm: Icm,
    others: Vec<f64>,
    field: Option<Field>,
    /// The prize for last place, which every player is sure of.
    floor: f64,
    chips: f64,
    /// This table's bounties, and the sum of all bounties here and elsewhere.
    bounties: Option<(Bounties, f64)>,
}

impl Tournament {
    /// Up to so many players in all, ICM is summed exactly. Beyond, it is integrated, to within a
    /// millionth of the table's mean equity.
    pub const EXACT_PLAYERS: usize = 12;

    /// `others` are the stacks at other tables, in big blinds. It values hands at `table` alone.
    pub fn new(table: &Table, icm: Icm, others: &[f64]) -> Result<Self, Error> {
        let players = table.seats() + others.len();
        if players > MAX_PLAYERS {
            return Err(Error::FieldSize(players));
        }
        if let Some(place) = others.iter().position(|s| !(MIN_AMOUNT..=MAX_OTHER).contains(s)) {
            return Err(Error::FieldStack(place));
        }
        let floor = icm.prize(players - 1);
        let here = table.chips();
        let field = (players > Self::EXACT_PLAYERS).then(|| {
            let prizes = (0..players).map(|place| icm.prize(place) - floor);
            Field::new(others, &prizes.take_while(|&prize| prize > 0.0).collect::<Vec<_>>(), here)
        });
        let chips = here + others.iter().sum::<f64>();
        Ok(Self { icm, others: others.to_vec(), field, floor, chips, bounties: None })
    }

    /// Adds bounties, in the prizes' unit. `elsewhere` is the mean one at other tables, and by
    /// default that of this table.
    pub fn with_bounties(self, bounties: Bounties, elsewhere: Option<f64>) -> Result<Self, Error> {
        let here: f64 = bounties.heads.iter().sum();
        let elsewhere = elsewhere.unwrap_or(here / bounties.heads.len() as f64);
        bounties::check(elsewhere)?;
        let pool = here + elsewhere * self.others.len() as f64;
        Ok(Self { bounties: Some((bounties, pool)), ..self })
    }

    /// The expected prizes of this table's players, or of those who are left of them, after a hand in
    /// which they had the stacks at the `start`.
    pub(crate) fn prizes(&self, stacks: &[f64], start: impl Fn(usize) -> f64) -> Vec<f64> {
        let survivors = |stacks: &[f64]| match &self.field {
            Some(field) => field.equities(stacks).iter().map(|extra| self.floor + extra).collect(),
            None => self.icm.exactly(&[stacks, &self.others].concat()),
        };
        self.icm.place(stacks, start, self.others.len(), survivors)
    }

    /// The players at other tables.
    pub(crate) fn elsewhere(&self) -> usize {
        self.others.len()
    }
}

impl Valuation for Tournament {
    fn value(&self, outcome: &Outcome<'_>, values: &mut [f64]) {
        values.copy_from_slice(&self.prizes(outcome.stacks(), |seat| outcome.table().stack(seat)));
        if let Some((bounties, pool)) = &self.bounties {
            let per_chip = (pool - bounties.collect(outcome, values)) / self.chips;
            values
                .iter_mut()
                .zip(outcome.stacks())
                .for_each(|(sum, stack)| *sum += stack * per_chip);
        }
    }

    fn rate(&self, table: &Table) -> f64 {
        let mut values = vec![0.0; table.seats()];
        self.value(&Outcome::before(table), &mut values);
        values.iter().map(|value| value - self.floor).sum::<f64>() / table.chips()
    }

    fn is_constant_sum(&self) -> bool {
        self.others.is_empty()
    }
}
