//! The expressions that the formulas give: sums of multiples of a linear form in `a` and the costs, or of
//! its square, over or times `b`.

use std::fmt;

use kinkou_algebra::{Integer, Rational, common_denominator};

/// An expression in `a`, `b` and the costs. It prints as `(a - 2*c1 + c2)/(2*b)`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Expression(Vec<Term>);

/// `factor * form^power * b^b_power`.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Term {
    factor: Rational,
    /// The multiples of `a`, `c1`, `c2` and so on. They are whole numbers without a common factor, and
    /// the first that is not zero is positive.
    form: Vec<Rational>,
    power: usize,
    b_power: i8,
}

/// How letters, products and fractions are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Spelling {
    /// `2*c1/3`, as SymPy reads it.
    Plain,
    /// `2*c[1]/3`.
    Maxima,
    /// `\dfrac{2 c_{1}}{3}`.
    Latex,
}

impl Spelling {
    /// A letter with a firm's number.
    pub fn indexed(self, letter: char, number: usize) -> String {
        match self {
            Self::Plain => format!("{letter}{number}"),
            Self::Maxima => format!("{letter}[{number}]"),
            Self::Latex => format!("{letter}_{{{number}}}"),
        }
    }

    /// Leaves out the factors that are 1 or empty.
    fn product(self, factors: &[String]) -> String {
        let factors: Vec<_> = factors
            .iter()
            .map(String::as_str)
            .filter(|factor| !["", "1"].contains(factor))
            .collect();
        if factors.is_empty() {
            "1".to_owned()
        } else {
            factors.join(if self == Self::Latex { " " } else { "*" })
        }
    }
}

/// Joins terms, of which the negative ones start with a minus sign.
fn signed_sum(terms: impl IntoIterator<Item = String>) -> String {
    let join = |sum: String, term: String| match term.strip_prefix('-') {
        Some(size) => format!("{sum} - {size}"),
        None => format!("{sum} + {term}"),
    };
    terms.into_iter().reduce(join).unwrap_or_else(|| "0".to_owned())
}

/// The sign and the size of a fraction's numerator.
fn split(number: &Rational) -> (&'static str, String) {
    let sign = if *number < Rational::ZERO { "-" } else { "" };
    (sign, number.numerator().to_string().trim_start_matches('-').to_owned())
}

impl Term {
    fn written(&self, spelling: Spelling, variable: &str) -> String {
        let letter = |(place, multiple): (usize, &Rational)| {
            let (sign, size) = split(multiple);
            let name = if place == 0 { "a".to_owned() } else { spelling.indexed('c', place) };
            format!("{sign}{}", spelling.product(&[size, name]))
        };
        let letters: Vec<_> =
            self.form.iter().enumerate().filter(|(_, k)| !k.is_zero()).map(letter).collect();
        let b = |power: i8| if self.b_power == power { "b" } else { "" }.to_owned();
        let (sign, size) = split(&self.factor);
        let below = spelling.product(&[self.factor.denominator().to_string(), b(-1)]);
        let is_stacked = spelling == Spelling::Latex && below != "1";
        let is_alone = size == "1" && self.power == 1 && variable.is_empty() && self.b_power < 1;
        let is_bare =
            letters.len() == 1 || is_alone && (is_stacked || below == "1" && sign.is_empty());
        let form = match (self.power, signed_sum(letters)) {
            (0, _) => String::new(),
            (1, form) if is_bare => form,
            (1, form) => format!("({form})"),
            (_, form) if is_bare => format!("{form}^2"),
            (_, form) => format!("({form})^2"),
        };
        let above = spelling.product(&[size, b(1), form, variable.to_owned()]);
        match below.as_str() {
            "1" => format!("{sign}{above}"),
            _ if is_stacked => format!("{sign}\\dfrac{{{above}}}{{{below}}}"),
            _ if below.contains('*') => format!("{sign}{above}/({below})"),
            _ => format!("{sign}{above}/{below}"),
        }
    }
}

