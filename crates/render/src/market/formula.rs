//! Formulas as a person would write them.

use kinkou_algebra::{Integer, Rational, common_denominator};
use kinkou_api::market::{Amount, Compete, FirmReport, Formula, Member, Setting, Spelling};

/// A step of a derivation: a title, and lines that each have some words and then a formula.
pub type Section = (String, Vec<(String, String)>);

/// LaTeX cannot break a line inside a fraction, so one with more terms than this gets a slash.
const STACKED_TERMS: usize = 6;

/// How one market's formulas are written.
#[derive(Clone, Copy)]
pub struct Script<'a> {
    pub spelling: Spelling,
    pub market: &'a Setting<Amount>,
}

/// A coefficient and the name of its variable, which is empty for the constant term.
type Term = (Rational, String);

pub fn has_one_price(market: &Setting<Amount>) -> bool {
    market.substitution.fraction().is_some_and(Rational::is_one)
}

impl<'a> Script<'a> {
    pub fn plain(market: &'a Setting<Amount>) -> Self {
        Self { spelling: Spelling::Plain, market }
    }

    pub fn is_latex(self) -> bool {
        self.spelling == Spelling::Latex
    }

    /// What a firm chooses: `x1`, or `p1` if it sets a price.
    pub fn variable(self, firm: usize) -> String {
        self.spelling.indexed(if self.market.compete == Compete::Prices { 'p' } else { 'x' }, firm)
    }

    /// `x2 = (1 - x1)/2`. The choices in `forecasts` are marked as expected ones.
    pub fn equation(self, firm: usize, formula: &Formula<Amount>, forecasts: &[usize]) -> String {
        format!("{} = {}", self.variable(firm), self.formula(formula, forecasts))
    }

    /// The same for a function that may be at a kink. Maxima is then given nothing.
    fn piece(
        self,
        firm: usize,
        formula: Option<&Formula<Amount>>,
        forecasts: &[usize],
    ) -> Option<String> {
        let variable = self.variable(firm);
        match (formula, self.spelling) {
            (Some(formula), _) => Some(self.equation(firm, formula, forecasts)),
            (None, Spelling::Maxima) => None,
            (None, Spelling::Latex) => Some(format!("{variable} \\text{{ is at a kink}}")),
            (None, _) => Some(format!("{variable} is at a kink")),
        }
    }

    fn each(
        self,
        firms: &[FirmReport],
        line: impl Fn(usize, &FirmReport) -> Option<String>,
    ) -> Vec<String> {
        self.market
            .members
            .iter()
            .zip(firms)
            .filter_map(|(Member { number, .. }, firm)| line(*number, firm))
            .collect()
    }

    /// Each firm's reaction function.
    pub fn reactions(self, firms: &[FirmReport]) -> Vec<String> {
        self.each(firms, |number, firm| self.piece(number, firm.reaction.as_ref(), &firm.forecasts))
    }

    /// Each firm's strategy.
    pub fn strategies(self, firms: &[FirmReport]) -> Vec<String> {
        self.each(firms, |number, firm| self.piece(number, firm.strategy.as_ref(), &[]))
    }

    /// An equation such as `x1 = 1/2` for each firm.
    pub fn values(
        self,
        firms: &[FirmReport],
        letter: char,
        value: fn(&FirmReport) -> &Amount,
    ) -> Vec<String> {
        self.each(firms, |number, firm| {
            Some(format!(
                "{} = {}",
                self.spelling.indexed(letter, number),
                self.number(value(firm))
            ))
        })
    }

    pub fn quantities(self, firms: &[FirmReport]) -> Vec<String> {
        self.values(firms, 'x', |firm| &firm.quantity)
    }

    pub fn prices(self, firms: &[FirmReport]) -> Vec<String> {
        self.values(firms, 'p', |firm| &firm.price)
    }

    /// `b > 0` and so on.
    pub fn conditions(self, conditions: &[Amount]) -> Vec<String> {
        conditions.iter().map(|condition| format!("{} > 0", self.number(condition))).collect()
    }

