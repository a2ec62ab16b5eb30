//! Every structure of one size.

use kinkou_graphs::Shard;
use kinkou_market::{Listing, Notation, Structure, count};
use rayon::prelude::*;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::SolveResult;
use super::terms::Terms;
use crate::InputError;
use crate::shards::expected;
use kinkou_work::InField;
use kinkou_work::parse_optional;

/// The most firms whose structures fit on one sheet.
const APPENDIX_FIRMS: usize = 5;

/// Asks for each structure of 1 to 9 firms, exactly once.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
#[schemars(rename = "MarketListRequest")]
pub struct ListRequest {
    /// The number of firms.
    pub firms: usize,
    /// The notation, `links` by default.
    pub format: Option<String>,
    /// Only part `I/K` of them.
    pub shard: Option<String>,
}

/// A listing under way.
pub struct ListJob {
    listing: Listing,
    notation: Notation,
    /// About how many structures it has.
    pub expected: u64,
}

impl ListRequest {
    /// Checks the request, and does none of the work yet.
    pub fn start(&self) -> Result<ListJob, InputError> {
        let notation = parse_optional(&self.format, "format")?.unwrap_or(Notation::Links);
        let shard = parse_optional(&self.shard, "shard")?.unwrap_or(Shard::WHOLE);
        let listing = Listing::new(self.firms, shard).in_field("firms")?;
        Ok(ListJob { listing, notation, expected: expected(count(self.firms), shard) })
    }
}

impl ListJob {
    /// Lists the next batch: pieces of text, each with its number of structures. `None` at the end.
    pub fn step(&mut self) -> Option<Vec<(Vec<u8>, u64)>> {
        self.listing.text(self.notation)
    }

    /// Only counts the next batch.
    pub fn skip(&mut self) -> Option<u64> {
        self.listing.count()
    }
}

/// Every structure of 1 to 5 firms, solved in the standard market, those with the fewest links first.
pub fn appendix(firms: usize) -> Result<Vec<SolveResult>, InputError> {
    let solve = |structure| Terms::default().case(structure, None)?.solve(false)?.try_into();
    appendix_structures(firms)?.into_par_iter().map(solve).collect()
}

/// The links of those structures, one structure to a line.
pub fn appendix_links(firms: usize) -> Result<String, InputError> {
    Ok(appendix_structures(firms)?.iter().map(|structure| format!("{structure}\n")).collect())
}

fn appendix_structures(firms: usize) -> Result<Vec<Structure>, InputError> {
    if !(1..=APPENDIX_FIRMS).contains(&firms) {
        let problem = format_args!("a sheet is for 1 to {APPENDIX_FIRMS} firms, not {firms}");
        return Err(InputError::new("sheet", problem));
    }
    let mut listing = Listing::new(firms, Shard::WHOLE).in_field("sheet")?;
    let mut all: Vec<_> = std::iter::from_fn(|| listing.structures()).flatten().collect();
    all.sort_by_cached_key(|one| (one.links().count(), one.links().collect::<Vec<_>>()));
    Ok(all)
}
