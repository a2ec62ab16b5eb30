//! Counted games for a terminal: what is known of their equilibrium, and which changes stand out from the noise.

use anstyle::Style;
use kinkou_api::janken::{
    BalanceResult, CompareResult, CountedGames, Handicap, HelpfulPair, MatchupChange, Sign,
    SignChange, SolveResult,
};
use kinkou_api::{Figure, listed};

use super::words::{self, Units, chance, first_few, share, share_interval};
use crate::number::{counted, grouped, percent};
use crate::page::{FAINT, GOOD, Page, WARNING};

/// A sign is said to be in play, or out of it, if the chance of the opposite is at most this.
const SURE: f64 = 0.05;
const MOST_PAIRS: usize = 5;
const MOST_NAMES: usize = 20;

/// Whether a sign is played in the true game, if the counts leave little doubt.
fn is_surely_played(sign: &Sign) -> Option<bool> {
    let chance = sign.chance_played.as_ref()?.to_f64();
    (chance.min(1.0 - chance) <= SURE).then_some(chance > SURE)
}

fn share_with_interval(sign: &Sign) -> String {
    let interval =
        sign.interval.as_ref().map(|interval| format!(" ({})", share_interval(interval)));
    percent(sign.probability.to_f64(), 0) + &interval.unwrap_or_default()
}

/// Each share with its interval, and the pairs to play more.
pub fn shares(page: &mut Page, result: &SolveResult, games: &CountedGames) {
    let row = |sign: &Sign| {
        vec![
            sign.name.clone(),
            grouped(sign.games.unwrap_or(0)),
            percent(sign.probability.to_f64(), 1),
            sign.interval.as_ref().map_or("-".to_owned(), share_interval),
            sign.chance_played.as_ref().map_or("-".to_owned(), chance),
        ]
    };
    page.table(
        &["Sign", "Games", "Share", "90% interval", "Chance it is played"],
        1,
        result.signs.iter().map(row).collect(),
    );
    let check = match (result.checked, result.exact) {
        (true, true) => {
            "The shares are the exact equilibrium of the rates so far, checked against every reply."
        }
        (true, false) => "The shares are an equilibrium of the rates so far, in floating point.",
        (false, _) => "CHECK FAILED: some reply beats these shares. Do not rely on them.",
    };
    let drawn = match games.tables {
        0 => "With over 200 signs there are no intervals, so treat them with care.".to_owned(),
        tables => format!(
            "Those rates are noisy, so go by the intervals, which are from {} tables that the games could have come from.",
            grouped(tables)
        ),
    };
    page.paragraph(if result.checked { GOOD } else { WARNING }, &format!("{check} {drawn}"));
    for (title, is_played) in [("Almost surely played", true), ("Almost surely not played", false)]
    {
        let signs = result.signs.iter().filter(|sign| is_surely_played(sign) == Some(is_played));
        let names = first_few(signs.map(|sign| sign.name.clone()), MOST_NAMES);
        if !names.is_empty() {
            page.section(title, [names.join(", ")]);
        }
    }
}

/// The pairs whose games would help most.
pub fn play_more(page: &mut Page, games: &CountedGames) {
    let line = |HelpfulPair { signs: [a, b], games, removes, .. }: &HelpfulPair| {
        format!(
            "{a} against {b}, {} so far: {}",
            counted(*games, "game"),
            percent(removes.to_f64(), 1)
        )
    };
    if !games.play_more.is_empty() {
        let title = format!(
            "Play these pairs more. {} more games of one would remove this much of the doubt in the shares",
            grouped(games.batch)
        );
        page.section(&title, games.play_more.iter().take(MOST_PAIRS).map(line));
    }
}

