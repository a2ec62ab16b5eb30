//! Pools the games of each pair over both of its orders, and makes matchups of them.

use std::collections::BTreeMap;

use kinkou_algebra::{Rational, grouped};

use super::Reading;
use crate::game::pairs;
use crate::names::some_of;
use crate::{Counts, Game, Record};

/// Two counts of the same games may differ by one part in this many, since a rate is rounded.
const ROUNDING: u8 = 100;

/// Beyond this many pairs, a note only counts them.
const MOST_NAMED: usize = 12;

/// By the sign that is named first and its opponent: the first one's games.
pub(super) type Ordered = BTreeMap<(usize, usize), Record>;

/// How many pairs have both of their orders, and in how many of those the two count the same games.
pub(super) fn mirrored(ordered: &Ordered) -> (usize, usize) {
    let both = ordered
        .iter()
        .filter_map(|(&(a, b), own)| Some((own, ordered.get(&(b, a)).filter(|_| a < b)?)));
    (both.clone().count(), both.filter(|(own, theirs)| are_same_games(own, theirs)).count())
}

fn are_same_games(own: &Record, theirs: &Record) -> bool {
    let apart = &own.wins - &theirs.losses;
    let are_whole = own.wins.is_int() && theirs.wins.is_int();
    let allowed = if are_whole { Rational::ZERO } else { own.games() / Rational::from(ROUNDING) };
    own.games() == theirs.games()
        && own.draws == theirs.draws
        && (-&allowed..=allowed).contains(&apart)
}

/// With `is_doubled`, a pair's two orders list the same games. An entry of the game is a win rate times `scale`.
pub(super) fn reading(
    names: Vec<String>,
    ordered: &Ordered,
    is_doubled: bool,
    scale: &Rational,
    mut notes: Vec<String>,
) -> Reading {
    let named = |(a, b): (usize, usize)| format!("{} and {}", names[a], names[b]);
    let half = Rational::ONE / Rational::from(2);
    let mut records = BTreeMap::<_, Record>::new();
    let mut unequal = Vec::new();
    for (&(a, b), own) in ordered {
        let opposite = ordered.get(&(b, a)).filter(|_| is_doubled);
        unequal.extend(
            opposite.filter(|theirs| a < b && !are_same_games(own, theirs)).map(|_| named((a, b))),
        );
        let own = if opposite.is_some() { own.times(&half) } else { own.clone() };
        *records.entry((a.min(b), a.max(b))).or_default() +=
            &if a < b { own } else { own.reversed() };
    }
    let counts = Counts::new(names.len(), records);
    if !unequal.is_empty() {
        notes.push(format!(
            "These pairs' two records disagree, and their mean was taken: {}.",
            some_of(&unequal)
        ));
    }
    let unmet = names.len() * (names.len() - 1) / 2 - counts.pairs_met();
    if unmet > 0 {
        let never_met = pairs(names.len()).filter(|&(a, b)| counts.record(a, b).games().is_zero());
        let listed = if unmet <= MOST_NAMED {
            some_of(&never_met.map(named).collect::<Vec<_>>())
        } else {
            grouped(unmet) + " of them"
        };
        notes.push(format!("Some pairs never met: {listed}. The shares take them as even, and the intervals as unknown."));
    }
    let game =
        Game::symmetric(names, |a, b| counts.record(a, b).lead() * scale).with_even(scale * half);
    Reading { counts: Some(counts), ..Reading::new(game, notes) }
}
