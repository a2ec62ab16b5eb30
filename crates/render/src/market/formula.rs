//! Formulas as a person would write them.

use kinkou_algebra::{Integer, Rational, common_denominator};
use kinkou_api::Fraction;
use kinkou_api::market::{Firm, Formula, Setting};

/// LaTeX cannot break a line inside a fraction, so one with more terms than this gets a slash.
const STACKED_TERMS: usize = 6;

#[derive(Clone, Copy, PartialEq)]
pub enum Script {
    Plain,
    Latex,
    Maxima,
}

/// A coefficient and the name of its variable, which is empty for the constant term.
type Term = (Rational, String);

impl Script {
    pub fn variable(self, firm: usize) -> String {
        match self {
            Self::Plain => format!("x{firm}"),
            Self::Latex => format!("x_{{{firm}}}"),
            Self::Maxima => format!("x[{firm}]"),
        }
    }

    /// `x2 = (1 - x1)/2`. The quantities in `forecasts` are marked as expected ones.
    pub fn equation(self, firm: usize, formula: &Formula, forecasts: &[usize]) -> String {
        format!("{} = {}", self.variable(firm), self.formula(formula, forecasts))
    }

    /// Each firm's reaction function.
    pub fn reactions(self, market: &Setting, firms: &[Firm]) -> Vec<String> {
        let all = market.members.iter().zip(firms);
        all.map(|(member, firm)| self.equation(member.number, &firm.reaction, &firm.forecasts))
            .collect()
    }

    /// Each firm's strategy.
    pub fn strategies(self, market: &Setting, firms: &[Firm]) -> Vec<String> {
        let all = market.members.iter().zip(firms);
        all.map(|(member, firm)| self.equation(member.number, &firm.strategy, &[])).collect()
    }

    /// `x1 = 1/2` for each firm.
    pub fn quantities(self, market: &Setting, firms: &[Firm]) -> Vec<String> {
        let equation = |number, firm: &Firm| {
            format!("{} = {}", self.variable(number), self.number(&firm.quantity))
        };
        market
            .members
            .iter()
            .zip(firms)
            .map(|(member, firm)| equation(member.number, firm))
            .collect()
    }

    pub fn number(self, number: &Fraction) -> String {
        self.sum_of_fractions(&[(number.0.clone(), String::new())])
    }

    /// The price as a function of total output, such as `1 - Q`.
    pub fn demand(self, market: &Setting) -> String {
        let [a, b] = &market.demand;
        self.sum_of_fractions(&[(a.0.clone(), String::new()), (-&b.0, "Q".to_owned())])
    }

    pub fn formula(self, formula: &Formula, forecasts: &[usize]) -> String {
        let term = |(firm, slope): (&usize, &Fraction)| {
            let mark = match self {
                Self::Plain if forecasts.contains(firm) => "ᵉ",
                Self::Latex if forecasts.contains(firm) => "^e",
                _ => "",
            };
            (slope.0.clone(), self.variable(*firm) + mark)
        };
        let mut terms = vec![(formula.constant.0.clone(), String::new())];
        terms.extend(formula.terms.iter().map(term));
        terms.retain(|(coefficient, name)| {
            !coefficient.is_zero() || name.is_empty() && formula.terms.is_empty()
        });

        // The terms go over their common denominator only if one of the slopes already has that
        // denominator, so that combining them brings in no larger one.
        let common = common_denominator(formula.terms.values().map(|slope| &slope.0));
        let has_common_denominator =
            |slope: &Fraction| Integer::from(slope.0.denominator().clone()) == common;
        if common.is_one()
            || !formula.terms.values().any(has_common_denominator)
            || terms.len() == 1
        {
            self.sum_of_fractions(&terms)
        } else if (&formula.constant.0 * &common).is_int() {
            self.single_fraction(&terms, &common)
        } else if terms.len() == 2 {
            self.sum_of_fractions(&terms)
        } else if terms[1].0 < Rational::ZERO {
            let negated: Vec<_> = terms[1..].iter().map(|(c, name)| (-c, name.clone())).collect();
            format!(
                "{} - {}",
                self.sum_of_fractions(&terms[..1]),
                self.single_fraction(&negated, &common)
            )
        } else {
            format!(
                "{} + {}",
                self.sum_of_fractions(&terms[..1]),
                self.single_fraction(&terms[1..], &common)
            )
        }
    }

    /// Writes the terms over the denominator `common`, as in `(1 - x1)/2`.
    fn single_fraction(self, terms: &[Term], common: &Integer) -> String {
        let whole: Vec<_> = terms.iter().map(|(c, name)| (c * common, name.clone())).collect();
        match self.sum_of_fractions(&whole) {
            above if self == Self::Latex && terms.len() <= STACKED_TERMS => {
                format!("\\dfrac{{{above}}}{{{common}}}")
            }
            above => format!("({above})/{common}"),
        }
    }

    /// Writes each term over its own denominator, as in `4/9 - 2*x1/3`.
    fn sum_of_fractions(self, terms: &[Term]) -> String {
        let term = |(place, (coefficient, name)): (usize, &Term)| {
            let size = coefficient.numerator().to_string();
            let (sign, size) = match (size.strip_prefix('-'), place) {
                (Some(size), 0) => ("-", size),
                (Some(size), _) => (" - ", size),
                (None, 0) => ("", &*size),
                (None, _) => (" + ", &*size),
            };
            let above = match (size, name.as_str()) {
                (size, "") => size.to_owned(),
                ("1", name) => name.to_owned(),
                (size, name) => {
                    format!("{size}{}{name}", if self == Self::Latex { "" } else { "*" })
                }
            };
            match coefficient.denominator() {
                one if one.is_one() => format!("{sign}{above}"),
                below if self == Self::Latex => format!("{sign}\\dfrac{{{above}}}{{{below}}}"),
                below => format!("{sign}{above}/{below}"),
            }
        };
        terms.iter().enumerate().map(term).collect()
    }
}

#[cfg(test)]
mod tests {
    use kinkou_api::market::SolveRequest;

    use super::*;

    #[test]
    fn strategies_read_as_they_do_in_print() {
        for (links, expected) in [
            (
                "1>2 1>3 1>4 2>3 2>4",
                "x1 = 1/2, x2 = (1 - x1)/2, x3 = (1 - x1 - x2)/3, x4 = (1 - x1 - x2)/3",
            ),
            ("1>3 3>4", "x1 = 2/7, x2 = 1/7, x3 = 4/7 - x1, x4 = 2/7 - x3/2"),
            (
                "1>2 1>3 2>4 3>4",
                "x1 = 1/3, x2 = 4/9 - 2*x1/3, x3 = 4/9 - 2*x1/3, x4 = 1/3 - (x2 + x3)/2",
            ),
        ] {
            let mut request = SolveRequest::default();
            request.structure = links.to_owned();
            let result = request.run().unwrap();
            let strategies = Script::Plain.strategies(&result.market, &result.firms.unwrap());
            assert_eq!(strategies.join(", "), expected);
        }
    }
}
