//! Advice on balancing a game, for a terminal.

use anstyle::Style;
use kinkou_api::Figure;
use kinkou_api::janken::{BalanceResult, Handicap, Reversals, Sign};

use super::noise;
use super::words::{self, amount, range, share, shares, signed};
use crate::number::counted;
use crate::page::{FAINT, GOOD, Page, STRONG, WARNING};

/// The handicaps, the ranges that remain and any reversals, in lines of about `width`.
pub fn balance_text(result: &BalanceResult, width: usize) -> String {
    let mut page = Page::new(width);
    page.paragraph(STRONG, &words::title(&result.before));
    page.notes(&result.before.notes);
    match result.before.counted {
        Some(_) => noise::handicaps(&mut page, result),
        None => handicaps(&mut page, result),
    }
    result.reversals.iter().for_each(|found| reversals(&mut page, found));
    if let (Some(slack), Some(near)) = (&result.slack, &result.within_slack) {
        let slack = amount(&Figure::Exact(slack.clone()));
        page.paragraph(
            STRONG,
            &format!(
                "As the game is now, over all mixes that lose at most {slack} to a best reply"
            ),
        );
        page.table(
            &["Sign", "Share"],
            1,
            near.iter().map(|sign| vec![sign.name.clone(), range(&sign.min, &sign.max)]).collect(),
        );
    }
    page.finish()
}

/// For a game that is known exactly.
fn handicaps(page: &mut Page, result: &BalanceResult) {
    let BalanceResult { before, after, .. } = result;
    let mut table = |title: &str, handicaps: &[Handicap], [old, new]: [&[Sign]; 2]| {
        let row = |((own, old), new): ((&Handicap, &Sign), &Sign)| {
            vec![
                own.name.clone(),
                shares(old),
                share(&Figure::Exact(own.wanted.clone())),
                signed(&own.handicap),
                shares(new),
            ]
        };
        page.table(
            &[title, "Now", "Wanted", "Handicap", "Then"],
            1,
            handicaps.iter().zip(old).zip(new).map(row).collect(),
        );
    };
    table(
        if before.columns.is_some() { "Row" } else { "Sign" },
        &result.handicaps,
        [&before.signs, &after.signs],
    );
    result
        .column_handicaps
        .iter()
        .for_each(|columns| table("Column", columns, [before.replies(), after.replies()]));
    let which = if before.exact && after.exact { "all equilibria" } else { "one equilibrium" };
    page.paragraph(FAINT, &format!("A handicap is added to a sign's result against every opponent, in the table's units. Now and Then are its shares in {which}."));
    let is_all_wanted = result.handicaps.iter().all(|sign| !sign.wanted.0.is_zero());
    let is_even = before.signs.len().is_multiple_of(2);
    let others = match after.unique {
        Some(true) => ", and the only one.",
        Some(false) if before.columns.is_none() && is_all_wanted && is_even => {
            ". With an even number of signs it can never be the only one."
        }
        Some(false) => ", but not the only one.",
        None => ". That table was solved in floating point.",
    };
    match result.verified {
        true => page.paragraph(
            GOOD,
            &format!(
                "Checked by solving the adjusted table: the wanted mix is an equilibrium{others}"
            ),
        ),
        false => page.paragraph(
            WARNING,
            "CHECK FAILED: the wanted mix is not an equilibrium of the adjusted table.",
        ),
    }
}

fn reversals(page: &mut Page, found: &Reversals) {
    let words = match (&found.pairs, found.minimal) {
        (None, true) => "No way of reversing pairs leaves this game without a useless sign.",
        (None, false) => {
            "No way of reversing pairs was found that leaves no sign useless, but the search was capped."
        }
        (Some(pairs), _) if pairs.is_empty() => "No sign is useless, so no pair needs reversing.",
        (Some(pairs), minimal) => {
            let bound =
                format!("an upper bound; it takes at least {}", found.at_least.unwrap_or(0));
            let title = format!(
                "Or, so that no sign is useless, reverse {} ({})",
                counted(pairs.len(), "pair"),
                if minimal { "the fewest possible" } else { &bound }
            );
            return page.section(
                &title,
                pairs.iter().map(|[winner, loser]| format!("let {loser} beat {winner}")),
            );
        }
    };
    page.paragraph(Style::new(), words);
}
