//! A spot of a tree as a 13x13 grid of text. Each action has a letter as well as a colour.

use anstyle::Style;
use kinkou_api::poker::{TreeChart, TreeHand, TreeResult};

use super::super::captions::close;
use super::super::grid::RANKS;
use super::captions;
use super::palette::marks;
use crate::page::{FAINT, STRONG, WARNING, styled, wrapped};

const RANK_LETTERS: &str = "AKQJT98765432";
/// A row's width: its rank, and a space and three characters for each cell.
pub const WIDTH: usize = 1 + 4 * RANKS;

pub fn block(result: &TreeResult, chart: &TreeChart) -> Vec<String> {
    let spot = &result.spots[chart.spot];
    let marks = marks(spot);
    let cell = |(name, hand): (&str, TreeHand)| {
        let weights = chart.weights(&hand);
        // A mixed hand shows its commonest action other than a fold.
        let plays = (0..weights.len())
            .filter(|&place| weights[place] > 0.0 && spot.actions[place].kind != "fold");
        let place = plays.max_by(|&a, &b| weights[a].total_cmp(&weights[b])).unwrap_or(0);
        let mark = marks[place];
        let text = match weights[place] {
            _ if hand.weight == 0.0 => String::new(),
            1.0 => mark.letter.to_string(),
            part => format!("{}{:.0}", mark.letter, (100.0 * part).clamp(1.0, 99.0)),
        };
        let style = if chart.hand == Some(name) { mark.style.invert() } else { mark.style };
        let style = if spot.close.contains(&name) { style.underline() } else { style };
        format!(" {}", styled(style, &format!("{text:3}")))
    };
    let cells: Vec<_> = spot.hands.iter().map(cell).collect();
    let paragraph = |style: Style, text: &str| {
        wrapped(text, WIDTH).iter().map(|line| styled(style, line)).collect::<Vec<_>>()
    };
    let mut lines = paragraph(STRONG, &captions::heading(result, chart));
    lines.push(styled(
        FAINT,
        &RANK_LETTERS.chars().map(|rank| format!("  {rank} ")).collect::<String>(),
    ));
    for (rank, row) in RANK_LETTERS.chars().zip(cells.chunks(RANKS)) {
        lines.push(styled(FAINT, &rank.to_string()) + &row.concat());
    }
    for (place, mark) in marks.iter().enumerate() {
        lines.extend(paragraph(
            mark.style,
            &format!("{} {}", mark.letter, captions::action(spot, chart, place)),
        ));
    }
    lines.extend(chart.close_range.iter().flat_map(|range| wrapped(&close(range), WIDTH)));
    lines.extend(paragraph(
        if spot.rough { WARNING } else { FAINT },
        &captions::detail(result, spot),
    ));
    lines
}
