//! Solves a market in two independent ways, and checks the answer.

mod affine;
mod check;
mod corner;
mod reaction;
mod strategy;

pub use affine::Affine;
pub use check::Checks;
pub use corner::{Corner, Remainder};
use kinkou_algebra::{Rational, bits};
pub use reaction::Step;
pub(crate) use strategy::Slopes;

use crate::leverage::{Overflow, leverages};
use crate::{Error, Market, Outcome, Structure};

/// The longest fraction that a solve will work with. No structure is known to come near it.
pub(crate) const MAX_DIGITS: usize = 2000;

/// An answer, how it was reached, and how it was checked.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The equilibrium, or why there is no ordinary one.
    pub answer: Answer,
    /// The derivation of the reaction functions, followers first, as far as it goes.
    pub steps: Vec<Step>,
    /// The checks, which for a corner are those of the formula that led to it.
    pub checks: Checks,
}

/// The three kinds of answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// Every firm has a best quantity, and none is negative.
    Regular(Box<Equilibrium>),
    /// Some firm has no single best quantity.
    Irregular(Irregularity),
    /// The formula gives some firm a negative quantity.
    Corner(Box<Corner>),
}

/// An equilibrium in both of its forms.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Equilibrium {
    /// Quantities, price and profits.
    pub outcome: Outcome,
    /// By firm: its best quantity, given those of all the firms that do not follow it.
    pub reactions: Vec<Affine>,
    /// By firm: its quantity, given only those that it sees.
    pub strategies: Vec<Affine>,
    /// By firm: how far the total moves when its quantity moves by one.
    pub weights: Vec<Rational>,
}

/// The first firm, taking followers first, that has no single best quantity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Irregularity {
    /// That firm.
    pub firm: usize,
    /// Why not.
    pub flaw: Flaw,
}

/// Why a firm has no single best quantity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// Its followers have no unique joint reply.
    NoUniqueReply,
    /// Its followers undo more than it adds, so its profit is convex. They can never undo exactly
    /// what it adds, because `1/w` is a whole number.
    Convex,
}

/// Why one of the two forms got no further.
#[derive(Debug)]
pub(crate) enum Stop {
    Irregular(Irregularity),
    TooLong,
}

impl Stop {
    /// Profit is strictly concave if more of a firm's quantity lowers the price.
    fn unless_concave(firm: usize, price_drop: &Rational) -> Result<(), Self> {
        if *price_drop > Rational::ZERO {
            Ok(())
        } else {
            Err(Self::Irregular(Irregularity { firm, flaw: Flaw::Convex }))
        }
    }

    fn no_unique_reply(firm: usize) -> Self {
        Self::Irregular(Irregularity { firm, flaw: Flaw::NoUniqueReply })
    }

    fn if_too_long<'a>(numbers: impl IntoIterator<Item = &'a Rational>) -> Result<(), Self> {
        let most = (MAX_DIGITS as f64 * 10f64.log2()) as usize;
        if numbers.into_iter().any(|number| bits(number) > most) {
            Err(Self::TooLong)
        } else {
            Ok(())
        }
    }

    /// An irregular structure is an answer, but a fraction that is too long is an error.
    pub fn sort<T>(result: Result<T, Self>) -> Result<Result<T, Irregularity>, Error> {
        match result {
            Ok(found) => Ok(Ok(found)),
            Err(Self::Irregular(why)) => Ok(Err(why)),
            Err(Self::TooLong) => Err(Error::TooLong),
        }
    }
}

/// Finds the equilibrium, or says why there is no ordinary one.
pub fn solve(structure: &Structure, market: &Market) -> Result<Solution, Error> {
    market.check(structure)?;
    let mut steps = Vec::new();
    let slopes = Stop::sort(Slopes::of(structure))?;
    let reactions = Stop::sort(reaction::derive(structure, market, &mut steps))?;
    let (slopes, reactions) = match (slopes, reactions) {
        (Ok(slopes), Ok(reactions)) => (slopes, reactions),
        (slopes, reactions) => {
            let flaws = [slopes.as_ref().err().copied(), reactions.as_ref().err().copied()];
            let checks = Checks {
                forms_agree: flaws[0] == flaws[1],
                first_order: None,
                by_strategies: slopes.ok().map(|found| market.outcome(&found.weights).quantities),
                by_reactions: reactions.ok().and_then(|found| reaction::meeting_point(&found)),
            };
            let why = flaws[0].or(flaws[1]).expect("one of the forms stopped");
            return Ok(Solution { answer: Answer::Irregular(why), steps, checks });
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
    Ok(Solution { answer, steps, checks })
}

/// The outcome alone, quickly and unchecked. Its quantities may be negative.
pub(crate) fn outcome(
    structure: &Structure,
    market: &Market,
) -> Result<Result<Outcome, Irregularity>, Error> {
    let weight = |leverage: i128| Rational::ONE / Rational::from(leverage);
    let weights = match leverages(structure) {
        Ok(found) => found.map(|all| all.into_iter().map(weight).collect()),
        Err(Overflow) => Stop::sort(Slopes::of(structure))?.map(|slopes| slopes.weights),
    };
    Ok(weights.map(|weights: Vec<_>| market.outcome(&weights)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fraction_past_the_limit_is_an_error() {
        let power = |digits| Rational::from(kinkou_algebra::Integer::from(10).pow(digits));
        assert_eq!(Stop::sort(Stop::if_too_long([&power(MAX_DIGITS - 1)])), Ok(Ok(())));
        assert_eq!(Stop::sort(Stop::if_too_long([&power(MAX_DIGITS + 1)])), Err(Error::TooLong));
    }
}
