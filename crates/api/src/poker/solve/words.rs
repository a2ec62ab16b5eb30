//! The sentences of a result.

use kinkou_poker::{Range, Solution, Table, Tournament};
use kinkou_study::{Setup, hand_name};

use super::Spot;
use crate::listed;
use crate::poker::icm::unused_prizes;

/// Above this effective stack, in big blinds, raising less than all-in matters.
const DEEP: f64 = 25.0;
/// If every stack is over this many big blinds, they were probably given in chips.
const LIKELY_CHIPS: f64 = 200.0;
/// A gain within this many standard errors of zero could be either way.
pub(in crate::poker) const NOISE: f64 = 2.0;

pub(super) fn answer(spot: &Spot, name: &str, unit: &str, rate: f64) -> String {
    let hand = &spot.hands[name];
    let title = &spot.title;
    let (Some(gain), Some(error)) = (hand.gain, hand.gain_error) else {
        return format!("{title} cannot hold {name}: the earlier seats have its cards.");
    };
    let is_close = spot.close.contains(&name) && !spot.locked;
    let often = (hand.allin * 1e3).round() / 10.0;
    let action = match hand.allin {
        0.0 | 1.0 if is_close => format!("{name} is close, so either play is fine"),
        _ if is_close => format!("{name} is close, and the chart goes all-in {often}% of the time"),
        0.0 => format!("fold {name}"),
        1.0 => format!("go all-in with {name}"),
        _ => format!("go all-in with {name} {often}% of the time"),
    };
    // A thousandth of a big blind is the last digit, whatever the unit.
    let places = (3.0 - rate.log10().floor()).max(0.0) as usize;
    let unit = if unit == "bb" { "bb" } else { "in prizes" };
    let amount = if error > 0.0 {
        format!("{:.places$} ± {:.places$} {unit}", gain.abs(), NOISE * error)
    } else {
        format!("{:.places$} {unit}", gain.abs())
    };
    let mark = match spot {
        Spot { locked: true, .. } => " (locked)",
        Spot { reach: 0.0, .. } => " (though this spot never comes up)",
        Spot { rough: true, .. } => " (rough)",
        _ => "",
    };
    let side = if gain < 0.0 { "worse" } else { "better" };
    format!("{title}: {action}{mark}. All-in is {amount} {side} than folding.")
}

/// Some hands as a range, or `None` if there are none.
pub(in crate::poker) fn close_range(names: &[&str]) -> Option<String> {
    let range = Range::from_fn(|hand| f64::from(names.contains(&hand_name(hand))));
    (!names.is_empty()).then(|| range.to_string())
}

pub(super) fn notes(setup: &Setup, table: &Table, solution: &Solution) -> Vec<String> {
    let mut notes =
        table_notes(setup, table, solution.rate, !solution.spots.is_empty(), solution.deals);
    let deep: Vec<_> = (0..table.seats()).filter(|&seat| table.stack(seat) > DEEP).collect();
    if deep.len() > 1 {
        let names = listed(&deep.iter().map(|&seat| table.name(seat)).collect::<Vec<_>>());
        notes.push(format!(
            "{names} are more than {DEEP} bb deep against each other. That deep, players have \
             better options than all-in or fold, and these charts leave them out."
        ));
    }
    notes
}

/// The notes that a solve may have whatever its tree is.
pub(in crate::poker) fn table_notes(
    setup: &Setup,
    table: &Table,
    rate: f64,
    has_spots: bool,
    deals: u64,
) -> Vec<String> {
    let mut notes = setup.notes();
    notes.extend(
        setup.valuation.payouts.as_ref().and_then(|prizes| unused_prizes(prizes, setup.players())),
    );
    if setup.players() > Tournament::EXACT_PLAYERS {
        notes.push(format!(
            "ICM for {} players is integrated, to within a millionth of this table's mean equity.",
            setup.players()
        ));
    }
    if rate == 0.0 {
        notes.push(
            "Nothing is at stake: every place pays the same, so any strategy is an equilibrium."
                .to_owned(),
        );
    } else if !has_spots {
        notes.push("Nobody has a decision: staying in costs no seat anything more.".to_owned());
    }
    if setup.table.big_blind() == 1.0
        && (0..table.seats()).all(|seat| table.stack(seat) > LIKELY_CHIPS)
    {
        notes.push(
            "The big blind is 1. If the stacks are in chips, give the blinds too.".to_owned(),
        );
    }
    if deals > setup.effort.max_deals {
        notes.push(format!(
            "This took more deals than the limit of {}, because a certificate needs about 100 for \
             each spot.",
            setup.effort.max_deals
        ));
    }
    notes
}
