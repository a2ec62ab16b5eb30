//! The prizes, bounties or rake that give chips their value, and the valuation that they call for.

use kinkou_poker::{Bounties, Cash, ChipEv, Error, Game, Icm, Table, Tournament};
use kinkou_work::{InField, InputError};
use serde::{Deserialize, Serialize};

use crate::stakes::is_zero;

/// What is played for. The default is chips at their face value.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ValuationSetup {
    /// The prizes from first place down. Without them, chips count.
    pub payouts: Option<Vec<f64>>,
    /// The stacks at other tables.
    pub field: Vec<f64>,
    /// The price on each seat's head, or one for all: in prize units, or without prizes in chips.
    pub bounties: Vec<f64>,
    /// Half of a bounty is paid at once, and half goes on its winner's head.
    pub progressive: bool,
    /// The mean bounty at other tables. By default it is this table's.
    pub field_bounty: Option<f64>,
    /// The rake of a cash game, in percent of the pots at a showdown.
    pub rake: f64,
    /// The most that a hand is raked.
    pub rake_cap: Option<f64>,
    /// What each seat of a cash game pays for a hand.
    #[serde(skip_serializing_if = "is_zero")]
    pub fee: f64,
    /// What each seat in a showdown pays.
    #[serde(skip_serializing_if = "is_zero")]
    pub showdown_fee: f64,
    /// What a seat in a showdown wins for a straight flush made with both of its cards.
    #[serde(skip_serializing_if = "is_zero")]
    pub jackpot: f64,
}

impl ValuationSetup {
    /// Whether only chips count, with no prizes, bounties, rake, fees or jackpot.
    pub fn is_chip_ev(&self) -> bool {
        self.payouts.is_none()
            && self.bounties.is_empty()
            && self.rake == 0.0
            && self.cash_field().is_none()
    }

    /// Notes on what does less than a user may expect.
    pub fn notes(&self) -> Vec<String> {
        let fee = "A fee that every seat pays for every hand lowers the EVs, and changes no range. If only those \
                   in a showdown pay it, give it as the showdown fee.";
        (self.fee > 0.0 && self.showdown_fee == 0.0).then(|| fee.to_owned()).into_iter().collect()
    }

    /// The first of the fees and the jackpot that is given.
    fn cash_field(&self) -> Option<&'static str> {
        let all =
            [("fee", self.fee), ("showdown_fee", self.showdown_fee), ("jackpot", self.jackpot)];
        all.into_iter().find(|(_, amount)| *amount != 0.0).map(|(field, _)| field)
    }

    /// Chooses the [`Valuation`](kinkou_poker::Valuation), and gives the game under it. The solver
    /// counts in big blinds, so amounts of chips are divided by `big_blind`.
    pub fn game(&self, table: Table, big_blind: f64) -> Result<Game, InputError> {
        self.check()?;
        match &self.payouts {
            None if self.is_chip_ev() => Ok(Game::new(table, ChipEv)),
            None => self.cash_game(table, big_blind),
            Some(payouts) if self.field.is_empty() && self.bounties.is_empty() => {
                Ok(Game::new(table, Icm::new(payouts).in_field("payouts")?))
            }
            Some(payouts) => {
                Ok(Game::new(table.clone(), self.tournament(&table, big_blind, payouts)?))
            }
        }
    }

    fn cash_game(&self, table: Table, big_blind: f64) -> Result<Game, InputError> {
        let bounties = self.bounties(&table, big_blind)?;
        let cap = self.rake_cap.map(|cap| cap / big_blind);
        let cash = Cash::new(self.rake / 100.0, cap, bounties).map_err(|error| {
            InputError::new(if error == Error::RakeCap { "rake_cap" } else { "rake" }, error)
        })?;
        let cash = cash.with_fee(self.fee / big_blind).in_field("fee")?;
        let cash =
            cash.with_showdown_fee(self.showdown_fee / big_blind).in_field("showdown_fee")?;
        Ok(Game::new(table, cash.with_jackpot(self.jackpot / big_blind).in_field("jackpot")?))
    }

    pub(super) fn tournament(
        &self,
        table: &Table,
        big_blind: f64,
        payouts: &[f64],
    ) -> Result<Tournament, InputError> {
        let icm = Icm::new(payouts).in_field("payouts")?;
        let others: Vec<_> = self.field.iter().map(|stack| stack / big_blind).collect();
        let tournament = Tournament::new(table, icm, &others).in_field("field")?;
        match self.bounties(table, 1.0)? {
            Some(bounties) => {
                tournament.with_bounties(bounties, self.field_bounty).in_field("field_bounty")
            }
            None => Ok(tournament),
        }
    }

    /// The bounties in multiples of `unit`, if there are any.
    fn bounties(&self, table: &Table, unit: f64) -> Result<Option<Bounties>, InputError> {
        if self.bounties.is_empty() {
            return Ok(None);
        }
        let amounts: Vec<_> = self.bounties.iter().map(|bounty| bounty / unit).collect();
        let bounties = Bounties::new(table, &amounts).in_field("bounties")?;
        Ok(Some(if self.progressive { bounties.progressive() } else { bounties }))
    }

    /// Refuses a field that would have no effect.
    fn check(&self) -> Result<(), InputError> {
        let has_prizes = self.payouts.is_some();
        let has_bounties = !self.bounties.is_empty();
        let has_field = !self.field.is_empty();
        let refuse = |field, problem| Err(InputError::new(field, problem));
        if has_field && !has_prizes {
            refuse("field", "other tables matter only for prizes; give the payouts too")
        } else if self.progressive && !has_bounties {
            refuse("progressive", "there are no bounties; give them too")
        } else if self.field_bounty.is_some() && !(has_field && has_bounties) {
            refuse("field_bounty", "it needs the stacks of the field and this table's bounties")
        } else if self.rake != 0.0 && has_prizes {
            refuse("rake", "only cash games are raked; leave out the payouts")
        } else if let Some(field) = self.cash_field().filter(|_| has_prizes) {
            refuse(field, "only cash games have that; leave out the payouts")
        } else if self.rake_cap.is_some() && self.rake == 0.0 {
            refuse("rake_cap", "there is no rake to cap")
        } else {
            Ok(())
        }
    }
}
