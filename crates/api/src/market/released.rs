//! A market's answers in fractions alone, as release 0.1.0 has them. Each holds the full report, and
//! serialises as that.

use schemars::JsonSchema;
use serde::Serialize;

use super::{
    Amount, Checks, CornerOf, Difference, Formula, LinkChange, LinksReport, Member, Report,
    Setting, SolveRequest, Status, Step,
};
use crate::{Fraction, InputError};

/// The market without the firms that cannot produce.
pub type Corner = CornerOf<SolveResult>;

/// An answer that the formulas give. If they do not hold, its status is `Corner` and only its `report`
/// has figures.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
#[serde(transparent)]
#[allow(missing_docs, reason = "the report documents these fields")]
pub struct SolveResult {
    /// The whole answer.
    pub report: Report,
    #[serde(skip)]
    pub format: &'static str,
    #[serde(skip)]
    pub version: u32,
    #[serde(skip)]
    pub market: Setting,
    #[serde(skip)]
    pub status: Status,
    #[serde(skip)]
    pub reason: Option<String>,
    #[serde(skip)]
    pub culprits: Vec<usize>,
    #[serde(skip)]
    pub price: Option<Fraction>,
    #[serde(skip)]
    pub total_output: Option<Fraction>,
    #[serde(skip)]
    pub consumer_surplus: Option<Fraction>,
    #[serde(skip)]
    pub welfare: Option<Fraction>,
    #[serde(skip)]
    pub firms: Option<Vec<Firm>>,
    #[serde(skip)]
    pub corner: Option<Corner>,
    #[serde(skip)]
    pub checks: Checks,
    #[serde(skip)]
    pub steps: Option<Vec<Step>>,
}

/// A firm in an equilibrium that the formulas give.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the firm's report documents these fields")]
pub struct Firm {
    pub quantity: Fraction,
    pub profit: Fraction,
    pub weight: Fraction,
    pub reaction: Formula,
    pub forecasts: Vec<usize>,
    pub strategy: Formula,
}

/// What each change of one link would do. Only its `report` has a difference that is not in fractions.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
#[serde(transparent)]
#[allow(missing_docs, reason = "the report documents these fields")]
pub struct LinksResult {
    /// The whole answer.
    pub report: LinksReport,
    #[serde(skip)]
    pub pairwise_stable: Option<bool>,
    #[serde(skip)]
    pub changes: Vec<LinkChange>,
    #[serde(skip)]
    pub now: SolveResult,
}

impl SolveRequest {
    /// Like [`report`](Self::report), in fractions.
    pub fn run(&self) -> Result<SolveResult, InputError> {
        self.report()?.try_into()
    }

    /// Like [`links_report`](Self::links_report), in fractions.
    pub fn links(&self) -> Result<LinksResult, InputError> {
        let report = self.links_report()?;
        Ok(LinksResult {
            pairwise_stable: report.pairwise_stable,
            changes: report.changes.iter().map(change).collect(),
            now: report.now.clone().try_into()?,
            report,
        })
    }
}

impl TryFrom<Report> for SolveResult {
    type Error = InputError;

    fn try_from(report: Report) -> Result<Self, InputError> {
        let market = setting(&report.market).ok_or_else(|| {
            InputError::new("symbolic", "an answer in letters comes only as a report")
        })?;
        let firms = firms(&report).filter(|_| report.status == Status::Regular);
        let figure =
            |amount: &Option<Amount>| fraction(amount.as_ref().filter(|_| firms.is_some())?);
        let corner = |corner: &CornerOf<Report>| {
            let remainder = corner
                .remainder
                .clone()
                .map(|rest| Self::try_from(*rest))
                .transpose()?
                .map(Box::new);
            Ok(Corner {
                dropped: corner.dropped.clone(),
                priced_out: corner.priced_out.clone(),
                remainder,
            })
        };
        let is_beyond_formulas = report.status == Status::Regular && firms.is_none();
        Ok(Self {
            format: report.format,
            version: report.version,
            market,
            status: if is_beyond_formulas { Status::Corner } else { report.status },
            reason: report
                .reason
                .clone()
                .or_else(|| is_beyond_formulas.then(|| report.remarks.join(" "))),
            culprits: report.culprits.clone(),
            price: figure(&report.price),
            total_output: figure(&report.total_output),
            consumer_surplus: figure(&report.consumer_surplus),
            welfare: figure(&report.welfare),
            firms,
            corner: report.corner.as_ref().map(corner).transpose()?,
            checks: report.checks.clone(),
            steps: report.steps.as_ref().and_then(|steps| steps.iter().map(step).collect()),
            report,
        })
    }
}

fn fraction(amount: &Amount) -> Option<Fraction> {
    amount.fraction().map(Fraction::from)
}

fn formula(formula: &Formula<Amount>) -> Option<Formula> {
    let terms = formula.terms.iter().map(|(&firm, slope)| Some((firm, fraction(slope)?)));
    Some(Formula { constant: fraction(&formula.constant)?, terms: terms.collect::<Option<_>>()? })
}

fn setting(setting: &Setting<Amount>) -> Option<Setting> {
    let member = |Member { number, name, cost, fixed, sees }: &Member<Amount>| {
        Some(Member {
            number: *number,
            name: name.clone(),
            cost: fraction(cost)?,
            fixed: fraction(fixed)?,
            sees: sees.clone(),
        })
    };
    Some(Setting {
        links: setting.links.clone(),
        demand: [fraction(&setting.demand[0])?, fraction(&setting.demand[1])?],
        substitution: fraction(&setting.substitution)?,
        compete: setting.compete,
        members: setting.members.iter().map(member).collect::<Option<_>>()?,
        notation: setting.notation,
    })
}

fn firms(report: &Report) -> Option<Vec<Firm>> {
    let all = report.firms.as_ref()?.iter().map(|firm| {
        Some(Firm {
            quantity: fraction(&firm.quantity)?,
            profit: fraction(&firm.profit)?,
            weight: fraction(firm.weight.as_ref()?)?,
            reaction: formula(firm.reaction.as_ref()?)?,
            forecasts: firm.forecasts.clone(),
            strategy: formula(firm.strategy.as_ref()?)?,
        })
    });
    all.collect()
}

fn step(step: &Step<Amount>) -> Option<Step> {
    Some(Step {
        firm: step.firm,
        replies: step
            .replies
            .iter()
            .map(|(&firm, reply)| Some((firm, formula(reply)?)))
            .collect::<Option<_>>()?,
        margin: formula(&step.margin)?,
        marginal_profit: formula(&step.marginal_profit)?,
        reaction: step.reaction.as_ref().and_then(formula),
    })
}

fn change(change: &LinkChange<Amount>) -> LinkChange {
    let LinkChange { action, leader, follower, status, upsets, scope, .. } = *change;
    let all = |amounts: &[Amount]| amounts.iter().map(fraction).collect::<Option<_>>();
    let difference = change.difference.as_ref().filter(|_| status == "regular").and_then(|by| {
        Some(Difference {
            profits: all(&by.profits)?,
            quantities: all(&by.quantities)?,
            price: fraction(&by.price)?,
            consumer_surplus: fraction(&by.consumer_surplus)?,
            welfare: fraction(&by.welfare)?,
        })
    });
    LinkChange {
        action,
        leader,
        follower,
        status,
        scope,
        reason: change.reason.clone(),
        upsets,
        difference,
    }
}
