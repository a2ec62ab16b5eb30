//! Sums a review's mistakes up: by their kind, and by the spots in which they were made.

use std::hash::Hash;

use indexmap::IndexMap;

use super::{Leak, Loss, Losses, ReviewedDecision, ReviewedHand, Situation, SpotLeak};
use crate::Verdict;

/// The bands of effective stacks, each with the most big blinds that it holds.
const DEPTHS: [(f64, &str); 6] = [
    (6.0, "0-6"),
    (10.0, "6-10"),
    (15.0, "10-15"),
    (20.0, "15-20"),
    (25.0, "20-25"),
    (f64::INFINITY, "25+"),
];

/// A decision, and the hero's seat.
type Seated<'a> = (&'static str, &'a ReviewedDecision);

pub fn depth(effective: f64) -> &'static str {
    DEPTHS.iter().find(|(most, _)| effective <= *most).unwrap_or(&DEPTHS[0]).1
}

/// What the mistakes among some hands lost in all.
pub fn lost<'a>(hands: impl IntoIterator<Item = &'a ReviewedHand>) -> f64 {
    let mut tally = Tally::default();
    hands.into_iter().flat_map(|hand| &hand.decisions).for_each(|decision| tally.add(decision));
    tally.lost
}

pub fn by_spot(hands: &[ReviewedHand]) -> Vec<SpotLeak> {
    let groups =
        grouped(decisions(hands), |(seat, decision)| (seat, decision.depth, decision.situation));
    let leak = |((seat, depth, situation), Tally { mistakes, chances, lost })| {
        (mistakes > 0).then_some(SpotLeak {
            seat,
            depth,
            situation,
            mistakes,
            chances,
            ev_lost: lost,
        })
    };
    groups.into_iter().filter_map(leak).collect()
}

pub fn losses(hands: &[ReviewedHand]) -> Losses {
    let by = |name: fn(Seated<'_>) -> String| {
        let loss = |(name, Tally { mistakes, chances, lost })| Loss {
            name,
            mistakes,
            chances,
            ev_lost: lost,
        };
        grouped(decisions(hands), name).into_iter().map(loss).collect()
    };
    Losses {
        seat: by(|(seat, _)| seat.to_owned()),
        depth: by(|(_, decision)| decision.depth.to_owned()),
        situation: by(|(_, decision)| decision.situation.to_string()),
    }
}

/// The kinds of mistake that were made, the dearest first.
pub fn by_fault(hands: &[ReviewedHand]) -> Vec<Leak> {
    let mut chances = IndexMap::<&'static str, (usize, Vec<Seated<'_>>)>::new();
    for (seat, decision) in decisions(hands) {
        let mut open: Vec<_> = decision
            .actions
            .iter()
            .filter_map(|action| leak_kind(decision, &action.offer.code))
            .collect();
        open.dedup();
        open.into_iter().for_each(|kind| chances.entry(kind).or_default().0 += 1);
        if let Some(made) = leak_kind(decision, &decision.played.code)
            .filter(|_| decision.verdict == Verdict::Mistake)
        {
            chances[made].1.push((seat, decision));
        }
    }
    let leak = |(leak, (chances, made)): (&'static str, (usize, Vec<Seated<'_>>))| {
        let seats = grouped(made.iter().copied(), |(seat, _)| seat);
        let ev_lost = seats.values().map(|tally| tally.lost).sum();
        Some(Leak { leak, mistakes: made.len(), chances, ev_lost, worst_seat: seats.first()?.0 })
    };
    let mut leaks: Vec<_> = chances.into_iter().filter_map(leak).collect();
    leaks.sort_by(|a, b| b.ev_lost.total_cmp(&a.ev_lost));
    leaks
}

/// The kind of mistake that an action would be, unless it is the best.
fn leak_kind(decision: &ReviewedDecision, code: &str) -> Option<&'static str> {
    let place = |code: &str| decision.actions.iter().position(|action| action.offer.code == code);
    let best = &*decision.best.code;
    let faces_all_in =
        decision.situation == Situation::AgainstAllIn || decision.history.contains('A');
    Some(match (code, best) {
        _ if code == best => return None,
        ("F", _) if faces_all_in => "folding too much against all-ins",
        ("F", _) if decision.situation == Situation::FirstIn => "folding too much when first in",
        ("F", _) => "folding too much against limps and raises",
        (_, "F") if faces_all_in => "calling too wide",
        ("A", "F") => "pushing too wide",
        (_, "F") => "limping, calling or raising too wide",
        _ if place(code) < place(best) => "putting in too little",
        _ => "putting in too much",
    })
}

#[derive(Default)]
struct Tally {
    mistakes: usize,
    chances: usize,
    lost: f64,
}

impl Tally {
    fn add(&mut self, decision: &ReviewedDecision) {
        self.chances += 1;
        if decision.verdict == Verdict::Mistake {
            self.mistakes += 1;
            self.lost += decision.ev_lost;
        }
    }
}

fn decisions(hands: &[ReviewedHand]) -> impl Iterator<Item = Seated<'_>> {
    hands
        .iter()
        .flat_map(|hand| hand.decisions.iter().filter_map(|decision| Some((hand.seat?, decision))))
}

/// The dearest group comes first.
fn grouped<'a, Key: Hash + Eq>(
    decisions: impl Iterator<Item = Seated<'a>>,
    key: impl Fn(Seated<'a>) -> Key,
) -> IndexMap<Key, Tally> {
    let mut groups = IndexMap::<Key, Tally>::new();
    decisions.for_each(|seated| groups.entry(key(seated)).or_default().add(seated.1));
    groups.sort_by(|_, a, _, b| b.lost.total_cmp(&a.lost));
    groups
}
