//! A game to solve: a table, a valuation of its outcomes, and any locked spots.
//!
//! The solver works in big blinds whatever the valuation's units are. A seat's *payoff* is
//!
//! ```text
//! payoff = (value after the hand - value before it) / rate
//! ```
//!
//! where `rate` is the mean value of one big blind. Subtracting a constant and dividing by a
//! positive one changes no best response, and it lets one target serve chips and prizes alike.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{History, Outcome, Table, Ticks};
use crate::cards::{ByHand, Strength};
use crate::limits::MAX_SEATS;
use crate::{Error, Range, Valuation};

/// What is to be solved: a table, what its chips are worth, and any spots that are locked.
#[derive(Clone, Debug)]
pub struct Game {
    table: Table,
    valuation: Arc<dyn Valuation>,
    locks: BTreeMap<History, Range>,
    /// What one big blind is worth in the valuation's units.
    rate: f64,
    /// What each seat's stack is worth before the hand.
    before: Vec<f64>,
    /// By hand: what a showdown adds to a seat's payoff. `None` if it is nothing.
    pub(crate) bonus: Option<Arc<ByHand>>,
}

impl Game {
    /// The game at `table` in which each seat maximises `valuation`.
    pub fn new(table: Table, valuation: impl Valuation + 'static) -> Self {
        let mut before = vec![0.0; table.seats()];
        valuation.value(&Outcome::before(&table), &mut before);
        let rate = valuation.rate(&table);
        let bonus = ByHand::from_fn(|hand| (valuation.showdown_bonus(hand) / rate) as f32);
        let bonus =
            (rate > 0.0 && bonus.iter().any(|&bonus| bonus != 0.0)).then(|| Arc::new(bonus));
        Self { table, valuation: Arc::new(valuation), locks: BTreeMap::new(), rate, before, bonus }
    }

    /// The same game, locks included, under another valuation.
    pub fn revalued(&self, valuation: impl Valuation + 'static) -> Self {
        Self { locks: self.locks.clone(), ..Self::new(self.table.clone(), valuation) }
    }

    /// Fixes a spot to a range, in place of any earlier lock on it.
    pub fn lock(&mut self, spot: History, range: Range) -> Result<(), Error> {
        self.table.check_spot(spot)?;
        self.locks.insert(spot, range);
        Ok(())
    }

    /// The table.
    pub fn table(&self) -> &Table {
        &self.table
    }

    /// The value of one big blind, in the valuation's units. Zero if nothing is at stake.
    pub fn rate(&self) -> f64 {
        self.rate
    }

    /// What a seat's stack is worth before the hand, in the valuation's units. In chip EV that is 0.
    pub fn worth(&self, seat: usize) -> f64 {
        self.before[seat]
    }

    pub(crate) fn valuation(&self) -> &dyn Valuation {
        &*self.valuation
    }

    /// Whether a spot's strategy is given.
    pub fn is_locked(&self, spot: History) -> bool {
        self.locked(spot).is_some()
    }

    pub(crate) fn locked(&self, spot: History) -> Option<&Range> {
        self.locks.get(&spot)
    }

    /// What each seat gains, in big blinds, if the seats of `live` are all-in with these hands.
    pub(crate) fn payoffs(&self, live: u16, strengths: &[Strength]) -> [f64; MAX_SEATS] {
        self.payoffs_with_bets(&self.table.all_in_bets(live), live, strengths)
    }

    /// The same if they stay in, and all the seats have made these bets.
    pub(crate) fn payoffs_with_bets(
        &self,
        bets: &[Ticks],
        live: u16,
        strengths: &[Strength],
    ) -> [f64; MAX_SEATS] {
        let mut values = [0.0; MAX_SEATS];
        if self.rate > 0.0 {
            let outcome = Outcome::with_bets(&self.table, bets, live, strengths);
            self.valuation.value(&outcome, &mut values[..self.table.seats()]);
            for (value, before) in values.iter_mut().zip(&self.before) {
                *value = (*value - before) / self.rate;
            }
        }
        values
    }

    /// Turns a payoff back into the valuation's units.
    pub(crate) fn value_of(&self, seat: usize, payoff: f64) -> f64 {
        self.before[seat] + payoff * self.rate
    }
}
