//! Who gains from adding or cutting each link, and pairwise stability.
//!
//! A structure is *pairwise stable*, in the sense of Jackson and Wolinsky, if no firm gains by
//! cutting one of its links, and no missing link would help one of its two ends without hurting the
//! other. This module tries every such change, and solves the market again for each.

use std::cmp::Ordering;

use kinkou_algebra::checkpoint;
use rayon::prelude::*;

use crate::solve::outcome;
use crate::{Error, Irregularity, Market, Outcome, Structure};

/// One link added or dropped.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Change {
    /// The firm that would be seen.
    pub leader: usize,
    /// The firm that would see it.
    pub follower: usize,
    /// Whether the link is a new one.
    pub added: bool,
    /// What comes of it.
    pub effect: Effect,
    /// Whether its two ends would make the change: either may cut a link if it gains, and they add
    /// one if it helps one of them and does not hurt the other. Only a regular effect counts.
    pub upsets: bool,
}

/// What a change of one link leads to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// The new structure is regular, and has this outcome.
    Regular(Box<Outcome>),
    /// The link would close this cycle, whose first firm is repeated at its end.
    Cycle(Vec<usize>),
    /// The new structure is irregular.
    Irregular(Irregularity),
    /// These firms would have negative quantities.
    Corner(Vec<usize>),
}

/// Every link that could be dropped, then every one that could be added, from a structure whose
/// equilibrium is `now`. The structure is pairwise stable if none of them upsets it.
pub fn link_changes(
    structure: &Structure,
    market: &Market,
    now: &Outcome,
) -> Result<Vec<Change>, Error> {
    market.check(structure)?;
    pairs(structure).into_par_iter().map(|pair| Change::new(structure, market, now, pair)).collect()
}

/// Whether a link's ends would add or cut it, given how each one's profit then compares with now.
pub(crate) fn would_change(ends: [Ordering; 2], is_added: bool) -> bool {
    ends.contains(&Ordering::Greater) && !(is_added && ends.contains(&Ordering::Less))
}

fn pairs(structure: &Structure) -> Vec<(usize, usize)> {
    let firms = 0..structure.firms();
    let all = firms.clone().flat_map(|a| firms.clone().map(move |b| (a, b)));
    structure.links().chain(all.filter(|&(a, b)| a != b && !structure.has_link(a, b))).collect()
}

impl Change {
    fn new(
        structure: &Structure,
        market: &Market,
        now: &Outcome,
        (leader, follower): (usize, usize),
    ) -> Result<Self, Error> {
        checkpoint();
        let added = !structure.has_link(leader, follower);
        let effect = match structure.cycle_closed_by(leader, follower) {
            Some(cycle) => Effect::Cycle(cycle),
            None => match outcome(&structure.toggled(leader, follower), market)? {
                Err(why) => Effect::Irregular(why),
                Ok(then) if then.negative().is_empty() => Effect::Regular(Box::new(then)),
                Ok(then) => Effect::Corner(then.negative()),
            },
        };
        let upsets = if let Effect::Regular(then) = &effect {
            let ends = [leader, follower].map(|firm| then.profits[firm].cmp(&now.profits[firm]));
            would_change(ends, added)
        } else {
            false
        };
        Ok(Self { leader, follower, added, effect, upsets })
    }
}
