//! What a user asks of a solve, and how it is checked.

use std::time::Duration;

use kinkou_poker::{Error, Game, History, Options, Range, Table};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::InputError;
use crate::error::Blame;
use crate::text::{narrow, parse};

/// Asks for a table's equilibrium. Stacks and antes are in the blinds' unit.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
#[schemars(rename = "PokerSolveRequest")]
pub struct SolveRequest {
    /// 2 to 10 stacks in acting order, before any posting. The last two are the blinds'.
    pub stacks: Vec<f64>,
    /// The small and the big blind.
    pub blinds: [f64; 2],
    /// What every seat posts.
    pub ante: f64,
    /// What the big blind posts for the table.
    pub bb_ante: f64,
    /// The prizes from first place down. Without them, chips count.
    pub payouts: Option<Vec<f64>>,
    /// The stacks at other tables. Up to 10,000 players in all.
    pub field: Vec<f64>,
    /// The price on each seat's head, or one for all: in prize units, or without prizes in chips.
    pub bounties: Vec<f64>,
    /// Half of a bounty is paid at once, and half goes on its winner's head.
    pub progressive: bool,
    /// The mean bounty at other tables. By default it is this table's.
    pub field_bounty: Option<f64>,
    /// The rake of a cash game, in percent of the pots at a showdown.
    pub rake: f64,
    /// The most that a hand is raked.
    pub rake_cap: Option<f64>,
    /// Spots whose strategy is fixed. Where two overlap, the later one holds.
    pub locks: Vec<Lock>,

    /// The most that any seat may be able to gain, in big blinds per hand.
    pub target: f64,
    /// Stop within this many deals.
    pub max_deals: u64,
    /// Stop at about this time.
    pub max_seconds: Option<f64>,
    /// For the deals.
    pub seed: u64,
    /// Leave the processor's vector extensions unused.
    pub portable: bool,

    /// Histories to refine and to chart, in place of the first-in spots.
    pub spots: Vec<String>,
    /// Names one more such spot by its seat.
    pub hero: Option<String>,
    /// The seats that are all-in before `hero`.
    pub vs: Vec<String>,
    /// A hand to answer for in each chart.
    pub hand: Option<String>,
    /// Chart the hands whose all-in gains at least this much over folding.
    pub min_gain: Option<f64>,
}

/// A strategy that is given rather than solved for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Lock {
    /// A seat's name, or a history with `?` for either letter.
    pub spots: String,
    /// The hands that go all-in there.
    pub range: String,
}

impl Lock {
    /// Fixes `spots` to `range`.
    pub fn new(spots: impl Into<String>, range: impl Into<String>) -> Self {
        Self { spots: spots.into(), range: range.into() }
    }
}

impl Default for SolveRequest {
    fn default() -> Self {
        let stakes = kinkou_poker::Stakes::default();
        let options = Options::default();
        Self {
            stacks: Vec::new(),
            blinds: [stakes.small_blind, stakes.big_blind],
            ante: stakes.ante,
            bb_ante: stakes.bb_ante,
            payouts: None,
            field: Vec::new(),
            bounties: Vec::new(),
            progressive: false,
            field_bounty: None,
            rake: 0.0,
            rake_cap: None,
            locks: Vec::new(),
            target: options.target,
            max_deals: options.max_deals,
            max_seconds: None,
            seed: options.seed,
            portable: options.portable,
            spots: Vec::new(),
            hero: None,
            vs: Vec::new(),
            hand: None,
            min_gain: None,
        }
    }
}

impl SolveRequest {
    pub(crate) fn game(&self) -> Result<Game, InputError> {
        let mut game = self.valued()?;
        for lock in &self.locks {
            let range: Range = parse(&lock.range, "locks")?;
            for spot in game.table().spots_matching(&narrow(&lock.spots)).blame("locks")? {
                game.lock(spot, range.clone()).blame("locks")?;
            }
        }
        Ok(game)
    }

    pub(crate) fn options(&self, table: &Table) -> Result<Options, InputError> {
        let mut options = self.effort()?;
        options.focus = self.focus(table)?;
        Ok(options)
    }

    /// The options without the spots that were asked for.
    pub(crate) fn effort(&self) -> Result<Options, InputError> {
        let mut options = Options::default();
        options.target = self.target;
        options.max_deals = self.max_deals;
        options.seed = self.seed;
        options.portable = self.portable;
        options.max_time = self.max_seconds.map(duration).transpose()?;
        Ok(options)
    }

    /// The hero's seat, if one was named.
    pub(crate) fn heros_seat(&self, table: &Table) -> Result<Option<usize>, InputError> {
        self.hero.as_deref().map(|name| table.seat(&narrow(name))).transpose().blame("hero")
    }

    /// The spots that were asked for, each once.
    fn focus(&self, table: &Table) -> Result<Vec<History>, InputError> {
        let mut spots = Vec::new();
        for text in &self.spots {
            let spot = parse(text, "spots")?;
            table.check_spot(spot).blame("spots")?;
            spots.push(spot);
        }
        if let Some(hero) = self.heros_seat(table)? {
            spots.push(self.heros_spot(table, hero)?);
        } else if !self.vs.is_empty() {
            return Err(InputError::new("vs", "name the seat that faces them too, as the hero"));
        }
        spots.sort();
        spots.dedup();
        Ok(spots)
    }

    fn heros_spot(&self, table: &Table, hero: usize) -> Result<History, InputError> {
        let all_in = self.vs.iter().map(|name| table.seat(&narrow(name)).blame("vs"));
        table.spot(hero, &all_in.collect::<Result<Vec<_>, _>>()?).map_err(|error| {
            if table.spots().iter().all(|spot| spot.seat() != hero) {
                let name = table.name(hero);
                InputError::new(
                    "hero",
                    format_args!("{name} never has a decision: staying in costs it nothing more"),
                )
            } else if self.vs.is_empty() {
                InputError::new("vs", format_args!("{error}; say who is all-in before it"))
            } else {
                InputError::new("vs", error)
            }
        })
    }
}

fn duration(seconds: f64) -> Result<Duration, InputError> {
    if seconds > 0.0 && seconds.is_finite() {
        Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
    } else {
        let problem = format_args!("the limit is {seconds:?}; it must be a positive number");
        Err(InputError::new("max_seconds", problem))
    }
}

/// For the errors of a call that checks several fields.
pub fn blame_by_kind(error: Error) -> InputError {
    let field = match error {
        Error::Blinds(..) => "blinds",
        Error::Ante(_) => "ante",
        Error::BigBlindAnte(_) => "bb_ante",
        Error::Target(_) => "target",
        Error::MaxDeals => "max_deals",
        _ => "stacks",
    };
    InputError::new(field, error)
}
