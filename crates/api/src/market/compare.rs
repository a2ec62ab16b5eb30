//! Two structures of the same firms, side by side.

use kinkou_market::Structure;
use kinkou_tabular::keyword;
use kinkou_work::InField;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::request::Read;
use super::{Amount, Difference, Report, SolveRequest};
use crate::InputError;

/// Asks how a market changes under another structure.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
#[schemars(rename = "MarketCompareRequest")]
pub struct CompareRequest {
    /// The first structure, with the demand and the costs of both.
    pub market: SolveRequest,
    /// The second structure. Its firms go by the same names, or by their numbers.
    pub other: String,
}

/// Two answers, and how the second differs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
#[schemars(rename = "MarketCompareResult")]
pub struct CompareResult {
    /// The answer for the first structure.
    pub first: Report,
    /// The answer for the second.
    pub second: Report,
    /// The second's figures less the first's, if both have figures.
    pub difference: Option<Difference<Amount>>,
    /// How the input was read.
    pub notes: Vec<String>,
}

impl CompareRequest {
    /// Solves both.
    pub fn run(&self) -> Result<CompareResult, InputError> {
        let mut notes = Vec::new();
        let terms = self.market.terms(&mut notes)?;
        let [first, second] = self.read()?.map(|read| {
            notes.extend(read.notes);
            terms.case(read.structure, Some(read.notation))?.solve(self.market.steps)
        });
        let [first, second] = [first?, second?];
        let difference = Difference::of_report(&second)
            .zip(Difference::of_report(&first))
            .map(|(then, now)| then.minus(&now));
        Ok(CompareResult { first, second, difference, notes })
    }

    /// Only reads the structures, and gives their number of firms.
    pub fn size(&self) -> Result<usize, InputError> {
        Ok(self.read()?[0].structure.firms())
    }

    /// Both structures, each with all the firms that either mentions.
    fn read(&self) -> Result<[Read; 2], InputError> {
        if self.other.trim().is_empty() {
            return Err(InputError::new(
                "other",
                "give the second structure, such as `1>2`, or `none` for no links",
            ));
        }
        let other = SolveRequest { structure: self.other.clone(), ..SolveRequest::default() };
        // A structure without links cannot count its own firms.
        let read = |request: &SolveRequest| match request.read() {
            Err(error) if error.field == "firms" && request.firms.is_none() => {
                SolveRequest { firms: Some(1), ..request.clone() }.read()
            }
            read => read,
        };
        let first = read(&self.market)?;
        let second = read(&other).map_err(|error| error.renamed("structure", "other"))?;
        let own = names_of(&first.structure);
        let theirs = names_of(&second.structure);
        if are_names(&theirs) && !are_names(&own) && first.structure.links().next().is_some() {
            return Err(InputError::new(
                "other",
                "it names its firms and the first structure numbers them; write both alike",
            ));
        }
        let Alignment { names, places } = Alignment::of(&own, &theirs);
        let is_counted = self.market.firms.is_some()
            || self.market.layers.is_some()
            || self.market.names.is_some();
        if is_counted && names.len() > own.len() {
            return Err(InputError::new(
                "other",
                format_args!("it has {} firms, and the market only {}", names.len(), own.len()),
            ));
        } else if !is_counted && names.len() == 1 {
            return Err(InputError::new("firms", kinkou_market::Error::UnknownFirms));
        }
        let links = second.structure.links().map(|(a, b)| (places[a], places[b]));
        let renumbered = Structure::new(names.len(), links).in_field("other")?;
        let named = |structure: &Structure| structure.with_names(names.clone()).in_field("other");
        Ok([
            Read { structure: named(&first.structure)?, ..first },
            Read { structure: named(&renumbered)?, ..second },
        ])
    }
}

/// The firms of two structures together.
struct Alignment {
    /// Those of the first, and then those that only the second has.
    names: Vec<String>,
    /// By firm of the second: its place among them.
    places: Vec<usize>,
}

impl Alignment {
    /// Firms are matched by name, in any case, or by number if the second has no names.
    fn of(first: &[String], second: &[String]) -> Self {
        let is_by_name = are_names(second);
        let mut names = if is_by_name && !are_names(first) { Vec::new() } else { first.to_vec() };
        let mut places = Vec::new();
        for (firm, name) in second.iter().enumerate() {
            let exact = || names.iter().position(|known| known == name);
            let in_any_case = || names.iter().position(|known| keyword(known) == keyword(name));
            let known = match is_by_name {
                true => exact()
                    .or_else(|| in_any_case().filter(|&place| !second.contains(&names[place]))),
                false => (firm < names.len()).then_some(firm),
            };
            places.push(known.unwrap_or(names.len()));
            names.extend(known.is_none().then(|| name.clone()));
        }
        names.extend((names.len()..first.len()).map(|firm| (firm + 1).to_string()));
        Self { names, places }
    }
}

fn names_of(structure: &Structure) -> Vec<String> {
    (0..structure.firms()).map(|firm| structure.name(firm)).collect()
}

/// Whether any is more than its firm's number.
fn are_names(names: &[String]) -> bool {
    names.iter().zip(1..).any(|(name, number)| *name != usize::to_string(&number))
}
