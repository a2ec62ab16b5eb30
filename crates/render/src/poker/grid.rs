//! A chart as a 13x13 grid of text.

use anstyle::{AnsiColor, Style};
use kinkou_api::poker::{Chart, SolveResult};

use super::captions;
use crate::page::{FAINT, GOOD, STRONG, WARNING, styled, wrapped};

/// The number of card ranks, and so of rows and of columns in a chart.
pub const RANKS: usize = 13;
/// A row's width: three characters for each cell, with a space between cells.
pub const WIDTH: usize = 4 * RANKS - 1;
const MIXED: Style = AnsiColor::Cyan.on_default();

pub fn block(result: &SolveResult, chart: &Chart) -> Vec<String> {
    let spot = &result.spots[chart.spot];
    let cell = |place: usize| {
        let (&name, hand) = spot.hands.get_index(place).expect("a spot has every hand");
        let (style, text) = match chart.weight(hand) {
            _ if hand.gain.is_none() => (FAINT, " x ".to_owned()),
            0.0 => (FAINT, " · ".to_owned()),
            1.0 => (GOOD, name.to_owned()),
            weight => (MIXED, captions::mixed(weight)),
        };
        let style = if spot.close.contains(&name) { style.underline() } else { style };
        let style = if chart.hand == Some(name) { style.invert() } else { style };
        styled(style, &format!("{text:3}"))
    };
    let row = |row: usize| (row * RANKS..).take(RANKS).map(cell).collect::<Vec<_>>().join(" ");
    let paragraph = |style: Style, text: &str| -> Vec<_> {
        wrapped(text, WIDTH).iter().map(|line| styled(style, line)).collect()
    };
    [
        paragraph(STRONG, &captions::heading(result, chart)),
        (0..RANKS).map(row).collect(),
        wrapped(&chart.range, WIDTH),
        chart
            .close_range
            .iter()
            .flat_map(|range| wrapped(&captions::close(range), WIDTH))
            .collect(),
        paragraph(if spot.rough { WARNING } else { FAINT }, &captions::detail(result, spot)),
    ]
    .concat()
}
