//! `kinkou market`.

mod census;
mod compare;
mod draw;
mod flags;
mod links;
mod list;
mod solve;
mod sweep;

use clap::Subcommand;
use kinkou_operations::market::CENSUS;

use kinkou_api::market::Merger;

use crate::failure::Failure;
use crate::merge::Merge;

#[derive(Subcommand)]
pub enum Command {
    /// Give a structure's reaction functions, strategies and equilibrium, exactly
    Solve(solve::Solve),
    /// Show who gains from each link added or dropped, and whether the structure is stable
    Links(links::Links),
    /// Put two structures of one market side by side
    Compare(compare::Compare),
    /// Solve a market over a range of one figure, for a table and a plot
    #[command(visible_alias = "vary")]
    Sweep(sweep::Sweep),
    /// Draw one structure, or a sheet of many, with the results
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
            Self::Compare(compare) => compare.run(),
            Self::Sweep(sweep) => sweep.run(),
            Self::Draw(draw) => draw.run(),
            Self::List(list) => list.run(),
            Self::Census(census) => census.run(),
            Self::Merge(merge) => merge.run::<Merger>(CENSUS.text),
        }
    }
}
