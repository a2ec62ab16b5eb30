//! A solved game for a terminal.

use anstyle::Style;
use kinkou_api::janken::{Sign, SolveResult};
use kinkou_api::{Figure, listed};

use super::equilibria::equilibria;
use super::noise;
use super::tiers::tiers;
use super::words::{self, amount, first_few, is_played, share};
use crate::number::{counted, percent, significant};
use crate::page::{FAINT, GOOD, Page, STRONG, WARNING};

/// The most signs that a table shows. A larger game shows the most played ones.
const MOST_ROWS: usize = 100;
/// The most items in a list of warps or of remaining signs.
const MOST_NAMES: usize = 20;
/// The most signs that are suggested in place of a useless one.
const MOST_REPLACEMENTS: usize = 5;
/// The most signs that are listed in a mixture.
const MOST_IN_A_MIXTURE: usize = 8;

/// The equilibrium, what is wrong with the game, and its shape, in lines of about `width`.
pub fn solve_text(result: &SolveResult, width: usize) -> String {
    let mut page = Page::new(width);
    page.paragraph(STRONG, &words::title(result));
    page.notes(&result.notes);
    match &result.counted {
        Some(games) => noise::shares(&mut page, result, games),
        None => analysis(&mut page, result),
    }
    result.against.iter().for_each(|list| tiers(&mut page, result, list));
    result.counted.iter().for_each(|games| noise::play_more(&mut page, games));
    page.finish()
}

/// For a game that is known exactly.
fn analysis(page: &mut Page, result: &SolveResult) {
    let sides = match &result.columns {
        None => vec![("Sign", &result.signs)],
        Some(columns) => vec![("Row", &result.signs), ("Column", columns)],
    };
    if result.zero_sum {
        sides.iter().for_each(|(title, signs)| shares(page, title, signs));
        verdict(page, result);
    }
    let listed = result.equilibria.iter().filter(|all| !result.zero_sum || all.len() > 1);
    listed.for_each(|all| equilibria(page, result, all));
    sides.iter().for_each(|(title, signs)| dominated_signs(page, title, signs));
    if result.efficient {
        page.paragraph(Style::new(), "No sign is useless, so the game is efficient.");
    }
    if let (Some(amusement), Some(circle)) = (result.amusement, &result.circle) {
        let fair = if amusement == 0 {
            "Fair: every sign wins as often as it loses"
        } else {
            "Not fair: some signs win more often than they lose"
        };
        page.paragraph(Style::new(), &format!("{fair}. Amusement {amusement}."));
        let places = result
            .signs
            .iter()
            .zip(&circle.positions)
            .map(|(sign, mark)| format!("{} at {mark}", sign.name));
        let warps = first_few(words::warps(result, circle), MOST_NAMES).join(", ");
        let lines = [first_few(places, MOST_ROWS).join(", ")]
            .into_iter()
            .chain((circle.warps > 0).then(|| format!("Against the clock: {warps}")));
        page.section(&words::clock_summary(circle), lines);
    }
}

fn shares(page: &mut Page, title: &str, signs: &[Sign]) {
    let has_ranges = signs.iter().any(|sign| sign.min != sign.max);
    let has_fractions = signs.iter().all(|sign| words::short_fraction(&sign.probability).is_some());
    let has_losers = !signs.iter().all(is_played);
    let row = |sign: &Sign| {
        let mut row = vec![sign.name.clone()];
        row.extend(has_fractions.then(|| share(&sign.probability)));
        row.push(if is_played(sign) {
            percent(sign.probability.to_f64(), 2)
        } else {
            "-".to_owned()
        });
        row.extend(has_ranges.then(|| words::shares(sign)));
        row.extend(
            has_losers
                .then(|| if is_played(sign) { "-".to_owned() } else { amount(&sign.loses_by) }),
        );
        row.extend(
            sign.record.map(|record| format!("{}-{}-{}", record.wins, record.ties, record.losses)),
        );
        row
    };
    let mut header = vec![title, "Share"];
    header.extend(has_fractions.then_some("≈"));
    header.extend(has_ranges.then_some("In any equilibrium"));
    header.extend(has_losers.then_some("Loses by"));
    header.extend(signs[0].record.map(|_| "Win-tie-loss"));
    let mut shown: Vec<_> = signs.iter().collect();
    if signs.len() > MOST_ROWS {
        shown.sort_by(|a, b| b.probability.to_f64().total_cmp(&a.probability.to_f64()));
    }
    page.table(&header, 1, shown.into_iter().take(MOST_ROWS).map(row).collect());
    if signs.len() > MOST_ROWS {
        page.paragraph(
            FAINT,
            &format!("These are the {MOST_ROWS} most played. --json and --out have them all."),
        );
    } else if !has_fractions && signs[0].min.is_some() {
        page.paragraph(FAINT, "The fractions are long; --json and --out have them.");
    }
}

fn verdict(page: &mut Page, result: &SolveResult) {
    let played = result.signs.iter().filter(|sign| is_played(sign)).count();
    let mut words = format!("{played} of {} are played.", result.signs.len());
    if result.columns.is_some() {
        words = format!(
            "The value, which the column player pays, is {}.",
            words::fraction_and_decimal(&result.value)
        );
    }
    words += &match (result.checked, result.unique) {
        (false, Some(_)) => " CHECK FAILED: some reply beats this mix. Do not rely on it.".to_owned(),
        (_, Some(true)) => " This is the only equilibrium, checked exactly against every reply.".to_owned(),
        (_, Some(false)) => " There are many equilibria; this one uses every sign that any does, and is checked exactly against every reply.".to_owned(),
        (_, None) => format!(
            " NOT EXACT: the table is large, so this is one equilibrium in floating point. Best replies gain {} in all.",
            significant(result.gap.to_f64(), 2)
        ),
    };
    page.paragraph(if result.checked && result.exact { GOOD } else { WARNING }, &words);
}

fn dominated_signs(page: &mut Page, kind: &str, signs: &[Sign]) {
    let lower = kind.to_lowercase();
    let useless = signs.iter().filter(|sign| sign.useless);
    let useless = first_few(
        useless.map(|sign| {
            format!(
                "{}: play {} instead",
                sign.name,
                first_few(sign.replaced_by.clone(), MOST_REPLACEMENTS).join(" or ")
            )
        }),
        MOST_ROWS,
    );
    let mixture = |sign: &Sign| {
        let parts = sign
            .beaten_by_mixture
            .as_ref()?
            .iter()
            .map(|(name, part)| format!("{name} ({})", share(&Figure::Exact(part.clone()))));
        Some(format!("{}: mix {}", sign.name, first_few(parts, MOST_IN_A_MIXTURE).join(", ")))
    };
    for (title, lines) in [
        (format!("Useless {lower}s, since another never does worse"), useless),
        (format!("{kind}s that only a mixture beats"), signs.iter().filter_map(mixture).collect()),
    ] {
        if !lines.is_empty() {
            page.section(&title, lines);
        }
    }
    let left = Vec::from_iter(
        signs.iter().filter(|sign| sign.removed_in_round.is_none()).map(|sign| sign.name.clone()),
    );
    if left.len() < signs.len() {
        let names = if left.len() > MOST_NAMES {
            first_few(left.clone(), MOST_NAMES).join(", ")
        } else {
            listed(&left)
        };
        page.section(
            &format!("Removing useless signs over and over leaves {}", counted(left.len(), &lower)),
            [names],
        );
    }
}
