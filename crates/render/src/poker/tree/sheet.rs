//! A tree's charts as one picture, with each action in its own colour.

use kinkou_api::poker::{TreeChart, TreeResult};
use svg::Node;
use svg::node::element::Group;

use super::super::future;
use super::super::grid::RANKS;
use super::super::measures::{CELL, SIDE};
use super::super::sheet::{close_line, close_mark, sheet};
use super::captions;
use super::palette::marks;
use crate::Picture;
use crate::picture::{Column, FAINT_INK, INK, label, rectangle};

/// The colour of a hand that never gets to the spot.
const ABSENT_INK: &str = "#b8c0c9";
/// The size of an action's patch of colour in the key, and the room that it takes.
const PATCH: f64 = 11.0;
const PATCH_ROOM: f64 = 16.0;

/// The charts of a result side by side, under the game and its certificate.
pub fn tree_sheet(result: &TreeResult) -> Picture {
    let lines = [captions::tree(result), captions::verdict(result)];
    let charts = result.charts.iter().map(|chart| panel(result, chart));
    let panels = charts.chain(result.future.iter().map(future::panel)).collect();
    sheet(&result.table, &result.seats, &lines, &result.notes, panels)
}

fn panel(result: &TreeResult, chart: &TreeChart) -> Column {
    let spot = &result.spots[chart.spot];
    let mut panel = Column::new(SIDE);
    panel.heading(&captions::heading(result, chart), 14.0);
    panel.place(grid(result, chart), 8.0, SIDE + 2.0);
    for (place, mark) in marks(spot).iter().enumerate() {
        let patch = rectangle((0.0, 6.0), (PATCH, PATCH), mark.fill).set("stroke", ABSENT_INK);
        panel.place(Group::new().add(patch), 0.0, 0.0);
        panel.indented_text(&captions::action(spot, chart, place), 11.0, INK, PATCH_ROOM);
    }
    close_line(&mut panel, chart.close_range.as_deref());
    panel.text(&captions::detail(result, spot), 11.0, FAINT_INK);
    chart.answer.iter().for_each(|answer| panel.text(answer, 11.0, INK));
    panel
}

fn grid(result: &TreeResult, chart: &TreeChart) -> Group {
    let spot = &result.spots[chart.spot];
    let marks = marks(spot);
    let mut grid = Group::new().set("text-anchor", "middle");
    let inner = CELL - 1.0;
    for (place, (name, hand)) in spot.hands.iter().enumerate() {
        let x = (place % RANKS) as f64 * CELL;
        let y = (place / RANKS) as f64 * CELL;
        // The largest action is at the left, and the height is the hand's weight in the range.
        let height = inner * hand.weight;
        let mut left = x;
        for (weight, mark) in chart.weights(&hand).iter().zip(&marks).rev() {
            if weight * height > 0.0 {
                grid.append(rectangle(
                    (left, y + inner - height),
                    (inner * weight, height),
                    mark.fill,
                ));
                left += inner * weight;
            }
        }
        let ink = if hand.weight > 0.0 { INK } else { ABSENT_INK };
        grid.append(label(name, (x + inner / 2.0, y + 19.5), 11.0).set("fill", ink));
        if spot.close.contains(&name) {
            grid.append(close_mark((x, y)));
        }
        if chart.hand == Some(name) {
            grid.append(
                rectangle((x, y), (inner, inner), "none").set("stroke", INK).set("stroke-width", 2),
            );
        }
    }
    grid
}
