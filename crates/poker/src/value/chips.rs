//! Valuations that count chips at their face value: plain chip EV, and a cash game with a rake and
//! bounties.

use super::{Bounties, Valuation};
use crate::{Error, Outcome, Table};

/// A seat's value is its change in chips, in big blinds.
#[derive(Clone, Copy, Debug, Default)]
pub struct ChipEv;

impl Valuation for ChipEv {
    fn value(&self, outcome: &Outcome<'_>, values: &mut [f64]) {
        for (seat, value) in values.iter_mut().enumerate() {
            *value = outcome.stacks()[seat] - outcome.table().stack(seat);
        }
    }

    fn rate(&self, _: &Table) -> f64 {
        1.0
    }

    fn is_constant_sum(&self) -> bool {
        true
    }

    fn folding_ends_interest(&self) -> bool {
        true
    }
}

/// [`ChipEv`] less a rake, and with any bounties counted in big blinds.
///
/// Only a hand that reaches a showdown is raked. Every pot pays the same share.
#[derive(Clone, Debug, PartialEq)]
pub struct Cash {
    share: f64,
    cap: f64,
    bounties: Option<Bounties>,
}

impl Cash {
    /// The rake is `share` of all the pots, from 0 to 1, up to `cap` big blinds a hand.
    pub fn new(share: f64, cap: Option<f64>, bounties: Option<Bounties>) -> Result<Self, Error> {
        match cap.unwrap_or(f64::INFINITY) {
            _ if !(0.0..=1.0).contains(&share) => Err(Error::Rake(100.0 * share)),
            cap @ 0.0.. => Ok(Self { share, cap, bounties }),
            _ => Err(Error::RakeCap),
        }
    }
}

impl Valuation for Cash {
    fn value(&self, outcome: &Outcome<'_>, values: &mut [f64]) {
        ChipEv.value(outcome, values);
        if outcome.pots().first().is_some_and(|main| main.contenders().count() > 1) {
            let total: f64 = outcome.pots().iter().map(|pot| pot.amount()).sum();
            let share = self.share.min(self.cap / total);
            for pot in outcome.pots() {
                let each = share * pot.amount() / pot.winners().count() as f64;
                pot.winners().for_each(|winner| values[winner] -= each);
            }
        }
        if let Some(bounties) = &self.bounties {
            bounties.collect(outcome, values);
        }
    }

    fn rate(&self, _: &Table) -> f64 {
        1.0
    }

    fn folding_ends_interest(&self) -> bool {
        true
    }
}
