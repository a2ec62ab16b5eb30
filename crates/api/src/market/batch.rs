//! All the structures of one text.

use kinkou_market::{Notation, Structure};
use kinkou_tabular::{keyword, split};
use rayon::prelude::*;
use schemars::JsonSchema;
use serde::Serialize;

use super::request::{NOT_BOTH, unread};
use super::terms::Terms;
use super::{Report, SolveRequest, SolveResult, words};
use crate::{InputError, narrow};

/// The structures that are solved in one step.
const BATCH: usize = 256;
/// The most structures on one sheet.
const MOST_DRAWN: usize = 400;
const MOST_CELLS: usize = 5_000_000;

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

/// Structures to be shown together.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
#[schemars(rename = "MarketSheetResult")]
pub struct Sheet {
    /// In the order of the text. The first has the notes on how that was read.
    pub solutions: Vec<Report>,
}

impl SolveRequest {
    /// Takes `structure` for the text of a file with any number of them, and checks them all.
    pub fn each(&self) -> Result<Batch, InputError> {
        if self.layers.is_some() {
            return Err(InputError::new("layers", NOT_BOTH));
        }
        let mut notes = Vec::new();
        let terms = self.terms(&mut notes)?;
        let text = narrow(&self.structure);
        let (column, firms) = links_column(&text, &mut notes).unzip();
        let firms = self.firms()?.or(firms.flatten());
        let reading =
            kinkou_market::read(column.as_deref().unwrap_or(&text), self.notation()?, firms)
                .map_err(unread)?;
        for (line, structure) in &reading.structures {
            terms.market(structure).map_err(|error| at_line(*line, error))?;
        }
        notes.extend(words::doubtful_lines(&reading));
        let notation = reading.notation;
        let cases = reading.structures.into_iter();
        Ok(Batch { cases, terms, steps: self.steps, notation, notes, is_started: false })
    }

    /// Like [`each`](Self::each), and solves them all. There may be up to 400.
    pub fn sheet(&self) -> Result<Sheet, InputError> {
        let mut batch = self.each()?;
        if batch.remaining() > MOST_DRAWN {
            let problem = format!(
                "it has {} structures, and a sheet holds {MOST_DRAWN}; split it",
                batch.remaining()
            );
            return Err(InputError::new("structure", problem));
        }
        let mut solutions = Vec::new();
        while batch.remaining() > 0 {
            solutions.extend(batch.reports()?);
        }
        Ok(Sheet { solutions })
    }
}

/// The column `links` of a table with a row for each structure, such as a census's, on its own lines. If
/// the table has the columns `x1` to `xN`, that is the number of firms.
fn links_column(text: &str, notes: &mut Vec<String>) -> Option<(String, Option<usize>)> {
    text.lines().take(10).find(|line| line.to_lowercase().contains("links"))?;
    let table = split(text, MOST_CELLS).ok().filter(|table| table.separator.is_some())?;
    let is_links = |cell: &String| keyword(cell) == "links";
    let start =
        table.rows.iter().position(|(_, cells)| cells.len() > 1 && cells.iter().any(is_links))?;
    let header = &table.rows[start].1;
    let has = |name: &str| header.iter().any(|cell| keyword(cell) == name);
    // A table with a row for each firm repeats its structures, and leaves out the firms that have no link.
    let column = header.iter().position(is_links).filter(|_| !has("firm"))?;
    let mut lines = Vec::new();
    let mut blanks = Vec::new();
    for (line, cells) in &table.rows[start + 1..] {
        let links = cells.get(column).map(|cell| cell.trim()).filter(|cell| !cell.is_empty());
        blanks.extend(links.is_none().then_some(*line));
        lines.resize(lines.len().max(line - 1), "");
        lines.push(links.unwrap_or("none"));
    }
    notes.push("Only the table's column `links` was read.".to_owned());
    if let [first, others @ ..] = &blanks[..] {
        let more = if others.is_empty() {
            String::new()
        } else {
            format!(" So were {} more.", others.len())
        };
        notes.push(format!(
            "Line {first} is blank there, and was read as the structure with no links.{more}"
        ));
    }
    Some((lines.join("\n"), (1..).take_while(|firm| has(&format!("x{firm}"))).last()))
}

fn at_line(line: usize, error: InputError) -> InputError {
    InputError::new(error.field, format_args!("line {line}: {}", error.message))
}

impl Batch {
    /// How many structures are still to be solved.
    pub fn remaining(&self) -> usize {
        self.cases.len()
    }

    /// The most firms in any of those.
    pub fn most_firms(&self) -> usize {
        self.cases.as_slice().iter().map(|(_, structure)| structure.firms()).max().unwrap_or(0)
    }

    /// Solves the next few, on all threads. There are none at the end.
    pub fn reports(&mut self) -> Result<Vec<Report>, InputError> {
        let solve = |(line, structure)| {
            let case = self.terms.case(structure, Some(self.notation.name()))?;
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

    /// Like [`reports`](Self::reports), in fractions.
    pub fn step(&mut self) -> Result<Vec<SolveResult>, InputError> {
        self.reports()?.into_iter().map(TryInto::try_into).collect()
    }
}
