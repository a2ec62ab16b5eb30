//! Who gains from each link that could be added or dropped.

use kinkou_market::{Effect, Play, Structure, changes_from, changes_in_letters};
use kinkou_work::InField;
use schemars::JsonSchema;
use serde::Serialize;

use super::case::Case;
use super::{Amount, Report, Scope, SolveRequest, Status, words};
use crate::{Fraction, InputError};

/// What each change of one link would do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
#[schemars(rename = "LinksResult")]
pub struct LinksReport {
    /// Whether no change upsets the structure. `None` unless it is regular, and in numbers.
    pub pairwise_stable: Option<bool>,
    /// The links that could be dropped, then those that could be added. There are none without figures.
    pub changes: Vec<LinkChange<Amount>>,
    /// The market as it is.
    pub now: Report,
    /// Whether no figure has been rounded to a decimal.
    pub exact: bool,
    /// How the input was read, and how far the comparison can be relied on.
    pub notes: Vec<String>,
}

/// One link added or dropped.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
#[schemars(rename = "LinkChange")]
pub struct LinkChange<Value = Fraction> {
    /// `add` or `drop`.
    pub action: &'static str,
    /// The firm that is seen.
    pub leader: usize,
    /// The firm that sees it.
    pub follower: usize,
    /// `regular`, `irregular`, `corner` or `cycle`. Only the first counts.
    pub status: &'static str,
    /// Which deviations from the new figures are known not to pay, if large ones were looked for.
    pub scope: Option<Scope>,
    /// What is wrong, unless it is regular.
    pub reason: Option<String>,
    /// Whether the link's two ends would make the change.
    pub upsets: bool,
    /// The new figures less the old, if there are any.
    pub difference: Option<Difference<Value>>,
}

/// How much each figure rises.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
#[schemars(rename = "Difference")]
pub struct Difference<Value = Fraction> {
    /// By firm.
    pub profits: Vec<Value>,
    /// By firm.
    pub quantities: Vec<Value>,
    /// The price.
    pub price: Value,
    /// The consumers' surplus.
    pub consumer_surplus: Value,
    /// That and all the profits.
    pub welfare: Value,
}

/// The figures that two answers are compared by, which have the fields of their difference.
type Figures = Difference<Amount>;

impl SolveRequest {
    /// Finds who gains from each link that could be added or dropped.
    pub fn links_report(&self) -> Result<LinksReport, InputError> {
        let case = self.case()?;
        let (now, changes) = if case.is_symbolic { in_letters(&case)? } else { in_numbers(&case)? };
        let mut notes = now.notes.clone();
        let are_like = case.market.is_symmetric() && !case.is_symbolic;
        let is_local = |change: &LinkChange<Amount>| {
            change.scope.map_or(!are_like, |scope| scope == Scope::Local)
        };
        if now.scope == Some(Scope::Local)
            || changes.iter().any(|change| change.difference.is_some() && is_local(change))
        {
            notes.push(words::LOCAL_CHANGES.to_owned());
        }
        let differences = changes.iter().flat_map(|change| &change.difference);
        let mut amounts = differences.flat_map(|by| by.profits.iter().chain(&by.quantities));
        let is_judged = now.status == Status::Regular && !case.is_symbolic;
        Ok(LinksReport {
            pairwise_stable: is_judged.then(|| !changes.iter().any(|change| change.upsets)),
            exact: now.exact
                && (case.is_symbolic || amounts.all(|amount| amount.fraction().is_some())),
            changes,
            now,
            notes,
        })
    }
}

