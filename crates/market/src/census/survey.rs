//! Solves every structure of one size by the formulas, for goods that differ or firms that set prices.
//!
//! The weights are then no longer one over whole numbers, so each structure is solved in fractions.

use kinkou_graphs::Shard;
use rayon::prelude::*;

use super::Listing;
use super::count::check_size;
use crate::limits::MAX_SURVEY_FIRMS;
use crate::links::pairs;
use crate::solve::figures;
use crate::{Change, Error, Market, Play, Scope, Structure};

/// The structures that are solved in one step.
const BATCH: usize = 512;

/// One structure of a survey.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Surveyed {
    /// The structure, with its firms numbered as in the listing.
    pub structure: Structure,
    /// Its figures, unless it is irregular.
    pub play: Option<Play>,
    /// Whether it is pairwise stable.
    pub stable: bool,
}

/// A census of 1 to 7 firms under way, in a market whose firms are all alike.
pub struct Survey {
    market: Market,
    listing: Listing,
    waiting: Vec<Structure>,
}

impl Survey {
    /// Checks the size, and does none of the work yet.
    pub fn new(market: Market) -> Result<Self, Error> {
        let firms = market.costs.len();
        check_size(firms, MAX_SURVEY_FIRMS)?;
        Ok(Self { market, listing: Listing::new(firms, Shard::WHOLE)?, waiting: Vec::new() })
    }

    /// Solves the next few on all threads. There are none at the end.
    pub fn step(&mut self) -> Result<Vec<Surveyed>, Error> {
        while self.waiting.is_empty()
            && let Some(more) = self.listing.structures()
        {
            self.waiting = more;
        }
        let next: Vec<_> = self.waiting.drain(..BATCH.min(self.waiting.len())).collect();
        next.into_par_iter().map(|structure| self.solve(structure)).collect()
    }

    fn solve(&self, structure: Structure) -> Result<Surveyed, Error> {
        let play = figures(&structure, &self.market)?.ok().filter(|play| play.failing().is_empty());
        let stable = play.as_ref().map_or(Ok(false), |now| self.is_stable(&structure, now))?;
        Ok(Surveyed { structure, play, stable })
    }

    fn is_stable(&self, structure: &Structure, now: &Play) -> Result<bool, Error> {
        for pair in pairs(structure) {
            if Change::new(structure, &self.market, now, pair, Scope::Local)?.upsets {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
