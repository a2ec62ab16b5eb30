//! Solves a market by both methods, compares them, and deals with corners.
//!
//! The formulas do not keep quantities from going below zero, and a firm whose cost is above the
//! price gets a negative one. That is a *corner*. The firms with the highest cost are then dropped,
//! over and over, until no quantity is negative, and the market of those that are left is solved in
//! turn.

use kinkou_algebra::Rational;

use super::{
    Answer, Checks, Corner, Equilibrium, Remainder, Scope, Slopes, Solution, Stop, outcome,
    reaction,
};
use crate::{Error, Market, Structure};

/// Finds the equilibrium, or says why there is no ordinary one.
pub fn solve(structure: &Structure, market: &Market) -> Result<Solution, Error> {
    market.check(structure)?;
    let mut steps = Vec::new();
    let slopes = Stop::separate(Slopes::of(structure))?;
    let reactions = Stop::separate(reaction::derive(structure, market, &mut steps))?;
    let (slopes, reactions) = match (slopes, reactions) {
        (Ok(slopes), Ok(reactions)) => (slopes, reactions),
        (slopes, reactions) => {
            let flaws = [slopes.as_ref().err().copied(), reactions.as_ref().err().copied()];
            let checks = Checks {
                forms_agree: flaws[0] == flaws[1],
                first_order: None,
                by_strategies: slopes.ok().map(|found| market.outcome(&found.weights).quantities),
                by_reactions: reactions.ok().and_then(|found| reaction::fixed_point(&found)),
            };
            let why = flaws[0].or(flaws[1]).expect("one of the forms stopped");
            return Ok(Solution { answer: Answer::Irregular(why), steps, checks, scope: None });
        }
    };
    let outcome = market.outcome(&slopes.weights);
    let strategies = slopes.strategies(&outcome.quantities);
    let found = Equilibrium { outcome, reactions, strategies, weights: slopes.weights };
    let mut checks = Checks::of(structure, market, &found);
    let answer = match found.outcome.negative()[..] {
        [] => Answer::Regular(Box::new(found)),
        ref negative => {
            let corner = Corner::new(structure, market, negative)?;
            checks = corner
                .remainder
                .as_ref()
                .map_or(checks.clone(), |rest| checks.and(&rest.solution.checks));
            Answer::Corner(Box::new(corner))
        }
    };
    let scope = match &answer {
        Answer::Regular(found) if checks.passed() => Some(Scope::of(structure, market, found)),
        _ => None,
    };
    Ok(Solution { answer, steps, checks, scope })
}

impl Corner {
    fn new(structure: &Structure, market: &Market, negative: &[usize]) -> Result<Self, Error> {
        let mut kept = Vec::from_iter(0..structure.firms());
        let mut dropped = Vec::new();
        while let Some(dearest) = kept.iter().map(|&firm| &market.costs[firm]).max() {
            dropped.extend(kept.extract_if(.., |firm| market.costs[*firm] == *dearest));
            let rest = outcome(&structure.among(&kept), &market.among(&kept))?;
            if !rest.is_ok_and(|rest| !rest.negative().is_empty()) {
                break;
            }
        }
        let remainder = (!kept.is_empty()).then(|| {
            let structure = structure.among(&kept);
            let market = market.among(&kept);
            solve(&structure, &market).map(|solution| Remainder { structure, market, solution })
        });
        let remainder = remainder.transpose()?;
        let price: Option<&Rational> = match remainder.as_ref().map(|rest| &rest.solution.answer) {
            Some(Answer::Regular(rest)) => Some(&rest.outcome.price),
            _ => None,
        };
        let would_enter = |firm: &usize| price.is_some_and(|price| market.costs[*firm] < *price);
        let priced_out = dropped.iter().copied().filter(would_enter).collect();
        Ok(Self { negative: negative.to_vec(), dropped, kept, remainder, priced_out })
    }
}
