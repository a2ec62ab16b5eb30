//! The equilibrium of a regular structure, as figures and as functions.

use kinkou_algebra::Rational;

use super::Affine;
use crate::Outcome;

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
