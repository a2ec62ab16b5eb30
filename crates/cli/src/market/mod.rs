//! `kinkou market`.

mod census;
mod draw;
mod flags;
mod links;
mod list;
mod solve;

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
            Self::Merge(merge) => merge.run::<Merger>(CENSUS.text),
        }
    }
}
