//! The games without ties of one size, one by one.

use kinkou_graphs::Shard;
use kinkou_janken::{Census, Filter, Games, count, rules_of};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::InputError;
use crate::shards::expected;
use kinkou_work::InField;
use kinkou_work::parse_optional;

/// Asks for the games without ties that have all of some traits.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
#[allow(missing_docs, reason = "`CensusRequest` and `CensusResult` document them")]
#[schemars(rename = "JankenListRequest")]
pub struct ListRequest {
    pub signs: usize,
    pub shard: Option<String>,
    pub efficient: bool,
    pub fully_mixed: bool,
    pub fair: bool,
    pub circular: bool,
    /// Only the efficient games with the most amusement, among those that have the other traits.
    pub most_amusing: bool,
}

/// One game of a listing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
#[allow(missing_docs, reason = "`CensusResult` documents them")]
pub struct ListedGame {
    /// Such as `a > b; b > c; c > a`.
    pub rules: String,
    pub efficient: bool,
    pub fully_mixed: bool,
    pub fair: bool,
    pub circular: bool,
    pub amusement: u64,
}

/// A listing under way.
pub struct ListJob {
    games: Games,
    filter: Filter,
    /// The first pass, if the most amusement has to be found.
    survey: Option<(Games, Census)>,
    /// How many games have been looked at.
    pub done: u64,
    /// About how many will be.
    pub expected: u64,
}

impl ListRequest {
    /// Checks the request, and does none of the work yet.
    pub fn start(&self) -> Result<ListJob, InputError> {
        let part = parse_optional(&self.shard, "shard")?.unwrap_or(Shard::WHOLE);
        let mut filter = Filter::default();
        filter.efficient = self.efficient || self.most_amusing;
        filter.fully_mixed = self.fully_mixed;
        filter.fair = self.fair;
        filter.circular = self.circular;
        let games = Games::new(self.signs, part).in_field("signs")?;
        // The most is that of all the games, so that shards' listings add up to the whole one.
        let survey = self
            .most_amusing
            .then(|| Games::new(self.signs, Shard::WHOLE))
            .transpose()
            .in_field("signs")?;
        let all = expected(count(self.signs), part)
            + survey.as_ref().map_or(0, |_| expected(count(self.signs), Shard::WHOLE));
        Ok(ListJob {
            games,
            filter,
            survey: survey.map(|games| (games, Census::default())),
            done: 0,
            expected: all,
        })
    }
}

impl ListJob {
    /// Gives the next batch's games, which may be none. `None` at the end.
    pub fn step(&mut self) -> Option<Vec<ListedGame>> {
        if self.surveys() {
            return Some(Vec::new());
        }
        let (seen, parts) = self.games.step(&self.filter, |part: &mut Vec<_>, game, traits| {
            let efficient = traits.efficient;
            let fully_mixed = traits.fully_mixed;
            let circular = traits.circular;
            let amusement = traits.amusement;
            part.push(ListedGame {
                rules: rules_of(game),
                efficient,
                fully_mixed,
                fair: traits.is_fair(),
                circular,
                amusement,
            });
        })?;
        self.done += seen;
        Some(parts.into_iter().flatten().collect())
    }

    /// Only counts them.
    pub fn skip(&mut self) -> Option<u64> {
        let mut census = Census::default();
        if !self.surveys() {
            self.done += self.games.tally(&self.filter, &mut census)?;
        }
        Some(census.games)
    }

    /// Does a batch of the first pass, if there is any left.
    fn surveys(&mut self) -> bool {
        let Some((games, census)) = &mut self.survey else { return false };
        match games.tally(&self.filter, census) {
            Some(seen) => self.done += seen,
            None => {
                (self.filter.amusement, self.survey) =
                    (census.most_amusing.map(|most| most.0), None)
            }
        }
        true
    }
}
