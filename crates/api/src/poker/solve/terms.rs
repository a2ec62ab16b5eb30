//! What is played for: the table, and the prizes, bounties or rake that give chips their value.

use kinkou_poker::{Bounties, Cash, ChipEv, Error, Game, Icm, Table, Tournament};

use super::request::blame_by_kind;
use super::{SolveRequest, Stakes};
use crate::InputError;
use crate::error::Blame;

impl SolveRequest {
    pub(crate) fn table(&self) -> Result<Table, InputError> {
        let mut stakes = kinkou_poker::Stakes::default();
        [stakes.small_blind, stakes.big_blind] = self.blinds;
        stakes.ante = self.ante;
        stakes.bb_ante = self.bb_ante;
        Table::new(&self.stacks, stakes).map_err(blame_by_kind)
    }

    /// The same terms for other stacks, which are in big blinds.
    pub(crate) fn at(&self, stacks: impl IntoIterator<Item = f64>) -> Self {
        let stacks = stacks.into_iter().map(|stack| stack * self.blinds[1]).collect();
        Self { stacks, ..self.clone() }
    }

    pub(crate) fn players(&self) -> usize {
        self.stacks.len() + self.field.len()
    }

    pub(crate) fn stakes(&self) -> Stakes {
        let counted = |prizes: &Vec<f64>| prizes.iter().take(self.players()).copied().collect();
        Stakes {
            stacks: self.stacks.clone(),
            blinds: self.blinds,
            ante: self.ante,
            bb_ante: self.bb_ante,
            payouts: self.payouts.as_ref().map(counted),
            field: self.field.clone(),
            bounties: self.bounties.clone(),
            progressive: self.progressive,
            field_bounty: self.field_bounty,
            rake: self.rake,
            rake_cap: self.rake_cap,
        }
    }

    /// The game without its locks.
    pub(super) fn valued(&self) -> Result<Game, InputError> {
        let table = self.table()?;
        let big_blind = self.blinds[1];
        self.check_terms()?;
        let Some(payouts) = &self.payouts else {
            return Ok(match self.heads(&table, big_blind)? {
                None if self.rake == 0.0 => Game::new(table, ChipEv),
                heads => {
                    let cap = self.rake_cap.map(|cap| cap / big_blind);
                    Game::new(table, Cash::new(self.rake / 100.0, cap, heads).map_err(blame)?)
                }
            });
        };
        let icm = Icm::new(payouts).blame("payouts")?;
        if self.field.is_empty() && self.bounties.is_empty() {
            return Ok(Game::new(table, icm));
        }
        let others: Vec<_> = self.field.iter().map(|stack| stack / big_blind).collect();
        let mut tournament = Tournament::new(&table, icm, &others).blame("field")?;
        if let Some(heads) = self.heads(&table, 1.0)? {
            tournament =
                tournament.with_bounties(heads, self.field_bounty).blame("field_bounty")?;
        }
        Ok(Game::new(table, tournament))
    }

    fn heads(&self, table: &Table, unit: f64) -> Result<Option<Bounties>, InputError> {
        if self.bounties.is_empty() {
            return Ok(None);
        }
        let heads: Vec<_> = self.bounties.iter().map(|head| head / unit).collect();
        let heads = Bounties::new(table, &heads).blame("bounties")?;
        Ok(Some(if self.progressive { heads.progressive() } else { heads }))
    }

    /// Refuses a term that would have no effect.
    fn check_terms(&self) -> Result<(), InputError> {
        let prizes = self.payouts.is_some();
        let heads = !self.bounties.is_empty();
        let field = !self.field.is_empty();
        let rules = [
            (
                "field",
                field && !prizes,
                "other tables matter only for prizes; give the payouts too",
            ),
            ("progressive", self.progressive && !heads, "there are no bounties; give them too"),
            (
                "field_bounty",
                self.field_bounty.is_some() && !(field && heads),
                "it needs the stacks of the field and this table's bounties",
            ),
            (
                "rake",
                self.rake != 0.0 && prizes,
                "only cash games are raked; leave out the payouts",
            ),
            ("rake_cap", self.rake_cap.is_some() && self.rake == 0.0, "there is no rake to cap"),
        ];
        match rules.iter().find(|rule| rule.1) {
            Some(&(field, _, problem)) => Err(InputError::new(field, problem)),
            None => Ok(()),
        }
    }
}

fn blame(error: Error) -> InputError {
    InputError::new(if error == Error::RakeCap { "rake_cap" } else { "rake" }, error)
}
