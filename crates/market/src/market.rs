//! Demand, costs, and the outcome that follows from the firms' weights.
//!
//! The price is `P = a - b*Q`, where `Q` is the total quantity. Firm `k` makes `x[k]` at a cost of
//! `c[k]` a unit, for a profit of `(P - c[k]) * x[k]`. Its *weight* `w[k]` is how far `Q` moves
//! when `x[k]` moves by one, so its profit peaks where `P - c[k] = b * w[k] * x[k]`. Solving that
//! for each quantity, and putting their sum into the demand, gives
//!
//! ```text
//! P = (a + sum of c[k]/w[k]) / (1 + sum of 1/w[k])        x[k] = (P - c[k]) / (b * w[k])
//! ```

use kinkou_algebra::{Rational, sum};

use crate::{Error, Structure};

/// A price of `a - b*Q` for a total quantity `Q`, and each firm's cost per unit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Market {
    pub(crate) a: Rational,
    pub(crate) b: Rational,
    pub(crate) costs: Vec<Rational>,
}

/// The quantities that firms choose, and what comes of them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// Each firm's quantity.
    pub quantities: Vec<Rational>,
    /// Each firm's profit.
    pub profits: Vec<Rational>,
    /// The sum of the quantities.
    pub total_output: Rational,
    /// The price at which the total output sells.
    pub price: Rational,
    /// The area between demand and the price.
    pub consumer_surplus: Rational,
    /// Consumer surplus plus all the profits.
    pub welfare: Rational,
}

impl Market {
    /// Checks that demand slopes down.
    pub fn new(a: Rational, b: Rational, costs: Vec<Rational>) -> Result<Self, Error> {
        if b > Rational::ZERO { Ok(Self { a, b, costs }) } else { Err(Error::Slope(b.to_string())) }
    }

    /// A price of `1 - Q`, and no costs.
    pub fn standard(firms: usize) -> Self {
        Self { a: Rational::ONE, b: Rational::ONE, costs: vec![Rational::ZERO; firms] }
    }

    /// The `a` and `b` of the price `a - b*Q`.
    pub fn demand(&self) -> [&Rational; 2] {
        [&self.a, &self.b]
    }

    /// Each firm's cost per unit.
    pub fn costs(&self) -> &[Rational] {
        &self.costs
    }

    /// Whether every firm has the same cost.
    pub fn has_equal_costs(&self) -> bool {
        self.costs.iter().all(|cost| *cost == self.costs[0])
    }

    /// Checks that there is a cost for each of the structure's firms.
    pub fn check(&self, structure: &Structure) -> Result<(), Error> {
        let firms = structure.firms();
        let costs = self.costs.len();
        if firms == costs { Ok(()) } else { Err(Error::Costs { firms, costs }) }
    }

    /// The equilibrium price for firms with these weights.
    pub(crate) fn price(&self, weights: &[Rational]) -> Rational {
        let costs = sum(self.costs.iter().zip(weights).map(|(cost, weight)| cost / weight));
        (&self.a + costs)
            / (Rational::ONE + sum(weights.iter().map(|weight| Rational::ONE / weight)))
    }

    /// Each firm's quantity at that price.
    pub(crate) fn quantities(&self, price: &Rational, weights: &[Rational]) -> Vec<Rational> {
        self.costs
            .iter()
            .zip(weights)
            .map(|(cost, weight)| (price - cost) / (&self.b * weight))
            .collect()
    }

    pub(crate) fn outcome(&self, weights: &[Rational]) -> Outcome {
        let quantities = self.quantities(&self.price(weights), weights);
        let total_output = sum(&quantities);
        let price = &self.a - &self.b * &total_output;
        let profits: Vec<_> =
            self.costs.iter().zip(&quantities).map(|(cost, x)| (&price - cost) * x).collect();
        let consumer_surplus = &self.b * total_output.sqr() / Rational::from(2);
        let welfare = &consumer_surplus + sum(&profits);
        Outcome { quantities, profits, total_output, price, consumer_surplus, welfare }
    }

    /// The same demand with only these firms, numbered in the order given.
    pub(crate) fn among(&self, firms: &[usize]) -> Self {
        Self { costs: firms.iter().map(|&firm| self.costs[firm].clone()).collect(), ..self.clone() }
    }
}

impl Outcome {
    /// The firms whose quantity came out below zero.
    pub(crate) fn negative(&self) -> Vec<usize> {
        (0..self.quantities.len()).filter(|&firm| self.quantities[firm] < Rational::ZERO).collect()
    }
}
