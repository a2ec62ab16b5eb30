//! Sums judged hands up, and puts what was found into words.

use std::collections::{BTreeSet, HashSet};

use kinkou_tabular::listed;

use super::hand::{Facts, Hand, Judgement};
use super::{BountyRule, Leak, ReviewOptions, ReviewResult, ReviewedHand};
use crate::{Choice, Verdict, hand_name};

/// A kind of mistake: its name, whether an earlier seat is all-in, and the choice that was missed.
const LEAKS: [(&str, bool, Choice); 4] = [
    ("folding too much when first in", false, Choice::AllIn),
    ("pushing too wide", false, Choice::Fold),
    ("folding too much against all-ins", true, Choice::AllIn),
    ("calling too wide", true, Choice::Fold),
];

pub fn result(
    mut hands: Vec<Hand<'_>>,
    total: usize,
    options: &ReviewOptions,
    has_bounties: bool,
    empty_files: &[&str],
) -> ReviewResult {
    let mut notes = vec![basis(options, has_bounties)];
    if hands.len() < total {
        notes.push(format!(
            "There was time for only the first {} of the {total} hands. Review the rest apart, or \
             use `kinkou poker review`, which has no time limit.",
            hands.len()
        ));
    }
    notes.extend(
        empty_files.iter().map(|file| format!("{file} holds no hand that Kinkou can read.")),
    );
    notes.extend(cautions(&hands, options));
    let cost = |hand: &Hand<'_>| {
        (hand.mistake().is_some(), hand.judgement().map_or(0.0, |found| found.lost))
    };
    hands.sort_by(|a, b| cost(b).partial_cmp(&cost(a)).expect("losses are numbers"));
    ReviewResult {
        format: "kinkou-poker-review",
        version: 1,
        decisions: hands.iter().filter_map(Hand::judgement).count(),
        ev_lost: lost(&hands),
        leaks: leaks(&hands),
        hands: hands.iter().map(|hand| reviewed(hand, options)).collect(),
        notes,
    }
}

pub fn reviewed(hand: &Hand<'_>, options: &ReviewOptions) -> ReviewedHand {
    let Facts { table, hero, decision } = &hand.facts;
    let judgement = hand.judgement();
    let approximations = judgement.map_or(&[][..], |found| &found.approximations);
    let doubt = (!approximations.is_empty()).then(|| listed(approximations));
    ReviewedHand {
        file: hand.file.to_owned(),
        line: hand.entry.line,
        id: hand.entry.id.clone(),
        stacks: table.as_ref().map(|table| table.stacks.clone()),
        blinds: table.as_ref().map(|table| table.blinds),
        ante: table.as_ref().map(|table| table.ante),
        bb_ante: table.as_ref().map(|table| table.bb_ante),
        bounties: judgement.map(|found| found.bounties.clone()),
        sitting_out: judgement.map(|found| found.sitting_out.clone()),
        hero: hero.as_ref().map(|hero| hero.name.to_owned()),
        seat: hero.as_ref().map(|hero| hero.seat),
        hand: hero.as_ref().and_then(|hero| hero.hand).map(hand_name),
        history: decision.as_ref().map(|decision| decision.spot.to_string()),
        title: decision.as_ref().map(|decision| decision.title.clone()),
        effective: decision.as_ref().map(|decision| decision.effective),
        action: decision.as_ref().map(|decision| decision.choice),
        best: judgement.map(Judgement::best),
        gain: judgement.map(|found| found.gain),
        error: judgement.map(|found| found.error),
        verdict: judgement.map_or(Verdict::Skipped, |found| found.verdict),
        ev_lost: judgement.map(|found| found.lost),
        prize_lost: judgement
            .filter(|_| options.payouts.is_some())
            .map(|found| found.lost * found.rate),
        approximate: doubt.is_some(),
        broken: hand.is_broken(),
        reason: match &hand.outcome {
            Ok(found) => explain(found, doubt.as_deref()),
            Err(skip) => skip.to_string(),
        },
        doubt,
    }
}

fn explain(Judgement { gain, error, .. }: &Judgement, doubt: Option<&str>) -> String {
    let side = if *gain < 0.0 { "worse" } else { "better" };
    let doubt = doubt.map_or(String::new(), |doubt| format!("; approximate, since {doubt}"));
    format!("all-in is {:.2} ± {error:.2} bb {side} than folding{doubt}", gain.abs())
}

