//! What results call hands and spots.

use std::sync::LazyLock;

use kinkou_poker::tree::{Action, Tree, Verb};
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

/// An action in words, such as `limp` or `raise to 2.5`.
pub fn action_name(action: &Action) -> String {
    match action.verb {
        Verb::Fold => "fold".to_owned(),
        Verb::Check => "check".to_owned(),
        Verb::Limp => "limp".to_owned(),
        Verb::Call | Verb::CallAllIn => "call".to_owned(),
        Verb::Raise => format!("raise to {}", action.to),
        Verb::AllIn => "all-in".to_owned(),
    }
}

/// A spot of a tree in words that also name it to [`Tree::find`], such as `CO, after its raise to 2,
/// against BB's all-in`.
pub fn tree_title(tree: &Tree, spot: usize) -> String {
    let hero = tree.spots()[spot].seat;
    let mut own = Vec::new();
    let mut others = Vec::new();
    for action in tree.path(spot).into_iter().filter(|action| action.verb != Verb::Fold) {
        match tree.spots()[action.spot].seat {
            seat if seat == hero => own.push(format!("its {}", action_name(action))),
            seat => others.push(format!("{}'s {}", tree.table().name(seat), action_name(action))),
        }
    }
    let name = tree.table().name(hero);
    match (own.is_empty(), others.is_empty()) {
        (_, true) => format!("{name} first in"),
        (true, _) => format!("{name} against {}", listed(&others)),
        _ => format!("{name}, after {}, against {}", listed(&own), listed(&others)),
    }
}
