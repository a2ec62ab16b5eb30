//! Bounties: what is paid for knocking a player out, and to whom.
//!
//! The cash-game and tournament valuations both use this to add bounties to the winners' values.

use crate::limits::MAX_VALUE;
use crate::{Error, Outcome, Table};

/// The price on each seat's head. It goes to whoever wins the last pot that the seat was in, or is
/// shared if they tie.
#[derive(Clone, Debug, PartialEq)]
pub struct Bounties {
    pub(super) heads: Vec<f64>,
    /// The part of a bounty that is paid at once.
    pub(super) paid: f64,
}

impl Bounties {
    /// Bounties that are paid whole: one for each seat, or one amount for all.
    pub fn new(table: &Table, heads: &[f64]) -> Result<Self, Error> {
        heads.iter().try_for_each(|&head| check(head))?;
        let heads = match *heads {
            [head] => vec![head; table.seats()],
            _ if heads.len() == table.seats() => heads.to_vec(),
            _ => return Err(Error::Bounties { given: heads.len(), seats: table.seats() }),
        };
        Ok(Self { heads, paid: 1.0 })
    }

    /// Pays half of each bounty at once, and puts the other half on the winner's own head.
    pub fn progressive(self) -> Self {
        Self { paid: 0.5, ..self }
    }

    /// Adds to each seat's value what it is paid at once, and gives the total.
    pub(super) fn collect(&self, outcome: &Outcome<'_>, values: &mut [f64]) -> f64 {
        let mut total = 0.0;
        for bust in (0..values.len()).filter(|&seat| outcome.stacks()[seat] == 0.0) {
            let last = outcome.pots().iter().rfind(|pot| pot.contenders().any(|seat| seat == bust));
            let Some(pot) = last else { continue };
            let cash = self.paid * self.heads[bust];
            let winners = pot.winners().count();
            pot.winners().for_each(|winner| values[winner] += cash / winners as f64);
            total += cash;
        }
        total
    }
}

pub(super) fn check(bounty: f64) -> Result<(), Error> {
    if (0.0..=MAX_VALUE).contains(&bounty) { Ok(()) } else { Err(Error::Bounty(bounty)) }
}