/// What the mistakes among some hands lost in all.
fn lost<'a>(hands: impl IntoIterator<Item = &'a Hand<'a>>) -> f64 {
    // `sum` would give -0 for no hands.
    hands.into_iter().filter_map(Hand::mistake).fold(0.0, |sum, lost| sum + lost)
}

/// The kinds of mistake that were made, the dearest first.
fn leaks(hands: &[Hand<'_>]) -> Vec<Leak> {
    let seat_of = |hand: &Hand<'_>| hand.facts.hero.as_ref().map(|hero| hero.seat);
    let leak = |(leak, faces_all_in, best): (&'static str, bool, Choice)| {
        let could_be_made = |hand: &&Hand<'_>| {
            hand.judgement().zip(hand.facts.decision.as_ref()).is_some_and(|(found, decision)| {
                found.best() == best && decision.spot.all_in().next().is_some() == faces_all_in
            })
        };
        let chances: Vec<_> = hands.iter().filter(could_be_made).collect();
        let made = || chances.iter().copied().filter(|hand| hand.mistake().is_some());
        let seats: BTreeSet<_> = made().filter_map(seat_of).collect();
        let lost_at = |seat| lost(made().filter(|hand| seat_of(hand) == Some(seat)));
        Some(Leak {
            leak,
            mistakes: made().count(),
            chances: chances.len(),
            ev_lost: lost(made()),
            worst_seat: seats.into_iter().max_by(|a, b| lost_at(*a).total_cmp(&lost_at(*b)))?,
        })
    };
    let mut leaks: Vec<_> = LEAKS.into_iter().filter_map(leak).collect();
    leaks.sort_by(|a, b| b.ev_lost.total_cmp(&a.ev_lost));
    leaks
}

/// Says what the hands were valued by.
fn basis(options: &ReviewOptions, has_bounties: bool) -> String {
    let icm = "This review is in ICM, as if the table held every player who is left";
    match options.payouts {
        None => "This review is in chip EV: it ignores prizes, bounties and rake.".to_owned(),
        Some(_) if !has_bounties => format!("{icm}."),
        Some(_) if options.bounties == BountyRule::Ignored => {
            format!("{icm}. It ignores the bounties.")
        }
        Some(_) => format!("{icm}. Bounties count, so the payouts must be in the same money."),
    }
}

/// Notes on what could make the totals mislead.
fn cautions(hands: &[Hand<'_>], options: &ReviewOptions) -> Vec<String> {
    let judged = || hands.iter().filter(|hand| hand.judgement().is_some());
    let mut cautions = Vec::new();

    let fewest_seats =
        judged().filter_map(|hand| Some(hand.facts.table.as_ref()?.stacks.len())).min();
    if options
        .payouts
        .as_ref()
        .zip(fewest_seats)
        .is_some_and(|(prizes, seats)| prizes.len() > seats)
    {
        cautions
            .push("Prizes beyond the number of players in a hand do not count there.".to_owned());
    }
    let mut seen = HashSet::new();
    let repeats = judged().filter_map(identity).filter(|hand| !seen.insert(hand.clone())).count();
    if repeats > 0 {
        cautions.push(format!(
            "Some hands are there more than once, and count each time: {repeats} in all."
        ));
    }
    let is_approximate =
        |hand: &&Hand<'_>| hand.judgement().is_some_and(|found| !found.approximations.is_empty());
    let doubtful = lost(hands.iter().filter(is_approximate));
    if doubtful > 0.0 {
        cautions.push(format!(
            "Of what was lost, {doubtful:.2} bb is from hands that are approximate."
        ));
    }
    cautions
}

/// Two hands are the same one if they have the same number, stacks and hero's hand. The number alone
/// is not enough, since two rooms may use it.
fn identity<'a>(hand: &Hand<'a>) -> Option<(&'a str, Vec<u64>, usize)> {
    let stacks = hand.facts.table.as_ref()?.stacks.iter().map(|stack| stack.to_bits());
    Some((hand.entry.id.as_deref()?, stacks.collect(), hand.facts.hero.as_ref()?.hand?.index()))
}
