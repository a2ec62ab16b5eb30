//! A market as a user describes it.

use kinkou_market::{Error, Market, Notation, Structure};
use kinkou_work::{InField, parse_optional};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::case::Case;
use super::terms::Terms;
use super::{Report, words};
use crate::{InputError, narrow};

pub(super) const NOT_BOTH: &str = "they stand in place of the structure; give only one of the two";

/// Asks about a market. Numbers are text, such as `12`, `0.25` or `1/3`, and are read exactly.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
#[schemars(rename = "MarketSolveRequest")]
pub struct SolveRequest {
    /// Who sees whom, such as `1>2 1>3`.
    pub structure: String,
    /// In place of `structure`, the number of firms in each layer. A firm sees all earlier layers.
    pub layers: Option<Vec<usize>>,
    /// The notation that it is in, if that is not to be told from its looks.
    pub notation: Option<String>,
    /// The number of firms, if there are more than it mentions.
    pub firms: Option<usize>,
    /// A name for each firm of a structure that has only their numbers.
    pub names: Option<Vec<String>>,
    /// `a` and `b` of the price `a - b*Q`. Both are 1 by default.
    pub demand: Option<Vec<String>>,
    /// Each firm's cost per unit, or one cost for them all. All are 0 by default.
    pub costs: Option<Vec<String>>,
    /// What each firm pays if it makes anything, or one such cost for them all. All are 0 by default.
    pub fixed: Option<Vec<String>>,
    /// `G`, where a firm's price is `a - b*(its quantity + G * the others' sum)`. It is 1 by default.
    pub substitution: Option<String>,
    /// `quantities`, which is the default, or `prices`.
    pub compete: Option<String>,
    /// Keep `a`, `b` and the costs as letters.
    pub symbolic: bool,
    /// Give the derivation too.
    pub steps: bool,
}

/// A structure as it was read.
pub(super) struct Read {
    pub structure: Structure,
    pub notation: &'static str,
    pub notes: Vec<String>,
}

impl SolveRequest {
    /// Solves the market.
    pub fn report(&self) -> Result<Report, InputError> {
        self.case()?.solve(self.steps)
    }

    /// Only reads the market, and gives its number of firms.
    pub fn size(&self) -> Result<usize, InputError> {
        Ok(self.case()?.structure.firms())
    }

    pub(super) fn case(&self) -> Result<Case, InputError> {
        let mut notes = Vec::new();
        let terms = self.terms(&mut notes)?;
        let read = self.read()?;
        let mut case = terms.case(read.structure, Some(read.notation))?;
        case.notes = [read.notes, notes].concat();
        Ok(case)
    }

    pub(super) fn read(&self) -> Result<Read, InputError> {
        if let Some(layers) = &self.layers {
            return Ok(Read {
                structure: self.named(self.layered(layers)?)?,
                notation: "layers",
                notes: Vec::new(),
            });
        }
        let text = narrow(&self.structure);
        let notation = self.notation()?;
        let mut reading =
            kinkou_market::read_one(&text, notation, self.firms()?).map_err(unread)?;
        let mut notes = words::doubtful_lines(&reading);
        notes.extend(words::bare_numbers(&text, &reading).filter(|_| notation.is_none()));
        let structure = self.named(reading.structures.remove(0).1)?;
        Ok(Read { structure, notation: reading.notation.name(), notes })
    }

    fn layered(&self, layers: &[usize]) -> Result<Structure, InputError> {
        if !self.structure.trim().is_empty() || self.notation.is_some() {
            return Err(InputError::new("layers", NOT_BOTH));
        }
        let structure = Structure::layered(layers).in_field("layers")?;
        let firms = structure.firms();
        if self.firms.is_some_and(|given| given != firms) {
            let problem = format!("the layers have {firms} firms in all; leave the number out");
            return Err(InputError::new("firms", problem));
        }
        Ok(structure)
    }

    fn named(&self, structure: Structure) -> Result<Structure, InputError> {
        let Some(names) = self.names.clone() else { return Ok(structure) };
        if names.len() != structure.firms() {
            return Err(InputError::new("names", "give one for each firm"));
        }
        structure.with_names(names).in_field("names")
    }

    pub(super) fn notation(&self) -> Result<Option<Notation>, InputError> {
        parse_optional(&self.notation, "notation")
    }

    pub(super) fn firms(&self) -> Result<Option<usize>, InputError> {
        self.firms.map(|firms| Structure::new(firms, [])).transpose().in_field("firms")?;
        Ok(self.firms)
    }

    pub(super) fn terms(&self, notes: &mut Vec<String>) -> Result<Terms, InputError> {
        if self.symbolic && (self.demand.is_some() || self.costs.is_some()) {
            return Err(InputError::new(
                "symbolic",
                "it keeps the demand and the costs as letters; leave their numbers out",
            ));
        }
        let mut terms = Terms::of_goods(&self.substitution, &self.compete, notes)?;
        let numbers = |texts: &Option<Vec<String>>, field| {
            let read = |text: &String| kinkou_algebra::parse(&narrow(text)).in_field(field);
            texts
                .as_ref()
                .map(|texts| texts.iter().map(read).collect::<Result<Vec<_>, _>>())
                .transpose()
        };
        if let Some(demand) = numbers(&self.demand, "demand")? {
            terms.demand = demand.try_into().map_err(|_| {
                InputError::new(
                    "demand",
                    "give the two numbers of the price a - b*Q, such as 100,2",
                )
            })?;
        }
        let [a, b] = terms.demand.clone();
        Market::new(a, b, Vec::new()).in_field("demand")?;
        for (texts, field, figures) in
            [(&self.costs, "costs", &mut terms.costs), (&self.fixed, "fixed", &mut terms.fixed)]
        {
            if let Some(given) = numbers(texts, field)? {
                *figures = given;
            }
            notes.extend(texts.as_ref().and_then(|texts| words::decimal_comma(texts, field)));
        }
        Ok(Terms { is_symbolic: self.symbolic, ..terms })
    }
}

/// What mends a structure without links is the number of firms.
pub(super) fn unread(error: Error) -> InputError {
    let cause = if let Error::Line { problem, .. } = &error { problem } else { &error };
    InputError::new(if *cause == Error::UnknownFirms { "firms" } else { "structure" }, &error)
}