/// The handicaps, of which only the clear ones are advised.
pub fn handicaps(page: &mut Page, result: &BalanceResult) {
    let units = Units::of(&result.before);
    let is_clear = |sign: &&Handicap| sign.noise.as_ref().is_some_and(|noise| noise.clear);
    let row = |(own, now): (&Handicap, &Sign)| {
        let change = own.advised.as_ref().unwrap_or(&own.handicap);
        let advice = match (is_clear(&own), change.to_f64() > 0.0) {
            (false, _) => "leave",
            (true, true) => "strengthen",
            (true, false) => "weaken",
        };
        vec![
            own.name.clone(),
            advice.to_owned(),
            share_with_interval(now),
            share(&Figure::Exact(own.wanted.clone())),
            units.change(change),
            own.noise.as_ref().map_or_else(String::new, |noise| units.changes(&noise.interval)),
        ]
    };
    let rows = result.handicaps.iter().zip(&result.before.signs).map(row).collect();
    page.table(&["Sign", "Advice", "Now", "Wanted", "Handicap", "Interval"], 2, rows);
    page.paragraph(
        FAINT,
        "A handicap is added to a sign's win rate against every opponent, in points, and that of a usual sign is 0. A change is advised only where its \
         interval leaves out 0. All the intervals hold together with 95% confidence.",
    );
    let clear: Vec<_> = result.handicaps.iter().filter(is_clear).map(|sign| &sign.name).collect();
    match clear.is_empty() {
        true => page.paragraph(WARNING, "Change nothing yet: noise alone could explain every handicap. More games may show a need."),
        false => page.paragraph(GOOD, &format!("The games call for a change to {}.", listed(&clear))),
    }
    if !result.verified {
        page.paragraph(
            WARNING,
            "CHECK FAILED: the wanted mix is not an equilibrium of the adjusted table.",
        );
    }
}

/// What a patch changed, as far as the counts of either version show.
pub fn changes(page: &mut Page, result: &CompareResult) {
    let units = Units::of(if result.new.counted.is_some() { &result.new } else { &result.old });
    let row = |change: &SignChange| {
        let [old, new] = [&change.old, &change.new]
            .map(|sign| sign.as_ref().map_or("-".to_owned(), share_with_interval));
        let mean = change.mean_change.as_ref().map_or("-".to_owned(), |mean| units.change(mean));
        let interval =
            change.noise.as_ref().map_or("-".to_owned(), |noise| units.changes(&noise.interval));
        vec![change.name.clone(), what_happened(change), old, new, mean, interval]
    };
    let header = ["Sign", "What happened", "Old share", "New share", "Mean change", "Interval"];
    page.table(&header, 2, result.signs.iter().map(row).collect());
    let (clear, unclear): (Vec<_>, Vec<_>) = result
        .matchups
        .iter()
        .partition(|change| change.noise.as_ref().is_some_and(|noise| noise.clear));
    let line = |change: &&MatchupChange| {
        format!(
            "{} against {}: {} to {}",
            change.sign,
            change.against,
            units.level(&change.old),
            units.level(&change.new)
        )
    };
    match clear.len() {
        0 => page.paragraph(Style::new(), "No matchup has clearly changed."),
        count => page.section(
            &format!("{} clearly changed", counted(count, "matchup")),
            first_few(clear.iter().map(line), MOST_NAMES),
        ),
    }
    let others = if unclear.is_empty() {
        String::new()
    } else {
        format!("In {} the difference is within the noise. ", counted(unclear.len(), "matchup"))
    };
    page.paragraph(
        FAINT,
        &format!(
            "{others}If nothing had changed, any change would be called clear only one time in 20."
        ),
    );
}

fn what_happened(change: &SignChange) -> String {
    let (old, new) = match (&change.old, &change.new) {
        (None, _) => return "added".to_owned(),
        (_, None) => return "removed".to_owned(),
        (Some(old), Some(new)) => (old, new),
    };
    let mean = change
        .mean_change
        .as_ref()
        .filter(|_| change.noise.as_ref().is_some_and(|noise| noise.clear));
    let strength = mean.map(|mean| if mean.to_f64() > 0.0 { "stronger" } else { "weaker" });
    let plays = [old, new].map(|sign| {
        if sign.games.is_some() { is_surely_played(sign) } else { Some(words::is_played(sign)) }
    });
    let play = match plays {
        [Some(false), Some(true)] => Some("now played"),
        [Some(true), Some(false)] => Some("no longer played"),
        _ => None,
    };
    let words: Vec<_> = strength.into_iter().chain(play).collect();
    if words.is_empty() { "within noise".to_owned() } else { words.join("; ") }
}
