//! Says whether large deviations are ruled out as well as small ones.
//!
//! The formulas let a quantity go below zero, and no firm's can. So a large deviation may meet
//! another reply than the formula's: a follower may stop at zero, or make just enough to keep a
//! later firm out. With unequal costs that is not tested. With equal ones it is ruled out in two
//! cases.
//!
//! 1. The firms stand in layers. While the quantities so far leave the price above the cost, every
//!    later firm makes a positive share of the room that is left, as the formulas say. Once they do
//!    not, nobody earns anything.
//! 2. No quantity goes below zero, in fact or as any firm expects it, while
//!    one firm moves its own from `x` to anywhere between 0 and `2*x`. Outside that range the
//!    formulas give it a loss. This case assumes that the others keep to their strategies there too,
//!    stopping at zero. A firm `k` that stops `d` above its formula adds `w[k] * d` to the total,
//!    and its weight `w[k]` is positive, so that only makes the loss larger.

use kinkou_algebra::Rational;

use super::Equilibrium;
use crate::{Market, Structure};

/// Which deviations from an answer are known not to pay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// Those of any size.
    Global,
    /// Only small ones, so the answer may be no equilibrium.
    Local,
}

impl Scope {
    pub(super) fn of(structure: &Structure, market: &Market, found: &Equilibrium) -> Self {
        let is_global = market.has_equal_costs()
            && (structure.is_layered() || nobody_is_driven_out(structure, found));
        if is_global { Self::Global } else { Self::Local }
    }
}

/// The second case. Every quantity is linear in the deviation, so only the range's ends are tried.
fn nobody_is_driven_out(structure: &Structure, found: &Equilibrium) -> bool {
    let firms = structure.firms();
    let quantities = &found.outcome.quantities;
    let mut leaders_first = structure.followers_first();
    leaders_first.reverse();
    // How far each firm moves, if some moves are given and the other firms keep to their strategies.
    let play = |given: &dyn Fn(usize) -> Option<Rational>| {
        let mut moves = vec![Rational::ZERO; firms];
        for &firm in &leaders_first {
            moves[firm] = given(firm).unwrap_or_else(|| found.strategies[firm].change(&moves));
        }
        moves
    };
    // The deviation may go either way, so each move must fit in both directions.
    let fit = |moves: &[Rational]| {
        moves.iter().zip(quantities).all(|(by, quantity)| by <= quantity && -by <= *quantity)
    };
    (0..firms).all(|mover| {
        let actual = play(&|firm| (firm == mover).then(|| quantities[mover].clone()));
        let notices = |viewer: &usize| structure.seen_by(*viewer).any(|k| !actual[k].is_zero());
        let expected = |viewer: usize| {
            play(&|firm| structure.has_link(firm, viewer).then(|| actual[firm].clone()))
        };
        fit(&actual) && (0..firms).filter(notices).all(|viewer| fit(&expected(viewer)))
    })
}
