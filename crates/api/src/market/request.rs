//! A market as a user describes it.

use kinkou_algebra::Rational;
use kinkou_market::{Error, Market, Notation, Structure};
use rayon::prelude::*;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::report::Case;
use super::{LinksResult, SolveResult, words};
use crate::{InputError, narrow};
use kinkou_work::InField;
use kinkou_work::parse_optional;

/// The structures of a file that are solved in one step.
const BATCH: usize = 256;
const NOT_BOTH: &str = "they stand in place of the structure; give only one of the two";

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
    /// Give the derivation too.
    pub steps: bool,
}

/// The structures of one text, all checked, and solved a few at a time.
pub struct Batch {
    cases: std::vec::IntoIter<(usize, Structure)>,
    terms: Terms,
    steps: bool,
    notation: Notation,
    /// What a reader should know about how the text was read. The first result has them too.
    pub notes: Vec<String>,
    is_started: bool,
}

/// Demand and costs, before they meet a structure.
pub(super) struct Terms {
    demand: [Rational; 2],
    costs: Option<Vec<Rational>>,
}

impl Terms {
    pub const STANDARD: Self = Self { demand: [Rational::ONE; 2], costs: None };

    pub fn case(&self, structure: Structure) -> Result<Case, InputError> {
        let costs = match self.costs.as_deref() {
            None => vec![Rational::ZERO; structure.firms()],
            Some([cost]) => vec![cost.clone(); structure.firms()],
            Some(costs) => costs.to_vec(),
        };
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
        if self.layers.is_some() {
            return Err(InputError::new("layers", NOT_BOTH));
        }
        let terms = self.terms()?;
        let text = narrow(&self.structure);
        let reading =
            kinkou_market::read(&text, self.notation()?, self.firms()?).map_err(unread)?;
        for (line, structure) in &reading.structures {
            terms.case(structure.clone()).map_err(|error| at_line(*line, error))?;
        }
        let notes = words::doubtful_lines(&reading);
        let notation = reading.notation;
        let cases = reading.structures.into_iter();
        Ok(Batch { cases, terms, steps: self.steps, notation, notes, is_started: false })
    }

    fn case(&self) -> Result<Case, InputError> {
        let terms = self.terms()?;
        let mut notes = Vec::new();
        let (structure, read_as) = match &self.layers {
            Some(layers) => (self.layered(layers)?, "layers"),
            None => {
                let text = narrow(&self.structure);
                let notation = self.notation()?;
                let mut reading =
                    kinkou_market::read_one(&text, notation, self.firms()?).map_err(unread)?;
                notes = words::doubtful_lines(&reading);
                notes.extend(words::bare_numbers(&text, &reading).filter(|_| notation.is_none()));
                (reading.structures.remove(0).1, reading.notation.name())
            }
        };
        notes.extend(self.costs.as_deref().and_then(words::decimal_comma));
        let mut case = terms.case(self.named(structure)?)?;
        case.notation = Some(read_as);
        case.notes = notes;
        Ok(case)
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
            let mut case = self.terms.case(structure)?;
            case.notation = Some(self.notation.name());
            case.solve(self.steps).map_err(|error| at_line(line, error))
        };
        let next: Vec<_> = self.cases.by_ref().take(BATCH).collect();
        let results: Vec<_> = next.into_par_iter().map(solve).collect();
        let mut results = results.into_iter().collect::<Result<Vec<_>, _>>()?;
        if let Some(first) = results.first_mut().filter(|_| !self.is_started) {
            first.notes.clone_from(&self.notes);
        }
        self.is_started = true;
        Ok(results)
    }
}
