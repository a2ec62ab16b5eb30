//! A market as a user describes it.

use kinkou_algebra::Rational;
use kinkou_market::{Error, Market, Notation, Structure};
use rayon::prelude::*;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::report::Case;
use super::{LinksResult, SolveResult};
use crate::{InputError, narrow};
use kinkou_work::InField;
use kinkou_work::parse_optional;

/// The structures of a file that are solved in one step.
const BATCH: usize = 256;

/// Asks about a market. Numbers are text, such as `12`, `0.25` or `1/3`, and are read exactly.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
#[schemars(rename = "MarketSolveRequest")]
pub struct SolveRequest {
    /// Who sees whom, such as `1>2 1>3`.
    pub structure: String,
    /// The notation that it is in, if that is not to be told from its looks.
    pub notation: Option<String>,
    /// The number of firms, if there are more than it mentions.
    pub firms: Option<usize>,
    /// A name for each firm of a structure that has only their numbers.
    pub names: Option<Vec<String>>,
    /// `a` and `b` of the price `a - b*Q`. Both are 1 by default.
    pub demand: Option<Vec<String>>,
    /// Each firm's cost per unit. All are 0 by default.
    pub costs: Option<Vec<String>>,
    /// Give the derivation too.
    pub steps: bool,
}

/// The structures of one text, all checked, and solved a few at a time.
pub struct Batch {
    cases: std::vec::IntoIter<(usize, Structure)>,
    terms: Terms,
    steps: bool,
    /// What a reader should know about how the text was read.
    pub notes: Vec<String>,
}

/// Demand and costs, before they meet a structure.
pub(super) struct Terms {
    demand: [Rational; 2],
    costs: Option<Vec<Rational>>,
}

impl Terms {
    pub const STANDARD: Self = Self { demand: [Rational::ONE; 2], costs: None };

    pub fn case(&self, structure: Structure) -> Result<Case, InputError> {
        let costs = self.costs.clone().unwrap_or_else(|| vec![Rational::ZERO; structure.firms()]);
        let [a, b] = self.demand.clone();
        let market = Market::new(a, b, costs).in_field("demand")?;
        market.check(&structure).in_field("costs")?;
        Ok(Case::new(structure, market))
    }
}

impl SolveRequest {
    /// Solves the market.
    pub fn run(&self) -> Result<SolveResult, InputError> {
        self.case()?.solve(self.steps)
    }

    /// Finds who gains from each link that could be added or dropped.
    pub fn links(&self) -> Result<LinksResult, InputError> {
        LinksResult::new(&self.case()?)
    }

    /// Only reads the market, and gives its number of firms.
    pub fn size(&self) -> Result<usize, InputError> {
        Ok(self.case()?.structure.firms())
    }

    /// Takes `structure` for the text of a file with any number of them, and checks them all.
    pub fn each(&self) -> Result<Batch, InputError> {
        let terms = self.terms()?;
        let text = narrow(&self.structure);
        let reading =
            kinkou_market::read(&text, self.notation()?, self.firms()?).map_err(unread)?;
        for (line, structure) in &reading.structures {
            terms.case(structure.clone()).map_err(|error| at_line(*line, error))?;
        }
        let notes = reading
            .title
            .iter()
            .map(|title| format!("`{title}` was taken for a title or a remark."));
        let notes = notes.collect();
        let cases = reading.structures.into_iter();
        Ok(Batch { cases, terms, steps: self.steps, notes })
    }

    fn case(&self) -> Result<Case, InputError> {
        let terms = self.terms()?;
        let structure = Structure::read(&narrow(&self.structure), self.notation()?, self.firms()?);
        let structure = structure.map_err(unread)?;
        terms.case(match &self.names {
            None => structure,
            Some(names) if names.len() == structure.firms() => {
                structure.with_names(names.clone()).in_field("names")?
            }
            Some(_) => return Err(InputError::new("names", "give one for each firm")),
        })
    }

    fn notation(&self) -> Result<Option<Notation>, InputError> {
        parse_optional(&self.notation, "notation")
    }

    fn firms(&self) -> Result<Option<usize>, InputError> {
        self.firms.map(|firms| Structure::new(firms, [])).transpose().in_field("firms")?;
        Ok(self.firms)
    }

    fn terms(&self) -> Result<Terms, InputError> {
        let numbers = |texts: &Option<Vec<String>>, field| {
            let read = |text: &String| kinkou_algebra::parse(&narrow(text)).in_field(field);
            texts
                .as_ref()
                .map(|texts| texts.iter().map(read).collect::<Result<Vec<_>, _>>())
                .transpose()
        };
        let demand =
            numbers(&self.demand, "demand")?.map_or(Ok(Terms::STANDARD.demand), TryInto::try_into);
        let [a, b] = demand.map_err(|_| {
            InputError::new("demand", "give the two numbers of the price a - b*Q, such as 100,2")
        })?;
        Market::new(a.clone(), b.clone(), Vec::new()).in_field("demand")?;
        Ok(Terms { demand: [a, b], costs: numbers(&self.costs, "costs")? })
    }
}

/// What mends a structure without links is the number of firms.
fn unread(error: Error) -> InputError {
    let cause = if let Error::Line { problem, .. } = &error { problem } else { &error };
    InputError::new(if *cause == Error::UnknownFirms { "firms" } else { "structure" }, &error)
}

fn at_line(line: usize, error: InputError) -> InputError {
    InputError::new(error.field, format_args!("line {line}: {}", error.message))
}

impl Batch {
    /// How many structures are still to be solved.
    pub fn remaining(&self) -> usize {
        self.cases.len()
    }

    /// Solves the next few, on all threads. There are none at the end.
    pub fn step(&mut self) -> Result<Vec<SolveResult>, InputError> {
        let solve = |(line, structure)| {
            self.terms.case(structure)?.solve(self.steps).map_err(|error| at_line(line, error))
        };
        let next: Vec<_> = self.cases.by_ref().take(BATCH).collect();
        next.into_par_iter().map(solve).collect::<Vec<_>>().into_iter().collect()
    }
}
