//! A solution's charts as one picture.

use kinkou_api::poker::{Chart, Seat, SolveResult, Stakes};
use svg::Node;
use svg::node::element::Group;

use super::captions::{self, Certificate};
use super::future;
use super::grid::RANKS;
use super::measures::{ALL_IN, CELL, FOLD, GAP, SIDE};
use crate::Picture;
use crate::number::trimmed;
use crate::picture::{Column, FAINT_INK, INK, label, rectangle};

const CLOSE: &str = "~";
const FOLDED_PAIR: &str = "#dde2e8";

/// The charts of a result side by side, under the game and its certificate.
pub fn solve_sheet(result: &SolveResult) -> Picture {
    let charts = result.charts.iter().map(|chart| panel(result, chart));
    let panels = charts.chain(result.future.iter().map(future::panel)).collect();
    sheet(&result.table, &result.seats, &[Certificate::of(result).verdict()], &result.notes, panels)
}

/// Panels side by side, under the game, some lines about its solution and the notes.
pub fn sheet(
    stakes: &Stakes,
    seats: &[Seat],
    lines: &[String],
    notes: &[String],
    panels: Vec<Column>,
) -> Picture {
    let per_row = charts_per_row(panels.len());
    let mut sheet = Column::new(per_row as f64 * (SIDE + GAP) - GAP);
    let game = stakes.to_string();
    sheet.heading(&game, 18.0);
    let stacks = seats.iter().map(|seat| format!("{} {}", seat.name, trimmed(seat.stack, 2)));
    sheet.text(&format!("Stacks in bb: {}", stacks.collect::<Vec<_>>().join(", ")), 13.0, INK);
    lines.iter().for_each(|line| sheet.text(line, 13.0, INK));
    notes.iter().for_each(|note| sheet.text(note, 13.0, FAINT_INK));
    let mut panels = panels.into_iter();
    while panels.len() > 0 {
        sheet.place_row(panels.by_ref().take(per_row), GAP / 2.0, SIDE + GAP);
    }
    sheet.framed(&game, GAP)
}

/// How many charts to put in each row of a sheet that has `charts` in all.
pub fn charts_per_row(charts: usize) -> usize {
    match charts {
        ..=3 => charts.max(1),
        4 => 2,
        5 | 6 | 9 => 3,
        _ => 4,
    }
}

fn panel(result: &SolveResult, chart: &Chart) -> Column {
    let mut panel = Column::new(SIDE);
    panel.heading(&captions::heading(result, chart), 14.0);
    panel.place(grid(result, chart), 8.0, SIDE + 2.0);
    panel.text(&chart.range, 11.0, INK);
    close_line(&mut panel, chart.close_range.as_deref());
    panel.text(&captions::detail(result, &result.spots[chart.spot]), 11.0, FAINT_INK);
    chart.answer.iter().for_each(|answer| panel.text(answer, 11.0, INK));
    panel
}

/// Names a chart's close hands, and says how the grid marks them.
pub fn close_line(panel: &mut Column, range: Option<&str>) {
    range
        .iter()
        .for_each(|range| panel.text(&format!("Close, marked {CLOSE}: {range}"), 11.0, INK));
}

/// The mark of a close hand, in the corner of the cell at this place.
pub fn close_mark((x, y): (f64, f64)) -> impl Node {
    label(CLOSE, (x + CELL - 6.0, y + 8.0), 10.0)
}

fn grid(result: &SolveResult, chart: &Chart) -> Group {
    let mut grid = Group::new().set("text-anchor", "middle");
    let inner = CELL - 1.0;
    for (place, (&name, hand)) in result.spots[chart.spot].hands.iter().enumerate() {
        let row = place / RANKS;
        let column = place % RANKS;
        let x = column as f64 * CELL;
        let y = row as f64 * CELL;
        let middle = x + inner / 2.0;
        let weight = chart.weight(hand);
        if hand.gain.is_none() {
            grid.append(label("×", (middle, y + 20.0), 11.0).set("fill", FAINT_INK));
            continue;
        }
        if weight < 1.0 {
            let fill = if row == column { FOLDED_PAIR } else { FOLD };
            grid.append(rectangle((x, y), (inner, inner), fill));
        }
        if weight > 0.0 {
            grid.append(rectangle((x, y), (inner * weight, inner), ALL_IN));
        }
        match weight {
            0.0 => grid.append(label(name, (middle, y + 19.5), 11.0).set("fill", "#7d8894")),
            1.0 => grid.append(label(name, (middle, y + 19.5), 11.0)),
            _ => {
                grid.append(label(name, (middle, y + 14.5), 11.0));
                grid.append(label(&captions::mixed(weight), (middle, y + 26.0), 9.0));
            }
        }
        if result.spots[chart.spot].close.contains(&name) {
            grid.append(close_mark((x, y)));
        }
        if chart.hand == Some(name) {
            let frame = rectangle((x, y), (inner, inner), "none");
            grid.append(frame.set("stroke", INK).set("stroke-width", 2));
        }
    }
    grid
}
