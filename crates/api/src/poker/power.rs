//! The Power Number rule, looked up without solving anything.

use kinkou_poker::{HandClass, History, PowerNumber, PowerNumbers, Range, Table};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{SolveRequest, Stakes};
use crate::InputError;
use crate::text::{parse, parse_any};

/// The deepest effective stack that the rule is meant for, in big blinds.
const DEEPEST: f64 = 20.0;

/// Asks what the Power Number rule says.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct PowerRequest {
    /// The table. Its `hero` and `hand`, if given, say whose verdict is wanted and on what.
    pub table: SolveRequest,
    /// The text of a grid to use in place of the traditional one.
    pub numbers: Option<String>,
}

/// The rule at one table.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct PowerResult {
    /// As it was given.
    pub table: Stakes,
    /// The hand that was asked about.
    pub hand: Option<String>,
    /// Its entry in the grid. `None` also if it always goes all-in.
    pub entry: Option<f64>,
    /// The hero, or each seat that can be the first in.
    pub seats: Vec<PowerSeat>,
    /// What a reader should know.
    pub notes: Vec<String>,
}

/// The rule for one seat.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct PowerSeat {
    /// Such as `CO`.
    pub name: &'static str,
    /// Its first-in spot.
    pub history: String,
    /// 1.5 and all the antes, in big blinds.
    pub m: f64,
    /// Its stack, or the largest behind it if that is smaller, in big blinds.
    pub effective: f64,
    /// The players still to act.
    pub behind: usize,
    /// `effective / m * behind`.
    pub power_number: f64,
    /// The hands that go all-in.
    pub range: String,
    /// Their part of the 1,326 combinations.
    pub share: f64,
    /// The same hands, one by one.
    pub hands: Vec<String>,
    /// Whether the hand that was asked about is among them.
    pub allin: Option<bool>,
}

pub(super) fn grid(text: Option<&str>) -> Result<PowerNumbers, InputError> {
    text.map_or(Ok(PowerNumbers::default()), |text| parse(text, "numbers"))
}

/// Each spot in which the rule speaks, with its number and its range.
pub(super) fn spots(table: &Table, grid: &PowerNumbers) -> Vec<(History, PowerNumber, Range)> {
    let speak = |spot: History| {
        let number = PowerNumber::of(table, spot.seat())?;
        Some((spot, number, Range::from_fn(|hand| grid.pushes(hand, number).into())))
    };
    table.first_in().into_iter().filter_map(speak).collect()
}

/// Where the rule is used beyond what it was made for.
pub(super) fn caveats(request: &SolveRequest, table: &Table) -> Vec<String> {
    let is_deep = table.first_in().iter().any(|&spot| table.effective_stack(spot) > DEEPEST);
    let is_plain = request.payouts.is_none() && request.bounties.is_empty() && request.rake == 0.0;
    let deep = is_deep.then(|| format!("Power Numbers are meant for {DEEPEST} bb or less."));
    let blind = "Power Numbers know nothing of prizes, bounties or rake.";
    deep.into_iter().chain((!is_plain).then(|| blind.to_owned())).collect()
}

impl PowerRequest {
    /// Answers the request.
    pub fn run(&self) -> Result<PowerResult, InputError> {
        let table = self.table.table()?;
        let grid = grid(self.numbers.as_deref())?;
        let hand: Option<HandClass> = parse_any(&self.table.hand, "hand")?;
        let hero = self.table.heros_seat(&table)?;
        let mut spots = spots(&table, &grid);
        spots.retain(|(spot, ..)| hero.is_none_or(|hero| hero == spot.seat()));
        if let Some(hero) = hero.filter(|_| spots.is_empty()) {
            let name = table.name(hero);
            let problem = format_args!("{name} is never the first in, so the rule says nothing");
            return Err(InputError::new("hero", problem));
        }
        let seat = |(spot, number, range): (History, PowerNumber, Range)| PowerSeat {
            name: table.name(spot.seat()),
            history: spot.to_string(),
            m: number.m,
            effective: number.effective,
            behind: number.behind,
            power_number: number.value,
            range: range.to_string(),
            share: range.share(),
            hands: HandClass::all()
                .filter(|&hand| grid.pushes(hand, number))
                .map(|hand| hand.to_string())
                .collect(),
            allin: hand.map(|hand| grid.pushes(hand, number)),
        };
        Ok(PowerResult {
            table: self.table.stakes(),
            hand: hand.map(|hand| hand.to_string()),
            entry: hand.map(|hand| grid.entry(hand)).filter(|entry| entry.is_finite()),
            seats: spots.into_iter().map(seat).collect(),
            notes: caveats(&self.table, &table),
        })
    }
}
