//! A census of all structures of one size, whole or in shards.

use kinkou_algebra::Rational;
use kinkou_graphs::Shard;
use kinkou_market::{Census, Goal, Notation, Row, Structure, count};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Status;
use crate::shards::{expected, of_part};
use crate::{Fraction, Halt, InputError, Merge, Watch, how_far};
use kinkou_work::InField;
use kinkou_work::parse_optional;
use kinkou_work::report;

const FORMAT: &str = "kinkou-market-census";
/// It covers which structures a shard has, too.
const VERSION: u32 = 1;

/// Asks for every structure of 1 to 9 firms to be solved, with a price of `1 - Q` and no costs.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
#[schemars(rename = "MarketCensusRequest")]
pub struct CensusRequest {
    /// The number of firms.
    pub firms: usize,
    /// Only part `I/K` of them.
    pub shard: Option<String>,
}

/// What a census, or a shard of one, found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
#[schemars(rename = "MarketCensusResult")]
pub struct CensusResult {
    /// Always `kinkou-market-census`.
    pub format: String,
    /// The version of that format.
    pub version: u32,
    /// The number of firms.
    pub firms: usize,
    /// `I/K`, unless this is the whole, whose count of structures has been checked by a formula.
    pub shard: Option<String>,
    /// Up to renaming.
    pub structures: u64,
    /// How many of them are irregular.
    pub irregular: u64,
    /// How many different sets of quantities the others have.
    pub distinct_outcomes: u64,
    /// How many are pairwise stable.
    pub pairwise_stable: u64,
    /// The most total output.
    pub best_for_consumers: Option<Extreme>,
    /// The least.
    pub worst_for_consumers: Option<Extreme>,
    /// The most profit for one firm.
    pub best_for_one_firm: Option<Extreme>,
    /// The least.
    pub worst_for_one_firm: Option<Extreme>,
    /// The links of the pairwise stable structures, the fewest first.
    pub stable_structures: Vec<String>,
    /// In a shard, each distinct outcome as its firms' `1/w`, which is what merging needs.
    pub outcomes: Option<Vec<String>>,
}

/// The best or the worst that any structure does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Extreme {
    /// The total output, the consumer surplus or the profit.
    pub value: Fraction,
    /// How many structures have it.
    pub structures: u64,
    /// The links of one of those with the fewest.
    pub example: String,
    /// For a profit, the firm that makes it there.
    pub firm: Option<usize>,
}

/// One structure of a census.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct CensusRow {
    /// Its links.
    pub links: String,
    /// The same links, each as a leader and a follower. A census's files leave them out.
    #[serde(skip)]
    pub pairs: Vec<[usize; 2]>,
    /// Unless it is regular, the figures are `None`.
    pub status: Status,
    /// Whether it is pairwise stable.
    pub pairwise_stable: bool,
    /// The price. A firm's profit is this times its quantity.
    pub price: Option<Fraction>,
    /// The sum of the quantities.
    pub total_output: Option<Fraction>,
    /// By firm.
    pub quantities: Option<Vec<Fraction>>,
    /// The version of the rows' format.
    pub format_version: u32,
}

/// A census under way. Drop it to cancel it.
pub struct CensusJob {
    job: kinkou_market::CensusJob,
    shard: Option<Shard>,
    /// About how many structures it has.
    pub expected: u64,
}

impl CensusRequest {
    /// Checks the request, and does none of the work yet.
    pub fn start(&self) -> Result<CensusJob, InputError> {
        let shard = parse_optional(&self.shard, "shard")?;
        let part = shard.unwrap_or(Shard::WHOLE);
        let job = kinkou_market::CensusJob::new(self.firms, part).in_field("firms")?;
        Ok(CensusJob { job, shard, expected: expected(count(self.firms), part) })
    }
}

impl CensusJob {
    /// Solves a batch, and gives what `write` wrote for its structures, in order. `None` at the end.
    pub fn step_with_rows(
        &mut self,
        write: impl Fn(&CensusRow, &mut Vec<u8>) + Sync,
    ) -> Result<Option<Vec<Vec<u8>>>, InputError> {
        self.job.step(Some(&|row, out| write(&CensusRow::new(row), out))).in_field("firms")
    }

    /// How many structures have been solved.
    pub fn done(&self) -> u64 {
        self.job.found().structures
    }

