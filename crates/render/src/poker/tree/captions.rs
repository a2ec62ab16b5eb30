//! The words around a tree's charts, which text and pictures share.

use kinkou_api::poker::{TreeChart, TreeResult, TreeSpot};

use super::super::captions::{Certificate, SpotFacts, slashed};
use crate::number::{counted, percent, trimmed};

pub fn certificate(result: &TreeResult) -> Certificate<'_> {
    let TreeResult { converged, exact, deals, target, seats, .. } = result;
    Certificate { converged: *converged, exact: *exact, deals: *deals, target: *target, seats }
}

/// The tree as it was understood.
pub fn tree(result: &TreeResult) -> String {
    let tree = &result.tree;
    let sizes = |what: &str, by_seat: &[Vec<f64>], unit: &str| {
        let list = |sizes: &[f64]| {
            if sizes.is_empty() { "nothing".to_owned() } else { slashed(sizes) + unit }
        };
        let users = |sizes: &&Vec<f64>| by_seat.iter().filter(|other| other == sizes).count();
        let usual = by_seat.iter().rev().max_by_key(users)?;
        let others = by_seat.iter().zip(&result.seats).filter(|(sizes, _)| *sizes != usual);
        let others: String =
            others.map(|(sizes, seat)| format!(" ({} {})", seat.name, list(sizes))).collect();
        by_seat
            .iter()
            .any(|sizes| !sizes.is_empty())
            .then(|| format!("{what} {}{others}", list(usual)))
    };
    let raises = [
        sizes("opens to", &tree.open, "").filter(|_| tree.max_raises > 0),
        sizes("a limp is raised to", &tree.isolate, "")
            .filter(|_| tree.max_raises > 0 && tree.limp != "none"),
        sizes("re-raises to", &tree.reraise, "x"),
    ];
    let limp = match tree.limp {
        "none" => "no limps",
        "sb" => "the small blind may limp",
        _ => "anyone may limp",
    };
    let calls = match tree.calls {
        "none" => "calls only all-in",
        "closing" => "the closing seat may call",
        _ => "anyone may call",
    };
    let line = tree.line.as_ref().map(|line| format!("{line} is added"));
    let parts: Vec<_> =
        raises.into_iter().flatten().chain([limp, calls].map(String::from)).chain(line).collect();
    let most = counted(tree.max_raises, "raise");
    format!(
        "A tree of {}: {}; at most {most} short of all-in",
        counted(result.spots.len(), "spot"),
        parts.join(", ")
    )
}

/// What the certificate shows, and of which game.
pub fn verdict(result: &TreeResult) -> String {
    let valued = match result.tree.flop {
        "checkdown" => "is checked down",
        _ => "is valued by a model of the later betting",
    };
    format!(
        "{} That is for this tree, in which a flop with chips behind {valued}. One is seen in {} of hands.",
        certificate(result).verdict(),
        percent(result.flop_seen, 1)
    )
}

pub fn heading(result: &TreeResult, chart: &TreeChart) -> String {
    let spot = &result.spots[chart.spot];
    let least = chart.min_gain.map(|gain| format!(", gaining at least {gain}")).unwrap_or_default();
    format!("{}, {} bb{least}", spot.title, trimmed(result.seats[spot.seat].stack, 2))
}

/// An action with its share of the chart and, unless it is the first, its hands.
pub fn action(spot: &TreeSpot, chart: &TreeChart, place: usize) -> String {
    let shown = &chart.actions[place];
    let locked = if spot.actions[place].locked { ", locked" } else { "" };
    let hands =
        if place > 0 && shown.share > 0.0 { format!(": {}", shown.range) } else { String::new() };
    format!("{} ({}{locked}){hands}", spot.actions[place].name, percent(shown.share, 1))
}

pub fn detail(result: &TreeResult, spot: &TreeSpot) -> String {
    let TreeSpot { history, reach, error, rough, lock_cost, .. } = spot;
    let facts =
        SpotFacts { history, reach: *reach, error: *error, rough: *rough, lock_cost: *lock_cost };
    certificate(result).detail(&facts)
}
