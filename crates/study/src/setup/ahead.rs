//! How many of the hands after this one count, and their blinds.

use std::sync::Arc;

use kinkou_poker::Table;
use kinkou_work::InputError;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{EndgameResult, Future};

/// How to look past this hand. By default ICM values its results.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Ahead {
    /// How far, where there is no endgame that fits.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub future: Option<Future>,
    /// When the blinds rise.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub rises: Vec<Rise>,
    /// A solved endgame to take the values from.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub endgame: Option<Arc<EndgameResult>>,
}

/// New blinds for the later hands. The antes grow in proportion to the big blind.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Rise {
    /// The hands that are played first, this one included.
    pub after: u64,
    /// The small and the big blind, in the stacks' unit.
    pub blinds: [f64; 2],
}

impl Rise {
    /// The blinds from so many hands on.
    pub fn new(after: u64, blinds: [f64; 2]) -> Self {
        Self { after, blinds }
    }
}

impl Ahead {
    /// How far it looks. `None` for plain ICM.
    pub fn horizon(&self) -> Option<Future> {
        self.endgame
            .as_ref()
            .map(|_| Future::All)
            .or(self.future)
            .filter(|&future| future != Future::Hands(0))
    }

    /// Refuses what would solve a whole endgame for each of many tables.
    pub fn check_for_many_tables(&self) -> Result<(), InputError> {
        self.endgame.iter().try_for_each(|endgame| endgame.check())?;
        if self.future == Some(Future::All) && self.endgame.is_none() {
            let problem = "`all` would solve an endgame for every table; give a number of hands, or an endgame that \
                           has been solved";
            return Err(InputError::new("future", problem));
        }
        Ok(())
    }

    /// The part that applies at one of many tables: the endgame where it fits, and elsewhere any number of hands.
    pub(crate) fn at(&self, table: &Table, payouts: &[f64]) -> Self {
        match self.endgame.as_ref().filter(|endgame| endgame.fit(table, payouts).is_ok()) {
            Some(endgame) => Self { endgame: Some(endgame.clone()), ..Self::default() },
            None => Self {
                future: self.future.filter(|&future| future != Future::All),
                ..Self::default()
            },
        }
    }
}
