//! A straight-line function of the firms' quantities, or of their prices if they compete in those.

use kinkou_algebra::{Rational, sum};

use crate::Rule;

/// A constant, plus a multiple of each firm's quantity.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Affine {
    /// The value when every quantity is zero.
    pub constant: Rational,
    /// The coefficient of each firm's quantity.
    pub slopes: Vec<Rational>,
}

impl Affine {
    /// The firms that it depends on, and its slope in each.
    pub fn terms(&self) -> impl Iterator<Item = (usize, &Rational)> {
        self.slopes.iter().enumerate().filter(|(_, slope)| !slope.is_zero())
    }

    /// Its value at these quantities.
    pub fn at(&self, quantities: &[Rational]) -> Rational {
        &self.constant + self.change(quantities)
    }

    /// How far it moves when the quantities move by so much.
    pub(crate) fn change(&self, moves: &[Rational]) -> Rational {
        let moved = self.terms().filter(|&(firm, _)| !moves[firm].is_zero());
        sum(moved.map(|(firm, slope)| slope * &moves[firm]))
    }

    pub(super) fn divided_by(&self, divisor: &Rational) -> Self {
        let slopes = self.slopes.iter().map(|slope| slope / divisor).collect();
        Self { constant: &self.constant / divisor, slopes }
    }
}

impl From<&Affine> for Rule {
    fn from(function: &Affine) -> Self {
        let terms = function.terms().map(|(firm, slope)| (firm, slope.into())).collect();
        Self { constant: (&function.constant).into(), terms }
    }
}
