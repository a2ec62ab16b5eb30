//! The flags that describe a market, which several commands share.

use std::path::{Path, PathBuf};

use clap::Args;
use kinkou_api::NumbersRequest;
use kinkou_api::market::SolveRequest;
use kinkou_operations::Operation;
use serde::Serialize;

use crate::failure::Failure;
use crate::numbers::{self, with_notes};
use crate::{input, progress};

const MOST_MEGABYTES: u64 = 50;

/// The flags that describe a market.
#[derive(Args)]
pub struct Market {
    /// Who sees whom, in quotes: "1>2 1>3" says that firms 2 and 3 see what firm 1 makes.
    /// Or a file; - for standard input
    structure: Option<String>,
    /// In place of the links, the number of firms in each layer: in 1,2,1 each of the four firms
    /// sees all those of the earlier layers
    #[arg(long, value_name = "N1,N2,...", allow_hyphen_values = true)]
    #[arg(conflicts_with_all = ["structure", "notation"])]
    layers: Option<String>,
    /// The number of firms, up to 64, if there are more than the links mention
    #[arg(long, value_name = "N", value_parser = numbers::size, allow_hyphen_values = true)]
    firms: Option<usize>,
    /// The price is A - B*Q [default: 1,1]
    #[arg(long, value_name = "A,B", allow_hyphen_values = true)]
    demand: Option<String>,
    /// Each firm's cost per unit, such as 10,12.5,1/3, or one cost for them all [default: none]
    #[arg(long, value_name = "C1,C2,...", allow_hyphen_values = true)]
    costs: Option<String>,
    /// How the structure is written [default: told from how it looks]
    #[arg(long, value_name = "NAME", ignore_case = true)]
    #[arg(value_parser = ["links", "lines", "maxima", "matrix", "digraph6"])]
    notation: Option<String>,
}

impl Market {
    /// The file that stands in place of the structure, if one does.
    pub fn file(&self) -> Option<PathBuf> {
        self.structure.as_ref().filter(|structure| input::is_file(structure)).map(PathBuf::from)
    }

    /// The structure as it was typed, unless that looks like the name of a file.
    fn typed(&self) -> Result<String, Failure> {
        let text = self.structure.clone().unwrap_or_default();
        let is_extension = |(_, end): (&str, &str)| end.starts_with(char::is_alphabetic);
        match text.rsplit_once('.').is_some_and(is_extension) && !text.contains(['>', '→', '\n'])
        {
            true => Err(Failure::bad_input(text, "there is no such file")),
            false => Ok(text),
        }
    }

    /// The request, with the structure in `file` if there is one, and notes on how its numbers were read.
    pub fn request(&self, file: Option<&Path>) -> Result<(SolveRequest, Vec<String>), Failure> {
        let mut typed = NumbersRequest::default();
        typed.layers = self.layers.clone();
        typed.demand = self.demand.clone();
        typed.costs = self.costs.clone();
        let numbers = typed.run()?;
        let mut request = SolveRequest::default();
        request.structure = match file {
            Some(path) => input::text(path, MOST_MEGABYTES)?,
            None => self.typed()?,
        };
        request.layers = numbers.layers;
        request.firms = self.firms;
        request.notation = self.notation.clone();
        request.demand = numbers.demand;
        request.costs = numbers.costs;
        Ok((request, numbers.notes))
    }

    /// Runs an operation on one structure, whether it was typed or is in a file. `own_notes` finds the
    /// notes in its answer.
    pub fn answer<Answer: Serialize>(
        &self,
        operation: &Operation<SolveRequest, Answer>,
        with_steps: bool,
        own_notes: impl FnOnce(&mut Answer) -> &mut Vec<String>,
    ) -> Result<Answer, Failure> {
        let file = self.file();
        let (mut request, notes) = self.request(file.as_deref())?;
        request.steps = with_steps;
        let place = file.map_or("STRUCTURE".to_owned(), |path| input::place(&path));
        with_notes(progress::answer(operation, request), notes, own_notes)
            .map_err(Failure::placing("structure", place))
    }
}
