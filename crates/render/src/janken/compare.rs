//! What a patch changed, for a terminal.

use anstyle::Style;
use kinkou_api::Figure;
use kinkou_api::janken::{CompareResult, SignChange};

use super::noise;
use super::words::{self, amount, first_few, is_played, shares, signed};
use crate::number::counted;
use crate::page::{Page, STRONG};

const MOST_MATCHUPS: usize = 20;

/// What changed for each sign, in lines of about `width`.
pub fn compare_text(result: &CompareResult, width: usize) -> String {
    let mut page = Page::new(width);
    for (version, solved) in [("Old", &result.old), ("New", &result.new)] {
        let played = solved.signs.iter().filter(|sign| is_played(sign)).count();
        let value = solved.columns.as_ref().map_or(String::new(), |_| {
            format!(", value {}", words::fraction_and_decimal(&solved.value))
        });
        let exact = if solved.exact { "" } else { ", NOT EXACT" };
        let played =
            if solved.counted.is_some() { String::new() } else { format!("; {played} played") };
        page.paragraph(
            STRONG,
            &format!("{version}: {}{played}{value}{exact}", words::title(solved)),
        );
        page.notes(&solved.notes);
    }
    if result.old.counted.is_some() || result.new.counted.is_some() {
        noise::changes(&mut page, result);
        return page.finish();
    }
    let sides = [
        (if result.columns.is_some() { "Row" } else { "Sign" }, Some(&result.signs)),
        ("Column", result.columns.as_ref()),
    ];
    for (title, signs) in sides.into_iter().filter_map(|(title, signs)| Some((title, signs?))) {
        page.table(
            &[title, "What happened", "Old share", "New share", "Mean change"],
            2,
            signs.iter().map(row).collect(),
        );
    }
    let line = |change: &kinkou_api::janken::MatchupChange| {
        let [old, new] =
            [&change.old, &change.new].map(|entry| amount(&Figure::Exact(entry.clone())));
        format!("{} against {}: {old} to {new}", change.sign, change.against)
    };
    match result.matchups.len() {
        0 => page.paragraph(Style::new(), "No matchup that both versions have was changed."),
        count => page.section(
            &format!("{} changed", counted(count, "matchup")),
            first_few(result.matchups.iter().map(line), MOST_MATCHUPS),
        ),
    }
    page.finish()
}

fn row(change: &SignChange) -> Vec<String> {
    let what_happened = match (&change.old, &change.new) {
        (None, _) => "added".to_owned(),
        (_, None) => "removed".to_owned(),
        (Some(old), Some(new)) => {
            let loss = format!("loses by {}, was {}", amount(&new.loses_by), amount(&old.loses_by));
            let play = match (is_played(old), is_played(new)) {
                (false, true) => Some("now played"),
                (true, false) => Some("no longer played"),
                (false, false) if old.loses_by != new.loses_by => Some(&*loss),
                _ => None,
            };
            let useless = (old.useless != new.useless).then_some(if new.useless {
                "now useless"
            } else {
                "no longer useless"
            });
            play.into_iter().chain(useless).collect::<Vec<_>>().join("; ")
        }
    };
    let [old, new] =
        [&change.old, &change.new].map(|sign| sign.as_ref().map_or("-".to_owned(), shares));
    vec![
        change.name.clone(),
        what_happened,
        old,
        new,
        change.mean_change.as_ref().map_or("-".to_owned(), signed),
    ]
}
