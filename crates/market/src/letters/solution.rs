//! Solves a market in letters.
//!
//! Every choice is linear in `a` and the costs, and `b` only scales the quantities. So the market is
//! solved and checked once for each of those letters, with that one at 1 and the rest at 0.

use kinkou_algebra::{Rational, Real};
use rayon::prelude::*;

use super::Expression;
use crate::links::pairs;
use crate::solve::{Formulas, figures};
use crate::{
    Affine, Checks, Effect, Error, FirmOutcome, Irregularity, Market, Play, Rule, Scope, Step,
    Structure,
};

/// The formulas' answer for any `a`, `b` and costs.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct InLetters {
    /// The figures and functions, unless the structure is irregular.
    pub play: Result<Play<Expression>, Irregularity>,
    /// It holds only where each of these is more than zero.
    pub conditions: Vec<Expression>,
    /// Whether those conditions rule out large deviations too.
    pub scope: Scope,
    /// The derivation of the reaction functions.
    pub steps: Vec<Step<Rule<Expression>>>,
    /// The checks of all the letters together.
    pub checks: Checks,
}

/// One link added or dropped.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ChangeInLetters {
    /// The firm that would be seen, and the one that would see it.
    pub link: (usize, usize),
    /// Whether the link is a new one.
    pub added: bool,
    /// The new figures, or the cycle or irregularity that comes of it.
    pub play: Result<Play<Expression>, Effect>,
}

/// The market with `a` at 1, and then with each cost at 1.
fn unit_markets(market: &Market) -> Vec<Market> {
    let firms = market.costs.len();
    let unit = |letter: usize| Market {
        a: u8::from(letter == 0).into(),
        costs: (1..=firms).map(|firm| u8::from(letter == firm).into()).collect(),
        substitution: market.substitution.clone(),
        competition: market.competition,
        ..Market::standard(firms)
    };
    (0..=firms).map(unit).collect()
}

/// Takes only the fixed costs, the goods and the kind of competition from `market`.
pub fn solve_in_letters(structure: &Structure, market: &Market) -> Result<InLetters, Error> {
    market.check(structure)?;
    let solve = |unit: &Market| Formulas::of(structure, unit);
    let all = unit_markets(market).par_iter().map(solve).collect::<Result<Vec<_>, _>>()?;
    // The power of `b` in a choice, and in the margin that it is multiplied by.
    let (choice, margin) = if market.is_in_prices() { (0, -1) } else { (-1, 0) };
    let step = |place: usize| {
        let of = |pick: &dyn Fn(&Step) -> Option<&Affine>, b_power| {
            let functions: Option<Vec<_>> =
                all.iter().map(|unit| pick(&unit.steps[place])).collect();
            functions.map(|functions| rule(&functions, b_power, choice))
        };
        let first = &all[0].steps[place];
        let reply = |nth: usize| {
            Some((first.replies[nth].0, of(&|step| Some(&step.replies[nth].1), choice)?))
        };
        Some(Step {
            firm: first.firm,
            replies: (0..first.replies.len()).filter_map(reply).collect(),
            margin: of(&|step| Some(&step.margin), margin)?,
            marginal_profit: of(&|step| Some(&step.marginal_profit), margin)?,
            reaction: of(&|step| step.reaction.as_ref(), choice),
        })
    };
    let points: Result<Vec<_>, _> =
        all.iter().map(|unit| unit.point.as_ref().map_err(|why| *why)).collect();
    let play = points.map(|points| {
        let mut play = combined(market, &Vec::from_iter(points.iter().map(|(_, play)| play)));
        for (firm, part) in play.firms.iter_mut().enumerate() {
            let reactions: Vec<_> = points.iter().map(|(unit, _)| &unit.reactions[firm]).collect();
            let strategies: Vec<_> =
                points.iter().map(|(unit, _)| &unit.strategies[firm]).collect();
            part.weight = Some(points[0].0.weights[firm].clone().into());
            part.reaction = Some(rule(&reactions, choice, choice));
            part.strategy = Some(rule(&strategies, choice, choice));
        }
        play
    });
    let conditions = play.as_ref().map(|play| conditions(market, play)).unwrap_or_default();
    // Profit is concave if nobody responds, or if one follower only stops at zero.
    let is_concave = structure.links().next().is_none()
        || structure.firms() == 2 && market.fixed_costs.iter().all(Rational::is_zero);
    let is_global = is_concave && !market.is_in_prices() && market.substitution >= Rational::ZERO;
    Ok(InLetters {
        play,
        conditions,
        scope: if is_global { Scope::Global } else { Scope::Local },
        steps: (0..all[0].steps.len()).filter_map(step).collect(),
        checks: all.iter().fold(all[0].checks.clone(), |so_far, unit| so_far.and(&unit.checks)),
    })
}