fn in_numbers(case: &Case) -> Result<(Report, Vec<LinkChange<Amount>>), InputError> {
    let solution = case.solution()?;
    let now = case.report(&solution, false);
    let (Some(play), Some(before)) = (&solution.play, Figures::of_report(&now)) else {
        return Ok((now, Vec::new()));
    };
    let changes = changes_from(&case.structure, &case.market, play).in_field("structure")?;
    let is_regular = now.status == Status::Regular;
    let changes = changes.iter().map(|change| LinkChange {
        scope: change.scope.map(Scope::from),
        upsets: change.upsets && is_regular,
        difference: change.play.as_ref().map(|then| Figures::of_play(then).minus(&before)),
        ..LinkChange::new(
            &case.structure,
            (change.leader, change.follower),
            change.added,
            Some(&change.effect),
        )
    });
    Ok((now, changes.collect()))
}

fn in_letters(case: &Case) -> Result<(Report, Vec<LinkChange<Amount>>), InputError> {
    let now = case.solve(false)?;
    let Some(before) = Figures::of_report(&now) else { return Ok((now, Vec::new())) };
    let changes = changes_in_letters(&case.structure, &case.market).in_field("structure")?;
    let changes = changes.iter().map(|change| LinkChange {
        difference: change.play.as_ref().ok().map(|then| Figures::of_play(then).minus(&before)),
        ..LinkChange::new(&case.structure, change.link, change.added, change.play.as_ref().err())
    });
    Ok((now, changes.collect()))
}

impl LinkChange<Amount> {
    /// Without any figures.
    fn new(
        structure: &Structure,
        (leader, follower): (usize, usize),
        is_added: bool,
        effect: Option<&Effect>,
    ) -> Self {
        let (status, reason) = match effect {
            None | Some(Effect::Regular(_)) => ("regular", None),
            Some(Effect::Cycle(cycle)) => {
                let names: Vec<_> = cycle.iter().map(|&firm| structure.name(firm)).collect();
                ("cycle", Some(format!("{} would be a cycle", names.join(">"))))
            }
            Some(Effect::Irregular(why)) => (
                "irregular",
                Some(format!("firm {} would have no single best choice", structure.name(why.firm))),
            ),
            Some(Effect::Corner(firms)) if firms.is_empty() => {
                ("corner", Some("no pure equilibrium was found".to_owned()))
            }
            Some(Effect::Corner(firms)) => (
                "corner",
                Some(format!(
                    "{} would be priced out",
                    words::firms(structure, firms.iter().copied())
                )),
            ),
        };
        let action = if is_added { "add" } else { "drop" };
        Self {
            action,
            leader: leader + 1,
            follower: follower + 1,
            status,
            scope: None,
            reason,
            upsets: false,
            difference: None,
        }
    }
}

impl Figures {
    fn of_play<Value>(play: &Play<Value>) -> Self
    where
        for<'a> &'a Value: Into<Amount>,
    {
        Self {
            profits: play.firms.iter().map(|firm| (&firm.profit).into()).collect(),
            quantities: play.firms.iter().map(|firm| (&firm.quantity).into()).collect(),
            price: (&play.price).into(),
            consumer_surplus: (&play.consumer_surplus).into(),
            welfare: (&play.welfare).into(),
        }
    }

    pub(super) fn of_report(report: &Report) -> Option<Self> {
        let firms = report.firms.as_ref()?;
        Some(Self {
            profits: firms.iter().map(|firm| firm.profit.clone()).collect(),
            quantities: firms.iter().map(|firm| firm.quantity.clone()).collect(),
            price: report.price.clone()?,
            consumer_surplus: report.consumer_surplus.clone()?,
            welfare: report.welfare.clone()?,
        })
    }

    pub(super) fn minus(&self, before: &Self) -> Self {
        let rises = |then: &[Amount], now: &[Amount]| {
            then.iter().zip(now).map(|(then, now)| then.minus(now)).collect()
        };
        Self {
            profits: rises(&self.profits, &before.profits),
            quantities: rises(&self.quantities, &before.quantities),
            price: self.price.minus(&before.price),
            consumer_surplus: self.consumer_surplus.minus(&before.consumer_surplus),
            welfare: self.welfare.minus(&before.welfare),
        }
    }
}
