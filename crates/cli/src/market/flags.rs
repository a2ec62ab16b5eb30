//! The flags that describe a market, which several commands share.

use std::path::{Path, PathBuf};

use clap::Args;
use kinkou_api::NumbersRequest;
use kinkou_api::market::{Report, SolveRequest};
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
    /// What each firm pays if it makes anything, or one such cost for them all [default: none]
    #[arg(long, value_name = "F1,F2,...", allow_hyphen_values = true)]
    fixed: Option<String>,
    #[command(flatten)]
    goods: Goods,
    /// Keep A, B and the costs as letters
    #[arg(long)]
    symbolic: bool,
    /// How the structure is written [default: told from how it looks]
    #[arg(long, value_name = "NAME", ignore_case = true)]
    #[arg(value_parser = ["links", "lines", "maxima", "matrix", "digraph6"])]
    notation: Option<String>,
}

/// The flags for goods that differ.
#[derive(Args)]
pub struct Goods {
    /// A firm's price is A - B*(its quantity + G * the others' sum) [default: 1]
    #[arg(long, value_name = "G", allow_hyphen_values = true)]
    pub substitution: Option<String>,
    /// What the firms choose: quantities, or prices if G is below 1 [default: quantities]
    #[arg(long, value_name = "WHAT")]
    pub compete: Option<String>,
}

impl Market {
    /// The file that stands in place of the structure, if one does.
    pub fn file(&self) -> Option<PathBuf> {
        self.structure.as_ref().filter(|structure| input::is_file(structure)).map(PathBuf::from)
    }

    /// The request, with the structure in `file` if there is one, and notes on how its numbers were read.
    pub fn request(&self, file: Option<&Path>) -> Result<(SolveRequest, Vec<String>), Failure> {
        let mut typed = NumbersRequest::default();
        typed.layers = self.layers.clone();
        typed.demand = self.demand.clone();
        typed.costs = self.costs.clone();
        typed.fixed = self.fixed.clone();
        let numbers = typed.run()?;
        let mut request = SolveRequest::default();
        request.structure = match file {
            Some(path) => input::text(path, MOST_MEGABYTES)?,
            None => typed_structure(self.structure.clone().unwrap_or_default())?,
        };
        request.layers = numbers.layers;
        request.firms = self.firms;
        request.notation = self.notation.clone();
        request.demand = numbers.demand;
        request.costs = numbers.costs;
        request.fixed = numbers.fixed;
        request.substitution = self.goods.substitution.clone();
        request.compete = self.goods.compete.clone();
        request.symbolic = self.symbolic;
        Ok((request, numbers.notes))
    }

    /// Runs an operation on the market, whether its structure was typed or is in a file. `complete` makes
    /// the operation's request, and `own_notes` finds the notes in its answer.
    pub fn answer<Request, Answer: Serialize>(
        &self,
        operation: &Operation<Request, Answer>,
        complete: impl FnOnce(SolveRequest) -> Request,
        own_notes: impl FnOnce(&mut Answer) -> &mut Vec<String>,
    ) -> Result<Answer, Failure> {
        let file = self.file();
        let (request, notes) = self.request(file.as_deref())?;
        let place = file.map_or("STRUCTURE".to_owned(), |path| input::place(&path));
        with_notes(progress::answer(operation, complete(request)), notes, own_notes)
            .map_err(Failure::placing("structure", place))
    }
}

/// The text of a structure that is typed, or else is in the file of that name.
pub fn structure_in(argument: &str) -> Result<String, Failure> {
    if input::is_file(argument) {
        input::text(Path::new(argument), MOST_MEGABYTES)
    } else {
        typed_structure(argument.to_owned())
    }
}

/// A structure as it was typed, unless that looks like the name of a file.
fn typed_structure(text: String) -> Result<String, Failure> {
    let is_extension = |(_, end): (&str, &str)| end.starts_with(char::is_alphabetic);
    match text.rsplit_once('.').is_some_and(is_extension) && !text.contains(['>', '→', '\n']) {
        true => Err(Failure::bad_input(text, "there is no such file")),
        false => Ok(text),
    }
}

/// Fails unless every answer passed its checks.
pub fn check<'a>(answers: impl IntoIterator<Item = &'a Report>) -> Result<(), Failure> {
    if answers.into_iter().all(|answer| answer.checks.passed) {
        Ok(())
    } else {
        Err(Failure::FailedCheck)
    }
}