/// Every link that could be dropped, then every one that could be added.
pub fn changes_in_letters(
    structure: &Structure,
    market: &Market,
) -> Result<Vec<ChangeInLetters>, Error> {
    market.check(structure)?;
    let units = unit_markets(market);
    let change = |link @ (leader, follower): (usize, usize)| {
        let play = match structure.cycle_closed_by(leader, follower) {
            Some(cycle) => Err(Effect::Cycle(cycle)),
            None => {
                let changed = structure.toggled(leader, follower);
                let plays = units
                    .iter()
                    .map(|unit| figures(&changed, unit))
                    .collect::<Result<Result<Vec<_>, _>, _>>()?;
                plays
                    .map(|plays| combined(market, &Vec::from_iter(&plays)))
                    .map_err(Effect::Irregular)
            }
        };
        Ok(ChangeInLetters { link, added: !structure.has_link(leader, follower), play })
    };
    pairs(structure).into_par_iter().map(change).collect()
}

/// One function from its value for each letter. The powers of `b` are those of its value and of a choice.
fn rule(units: &[&Affine], b_power: i8, choice: i8) -> Rule<Expression> {
    let term = |(firm, slope): (usize, &Rational)| {
        (firm, Expression::multiple(slope.clone(), b_power - choice))
    };
    Rule {
        constant: Expression::linear(
            units.iter().map(|unit| unit.constant.clone()).collect(),
            b_power,
        ),
        terms: units[0].terms().map(term).collect(),
    }
}

/// The figures from their values for each letter.
fn combined(market: &Market, units: &[&Play]) -> Play<Expression> {
    let linear = |of: &dyn Fn(&Play) -> Real, b_power| {
        Expression::linear(units.iter().map(|unit| of(unit).nearly()).collect(), b_power)
    };
    let substitution = Real::from(&market.substitution);
    let price = |own: &dyn Fn(&Play) -> Real| {
        let drop = |unit: &&Play| own(unit) + &substitution * (&unit.total_output - own(unit));
        let mut multiples: Vec<_> = units.iter().map(|unit| -drop(unit).nearly()).collect();
        multiples[0] += Rational::ONE;
        Expression::linear(multiples, 0)
    };
    let part = |firm: usize| {
        let quantity = linear(&|unit| unit.firms[firm].quantity.clone(), -1);
        // The margin is a fixed multiple of the quantity, so profit is that multiple of its square.
        let sample =
            units.iter().map(|unit| &unit.firms[firm]).find(|part| !part.quantity.is_zero());
        let multiple =
            sample.map(|part| (&part.profit / (&part.quantity * &part.quantity)).nearly());
        let profit = quantity
            .squared(&multiple.unwrap_or_default())
            .minus(&market.fixed_costs[firm].clone().into());
        let price = price(&|unit| unit.firms[firm].quantity.clone());
        FirmOutcome { quantity, price, profit, weight: None, reaction: None, strategy: None }
    };
    let firms: Vec<_> = (0..market.costs.len()).map(part).collect();
    let total_output = linear(&|unit| unit.total_output.clone(), -1);
    let shared = &market.substitution / Rational::from(2);
    let own = (Rational::ONE - &market.substitution) / Rational::from(2);
    let consumer_surplus = firms
        .iter()
        .fold(total_output.squared(&shared), |sum, firm| sum.plus(&firm.quantity.squared(&own)));
    Play {
        price: price(&|unit| &unit.total_output / Real::from(Rational::from(firms.len()))),
        welfare: firms.iter().fold(consumer_surplus.clone(), |sum, firm| sum.plus(&firm.profit)),
        firms,
        total_output,
        consumer_surplus,
    }
}

/// Demand slopes down, every firm makes something, and it covers any fixed cost.
fn conditions(market: &Market, play: &Play<Expression>) -> Vec<Expression> {
    let positive = play.firms.iter().map(|firm| firm.quantity.bare());
    let covered = play.firms.iter().zip(&market.fixed_costs).filter(|(_, cost)| !cost.is_zero());
    std::iter::once(Expression::b())
        .chain(positive)
        .chain(covered.map(|(firm, _)| firm.profit.clone()))
        .collect()
}
