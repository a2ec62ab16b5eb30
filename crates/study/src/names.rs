//! What results call hands and spots.

use std::sync::LazyLock;

use kinkou_poker::{HandClass, History, Table};
use kinkou_tabular::listed;

static HAND_NAMES: LazyLock<Vec<String>> =
    LazyLock::new(|| HandClass::all().map(|hand| hand.to_string()).collect());

/// Such as `A7o`. A result has thousands of these, so they are made once.
pub fn hand_name(hand: HandClass) -> &'static str {
    &HAND_NAMES[hand.index()]
}

/// A spot in words, such as `CO first in` or `BB against CO and SB`.
pub fn spot_title(table: &Table, spot: History) -> String {
    let all_in: Vec<_> = spot.all_in().map(|seat| table.name(seat)).collect();
    match all_in[..] {
        [] => format!("{} first in", table.name(spot.seat())),
        _ => format!("{} against {}", table.name(spot.seat()), listed(&all_in)),
    }
}
