//! Valuations that count chips at their face value: plain chip EV, and a cash game with a rake and
//! bounties.

use super::{Bounties, Valuation, jackpot};
use crate::limits::MAX_OTHER;
use crate::{Error, HandClass, Outcome, Table};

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

/// [`ChipEv`] less a rake and fees, and with any bounties and jackpot counted in big blinds.
///
/// Only a hand that reaches a showdown is raked. Every pot pays the same share.
#[derive(Clone, Debug, PartialEq)]
pub struct Cash {
    share: f64,
    cap: f64,
    bounties: Option<Bounties>,
    fee: f64,
    showdown_fee: f64,
    jackpot: f64,
}

impl Cash {
    /// The rake is `share` of all the pots, from 0 to 1, up to `cap` big blinds a hand.
    pub fn new(share: f64, cap: Option<f64>, bounties: Option<Bounties>) -> Result<Self, Error> {
        match cap.unwrap_or(f64::INFINITY) {
            _ if !(0.0..=1.0).contains(&share) => Err(Error::Rake(100.0 * share)),
            cap @ 0.0.. => {
                Ok(Self { share, cap, bounties, fee: 0.0, showdown_fee: 0.0, jackpot: 0.0 })
            }
            _ => Err(Error::RakeCap),
        }
    }

    /// Every seat pays so many big blinds for each hand, from outside its stack.
    pub fn with_fee(self, fee: f64) -> Result<Self, Error> {
        Ok(Self { fee: charge(fee)?, ..self })
    }

    /// The same for each seat that is in a showdown.
    pub fn with_showdown_fee(self, fee: f64) -> Result<Self, Error> {
        Ok(Self { showdown_fee: charge(fee)?, ..self })
    }

    /// A seat in a showdown wins so many big blinds for a straight flush made with both of its cards. It
    /// counts as the mean for its hand, whatever the others hold.
    pub fn with_jackpot(self, jackpot: f64) -> Result<Self, Error> {
        Ok(Self { jackpot: charge(jackpot)?, ..self })
    }
}

fn charge(amount: f64) -> Result<f64, Error> {
    if (0.0..=MAX_OTHER).contains(&amount) { Ok(amount) } else { Err(Error::Charge(amount)) }
}

impl Valuation for Cash {
    fn value(&self, outcome: &Outcome<'_>, values: &mut [f64]) {
        ChipEv.value(outcome, values);
        values.iter_mut().for_each(|value| *value -= self.fee);
        if let Some(main) = outcome.pots().first().filter(|main| main.contenders().count() > 1) {
            main.contenders().for_each(|seat| values[seat] -= self.showdown_fee);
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

    fn showdown_bonus(&self, hand: HandClass) -> f64 {
        if self.jackpot > 0.0 { self.jackpot * jackpot::chance(hand) } else { 0.0 }
    }

    fn rate(&self, _: &Table) -> f64 {
        1.0
    }

    fn folding_ends_interest(&self) -> bool {
        true
    }
}
