//! Two solves side by side, for a terminal.

use anstyle::{AnsiColor, Style};
use kinkou_api::poker::{CompareResult, ComparedSolve, ComparedSpot, RangeChange};

use super::captions::slashed;
use super::grid::RANKS;
use crate::number::{at_most, percent};
use crate::page::{FAINT, GOOD, Page, STRONG, WARNING, styled, wrapped};

const NAMES: [&str; 2] = ["First", "Second"];
const RANK_LETTERS: [char; RANKS] =
    ['A', 'K', 'Q', 'J', 'T', '9', '8', '7', '6', '5', '4', '3', '2'];
/// A row's width: its rank, and three characters for each cell.
const WIDTH: usize = 1 + 3 * RANKS;

/// Each spot's two charts and the hands that change, in lines of about `width`.
pub fn compare_text(result: &CompareResult, width: usize) -> String {
    let mut page = Page::new(width);
    for (name, solve) in NAMES.iter().zip(&result.solves) {
        page.section(&format!("{name}: {}", solve.table), details(solve));
    }
    page.notes(&result.notes);
    for spot in &result.spots {
        page.blocks(&[chart(spot, 0), chart(spot, 1)], WIDTH);
        match spot.ranges.is_empty() {
            true => page.paragraph(Style::new(), "No hand changes."),
            false => page.section("Hands that change", spot.ranges.iter().map(change)),
        }
    }
    page.paragraph(FAINT, "A is all-in, R a raise and C a check, a limp or a call. Brackets mark a hand that changes. Suited hands are above the diagonal.");
    page.finish()
}

fn details(solve: &ComparedSolve) -> [String; 2] {
    let betting = match &solve.tree {
        None => "push-or-fold".to_owned(),
        Some(tree) => format!("a tree that opens to {}", slashed(&tree.open[0])),
    };
    let locks = if solve.locked { ", with locked ranges" } else { "" };
    let regret = solve.seats.iter().map(|seat| seat.regret.upper).fold(0.0, f64::max);
    let short = if solve.converged { "" } else { ", which is short of the target" };
    [
        format!("Stacks {}, {betting}{locks}.", slashed(&solve.table.stacks)),
        format!("No seat can gain more than {} bb a hand{short}.", at_most(regret, 4)),
    ]
}

fn chart(spot: &ComparedSpot, side: usize) -> Vec<String> {
    let chart = &spot.charts[side];
    let cell = |place: usize| {
        let (style, letter) = match chart.actions[place] {
            None => (FAINT, ' '),
            Some("fold") => (FAINT, '·'),
            Some("all-in") => (GOOD, 'A'),
            Some("raise") => (WARNING, 'R'),
            Some(_) => (AnsiColor::Blue.on_default(), 'C'),
        };
        let [first, second] = spot.charts.each_ref().map(|chart| chart.actions[place]);
        match first.zip(second).is_some_and(|(first, second)| first != second) {
            true => styled(style.bold(), &format!("[{letter}]")),
            false => styled(style, &format!(" {letter} ")),
        }
    };
    let heading = format!("{}: {}, {}", NAMES[side], chart.title, percent(chart.share, 1));
    let mut lines: Vec<_> =
        wrapped(&heading, WIDTH).iter().map(|line| styled(STRONG, line)).collect();
    lines.push(styled(
        FAINT,
        &format!(" {}", RANK_LETTERS.map(|rank| format!(" {rank} ")).concat()),
    ));
    let row = |(row, rank): (usize, &char)| {
        styled(FAINT, &rank.to_string())
            + &(row * RANKS..).take(RANKS).map(cell).collect::<String>()
    };
    lines.extend(RANK_LETTERS.iter().enumerate().map(row));
    lines
}

fn change(
    RangeChange { actions: [first, second], close, range, share, .. }: &RangeChange,
) -> String {
    let close = if *close { ", though close in both" } else { "" };
    format!("{first} to {second}{close} ({}): {range}", percent(*share, 1))
}
