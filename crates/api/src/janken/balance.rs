//! What to change so that a game is played as its designer wants.

use kinkou_algebra::Rational;
use kinkou_janken::{Side, handicaps, near_shares, reversals};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::counted::Counted;
use super::fields::number;
use super::{Noise, SolveRequest, SolveResult, mix};
use crate::{Fraction, InputError, narrow};
use kinkou_work::InField;

/// Handicaps are always exact, and so are found for no more signs than can be solved exactly.
const MOST_SIGNS: usize = 200;

/// Asks how to balance a game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct BalanceRequest {
    /// The game.
    pub game: SolveRequest,
    /// The wanted mix, equal by default: proportions for all signs, such as `2,1,1`, or shares for
    /// some, such as `Ryu=20%,Ken=10%`, with the rest sharing what is left.
    pub mix: Option<String>,
    /// Also give each sign's range over the mixes that lose at most this much to a best reply.
    pub slack: Option<String>,
}

/// Handicaps, reversals and ranges.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct BalanceResult {
    /// By sign.
    pub handicaps: Vec<Handicap>,
    /// For a table of payoffs, by column. Their wanted mix is equal.
    pub column_handicaps: Option<Vec<Handicap>>,
    /// Whether the wanted mixes hold the adjusted table's value, found by solving it, against every reply.
    pub verified: bool,
    /// For a game of win, tie and loss. If its games are counted, every pair must have a clear winner.
    pub reversals: Option<Reversals>,
    /// As it was asked for.
    pub slack: Option<Fraction>,
    /// By sign, in the game as it is, if a slack was given.
    pub within_slack: Option<Vec<NearShare>>,
    /// The game as it is.
    pub before: SolveResult,
    /// With the handicaps. Its signs' ranges are those that remain.
    pub after: SolveResult,
}

/// What one sign needs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Handicap {
    /// The sign.
    pub name: String,
    /// Its share of the wanted mix.
    pub wanted: Fraction,
    /// What to add to its result against every other sign, in the table's units.
    pub handicap: Fraction,
    /// For counted games: that less the median handicap. Only differences between handicaps matter, so this gives
    /// the same game, and leaves a usual sign as it is.
    pub advised: Option<Fraction>,
    /// For counted games: how sure that is. Change a sign only if this is clear.
    pub noise: Option<Noise>,
}

/// The fewest pairs whose winner must be swapped so that no sign is useless.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Reversals {
    /// How many were found to do. `None` if no set was found.
    pub count: Option<usize>,
    /// Whether that is final. If not, `count` is an upper bound, or it is not known whether any will do.
    pub minimal: bool,
    /// No fewer will do.
    pub at_least: Option<usize>,
    /// Each as the present winner and loser.
    pub pairs: Option<Vec<[String; 2]>>,
}

/// A sign's range over the mixes that are nearly equilibria.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct NearShare {
    /// The sign.
    pub name: String,
    /// Its least share.
    pub min: Fraction,
    /// Its greatest.
    pub max: Fraction,
}

impl BalanceRequest {
    /// Answers the request.
    pub fn run(&self) -> Result<BalanceResult, InputError> {
        let slack = self.slack.as_ref().map(|slack| number(slack, "slack")).transpose()?;
        let mut reading = self.game.read()?;
        let game = &reading.game;
        let names = reading.game.names(Side::Row);
        // A percentage is of the table's scale, which is twice an even matchup.
        let is_part = self.slack.as_ref().is_some_and(|slack| narrow(slack).contains('%'))
            && *game.even() > Rational::ZERO;
        let slack = slack
            .map(|slack| if is_part { slack * game.even() * Rational::from(2) } else { slack });
        if names.len().max(game.names(Side::Column).len()) > MOST_SIGNS {
            return Err(InputError::new("game", kinkou_janken::Error::NotExact));
        }
        let wanted = match &self.mix {
            Some(text) => mix::shares(text, game, Side::Row, "mix", &mut reading.notes)?,
            None => vec![Rational::ONE; names.len()],
        };
        let found = handicaps(game, &wanted).in_field("mix")?;
        let counted = Counted::of(&reading);
        let advice = counted.map(|counted| counted.advice(&found.wanted[0], &found.bonuses[0]));
        let near = slack
            .as_ref()
            .map(|slack| near_shares(game, Side::Row, slack))
            .transpose()
            .in_field("slack")?;
        let near = near.map(|near| {
            let share = |(at, name): (usize, &String)| NearShare {
                name: name.clone(),
                min: (&near.least[at]).into(),
                max: (&near.most[at]).into(),
            };
            names.iter().enumerate().map(share).collect()
        });
        let list = |side: Side| -> Vec<_> {
            let all = game
                .names(side)
                .iter()
                .zip(&found.wanted[side as usize])
                .zip(&found.bonuses[side as usize]);
            all.enumerate()
                .map(|(sign, ((name, wanted), bonus))| Handicap {
                    name: name.clone(),
                    wanted: wanted.into(),
                    handicap: bonus.into(),
                    advised: advice.as_ref().map(|advice| (&advice[sign].0).into()),
                    noise: advice.as_ref().map(|advice| advice[sign].1.clone()),
                })
                .collect()
        };
        let outcomes = game.outcomes().filter(|_| counted.is_none_or(Counted::has_clear_winners));
        let reversals = outcomes.map(|outcomes| {
            let found = reversals(&outcomes);
            Reversals {
                count: found.pairs.as_ref().map(Vec::len),
                minimal: found.is_proven,
                at_least: (found.pairs.is_some() || !found.is_proven).then_some(found.at_least),
                pairs: found.pairs.map(|pairs| {
                    pairs.iter().map(|&(a, b)| [names[a].clone(), names[b].clone()]).collect()
                }),
            }
        });
        let after = SolveResult::new(found.adjusted.clone().into(), 0)?;
        let value = found.value();
        let is_value = |value: &Rational| match &after.value {
            crate::Figure::Exact(solved) => solved.0 == *value,
            solved => {
                (solved.to_f64() - value.to_f64().value()).abs()
                    <= after.gap.to_f64() + 1e-11 * solved.to_f64().abs()
            }
        };
        Ok(BalanceResult {
            handicaps: list(Side::Row),
            column_handicaps: (!game.is_symmetric()).then(|| list(Side::Column)),
            verified: after.checked && value.as_ref().is_some_and(is_value),
            reversals,
            slack: slack.map(Fraction),
            within_slack: near,
            before: self.game.solve(reading)?,
            after,
        })
    }
}
