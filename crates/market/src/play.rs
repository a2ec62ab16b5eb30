//! What the firms do in an answer, and what comes of it.

use kinkou_algebra::Real;

/// The figures and functions of an answer. They are numbers, or [expressions](crate::Expression).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Play<Value = Real> {
    /// In order.
    pub firms: Vec<FirmOutcome<Value>>,
    /// Where the goods differ, it is the plain mean of the prices of those that are sold.
    pub price: Value,
    /// The sum of the quantities.
    pub total_output: Value,
    /// What the goods are worth to their buyers, less what they pay.
    pub consumer_surplus: Value,
    /// That and all the profits.
    pub welfare: Value,
}

/// One firm's part in an answer. Its functions are the pieces that hold there, or `None` at a kink.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FirmOutcome<Value = Real> {
    /// What it makes.
    pub quantity: Value,
    /// What its good sells at.
    pub price: Value,
    /// What it earns, after any fixed cost.
    pub profit: Value,
    /// How far the sum of all choices moves when its own moves by one.
    pub weight: Option<Value>,
    /// Its best choice, given those of all the firms that do not follow it.
    pub reaction: Option<Rule<Value>>,
    /// Its choice, given only those that it sees.
    pub strategy: Option<Rule<Value>>,
}

/// A constant, plus multiples of some firms' choices.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rule<Value = Real> {
    /// Its value when every choice is zero.
    pub constant: Value,
    /// Those firms, and its slope in each, which is not zero.
    pub terms: Vec<(usize, Value)>,
}

impl Rule {
    /// The rule with these slopes that gives `value` at `choices`.
    pub(crate) fn through(
        value: &Real,
        choices: &[Real],
        slopes: impl IntoIterator<Item = (usize, Real)>,
    ) -> Self {
        let terms: Vec<_> = slopes.into_iter().filter(|(_, slope)| !slope.is_zero()).collect();
        let moved: Real = terms.iter().map(|(firm, slope)| slope * &choices[*firm]).sum();
        Self { constant: value - moved, terms }
    }
}

impl Play {
    /// The firms that make nothing.
    pub fn idle(&self) -> Vec<usize> {
        self.firms_where(|firm| firm.quantity.is_zero())
    }

    /// The firms that make nothing or less, or earn nothing or less.
    pub(crate) fn failing(&self) -> Vec<usize> {
        self.firms_where(|firm| !firm.quantity.is_positive() || !firm.profit.is_positive())
    }

    pub(crate) fn firms_where(&self, holds: impl Fn(&FirmOutcome) -> bool) -> Vec<usize> {
        (0..self.firms.len()).filter(|&firm| holds(&self.firms[firm])).collect()
    }

    pub(crate) fn quantities(&self) -> Vec<Real> {
        self.firms.iter().map(|firm| firm.quantity.clone()).collect()
    }
}
