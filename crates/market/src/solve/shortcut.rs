//! Finds just the formulas' figures, without reaction functions, strategies or checks.
//!
//! For one good the weights come from the leverages, in machine integers. If those overflow, or the
//! goods differ, they come from the strategies' slopes, in fractions.

use kinkou_algebra::Rational;

use super::{Payoffs, Slopes, Stop};
use crate::leverage::leverages;
use crate::{Error, Irregularity, Market, Play, Structure};

/// The figures, or why the structure is irregular. Its quantities may be negative.
pub(crate) fn figures(
    structure: &Structure,
    market: &Market,
) -> Result<Result<Play, Irregularity>, Error> {
    let payoffs = Payoffs::of(market);
    let weight = |leverage: i128| Rational::ONE / Rational::from(leverage);
    let weights = match payoffs.rivalry.is_one().then(|| leverages(structure)) {
        Some(Ok(found)) => {
            found.map(|all| all.into_iter().map(weight).collect()).map_err(Stop::Irregular)
        }
        _ => Slopes::of(structure, &payoffs).map(|slopes| slopes.weights),
    };
    Stop::separate(weights.and_then(|weights: Vec<_>| {
        let choices = payoffs.choices(&weights, |_| None);
        Ok(payoffs.play(&choices.ok_or_else(|| Stop::no_unique_point(structure))?))
    }))
}
