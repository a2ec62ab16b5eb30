//! One market solved over a range of one of its figures.

use kinkou_algebra::Rational;
use kinkou_market::Structure;
use rayon::prelude::*;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::terms::{Terms, each, number};
use super::{Report, SolveRequest};
use crate::{Fraction, InputError, narrow};

const DEFAULT_STEPS: usize = 20;
const MOST_POINTS: usize = 1001;

/// Asks for a market to be solved at each value of one figure.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
#[schemars(rename = "MarketSweepRequest")]
pub struct SweepRequest {
    /// The market, with its other figures.
    pub market: SolveRequest,
    /// `a`, `b` or `G`; a cost such as `c2` or a fixed cost such as `F2`; or `c` or `F` for every firm's. A
    /// firm's name stands for its cost.
    pub vary: String,
    /// The first value.
    pub from: String,
    /// The last.
    pub to: String,
    /// The distance between values, a twentieth of the range by default. There may be up to 1,001 of them.
    pub step: Option<String>,
}

/// The answers over a range.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
#[schemars(rename = "MarketSweepResult")]
pub struct SweepResult {
    /// The figure that varies, such as `c2`.
    pub vary: String,
    /// What that is, in words.
    pub meaning: String,
    /// From the first value to the last.
    pub points: Vec<SweepPoint>,
    /// How the input was read.
    pub notes: Vec<String>,
}

/// The answer at one value.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct SweepPoint {
    /// The value.
    pub value: Fraction,
    /// The answer.
    pub solution: Report,
}

/// A figure of a market. A cost without a firm is every firm's.
#[derive(Clone, Copy)]
enum Varied {
    Intercept,
    Slope,
    Substitution,
    Cost(Option<usize>),
    Fixed(Option<usize>),
}

impl Varied {
    fn read(
        text: &str,
        structure: &Structure,
        notes: &mut Vec<String>,
    ) -> Result<Self, InputError> {
        let text = narrow(text);
        let text = text.trim();
        let lower = text.to_lowercase().replace(['_', ' ', '[', ']'], "");
        let (word, digits) =
            lower.split_at(lower.find(|c: char| c.is_ascii_digit()).unwrap_or(lower.len()));
        let firm = digits
            .parse::<usize>()
            .ok()
            .filter(|firm| (1..=structure.firms()).contains(firm))
            .map(|firm| firm - 1);
        let is_valid = digits.is_empty() || firm.is_some();
        let symbol = match (word, digits) {
            ("a", "") => Some(Self::Intercept),
            ("b", "") => Some(Self::Slope),
            ("g" | "substitution", "") => Some(Self::Substitution),
            ("c" | "cost" | "costs", _) if is_valid => Some(Self::Cost(firm)),
            ("f" | "fixed", _) if is_valid => Some(Self::Fixed(firm)),
            _ => None,
        };
        let find = |is_same: &dyn Fn(String) -> bool| {
            (0..structure.firms()).find(|&firm| is_same(structure.name(firm)))
        };
        let named = find(&|name| name == text)
            .or_else(|| find(&|name| name.to_lowercase() == text.to_lowercase()));
        match (symbol, named.filter(|_| !word.is_empty())) {
            (Some(symbol), Some(firm)) if structure.name(firm) == text => {
                let (letter, meaning) = symbol.names(structure);
                if letter == text {
                    notes.push(format!(
                        "`{text}` was read as {meaning}. For the cost of firm {text}, write `c{}`.",
                        firm + 1
                    ));
                    return Ok(symbol);
                }
                notes.push(format!(
                    "`{text}` was read as that firm's cost. For {meaning}, write `{letter}`."
                ));
                Ok(Self::Cost(Some(firm)))
            }
            (Some(symbol), _) => Ok(symbol),
            (None, Some(firm)) => Ok(Self::Cost(Some(firm))),
            (None, None) => {
                let firms = structure.firms();
                let known = format!(
                    "a, b, G, c1 to c{firms}, F1 to F{firms}, c or F for every firm, or a firm's name"
                );
                Err(InputError::new(
                    "vary",
                    format_args!("`{text:.60}` is no figure of this market; write {known}"),
                ))
            }
        }
    }

