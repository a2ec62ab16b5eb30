//! Looks for an equilibrium against deviations of any size, where no quantity is below zero.
//!
//! Firms that stand in layers and choose quantities of substitutes are solved by backward
//! [`induction`]. Any other market needs an assumption about what firms do off the path. There
//! [`guesses`] tries sets of producers, and [`deviation`] tests each of them.

mod curve;
mod deviation;
mod envelope;
mod findings;
mod guesses;
mod induction;
mod layer;
mod profile;
mod reply;

pub(crate) use findings::Found;
pub use findings::{Deviation, Findings, Gap, Method, Scope, Several};

use kinkou_algebra::Rational;

use crate::{Error, Market, Play, Structure};

/// `formulas` has the figures that the formulas give.
pub(crate) fn search(
    structure: &Structure,
    market: &Market,
    formulas: &Play,
) -> Result<Found, Error> {
    let is_inductive = !market.is_in_prices() && market.substitution > Rational::ZERO;
    let Some(layers) = structure.layers().filter(|_| is_inductive) else {
        return guesses::search(structure, market, formulas);
    };
    // With equal costs, every later firm makes a share of whatever room is left above the cost. So the
    // replies have no kink until nobody earns anything.
    if market.is_plain() && market.has_equal_costs() && formulas.failing().is_empty() {
        return Ok(Found::by(Method::BackwardInduction, Some(formulas.clone())));
    }
    match induction::solve(&layers, market, formulas) {
        Err(Error::TooManyPieces) if market.is_plain() => {
            let mut found = Found::untested(formulas);
            found.findings.is_beyond_limit = true;
            Ok(found)
        }
        found => found,
    }
}
