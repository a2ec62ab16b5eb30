//! The signs on their clock, with its warps, and the table beside it.

use std::collections::BTreeSet;
use std::f64::consts::TAU;

use kinkou_api::janken::SolveResult;
use svg::Node;
use svg::node::element::{Circle, Group, Line, Polygon};

use super::colours::{KEY, WARP_INK, fill};
use super::graph::MOST_DRAWN;
use super::results_grid::results_grid;
use super::words;
use crate::Picture;
use crate::number::counted;
use crate::picture::{Column, FAINT_INK, INK, label, rounded, text_width, translated};

const NODE_RADIUS: f64 = 7.0;
/// The distance between signs that share a mark. It leaves room for an arrow between them.
const SHARED_MARK_SPACING: f64 = 32.0;
const FONT_SIZE: f64 = 13.0;
/// A clock with more marks than this shows only those that have signs, and grows no larger.
const MOST_SHOWN_MARKS: usize = 80;
const TABLE_GAP: f64 = 36.0;
/// On a clock with more marks than this, labels point outwards instead of lying level.
const MOST_LEVEL_LABELS: usize = 16;
/// The most warps that are listed under the clock.
const MOST_LISTED_WARPS: usize = 30;

type Point = (f64, f64);

/// Draws the signs on their clock, and the pairs that it gets wrong. They stand at the marks that were
/// given, if any were.
///
/// Returns `None` unless the game is one of win, tie and loss, with at most 40 signs.
pub fn clock_picture(result: &SolveResult) -> Option<Picture> {
    let circle = result.given_circle.as_ref().or(result.circle.as_ref());
    let circle = circle.filter(|_| result.signs.len() <= MOST_DRAWN)?;
    let earlier_on_mark = |sign: usize| {
        circle.positions[..sign].iter().filter(|&&at| at == circle.positions[sign]).count() as f64
    };
    let most_earlier = (0..result.signs.len()).map(earlier_on_mark).fold(0.0, f64::max);
    let radius = (8.0 * circle.clock.min(MOST_SHOWN_MARKS) as f64).max(110.0)
        + SHARED_MARK_SPACING * most_earlier;
    let angle = |mark: usize| TAU * mark as f64 / circle.clock as f64;
    let point =
        |mark: usize, distance: f64| (distance * angle(mark).sin(), -distance * angle(mark).cos());
    // Signs that share a mark are placed one behind another, towards the middle.
    let centre = |sign: usize| {
        point(circle.positions[sign], radius - SHARED_MARK_SPACING * earlier_on_mark(sign))
    };

    let mut face = Group::new()
        .add(Circle::new().set("r", rounded(radius)).set("fill", "none").set("stroke", "#b8c0c9"));
    circle
        .pairs
        .iter()
        .for_each(|pair| face.append(warp(centre(pair.first), centre(pair.second), pair.tie)));
    for (at, sign) in result.signs.iter().enumerate() {
        let disc = Circle::new()
            .set("cx", rounded(centre(at).0))
            .set("cy", rounded(centre(at).1))
            .set("r", NODE_RADIUS);
        face.append(disc.set("fill", fill(sign)).set("stroke", INK));
    }
    let mut least = (-radius - 30.0, -radius - 30.0);
    let mut most = (radius + 30.0, radius + 30.0);
    let marks: BTreeSet<_> = match circle.clock {
        ..=MOST_SHOWN_MARKS => (0..circle.clock).collect(),
        _ => circle.positions.iter().copied().collect(),
    };
    for mark in marks {
        face.append(
            line(point(mark, radius + NODE_RADIUS), point(mark, radius + NODE_RADIUS + 4.0))
                .set("stroke", FAINT_INK),
        );
        let here = result.signs.iter().zip(&circle.positions).filter(|(_, at)| **at == mark);
        let names: Vec<_> = here.map(|(sign, _)| sign.name.as_str()).collect();
        let text = if names.is_empty() {
            mark.to_string()
        } else {
            format!("{mark}: {}", names.join(", "))
        };
        // On a crowded clock names run outwards, since level ones would collide at the top and bottom.
        let anchor = point(mark, radius + NODE_RADIUS + 8.0);
        let width = text_width(&text, FONT_SIZE);
        let is_left = angle(mark).sin() < -1e-9;
        let turn = if circle.clock > MOST_LEVEL_LABELS {
            angle(mark).to_degrees() + if is_left { 90.0 } else { -90.0 }
        } else {
            0.0
        };
        let is_centred = turn == 0.0 && angle(mark).sin().abs() < 1e-9;
        let drop = if turn == 0.0 { 4.5 - 6.0 * angle(mark).cos() } else { 4.5 };
        let side = if is_centred {
            "middle"
        } else if is_left {
            "end"
        } else {
            "start"
        };
        let text = label(&text, (0.0, drop), FONT_SIZE)
            .set("text-anchor", side)
            .set("fill", if names.is_empty() { FAINT_INK } else { INK });
        face.append(
            translated(anchor).add(text.set("transform", format!("rotate({})", rounded(turn)))),
        );
        let reach = if is_centred { width / 2.0 } else { width };
        let across = reach * turn.to_radians().cos();
        let down = reach * turn.to_radians().sin();
        for way in [-1.0, 1.0].into_iter().filter(|&way| is_centred || is_left == (way < 0.0)) {
            let end = (anchor.0 + way * across, anchor.1 + way * down);
            least = (least.0.min(end.0), least.1.min(end.1));
            most = (most.0.max(end.0), most.1.max(end.1));
        }
    }

    let (table, (table_width, table_height)) = results_grid(result, circle);
    let (width, height) = (most.0 - least.0 + TABLE_GAP, (most.1 - least.1).max(table_height));
    let mut sheet = Column::new(width + table_width);
    let title = match (&result.given_circle, circle.warps) {
        (Some(_), warps @ 1..) => format!(
            "At these marks on a clock of {} it has {}",
            circle.clock,
            counted(warps, "warp")
        ),
        _ => words::clock_summary(circle),
    };
    sheet.heading(&title, 17.0);
    let warps = if circle.warps > 0 {
        " Red arrows point to the real loser, and dashes are real ties."
    } else {
        ""
    };
    sheet.text(
        &format!("A sign beats those less than half a turn behind it.{warps} {KEY} The table has each row's result."),
        12.0,
        FAINT_INK,
    );
    let both = Group::new()
        .add(translated((-least.0, (height - most.1 - least.1) / 2.0)).add(face))
        .add(translated((width, (height - table_height) / 2.0)).add(table));
    sheet.place(both, 8.0, height);
    sheet.text(
        &words::first_few(words::warps(result, circle), MOST_LISTED_WARPS).join("; "),
        12.0,
        WARP_INK,
    );
    Some(sheet.framed(&title, 22.0))
}

fn line(from: Point, to: Point) -> Line {
    Line::new()
        .set("x1", rounded(from.0))
        .set("y1", rounded(from.1))
        .set("x2", rounded(to.0))
        .set("y2", rounded(to.1))
}

/// Draws a warp as an arrow, or as a dashed line for a tie. The arrowhead is part of the way along
/// the line, so that it does not overlap other arrowheads at the same sign.
fn warp(from: Point, to: Point, is_tie: bool) -> Group {
    let shaft = line(from, to).set("stroke", WARP_INK).set("stroke-width", 1.3);
    if is_tie {
        return Group::new().add(shaft.set("stroke-dasharray", "5 4"));
    }
    let across = to.0 - from.0;
    let down = to.1 - from.1;
    let turn = format!("rotate({})", rounded(down.atan2(across).to_degrees()));
    let head =
        Polygon::new().set("points", "5,0 -5,4 -5,-4").set("fill", WARP_INK).set("transform", turn);
    let part = if across.hypot(down) < 60.0 { 0.5 } else { 0.7 };
    Group::new()
        .add(shaft)
        .add(translated((from.0 + part * across, from.1 + part * down)).add(head))
}