    /// Its symbol, and its meaning.
    fn names(self, structure: &Structure) -> (String, String) {
        let of = |letter: &str, what: &str, firm: Option<usize>| match firm {
            Some(firm) => (
                format!("{letter}{}", firm + 1),
                format!("the {what} of firm {}", structure.name(firm)),
            ),
            None => (letter.to_owned(), format!("every firm's {what}")),
        };
        match self {
            Self::Intercept => ("a".to_owned(), "the intercept of demand".to_owned()),
            Self::Slope => ("b".to_owned(), "the slope of demand".to_owned()),
            Self::Substitution => ("G".to_owned(), "the substitution".to_owned()),
            Self::Cost(firm) => of("c", "cost", firm),
            Self::Fixed(firm) => of("F", "fixed cost", firm),
        }
    }

    /// The request's field that holds it.
    fn field(self) -> &'static str {
        match self {
            Self::Intercept | Self::Slope => "demand",
            Self::Substitution => "substitution",
            Self::Cost(_) => "costs",
            Self::Fixed(_) => "fixed",
        }
    }

    fn set(self, mut terms: Terms, firms: usize, value: Rational) -> Terms {
        let put = |figures: &mut Vec<Rational>, firm: Option<usize>| {
            *figures = each(figures, firms);
            let own = figures
                .iter_mut()
                .enumerate()
                .filter(|(place, _)| firm.is_none_or(|firm| firm == *place));
            own.for_each(|(_, figure)| figure.clone_from(&value));
        };
        match self {
            Self::Cost(firm) => put(&mut terms.costs, firm),
            Self::Fixed(firm) => put(&mut terms.fixed, firm),
            Self::Intercept => terms.demand[0] = value,
            Self::Slope => terms.demand[1] = value,
            Self::Substitution => terms.substitution = value,
        }
        terms
    }
}

/// How much there is to solve in a sweep.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SweepSize {
    /// The firms of the market.
    pub firms: usize,
    /// The values at which it is solved.
    pub values: usize,
}

impl SweepRequest {
    /// Solves the market at each value, on all threads.
    pub fn run(&self) -> Result<SweepResult, InputError> {
        if self.market.symbolic {
            return Err(InputError::new("symbolic", "a range needs numbers"));
        }
        let read = self.market.read()?;
        let mut notes = read.notes;
        let terms = self.market.terms(&mut notes)?;
        let varied = Varied::read(&self.vary, &read.structure, &mut notes)?;
        let (vary, meaning) = varied.names(&read.structure);
        let case = |value: Rational| {
            let terms = varied.set(terms.clone(), read.structure.firms(), value.clone());
            let case =
                terms.case(read.structure.clone(), Some(read.notation)).map_err(|error| {
                    let is_range =
                        error.field == varied.field() && !matches!(varied, Varied::Cost(_));
                    if is_range {
                        InputError::new(
                            "vary",
                            format_args!("at {vary} = {value}, {}", error.message),
                        )
                    } else {
                        error
                    }
                })?;
            Ok((Fraction(value), case))
        };
        let cases = self
            .values(&mut notes)?
            .into_iter()
            .map(case)
            .collect::<Result<Vec<_>, InputError>>()?;
        let points: Vec<_> = cases
            .into_par_iter()
            .map(|(value, case)| Ok(SweepPoint { value, solution: case.solve(false)? }))
            .collect();
        Ok(SweepResult {
            vary,
            meaning,
            points: points.into_iter().collect::<Result<_, InputError>>()?,
            notes,
        })
    }

    /// Only reads the request, and says how large it is.
    pub fn size(&self) -> Result<SweepSize, InputError> {
        Ok(SweepSize {
            firms: self.market.read()?.structure.firms(),
            values: self.values(&mut Vec::new())?.len(),
        })
    }

    fn values(&self, notes: &mut Vec<String>) -> Result<Vec<Rational>, InputError> {
        let from = number(&self.from, "from", notes)?;
        let to = number(&self.to, "to", notes)?;
        if to <= from {
            return Err(InputError::new(
                "to",
                format_args!("it must be more than the first value, {from}"),
            ));
        }
        let usual = (&to - &from) / Rational::from(DEFAULT_STEPS);
        let step = self.step.as_ref().map_or(Ok(usual), |text| number(text, "step", notes))?;
        if &step * Rational::from(MOST_POINTS - 1) < &to - &from {
            return Err(InputError::new(
                "step",
                format_args!("it must be more than 0, and give at most {MOST_POINTS} values"),
            ));
        }
        let steps = std::iter::successors(Some(from), |value| Some(value + &step));
        Ok(steps.take_while(|value| *value < to).chain([to.clone()]).collect())
    }
}
