//! A census of all games without ties of one size, whole or in shards.

use kinkou_algebra::Integer;
use kinkou_graphs::Shard;
use kinkou_janken::{Census, Filter, Games, count};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::shards::{expected, of_part};
use crate::{Halt, InputError, Merge, Watch, how_far};
use kinkou_work::InField;
use kinkou_work::parse_optional;
use kinkou_work::report;

const FORMAT: &str = "kinkou-janken-census";
/// It covers which games a shard has, too.
const VERSION: u32 = 1;

/// Asks for every game of 1 to 11 signs without ties to be classified.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
#[schemars(rename = "JankenCensusRequest")]
pub struct CensusRequest {
    /// The number of signs.
    pub signs: usize,
    /// Only part `I/K` of them.
    pub shard: Option<String>,
}

/// How many games, up to renaming, have each trait.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
#[schemars(rename = "JankenCensusResult")]
pub struct CensusResult {
    /// Always `kinkou-janken-census`.
    pub format: String,
    /// The version of that format.
    pub version: u32,
    /// The number of signs.
    pub signs: usize,
    /// `I/K`, unless this is the whole, whose count of games has been checked by a formula.
    pub shard: Option<String>,
    /// All of them.
    pub games: u64,
    /// No sign is useless.
    pub efficient: u64,
    /// The equilibrium uses every sign.
    pub fully_mixed: u64,
    /// Every sign wins as often as it loses.
    pub fair: u64,
    /// They fit on a clock.
    pub circular: u64,
    /// The most amusement of an efficient game, if there is one.
    pub max_amusement: Option<u64>,
    /// How many efficient games have that much.
    pub most_amusing: u64,
}

/// A census that has been checked.
pub struct CensusJob {
    games: Games,
    signs: usize,
    shard: Option<Shard>,
    /// About how many games it has.
    pub expected: u64,
}

impl CensusRequest {
    /// Checks the request, and does none of the work yet.
    pub fn start(&self) -> Result<CensusJob, InputError> {
        let shard = parse_optional(&self.shard, "shard")?;
        let part = shard.unwrap_or(Shard::WHOLE);
        let signs = self.signs;
        let games = Games::new(signs, part).in_field("signs")?;
        Ok(CensusJob { games, signs, shard, expected: expected(count(signs), part) })
    }
}

impl CensusJob {
    /// Does the work.
    pub fn run(mut self, watch: Watch<'_>) -> Result<CensusResult, Halt> {
        let mut found = Census::default();
        while self.games.tally(&Filter::default(), &mut found).is_some() {
            report(watch, &how_far(found.games, self.expected))?;
        }
        Ok(CensusResult::new(self.signs, self.shard, found, "signs")?)
    }
}

impl CensusResult {
    fn new(
        signs: usize,
        shard: Option<Shard>,
        census: Census,
        field: &'static str,
    ) -> Result<Self, InputError> {
        let Census { games, efficient, fully_mixed, fair, circular, most_amusing } = census;
        let all = count(signs).unwrap_or_default();
        if shard.is_none() && all != Integer::from(games) {
            return Err(InputError::new(
                field,
                format_args!("there are {all} games, but {games} were counted"),
            ));
        }
        Ok(Self {
            format: FORMAT.to_owned(),
            version: VERSION,
            signs,
            shard: shard.map(|shard| shard.to_string()),
            games,
            efficient,
            fully_mixed,
            fair,
            circular,
            max_amusement: most_amusing.map(|most| most.0),
            most_amusing: most_amusing.map_or(0, |most| most.1),
        })
    }
}

/// Puts a census together from its shards' results.
#[derive(Default)]
pub struct Merger {
    signs: Option<usize>,
    whole: Census,
    shards: Vec<Shard>,
}

impl Merge for Merger {
    type Whole = CensusResult;

    fn add(&mut self, json: &str) -> Result<(), InputError> {
        let part: CensusResult =
            kinkou_work::read_saved(json, FORMAT, VERSION).in_field("parts")?;
        let CensusResult { games, efficient, fully_mixed, fair, circular, .. } = part;
        let shard = of_part(&part.shard)?;
        let signs = *self.signs.get_or_insert(part.signs);
        if signs != part.signs {
            let problem = format_args!(
                "a census of {} signs cannot be merged with one of {signs}",
                part.signs
            );
            return Err(InputError::new("parts", problem));
        } else if ![fair, fully_mixed, efficient, games].is_sorted()
            || part.max_amusement.is_some() != (efficient > 0)
        {
            return Err(InputError::new(
                "parts",
                "its counts contradict each other, so it has been damaged",
            ));
        }
        let most_amusing = part.max_amusement.map(|most| (most, part.most_amusing));
        self.whole.merge(Census { games, efficient, fully_mixed, fair, circular, most_amusing });
        self.shards.push(shard);
        Ok(())
    }

    fn finish(self) -> Result<CensusResult, InputError> {
        Shard::check_complete(self.shards).in_field("parts")?;
        CensusResult::new(self.signs.unwrap_or(0), None, self.whole, "parts")
    }
}
