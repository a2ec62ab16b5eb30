//! Demand, costs, and what the firms compete in.
//!
//! Firm `k` makes `x[k]` and sells it at `a - b*(x[k] + G * the others' sum)`. The *substitution* `G` is 1
//! if the goods are the same, 0 if they are unrelated, and negative if they are complements. The firm
//! pays `c[k]` a unit, and its fixed cost if it makes anything.

use kinkou_algebra::{Rational, Real};

use crate::{Error, FirmOutcome, Play, Structure};

/// Demand and costs. Unless it is widened, the price is `a - b*Q` for a total quantity `Q`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Market {
    pub(crate) a: Rational,
    pub(crate) b: Rational,
    pub(crate) costs: Vec<Rational>,
    pub(crate) fixed_costs: Vec<Rational>,
    pub(crate) substitution: Rational,
    pub(crate) competition: Competition,
}

/// What the firms choose, and see of each other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Competition {
    /// How much to make.
    #[default]
    Quantities,
    /// What to charge.
    Prices,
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
    /// The price at which the total output sells. Where the goods differ, it is the mean of their prices.
    pub price: Rational,
    /// The area between demand and the price.
    pub consumer_surplus: Rational,
    /// Consumer surplus plus all the profits.
    pub welfare: Rational,
}

impl Market {
    /// Checks that demand slopes down.
    pub fn new(a: Rational, b: Rational, costs: Vec<Rational>) -> Result<Self, Error> {
        if b <= Rational::ZERO {
            return Err(Error::Slope(b.to_string()));
        }
        let standard = Self::standard(costs.len());
        Ok(Self { a, b, costs, ..standard })
    }

    /// A price of `1 - Q`, and no costs.
    pub fn standard(firms: usize) -> Self {
        Self {
            a: Rational::ONE,
            b: Rational::ONE,
            costs: vec![Rational::ZERO; firms],
            fixed_costs: vec![Rational::ZERO; firms],
            substitution: Rational::ONE,
            competition: Competition::Quantities,
        }
    }

    /// With a cost that each firm pays if it makes anything.
    pub fn with_fixed_costs(self, fixed_costs: Vec<Rational>) -> Result<Self, Error> {
        if fixed_costs.len() != self.costs.len() {
            return Err(Error::Costs { firms: self.costs.len(), costs: fixed_costs.len() });
        }
        match fixed_costs.iter().find(|cost| **cost < Rational::ZERO) {
            Some(cost) => Err(Error::NegativeFixedCost(cost.to_string())),
            None => Ok(Self { fixed_costs, ..self }),
        }
    }

    /// With goods that differ. Complements must be weak enough that demand has a bound.
    pub fn with_goods(
        self,
        substitution: Rational,
        competition: Competition,
    ) -> Result<Self, Error> {
        let least = Rational::NEG_ONE / Rational::from(self.costs.len().max(2) - 1);
        if substitution <= least || substitution > Rational::ONE {
            Err(Error::Substitution { given: substitution.to_string(), least: least.to_string() })
        } else if competition == Competition::Prices && substitution.is_one() {
            Err(Error::SameGoods)
        } else {
            Ok(Self { substitution, competition, ..self })
        }
    }

    /// What each firm pays if it makes anything.
    pub fn fixed_costs(&self) -> &[Rational] {
        &self.fixed_costs
    }

    /// How far one good stands in for another.
    pub fn substitution(&self) -> &Rational {
        &self.substitution
    }

    /// What the firms choose.
    pub fn competition(&self) -> Competition {
        self.competition
    }

    /// Whether it has one good and no fixed costs, as the papers have it.
    pub fn is_plain(&self) -> bool {
        self.substitution.is_one() && self.fixed_costs.iter().all(Rational::is_zero)
    }

    /// Whether it is plain and the costs are equal, so that no firm can keep another out and still earn anything.
    pub fn is_symmetric(&self) -> bool {
        self.is_plain() && self.has_equal_costs()
    }

    pub(crate) fn is_in_prices(&self) -> bool {
        self.competition == Competition::Prices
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
    fn has_equal_costs(&self) -> bool {
        self.costs.iter().all(|cost| *cost == self.costs[0])
    }

    /// Checks that there is a cost for each of the structure's firms.
    pub fn check(&self, structure: &Structure) -> Result<(), Error> {
        let firms = structure.firms();
        let costs = self.costs.len();
        if firms == costs { Ok(()) } else { Err(Error::Costs { firms, costs }) }
    }

    /// What comes of these quantities. It has no weights or functions yet.
    pub(crate) fn play(&self, quantities: Vec<Real>) -> Play {
        let b = Real::from(&self.b);
        let shared = &b * Real::from(&self.substitution);
        let own = b - &shared;
        let total_output: Real = quantities.iter().sum();
        let choke_price = Real::from(&self.a) - shared * &total_output;
        let part = |(firm, quantity): (usize, Real)| {
            let cost = Real::from(&self.costs[firm]);
            let mut price = &choke_price - &own * &quantity;
            let mut profit = (&price - &cost) * &quantity;
            if !quantity.is_zero() {
                profit = profit - Real::from(&self.fixed_costs[firm]);
            } else if self.is_in_prices() {
                price = price.max(cost);
            }
            FirmOutcome { quantity, price, profit, weight: None, reaction: None, strategy: None }
        };
        let firms: Vec<_> = quantities.into_iter().enumerate().map(part).collect();
        let revenue: Real = firms.iter().map(|firm| &firm.price * &firm.quantity).sum();
        let consumer_surplus = (Real::from(&self.a) * &total_output - &revenue) / Real::from(2);
        let welfare = &consumer_surplus + firms.iter().map(|firm| &firm.profit).sum::<Real>();
        let sellers = firms.iter().filter(|firm| !firm.quantity.is_zero()).count().max(1);
        let price = choke_price - own * &total_output / Real::from(Rational::from(sellers));
        Play { firms, price, total_output, consumer_surplus, welfare }
    }

    /// The same demand with only these firms, numbered in the order given.
    pub(crate) fn among(&self, firms: &[usize]) -> Self {
        let theirs = |all: &[Rational]| firms.iter().map(|&firm| all[firm].clone()).collect();
        Self { costs: theirs(&self.costs), fixed_costs: theirs(&self.fixed_costs), ..self.clone() }
    }
}

impl Outcome {
    /// The figures of a play. Any that is irrational becomes a fraction that is very near.
    pub(crate) fn of(play: &Play) -> Self {
        Self {
            quantities: play.firms.iter().map(|firm| firm.quantity.nearly()).collect(),
            profits: play.firms.iter().map(|firm| firm.profit.nearly()).collect(),
            total_output: play.total_output.nearly(),
            price: play.price.nearly(),
            consumer_surplus: play.consumer_surplus.nearly(),
            welfare: play.welfare.nearly(),
        }
    }
}
