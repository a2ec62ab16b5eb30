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
    /// Each firm's reaction function: its best quantity, given those of all the firms that do not
    /// follow it.
    pub reactions: Vec<Affine>,
    /// Each firm's strategy: its quantity, given only those that it sees.
    pub strategies: Vec<Affine>,
    /// Each firm's weight: how far the total moves when its quantity moves by one.
    pub weights: Vec<Rational>,
}
