//! The sentences of a tree's result.

use kinkou_poker::HandClass;
use kinkou_poker::tree::{Flop, Tree, TreeSolution};
use kinkou_study::{Rules, Setup, hand_name};

use super::TreeSpot;
use crate::listed;
use crate::poker::solve::{NOISE, table_notes};

/// Above this effective stack, in big blinds, the flop model is beyond what it was fitted for.
const DEEP: f64 = 45.0;

pub(super) fn answer(spot: &TreeSpot, class: HandClass, unit: &str) -> String {
    let hand = spot.hands.of(class);
    let name = hand_name(class);
    let played = spot.actions.iter().zip(&hand.chances).filter(|(_, chance)| **chance > 0.0);
    let played: Vec<_> = played
        .map(|(action, &chance)| match chance {
            1.0 => action.name.clone(),
            _ => format!("{} {}% of the time", action.name, (chance * 1e3).round() / 10.0),
        })
        .collect();
    let mark = match spot {
        TreeSpot { locked: true, .. } => " (locked)",
        TreeSpot { reach: 0.0, .. } => " (though this spot never comes up)",
        TreeSpot { rough: true, .. } => " (rough)",
        _ if hand.weight == 0.0 => " (though it never gets here)",
        _ => "",
    };
    // A thousandth of a big blind is the last digit, whatever the unit.
    let places = (3.0 - spot.hands.solution.rate.log10().floor()).max(0.0) as usize;
    let gains = spot.actions.iter().zip(&hand.gains).skip(1);
    let gains: Vec<_> =
        gains.map(|(action, gain)| format!("{} {gain:+.places$}", action.name)).collect();
    let unit = if unit == "bb" { "in bb" } else { "in prizes" };
    let error = match hand.gain_error {
        0.0 => String::new(),
        error => format!(", ± {:.places$}", NOISE * error),
    };
    let close =
        if spot.close.contains(&name) { " The best two are close, so either is fine." } else { "" };
    format!(
        "{}, with {name}: {}{mark}. Gains over a {}, {unit}: {}{error}.{close}",
        spot.title,
        listed(&played),
        spot.actions[0].name,
        gains.join(", ")
    )
}

pub(super) fn notes(
    setup: &Setup,
    rules: &Rules,
    tree: &Tree,
    solution: &TreeSolution,
) -> Vec<String> {
    let table = tree.table();
    let mut notes = rules.notes.clone();
    notes.extend(table_notes(
        setup,
        table,
        solution.rate,
        !solution.spots.is_empty(),
        solution.deals,
    ));
    notes.extend(rules.unused_sizes(tree));
    if rules.flop == Flop::Checkdown && solution.flop_seen > 0.0 {
        notes.push(
            "Checking the flop down overpays weak offsuit hands and the seat that acts first. For advice, use \
             `--flop realised`."
                .to_owned(),
        );
    }
    let deep: Vec<_> = (0..table.seats())
        .filter(|&seat| table.stack(seat) > DEEP)
        .map(|seat| table.name(seat))
        .collect();
    if deep.len() > 1 {
        notes.push(format!(
            "{} are more than {DEEP} bb deep against each other. That is deeper than the flop model was fitted for.",
            listed(&deep)
        ));
    }
    notes
}