    /// Does whatever work is left.
    pub fn run(mut self, watch: Watch<'_>) -> Result<CensusResult, Halt> {
        while self.job.step(None).in_field("firms")?.is_some() {
            report(watch, &how_far(self.done(), self.expected))?;
        }
        Ok(CensusResult::new(self.job.found(), self.shard).in_field("firms")?)
    }
}

impl CensusRow {
    fn new(row: Row) -> Self {
        let mut links = Vec::new();
        Notation::Links.write(&row.structure, &mut links);
        let (price, quantities) = row.solution.unzip();
        Self {
            links: String::from_utf8_lossy(links.trim_ascii_end()).into_owned(),
            pairs: row.structure.links().map(|(a, b)| [a + 1, b + 1]).collect(),
            status: if price.is_some() { Status::Regular } else { Status::Irregular },
            pairwise_stable: row.stable,
            total_output: price.as_ref().map(|price| Fraction(Rational::ONE - price)),
            price: price.map(Fraction),
            quantities: quantities.map(|all| all.into_iter().map(Fraction).collect()),
            format_version: VERSION,
        }
    }
}

impl CensusResult {
    fn new(census: &Census, shard: Option<Shard>) -> Result<Self, kinkou_market::Error> {
        if shard.is_none() {
            census.check_whole()?;
        }
        let extreme = |goal| {
            census.extreme(goal).map(|extreme| Extreme {
                value: (&extreme.value).into(),
                structures: extreme.structures,
                example: extreme.example.to_string(),
                firm: extreme.firm.map(|firm| firm + 1),
            })
        };
        let stable_structures: Vec<_> = census.stable().iter().map(ToString::to_string).collect();
        Ok(Self {
            format: FORMAT.to_owned(),
            version: VERSION,
            firms: census.firms(),
            shard: shard.map(|shard| shard.to_string()),
            structures: census.structures,
            irregular: census.irregular,
            distinct_outcomes: census.distinct_outcomes(),
            pairwise_stable: stable_structures.len() as u64,
            best_for_consumers: extreme(Goal::MostOutput),
            worst_for_consumers: extreme(Goal::LeastOutput),
            best_for_one_firm: extreme(Goal::MostProfit),
            worst_for_one_firm: extreme(Goal::LeastProfit),
            stable_structures,
            outcomes: shard.map(|_| census.outcomes()),
        })
    }

    fn census(self) -> Result<Census, kinkou_market::Error> {
        let structure =
            |links: &str| Structure::read(links, Some(Notation::Links), Some(self.firms));
        let mut census = Census::new(self.firms)?;
        census.structures = self.structures;
        census.irregular = self.irregular;
        self.outcomes.iter().flatten().try_for_each(|outcome| census.add_outcome(outcome))?;
        for links in &self.stable_structures {
            census.add_stable(structure(links)?);
        }
        for (goal, extreme) in [
            (Goal::MostOutput, self.best_for_consumers),
            (Goal::LeastOutput, self.worst_for_consumers),
            (Goal::MostProfit, self.best_for_one_firm),
            (Goal::LeastProfit, self.worst_for_one_firm),
        ] {
            let Some(Extreme { value, structures, example, firm }) = extreme else { continue };
            let example = structure(&example)?;
            let firm = firm.map(|firm| firm.saturating_sub(1));
            census.add_extreme(
                goal,
                kinkou_market::Extreme { value: value.0, structures, example, firm },
            );
        }
        Ok(census)
    }
}

/// Puts a census together from its shards' results.
#[derive(Default)]
pub struct Merger {
    whole: Option<Census>,
    shards: Vec<Shard>,
}

impl Merge for Merger {
    type Whole = CensusResult;

    fn add(&mut self, json: &str) -> Result<(), InputError> {
        let part: CensusResult =
            kinkou_work::read_saved(json, FORMAT, VERSION).in_field("parts")?;
        let shard = of_part(&part.shard)?;
        let claimed = [part.distinct_outcomes, part.pairwise_stable];
        let census = part.census().in_field("parts")?;
        if claimed != [census.distinct_outcomes(), census.stable().len() as u64]
            || census.irregular > census.structures
        {
            return Err(InputError::new(
                "parts",
                "its counts do not match its lists, so it has been damaged",
            ));
        }
        match &mut self.whole {
            Some(whole) => whole.merge(census).in_field("parts")?,
            None => self.whole = Some(census),
        }
        self.shards.push(shard);
        Ok(())
    }

    fn finish(self) -> Result<CensusResult, InputError> {
        Shard::check_complete(self.shards).in_field("parts")?;
        CensusResult::new(&self.whole.unwrap_or_default(), None).in_field("parts")
    }
}
