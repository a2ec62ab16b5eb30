//! A list of equilibria for a terminal.

use kinkou_api::janken::{Equilibrium, Sign, SolveResult};
use kinkou_api::{Figure, Fraction};

use super::words::{amount, share};
use crate::number::{counted, grouped};
use crate::page::{FAINT, GOOD, Page, WARNING};

/// The most that are listed.
const MOST_ROWS: usize = 50;

/// Both mixes and both payoffs of each, and what is known of the list.
pub fn equilibria(page: &mut Page, result: &SolveResult, all: &[Equilibrium]) {
    let components = all.iter().map(|found| found.component + 1).max().unwrap_or(0);
    let has_lines = components < all.len();
    let row = |(place, found): (usize, &Equilibrium)| {
        let mut row = vec![
            (place + 1).to_string(),
            mix(&found.row, &result.signs),
            mix(&found.column, result.replies()),
        ];
        row.extend(found.payoffs.iter().map(|payoff| amount(&Figure::Exact(payoff.clone()))));
        row.extend(has_lines.then(|| (found.component + 1).to_string()));
        row
    };
    let mut header = vec!["", "Row plays", "Column plays", "Row gets", "Column gets"];
    header.extend(has_lines.then_some("Set"));
    page.table(&header, 3, all.iter().enumerate().take(MOST_ROWS).map(row).collect());
    if all.len() > MOST_ROWS {
        page.paragraph(FAINT, &format!("These are the first {MOST_ROWS}. --json has them all."));
    }
    let (style, words) = match (result.checked, result.all_equilibria, all.len()) {
        (false, ..) => (WARNING, "CHECK FAILED: some reply beats one of these. Do not rely on them.".to_owned()),
        (_, Some(false), _) => (
            WARNING,
            "The game is too large to list them all, so this is one equilibrium, checked exactly against every reply.".to_owned(),
        ),
        (_, _, 1) => (GOOD, "This is the only equilibrium, checked exactly against every reply.".to_owned()),
        (_, _, count) => {
            let kind = if has_lines { "extreme equilibria" } else { "equilibria" };
            (GOOD, format!("These are all {} {kind}, each checked exactly against every reply.", grouped(count)))
        }
    };
    page.paragraph(style, &words);
    if has_lines {
        let sets = counted(components, "connected set");
        page.paragraph(FAINT, &format!("They make {sets}. Where two have one player's mix in common, every mix between the other's is an equilibrium too."));
    }
    let symmetric =
        all.iter().enumerate().take(MOST_ROWS).filter(|(_, found)| found.symmetric == Some(true));
    let numbers: Vec<_> = symmetric.map(|(place, _)| place + 1).collect();
    if all.len() > 1 && !numbers.is_empty() {
        page.paragraph(
            FAINT,
            &format!(
                "The game is symmetric, and both play alike in number {}.",
                kinkou_api::listed(&numbers)
            ),
        );
    }
}

/// Such as `Hawk`, or `Hawk: 1/2, Dove: 1/2`.
fn mix(shares: &[Fraction], signs: &[Sign]) -> String {
    let part = |(part, sign): (&Fraction, &Sign)| match part.0.is_one() {
        true => sign.name.clone(),
        false => format!("{}: {}", sign.name, share(&Figure::Exact(part.clone()))),
    };
    shares
        .iter()
        .zip(signs)
        .filter(|(part, _)| !part.0.is_zero())
        .map(part)
        .collect::<Vec<_>>()
        .join(", ")
}
