//! Looks for an equilibrium against deviations of any size, where no quantity is below zero.
//!
//! Firms that stand in layers and choose quantities of substitutes are solved by backward
//! [`induction`], and so is a [`duopoly`] in their prices. Any other market needs an assumption about what firms do off the path. There
//! [`guesses`] tries sets of producers, and [`deviation`] tests each of them.

mod curve;
mod deviation;
mod duopoly;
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
    let layers = match structure.layers().filter(|_| market.substitution > Rational::ZERO) {
        Some(layers) if !market.is_in_prices() => layers,
        Some(layers) if layers.len() == 2 && structure.firms() == 2 => {
            return Ok(duopoly::solve([layers[0][0], layers[1][0]], market, formulas));
        }
        _ => return guesses::search(structure, market, formulas),
    };
    // With equal costs, every later firm makes a share of whatever room is left above the cost. So the
    // replies have no kink until nobody earns anything.
    if market.is_symmetric() && formulas.failing().is_empty() {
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