impl Expression {
    /// `factor * b^b_power`.
    pub(super) fn multiple(factor: Rational, b_power: i8) -> Self {
        Self::default().plus(&Self(vec![Term { factor, form: Vec::new(), power: 0, b_power }]))
    }

    /// These multiples of `a` and of each cost, times `b^b_power`.
    pub(super) fn linear(multiples: Vec<Rational>, b_power: i8) -> Self {
        let Some(first) = multiples.iter().find(|multiple| !multiple.is_zero()) else {
            return Self::default();
        };
        let ratios: Vec<_> = multiples.iter().map(|multiple| multiple / first).collect();
        let whole: Integer = common_denominator(&ratios);
        let form = ratios.into_iter().map(|ratio| ratio * &whole).collect();
        Self(vec![Term { factor: first / whole, form, power: 1, b_power }])
    }

    /// `factor * b` times the square of a linear expression over `b`.
    pub(super) fn squared(&self, factor: &Rational) -> Self {
        let square =
            |term: &Term| Term { factor: term.factor.sqr() * factor, power: 2, ..term.clone() };
        Self::default().plus(&Self(self.0.iter().map(square).collect()))
    }

    /// A linear expression without its positive factors, which has the same sign.
    pub(super) fn bare(&self) -> Self {
        let bare = |term: &Term| Term { factor: term.factor.signum(), b_power: 0, ..term.clone() };
        Self(self.0.iter().map(bare).collect())
    }

    pub(super) fn plus(mut self, other: &Self) -> Self {
        for term in &other.0 {
            let is_like = |own: &&mut Term| {
                (&own.form, own.power, own.b_power) == (&term.form, term.power, term.b_power)
            };
            match self.0.iter_mut().find(is_like) {
                Some(own) => own.factor += &term.factor,
                None => self.0.push(term.clone()),
            }
        }
        self.0.retain(|term| !term.factor.is_zero());
        self
    }

    /// The difference.
    pub fn minus(&self, other: &Self) -> Self {
        let negated = other.0.iter().map(|term| Term { factor: -&term.factor, ..term.clone() });
        self.clone().plus(&Self(negated.collect())).gathered()
    }

    /// The same as one term, if all of its terms are linear and have `b` alike.
    fn gathered(self) -> Self {
        let [first, _, ..] = &self.0[..] else { return self };
        if self.0.iter().any(|term| term.power != 1 || term.b_power != first.b_power) {
            return self;
        }
        let mut multiples = Vec::new();
        for term in &self.0 {
            multiples.resize(multiples.len().max(term.form.len()), Rational::ZERO);
            multiples
                .iter_mut()
                .zip(&term.form)
                .for_each(|(sum, multiple)| *sum += multiple * &term.factor);
        }
        Self::linear(multiples, first.b_power)
    }

    /// The letter `a`.
    pub fn a() -> Self {
        Self::linear(vec![Rational::ONE], 0)
    }

    /// The letter `b`.
    pub fn b() -> Self {
        Self::multiple(Rational::ONE, 1)
    }

    /// A firm's cost per unit.
    pub fn cost(firm: usize) -> Self {
        Self::linear((0..=firm + 1).map(|place| u8::from(place > firm).into()).collect(), 0)
    }

    /// Its value, if it has no letter.
    pub fn number(&self) -> Option<Rational> {
        match &self.0[..] {
            [] => Some(Rational::ZERO),
            [Term { factor, power: 0, b_power: 0, .. }] => Some(factor.clone()),
            _ => None,
        }
    }

    /// Writes it, with each term times `variable` unless that is empty.
    pub fn written(&self, spelling: Spelling, variable: &str) -> String {
        signed_sum(self.0.iter().map(|term| term.written(spelling, variable)))
    }
}

impl From<Rational> for Expression {
    fn from(number: Rational) -> Self {
        Self::multiple(number, 0)
    }
}

impl fmt::Display for Expression {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.written(Spelling::Plain, ""))
    }
}
