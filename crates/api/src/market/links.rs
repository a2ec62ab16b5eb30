//! Who gains from each link that could be added or dropped.

use kinkou_algebra::Rational;
use kinkou_market::{Answer, Change, Effect, Outcome, Structure, link_changes};
use schemars::JsonSchema;
use serde::Serialize;

use super::report::Case;
use super::{Scope, SolveResult, words};
use crate::{Fraction, InputError};
use kinkou_work::InField;

/// What each change of one link would do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct LinksResult {
    /// Whether no change upsets the structure. `None`, with no changes, unless it is regular.
    pub pairwise_stable: Option<bool>,
    /// The links that could be dropped, then those that could be added.
    pub changes: Vec<LinkChange>,
    /// The market as it is.
    pub now: SolveResult,
    /// How the input was read, and how far the comparison can be relied on.
    pub notes: Vec<String>,
}

/// One link added or dropped.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct LinkChange {
    /// `add` or `drop`.
    pub action: &'static str,
    /// The firm that is seen.
    pub leader: usize,
    /// The firm that sees it.
    pub follower: usize,
    /// `regular`, `irregular`, `corner` or `cycle`. Only the first counts.
    pub status: &'static str,
    /// What is wrong, unless it is regular.
    pub reason: Option<String>,
    /// Whether the link's two ends would make the change.
    pub upsets: bool,
    /// The new figures less the old, if it is regular.
    pub difference: Option<Difference>,
}

/// How much each figure rises.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Difference {
    /// By firm.
    pub profits: Vec<Fraction>,
    /// By firm.
    pub quantities: Vec<Fraction>,
    /// The price.
    pub price: Fraction,
    /// The consumers' surplus.
    pub consumer_surplus: Fraction,
    /// That and all the profits.
    pub welfare: Fraction,
}

impl LinksResult {
    pub(super) fn new(case: &Case) -> Result<Self, InputError> {
        let solution = case.solution()?;
        let now = case.result(&solution, false);
        let mut notes = now.notes.clone();
        let Answer::Regular(found) = &solution.answer else {
            return Ok(Self { pairwise_stable: None, changes: Vec::new(), now, notes });
        };
        let changes =
            link_changes(&case.structure, &case.market, &found.outcome).in_field("structure")?;
        let report = |change| LinkChange::new(change, &case.structure, &found.outcome);
        let pairwise_stable = Some(!changes.iter().any(|change| change.upsets));
        if !case.market.has_equal_costs() || now.scope == Some(Scope::Local) {
            notes.push(words::LOCAL_CHANGES.to_owned());
        }
        Ok(Self { pairwise_stable, changes: changes.iter().map(report).collect(), now, notes })
    }
}

impl LinkChange {
    fn new(change: &Change, structure: &Structure, now: &Outcome) -> Self {
        let (status, reason, difference) = match &change.effect {
            Effect::Regular(then) => ("regular", None, Some(Difference::new(now, then))),
            Effect::Cycle(cycle) => {
                let names: Vec<_> = cycle.iter().map(|&firm| structure.name(firm)).collect();
                ("cycle", Some(format!("{} would be a cycle", names.join(">"))), None)
            }
            Effect::Irregular(why) => {
                let firm = structure.name(why.firm);
                ("irregular", Some(format!("firm {firm} would have no single best quantity")), None)
            }
            Effect::Corner(firms) => {
                let firms = words::firms(structure, firms.iter().copied());
                ("corner", Some(format!("the price would be below the cost of {firms}")), None)
            }
        };
        let action = if change.added { "add" } else { "drop" };
        let leader = change.leader + 1;
        let follower = change.follower + 1;
        Self { action, leader, follower, status, reason, upsets: change.upsets, difference }
    }
}

impl Difference {
    fn new(now: &Outcome, then: &Outcome) -> Self {
        let rise = |(now, then): (&Rational, &Rational)| Fraction(then - now);
        Self {
            profits: now.profits.iter().zip(&then.profits).map(rise).collect(),
            quantities: now.quantities.iter().zip(&then.quantities).map(rise).collect(),
            price: rise((&now.price, &then.price)),
            consumer_surplus: rise((&now.consumer_surplus, &then.consumer_surplus)),
            welfare: rise((&now.welfare, &then.welfare)),
        }
    }
}
