//! Finds an outcome from the leverages alone.

use kinkou_algebra::Rational;

use super::{Slopes, Stop};
use crate::leverage::{Overflow, leverages};
use crate::{Error, Irregularity, Market, Outcome, Structure};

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