    pub fn number(self, number: &Amount) -> String {
        self.sum(&[(number, String::new())])
    }

    /// The price, such as `1 - Q`. Where the goods differ it is a firm's own, in its quantity `x`.
    pub fn demand(self) -> String {
        let [a, b] = &self.market.demand;
        let substitution = self.market.substitution.fraction().cloned().unwrap_or_default();
        let crowding = match substitution {
            _ if substitution.is_one() => "Q".to_owned(),
            _ if substitution.is_zero() => "x".to_owned(),
            _ => format!(
                "({})",
                self.sum_of_fractions(&[
                    (Rational::ONE, "x".to_owned()),
                    (substitution, "(Q - x)".to_owned())
                ])
            ),
        };
        format!("{} - {}", self.number(a), self.sum(&[(b, crowding)]))
    }

    /// Like `sum_of_fractions`, for coefficients of any kind.
    fn sum(self, terms: &[(&Amount, String)]) -> String {
        let term = |(amount, name): &(&Amount, String)| match (amount, amount.fraction()) {
            (_, Some(fraction)) => self.sum_of_fractions(&[(fraction.clone(), name.clone())]),
            (Amount::Letters(expression), _) => expression.written(self.spelling, name),
            _ if name.is_empty() => amount.written(self.spelling),
            _ => format!(
                "({}){}{name}",
                amount.written(self.spelling),
                if self.is_latex() { "" } else { "*" }
            ),
        };
        Vec::from_iter(terms.iter().map(term)).join(" + ").replace(" + -", " - ")
    }

    pub fn formula(self, formula: &Formula<Amount>, forecasts: &[usize]) -> String {
        let name = |firm: &usize| {
            let mark = match self.spelling {
                Spelling::Plain if forecasts.contains(firm) => "ᵉ",
                Spelling::Latex if forecasts.contains(firm) => "^e",
                _ => "",
            };
            self.variable(*firm) + mark
        };
        let constant = (!formula.constant.is_zero() || formula.terms.is_empty())
            .then(|| (&formula.constant, String::new()));
        let terms = Vec::from_iter(
            constant
                .into_iter()
                .chain(formula.terms.iter().map(|(firm, slope)| (slope, name(firm)))),
        );
        let fractions =
            terms.iter().map(|(amount, name)| Some((amount.fraction()?.clone(), name.clone())));
        fractions
            .collect::<Option<Vec<_>>>()
            .map_or_else(|| self.sum(&terms), |terms| self.gathered(&terms))
    }

    /// Puts terms over one denominator where that reads better.
    fn gathered(self, terms: &[Term]) -> String {
        let slopes = || terms.iter().filter(|(_, name)| !name.is_empty()).map(|(slope, _)| slope);
        // The terms go over their common denominator only if one of the slopes already has that
        // denominator, so that combining them brings in no larger one.
        let common = common_denominator(slopes());
        let has_common_denominator =
            |slope: &Rational| Integer::from(slope.denominator().clone()) == common;
        if common.is_one() || !slopes().any(has_common_denominator) || terms.len() == 1 {
            self.sum_of_fractions(terms)
        } else if (&terms[0].0 * &common).is_int() {
            self.single_fraction(terms, &common)
        } else if terms.len() == 2 {
            self.sum_of_fractions(terms)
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
            above if self.is_latex() && terms.len() <= STACKED_TERMS => {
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
                    format!("{size}{}{name}", if self.is_latex() { "" } else { "*" })
                }
            };
            match coefficient.denominator() {
                one if one.is_one() => format!("{sign}{above}"),
                below if self.is_latex() => format!("{sign}\\dfrac{{{above}}}{{{below}}}"),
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
            let result = request.report().unwrap();
            let strategies =
                Script::plain(&result.market).strategies(result.firms.as_ref().unwrap());
            assert_eq!(strategies.join(", "), expected);
        }
    }
}
