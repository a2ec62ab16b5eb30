//! A book as text and as CSV, and the words that all its forms share.

use std::io::{self, Write};

use anstyle::Style;
use kinkou_api::poker::{BookHand, BookResult, BookSpot, Fit};

use super::captions;
use super::grid::RANKS;
use crate::number::{at_most, fixed, trimmed};
use crate::page::{FAINT, GOOD, Page, STRONG, WARNING, styled, wrapped};

const LETTERS: &str = "AKQJT98765432";
/// With more charts than this, the text shows only the first-in ones by default.
const MOST_CHARTS: usize = 6;

pub fn deepest(result: &BookResult) -> f64 {
    result.depths.last().copied().unwrap_or(0.0)
}

pub fn heading(result: &BookResult) -> String {
    format!("{}, equal stacks from {} to {} bb", result.table, result.depths[0], deepest(result))
}

pub fn legend(result: &BookResult) -> String {
    format!(
        "Each number is the largest stack, in big blinds, at which the hand goes all-in; {}+ is as \
         deep as the sweep went, and a dot is never. Suited hands are above the diagonal. A * marks \
         a hand that folds at some smaller stacks.",
        deepest(result)
    )
}

pub fn cell(result: &BookResult, hand: &BookHand) -> String {
    let gap = if hand.gaps.is_empty() { "" } else { "*" };
    match hand.max_stack {
        None => "·".to_owned(),
        Some(stack) if stack == deepest(result) => format!("{}+{gap}", trimmed(stack, 2)),
        Some(stack) => format!("{}{gap}", trimmed(stack, 2)),
    }
}

fn gaps(hand: &BookHand, between: &str) -> String {
    let run = |&[from, to]: &[f64; 2]| {
        if from == to { from.to_string() } else { format!("{from} to {to}") }
    };
    hand.gaps.iter().map(run).collect::<Vec<_>>().join(between)
}

/// The notes under a chart: which hands fold at smaller stacks, and how often the spot is rough.
pub fn footnotes(result: &BookResult, spot: &BookSpot) -> Vec<String> {
    let gapped = spot.hands.iter().filter(|(_, hand)| !hand.gaps.is_empty());
    let gapped: Vec<_> =
        gapped.map(|(name, hand)| format!("{name} at {}", gaps(hand, ", "))).collect();
    let rough = spot.rough.len();
    let depths = result.depths.len();
    let history = captions::history_label(&spot.history);
    let rough = (rough > 0)
        .then(|| format!("Rough at {rough} of {depths} depths; --spot {history} refines it."));
    let gapped = (!gapped.is_empty()).then(|| format!("* Folds {}.", gapped.join("; ")));
    gapped.into_iter().chain(rough).collect()
}

/// The charts in lines of about `width`. If there are many, and the user has not `chosen` them,
/// only those for the first player in are shown.
pub fn book_text(result: &BookResult, chosen: bool, width: usize) -> String {
    let mut page = Page::new(width);
    page.paragraph(STRONG, &heading(result));
    let style = if result.converged { GOOD } else { WARNING };
    page.paragraph(style, &captions::verdict_of_many(result.converged, result.regret));
    page.notes(&result.notes);
    let charts = result.charts.iter().map(|&place| &result.spots[place]);
    let is_shown = |spot: &&BookSpot| {
        chosen || result.charts.len() <= MOST_CHARTS || !spot.history.contains('A')
    };
    let shown: Vec<_> = charts.filter(is_shown).collect();
    shown.iter().for_each(|spot| page.lines(grid(result, spot, width)));
    page.paragraph(FAINT, &legend(result));
    if shown.len() < result.spots.len() {
        let count = result.spots.len();
        page.paragraph(
            FAINT,
            &format!("There are {count} spots. Show others with --spot, --all-spots or --out."),
        );
    }
    result.fit.iter().for_each(|fit| page.paragraph(Style::new(), &fit_summary(fit)));
    page.finish()
}

fn grid(result: &BookResult, spot: &BookSpot, width: usize) -> Vec<String> {
    let cells: Vec<_> = spot.hands.values().map(|hand| cell(result, hand)).collect();
    let size = cells.iter().map(|cell| cell.chars().count()).max().unwrap_or(0) + 1;
    let ranks: String = LETTERS.chars().map(|rank| format!("{rank:>size$}")).collect();
    let mut lines = vec![styled(STRONG, &spot.title), styled(FAINT, &format!(" {ranks}"))];
    let cells: Vec<_> = cells.iter().zip(spot.hands.values()).collect();
    for (rank, row) in LETTERS.chars().zip(cells.chunks(RANKS)) {
        let cell = |(cell, hand): &(&String, &BookHand)| {
            let is_always_in = hand.max_stack == Some(deepest(result));
            styled(if is_always_in { GOOD } else { Style::new() }, &format!("{cell:>size$}"))
        };
        lines.push(styled(FAINT, &rank.to_string()) + &row.iter().map(cell).collect::<String>());
    }
    lines.extend(footnotes(result, spot).iter().flat_map(|note| wrapped(note, width)));
    lines
}

/// Says how the fitted Power Numbers did at tables that they were not fitted to.
fn fit_summary(fit: &Fit) -> String {
    format!(
        "At {} other tables with unequal stacks, the fitted Power Numbers lose {} bb per 100 hands \
         and the traditional ones {}: a saving of {} ± {}. The fitted ones did better at {} of the tables.",
        fit.tables,
        fixed(100.0 * fit.loss, 2),
        fixed(100.0 * fit.traditional_loss, 2),
        fixed(100.0 * fit.saved.value, 2),
        at_most(2.0 * 100.0 * fit.saved.error, 2),
        fit.better_at
    )
}

/// Writes a row for every hand in every spot.
pub fn book_csv(result: &BookResult, out: impl Write) -> io::Result<()> {
    let mut csv = csv::Writer::from_writer(out);
    csv.write_record(
        "seat,history,hand,max_stack,at_deepest,gaps,rough,format_version".split(','),
    )?;
    for spot in &result.spots {
        for (name, hand) in &spot.hands {
            csv.serialize((
                (spot.seat, captions::history_label(&spot.history), name),
                (hand.max_stack, hand.max_stack == Some(deepest(result)), gaps(hand, "; ")),
                (!spot.rough.is_empty(), result.version),
            ))?;
        }
    }
    csv.flush()
}
