//! Who gains from adding or cutting each link, and pairwise stability.
//!
//! A structure is *pairwise stable*, in the sense of Jackson and Wolinsky, if no firm gains by
//! cutting one of its links, and no missing link would help one of its two ends without hurting the
//! other. This module tries every such change, and solves the market again for each.

use std::cmp::Ordering;

use kinkou_algebra::{Real, checkpoint};
use rayon::prelude::*;

use crate::limits::MAX_SEARCHED_LINK_FIRMS;
use crate::search::{Found, search};
use crate::solve::figures;
use crate::{Error, Irregularity, Market, Outcome, Play, Scope, Structure};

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
    /// The new figures, if the effect is regular or a corner that was solved.
    pub play: Option<Play>,
    /// Which deviations from them are known not to pay. `None` if only the formulas were used.
    pub scope: Option<Scope>,
}

/// What a change of one link leads to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Every firm produces. An irrational figure of the outcome is a fraction that is very near.
    Regular(Box<Outcome>),
    /// The link would close this cycle, whose first firm is repeated at its end.
    Cycle(Vec<usize>),
    /// The new structure is irregular.
    Irregular(Irregularity),
    /// These firms would make nothing, or by the formulas could not produce.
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
    changes_from(structure, market, &market.play(now.quantities.iter().map(Real::from).collect()))
}

/// Like [`link_changes`], from any answer that has figures.
pub fn changes_from(
    structure: &Structure,
    market: &Market,
    now: &Play,
) -> Result<Vec<Change>, Error> {
    market.check(structure)?;
    let is_searched = structure.firms() <= MAX_SEARCHED_LINK_FIRMS && !market.is_symmetric();
    let tested = if is_searched { Scope::Global } else { Scope::Local };
    let change = |pair| Change::new(structure, market, now, pair, tested);
    pairs(structure).into_par_iter().map(change).collect()
}

/// Whether a link's ends would add or cut it, given how each one's profit then compares with now.
pub(crate) fn would_change(ends: [Ordering; 2], is_added: bool) -> bool {
    ends.contains(&Ordering::Greater) && !(is_added && ends.contains(&Ordering::Less))
}

pub(crate) fn pairs(structure: &Structure) -> Vec<(usize, usize)> {
    let firms = 0..structure.firms();
    let all = firms.clone().flat_map(|a| firms.clone().map(move |b| (a, b)));
    structure.links().chain(all.filter(|&(a, b)| a != b && !structure.has_link(a, b))).collect()
}

impl Change {
    /// `tested` says which deviations to test in the changed market.
    pub(crate) fn new(
        structure: &Structure,
        market: &Market,
        now: &Play,
        (leader, follower): (usize, usize),
        tested: Scope,
    ) -> Result<Self, Error> {
        checkpoint();
        let is_searched = tested == Scope::Global;
        let added = !structure.has_link(leader, follower);
        let unsolved = |effect| Self {
            leader,
            follower,
            added,
            effect,
            upsets: false,
            play: None,
            scope: None,
        };
        if let Some(cycle) = structure.cycle_closed_by(leader, follower) {
            return Ok(unsolved(Effect::Cycle(cycle)));
        }
        let changed = structure.toggled(leader, follower);
        let formulas = match figures(&changed, market)? {
            Ok(formulas) => formulas,
            Err(why) => return Ok(unsolved(Effect::Irregular(why))),
        };
        let found = if is_searched {
            search(&changed, market, &formulas)?
        } else {
            Found::untested(&formulas)
        };
        let scope = found.scope().filter(|_| is_searched);
        let Some(then) = found.play else {
            return Ok(unsolved(Effect::Corner(formulas.failing())));
        };
        let idle = then.idle();
        let ends =
            [leader, follower].map(|firm| then.firms[firm].profit.cmp(&now.firms[firm].profit));
        let upsets = idle.is_empty() && would_change(ends, added);
        let effect = if idle.is_empty() {
            Effect::Regular(Box::new(Outcome::of(&then)))
        } else {
            Effect::Corner(idle)
        };
        Ok(Self { upsets, play: Some(then), scope, ..unsolved(effect) })
    }
}
