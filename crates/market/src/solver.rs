//! Solves a market: first by the formulas, and then against deviations of any size.

use kinkou_algebra::{Rational, Real};

use crate::search::{Found, search};
use crate::solve::{Formulas, Payoffs, figures};
use crate::{Answer, Corner, Error, KeptOut, Market, Play, Remainder, Solution, Structure};

/// Finds the equilibrium, or says why there is none.
pub fn solve(structure: &Structure, market: &Market) -> Result<Solution, Error> {
    market.check(structure)?;
    solve_with(structure, market, |formulas| search(structure, market, formulas))
}

fn solve_with(
    structure: &Structure,
    market: &Market,
    search: impl FnOnce(&Play) -> Result<Found, Error>,
) -> Result<Solution, Error> {
    let Formulas { point, steps, mut checks } = Formulas::of(structure, market)?;
    let (answer, found) = match point {
        Err(why) => (Answer::Irregular(why), Found::default()),
        Ok((equilibrium, formulas)) => {
            let mut found = search(&formulas)?;
            checks.best_replies = found.best_replies;
            if found.confirms(&formulas) {
                found.play = Some(formulas);
                (Answer::Regular(Box::new(equilibrium)), found)
            } else {
                let corner = Corner::new(structure, market, &formulas, found.play.as_ref())?;
                if let Some(rest) = &corner.remainder {
                    checks = checks.and(&rest.solution.checks);
                }
                (Answer::Corner(Box::new(corner)), found)
            }
        }
    };
    let scope = found.scope().filter(|_| checks.passed());
    let kept_out =
        found.play.as_ref().map(|play| kept_out(structure, market, play)).unwrap_or_default();
    Ok(Solution {
        answer,
        steps,
        checks,
        scope,
        play: found.play,
        findings: found.findings,
        kept_out,
    })
}

/// Tells deterrence from a blockade by solving the market without the firms that make nothing.
fn kept_out(structure: &Structure, market: &Market, play: &Play) -> Vec<KeptOut> {
    let idle = play.idle();
    let active = play.firms_where(|firm| !firm.quantity.is_zero());
    // If the smaller market has no answer, nothing shows deterrence, and the firms count as blockaded.
    let alone = || {
        let structure = structure.among(&active);
        let market = market.among(&active);
        search(&structure, &market, &figures(&structure, &market).ok()?.ok()?).ok()?.play
    };
    let alone = (!idle.is_empty() && !active.is_empty()).then(alone).flatten();
    let b = Real::from(&market.b);
    let deterrers = |firm: usize| {
        let alone = alone.as_ref()?;
        let room = Real::from(&market.a - &market.costs[firm])
            - &b * Real::from(&market.substitution) * &alone.total_output;
        // It would earn the square of that room over four times this.
        let steepness = match market.is_in_prices() {
            true => {
                Rational::ONE
                    / Payoffs::among(market, |other| other == firm || active.contains(&other)).slope
            }
            false => market.b.clone(),
        };
        let least_room =
            Real::from(Rational::from(4) * steepness * &market.fixed_costs[firm]).sqrt();
        let more = active
            .iter()
            .zip(&alone.firms)
            .filter(|(k, then)| play.firms[**k].quantity > then.quantity);
        Some(Vec::from_iter(more.map(|(&k, _)| k))).filter(|by| room > least_room && !by.is_empty())
    };
    let explained = |firm: usize| {
        let by = deterrers(firm);
        KeptOut { firm, is_deterred: by.is_some(), by: by.unwrap_or_else(|| active.clone()) }
    };
    idle.into_iter().map(explained).collect()
}

impl Corner {
    fn new(
        structure: &Structure,
        market: &Market,
        formulas: &Play,
        play: Option<&Play>,
    ) -> Result<Self, Error> {
        let negative = formulas.firms_where(|firm| firm.quantity.sign().is_lt());
        let mut dropped = play.filter(|_| negative.is_empty()).map(Play::idle).unwrap_or_default();
        let mut kept =
            Vec::from_iter((0..structure.firms()).filter(|firm| !dropped.contains(firm)));
        while !kept.is_empty()
            && let Ok(rest) = figures(&structure.among(&kept), &market.among(&kept))?
            && let failing = rest.failing()
            && !failing.is_empty()
        {
            let dearness = |firm: usize| (&market.costs[firm], &market.fixed_costs[firm]);
            let dearest = failing.iter().map(|&place| dearness(kept[place])).max();
            dropped.extend(kept.extract_if(.., |firm| Some(dearness(*firm)) == dearest));
        }
        let remainder = (!kept.is_empty() && !dropped.is_empty())
            .then(|| Remainder::new(structure.among(&kept), market.among(&kept)))
            .transpose()?;
        let price: Option<&Rational> = match remainder.as_ref().map(|rest| &rest.solution.answer) {
            Some(Answer::Regular(rest)) => Some(&rest.outcome.price),
            _ => None,
        };
        let would_enter = |firm: &usize| price.is_some_and(|price| market.costs[*firm] < *price);
        let priced_out = dropped.iter().copied().filter(would_enter).collect();
        Ok(Self { negative, failing: formulas.failing(), dropped, kept, remainder, priced_out })
    }
}

impl Remainder {
    /// It keeps to the formulas, which are local unless the search confirms them.
    fn new(structure: Structure, market: Market) -> Result<Self, Error> {
        let solution = solve_with(&structure, &market, |formulas| {
            let found = search(&structure, &market, formulas).ok();
            Ok(found
                .filter(|found| found.confirms(formulas))
                .unwrap_or_else(|| Found::untested(formulas)))
        })?;
        Ok(Self { structure, market, solution })
    }
}
