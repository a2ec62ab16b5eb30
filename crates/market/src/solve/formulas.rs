//! Solves a market by both methods as if a quantity could be negative, and compares them.

use super::{Checks, Equilibrium, Payoffs, Slopes, Step, Stop, reaction};
use crate::{Error, Irregularity, Market, Outcome, Play, Structure};

/// What the formulas give. They rule out only small deviations.
pub(crate) struct Formulas {
    /// One point in both of its shapes, or why there is none.
    pub point: Result<(Equilibrium, Play), Irregularity>,
    pub steps: Vec<Step>,
    pub checks: Checks,
}

impl Formulas {
    pub fn of(structure: &Structure, market: &Market) -> Result<Self, Error> {
        let payoffs = Payoffs::of(market);
        let mut steps = Vec::new();
        let no_point = || Stop::no_unique_point(structure);
        let by_strategies = Stop::separate(Slopes::of(structure, &payoffs).and_then(|slopes| {
            let choices = payoffs.choices(&slopes.weights, |_| None).ok_or_else(no_point)?;
            Ok((slopes, choices))
        }))?;
        let by_reactions = Stop::separate(reaction::derive(structure, &payoffs, &mut steps))?;
        steps.iter_mut().for_each(|step| restate(step, &payoffs));
        let (slopes, choices, reactions) = match (by_strategies, by_reactions) {
            (Ok((slopes, choices)), Ok(reactions)) => (slopes, choices, reactions),
            (by_strategies, by_reactions) => {
                let by_reactions = match by_reactions {
                    Ok(all) => Stop::separate(reaction::fixed_point(&all).ok_or_else(no_point))?,
                    Err(why) => Err(why),
                };
                let flaws =
                    [by_strategies.as_ref().err().copied(), by_reactions.as_ref().err().copied()];
                let checks = Checks {
                    forms_agree: flaws[0] == flaws[1],
                    first_order: None,
                    by_strategies: by_strategies.ok().map(|(_, all)| payoffs.quantities(&all)),
                    by_reactions: by_reactions.ok().map(|all| payoffs.quantities(&all)),
                    best_replies: None,
                };
                let why = flaws[0].or(flaws[1]).expect("one of the forms stopped");
                return Ok(Self { point: Err(why), steps, checks });
            }
        };
        let mut play = payoffs.play(&choices);
        let strategies = slopes.strategies(&choices);
        let mut found = Equilibrium {
            outcome: Outcome::of(&play),
            reactions,
            strategies,
            weights: slopes.weights,
        };
        let checks = Checks::of(structure, &payoffs, &found);
        for (firm, part) in play.firms.iter_mut().enumerate() {
            payoffs.restate(&mut found.reactions[firm], Some(firm));
            payoffs.restate(&mut found.strategies[firm], Some(firm));
            part.weight = Some((&found.weights[firm]).into());
            part.reaction = Some((&found.reactions[firm]).into());
            part.strategy = Some((&found.strategies[firm]).into());
        }
        Ok(Self { point: Ok((found, play)), steps, checks })
    }
}

fn restate(step: &mut Step, payoffs: &Payoffs<'_>) {
    step.replies.iter_mut().for_each(|(firm, reply)| payoffs.restate(reply, Some(*firm)));
    payoffs.restate(&mut step.margin, None);
    payoffs.restate(&mut step.marginal_profit, None);
    step.reaction.iter_mut().for_each(|reaction| payoffs.restate(reaction, Some(step.firm)));
}
