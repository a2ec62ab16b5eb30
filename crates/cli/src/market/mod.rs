//! `kinkou market`.

mod census;
mod draw;
mod list;
mod solve;

use clap::{Args, Subcommand};
use kinkou_api::InputError;
use kinkou_api::market::{CensusResult, Merger, SolveRequest};
use kinkou_render::market::{census_text, links_text};

use crate::failure::Failure;
use crate::merge::Merge;
use crate::numbers::{self, Exact};
use crate::{output, progress};

#[derive(Subcommand)]
pub enum Command {
    /// Give a structure's reaction functions, strategies and equilibrium, exactly
    Solve(solve::Solve),
    /// Show who gains from each link added or dropped, and whether the structure is stable
    Links(Links),
    /// Draw one structure, or a sheet of all of them, with the results
    Draw(draw::Draw),
    /// List every structure of N firms, each exactly once
    List(list::List),
    /// Solve every structure of N firms, and sum up
    Census(census::Census),
    /// Put a census together from its shards
    Merge(Merge),
}

impl Command {
    pub fn run(self) -> Result<(), Failure> {
        match self {
            Self::Solve(solve) => solve.run(),
            Self::Links(links) => links.run(),
            Self::Draw(draw) => draw.run(),
            Self::List(list) => list.run(),
            Self::Census(census) => census.run(),
            Self::Merge(merge) => merge.run(
                |all: &mut Merger, json| all.add(CensusResult::from_json(json)?),
                Merger::finish,
                census_text,
            ),
        }
    }
}

/// The flags that describe a market.
#[derive(Args)]
struct Market {
    /// Who sees whom, in quotes: "1>2 1>3" says that firms 2 and 3 see what firm 1 makes
    structure: Option<String>,
    /// The number of firms, up to 64, if there are more than the links mention
    #[arg(long, value_name = "N", value_parser = numbers::size, allow_hyphen_values = true)]
    firms: Option<usize>,
    /// The price is A - B*Q [default: 1,1]
    #[arg(long, value_name = "A,B", value_parser = numbers::exact_list, allow_hyphen_values = true)]
    demand: Option<Exact>,
    /// Each firm's cost per unit, such as 10,12.5,1/3 [default: none]
    #[arg(long, value_name = "C1,C2,...", value_parser = numbers::exact_list)]
    #[arg(allow_hyphen_values = true)]
    costs: Option<Exact>,
    /// links, lines, maxima, matrix or digraph6 [default: told from how it looks]
    #[arg(long, value_name = "NAME")]
    notation: Option<String>,
}

impl Market {
    fn request(self) -> SolveRequest {
        let mut request = SolveRequest::default();
        request.structure = self.structure.unwrap_or_default();
        request.firms = self.firms;
        request.demand = self.demand.map(|numbers| numbers.0);
        request.costs = self.costs.map(|numbers| numbers.0);
        request.notation = self.notation;
        request
    }
}

/// Answers a request for one market, with a status line if that takes long.
fn answer<T>(work: impl FnOnce() -> Result<T, InputError>) -> Result<T, Failure> {
    let result = progress::doing("solving", work);
    result.map_err(Failure::placing("structure", "STRUCTURE"))
}

#[derive(Args)]
#[command(after_help = "Example:\n  kinkou market links \"1>2 1>3\"")]
pub struct Links {
    #[command(flatten)]
    market: Market,
    /// Print one JSON document
    #[arg(long)]
    json: bool,
}

impl Links {
    fn run(self) -> Result<(), Failure> {
        let result = answer(|| self.market.request().links())?;
        output::show(&result, self.json, links_text)?;
        if result.now.checks.passed { Ok(()) } else { Err(Failure::FailedCheck) }
    }
}
