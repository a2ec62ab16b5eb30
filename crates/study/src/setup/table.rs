//! The chips at a table.

use kinkou_poker::{Error, Stakes, Table};
use kinkou_work::InputError;
use serde::{Deserialize, Serialize};

use crate::solving::solver_error;

/// The stacks and the forced bets, all in one unit.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct TableSetup {
    /// 2 to 10 stacks in acting order, before any posting. The last two are the blinds'.
    pub stacks: Vec<f64>,
    /// The small and the big blind.
    pub blinds: [f64; 2],
    /// What every seat posts.
    pub ante: f64,
    /// What the big blind posts for the table.
    pub bb_ante: f64,
}

impl Default for TableSetup {
    fn default() -> Self {
        let Stakes { small_blind, big_blind, ante, bb_ante, .. } = Stakes::default();
        Self { stacks: Vec::new(), blinds: [small_blind, big_blind], ante, bb_ante }
    }
}

impl TableSetup {
    /// The big blind, in the stacks' unit.
    pub fn big_blind(&self) -> f64 {
        self.blinds[1]
    }

    /// Checks the amounts, and seats the stacks.
    pub fn build(&self) -> Result<Table, InputError> {
        self.seat().map_err(solver_error)
    }

    /// The same with the solver's own error, for amounts that did not come from a request's fields.
    pub(crate) fn seat(&self) -> Result<Table, Error> {
        Table::new(&self.stacks, self.stakes())
    }

    /// The forced bets alone.
    pub(crate) fn stakes(&self) -> Stakes {
        let mut stakes = Stakes::default();
        [stakes.small_blind, stakes.big_blind] = self.blinds;
        stakes.ante = self.ante;
        stakes.bb_ante = self.bb_ante;
        stakes
    }
}
