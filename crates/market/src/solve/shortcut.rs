//! Finds just the outcome of a market, without reaction functions, strategies or checks.
//!
//! The weights come from the leverages, in machine integers. If those overflow, they come from the
//! strategies' slopes, in fractions.

use kinkou_algebra::Rational;

use super::{Slopes, Stop};
use crate::leverage::{Overflow, leverages};
use crate::{Error, Irregularity, Market, Outcome, Structure};

/// The outcome, or why the structure is irregular. Its quantities may be negative.
pub(crate) fn outcome(
    structure: &Structure,
    market: &Market,
) -> Result<Result<Outcome, Irregularity>, Error> {
    let weight = |leverage: i128| Rational::ONE / Rational::from(leverage);
    let weights = match leverages(structure) {
        Ok(found) => found.map(|all| all.into_iter().map(weight).collect()),
        Err(Overflow) => Stop::separate(Slopes::of(structure))?.map(|slopes| slopes.weights),
    };
    Ok(weights.map(|weights: Vec<_>| market.outcome(&weights)))
}
