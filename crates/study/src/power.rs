//! The Power Number rule, looked up without solving anything.

use kinkou_poker::{HandClass, History, PowerNumber, PowerNumbers, Range, Table};
use kinkou_work::InputError;
use schemars::JsonSchema;
use serde::Serialize;

use crate::{Ahead, Setup, Stakes, ValuationSetup};

/// The deepest effective stack that the rule is meant for, in big blinds.
const DEEPEST: f64 = 20.0;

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

/// Each spot that the rule covers, with its number and its range.
pub fn spots(table: &Table, grid: &PowerNumbers) -> Vec<(History, PowerNumber, Range)> {
    let look_up = |spot: History| {
        let number = PowerNumber::of(table, spot.seat())?;
        Some((spot, number, Range::from_fn(|hand| grid.pushes(hand, number).into())))
    };
    table.first_in().into_iter().filter_map(look_up).collect()
}

/// Notes on the ways in which this table is beyond what the rule was made for.
pub fn caveats(valuation: &ValuationSetup, table: &Table) -> Vec<String> {
    let is_deep = table.first_in().iter().any(|&spot| table.effective_stack(spot) > DEEPEST);

    let deep = is_deep.then(|| format!("Power Numbers are meant for {DEEPEST} bb or less."));
    let only_chips = "Power Numbers know nothing of prizes, bounties or rake.";
    deep.into_iter().chain((!valuation.is_chip_ev()).then(|| only_chips.to_owned())).collect()
}

/// Looks up what a grid says at a table. The setup's hero and hand, if it has them, say whose verdict
/// is wanted and on what.
pub fn power_numbers(setup: &Setup, grid: &PowerNumbers) -> Result<PowerResult, InputError> {
    let table = setup.table.build()?;
    let hand = setup.focus.hand_class()?;
    let hero = setup.focus.hero_seat(&table)?;
    let mut spots = spots(&table, grid);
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
        // The rule does not look past this hand.
        table: Setup { ahead: Ahead::default(), ..setup.clone() }.stakes(),
        hand: hand.map(|hand| hand.to_string()),
        entry: hand.map(|hand| grid.entry(hand)).filter(|entry| entry.is_finite()),
        seats: spots.into_iter().map(seat).collect(),
        notes: caveats(&setup.valuation, &table),
    })
}
