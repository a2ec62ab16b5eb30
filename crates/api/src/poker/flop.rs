//! What two ranges make when they see the flop with chips behind.

use std::ops::RangeInclusive;

use indexmap::IndexMap;
use kinkou_poker::{Range, flop_values};
use kinkou_work::parse;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::InputError;

/// In big blinds. The largest stack at a table is 10,000, and ten of those can go into a pot.
const POTS: RangeInclusive<f64> = 0.000001..=100_000.0;
const STACKS: RangeInclusive<f64> = 0.0..=10_000.0;

/// Asks what the flop model gives two ranges.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct FlopRequest {
    /// The range of the player who acts first on the flop.
    pub first: String,
    /// The range of the player who acts last.
    pub last: String,
    /// The pot when the flop is dealt, in big blinds.
    pub pot: f64,
    /// The smaller of the two stacks behind, in big blinds.
    pub behind: f64,
}

/// What each hand of two ranges makes from the flop on.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct FlopResult {
    /// The first to act, and then the last.
    pub players: Vec<FlopPlayer>,
    /// As it was given.
    pub pot: f64,
    /// As it was given.
    pub behind: f64,
}

/// One of the two players who see the flop.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct FlopPlayer {
    /// In the standard notation.
    pub range: String,
    /// The range's share of the pot if nobody bets again.
    pub equity: f64,
    /// The range's share of the pot with the later bets won and lost.
    pub value: f64,
    /// The starting hands that the player can hold, in chart order.
    pub hands: IndexMap<String, FlopHand>,
}

/// One starting hand against the other player's range.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct FlopHand {
    /// How often the player holds it, given that both hands come from one deck.
    pub chance: f64,
    /// Its share of the pot if nobody bets again.
    pub equity: f64,
    /// Its share of the pot with the later bets won and lost, so it may be above 1.
    pub value: f64,
}

impl FlopRequest {
    /// Answers the request.
    pub fn run(&self) -> Result<FlopResult, InputError> {
        let ranges = [range(&self.first, "first")?, range(&self.last, "last")?];
        let pot = amount(self.pot, POTS, "pot")?;
        let behind = amount(self.behind, STACKS, "behind")?;
        let hands = flop_values(&ranges, behind / pot).ok_or_else(|| {
            InputError::new("last", "both ranges need the same cards; widen one of them")
        })?;
        Ok(FlopResult { players: ranges.iter().zip(hands).map(player).collect(), pot, behind })
    }
}

fn range(text: &str, field: &'static str) -> Result<Range, InputError> {
    let range: Range = parse(text, field)?;
    if range.combinations() == 0.0 {
        return Err(InputError::new(
            field,
            "the range has no hands; name some, such as `22+ A2s+`",
        ));
    }
    Ok(range)
}

fn amount(given: f64, limits: RangeInclusive<f64>, field: &'static str) -> Result<f64, InputError> {
    if limits.contains(&given) {
        return Ok(given);
    }
    let (least, most) = limits.into_inner();
    Err(InputError::new(
        field,
        format!("it is {given:?}; it must be from {least} to {most} big blinds"),
    ))
}

fn player((range, hands): (&Range, Vec<kinkou_poker::FlopHand>)) -> FlopPlayer {
    let entry = |of: &kinkou_poker::FlopHand| {
        (of.hand.to_string(), FlopHand { chance: of.chance, equity: of.equity, value: of.value })
    };
    FlopPlayer {
        range: range.to_string(),
        equity: hands.iter().map(|hand| hand.chance * hand.equity).sum(),
        value: hands.iter().map(|hand| hand.chance * hand.value).sum(),
        hands: hands.iter().map(entry).collect(),
    }
}
