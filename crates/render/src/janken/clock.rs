//! The signs on their clock, with its warps.

use std::f64::consts::TAU;

use kinkou_api::janken::SolveResult;
use svg::Node;
use svg::node::element::{Circle, Group, Line, Polygon};

use super::colours::{KEY, fill};
use super::graph::MOST_DRAWN;
use super::words;
use crate::Picture;
use crate::picture::{Column, FAINT_INK, INK, label, moved, text_width, tidy};

const NODE: f64 = 7.0;
/// The distance between signs that share a mark, which has room for an arrow.
const QUEUE: f64 = 32.0;
const SIZE: f64 = 13.0;
const WARP: &str = "#d1495b";

type Point = (f64, f64);

/// `None` unless the game is one of win, tie and loss, with at most 40 signs.
pub fn clock_picture(result: &SolveResult) -> Option<Picture> {
    let circle = result.circle.as_ref().filter(|_| result.signs.len() <= MOST_DRAWN)?;
    let sharers = |sign: usize| {
        circle.positions[..sign].iter().filter(|&&at| at == circle.positions[sign]).count() as f64
    };
    let deepest = (0..result.signs.len()).map(sharers).fold(0.0, f64::max);
    let radius = (8.0 * circle.clock as f64).max(110.0) + QUEUE * deepest;
    let angle = |mark: usize| TAU * mark as f64 / circle.clock as f64;
    let point =
        |mark: usize, distance: f64| (distance * angle(mark).sin(), -distance * angle(mark).cos());
    // Signs that share a mark queue up towards the middle.
    let centre = |sign: usize| point(circle.positions[sign], radius - QUEUE * sharers(sign));

    let mut face = Group::new()
        .add(Circle::new().set("r", tidy(radius)).set("fill", "none").set("stroke", "#b8c0c9"));
    circle
        .pairs
        .iter()
        .for_each(|pair| face.append(warp(centre(pair.first), centre(pair.second), pair.tie)));
    for (at, sign) in result.signs.iter().enumerate() {
        let disc = Circle::new()
            .set("cx", tidy(centre(at).0))
            .set("cy", tidy(centre(at).1))
            .set("r", NODE);
        face.append(disc.set("fill", fill(sign)).set("stroke", INK));
    }
    let mut least = (-radius - 30.0, -radius - 30.0);
    let mut most = (radius + 30.0, radius + 30.0);
    for mark in 0..circle.clock {
        face.append(
            line(point(mark, radius + NODE), point(mark, radius + NODE + 4.0))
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
        let anchor = point(mark, radius + NODE + 8.0);
        let width = text_width(&text, SIZE);
        let is_left = angle(mark).sin() < -1e-9;
        let turn = if circle.clock > 16 {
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
        let text = label(&text, (0.0, drop), SIZE)
            .set("text-anchor", side)
            .set("fill", if names.is_empty() { FAINT_INK } else { INK });
        face.append(moved(anchor).add(text.set("transform", format!("rotate({})", tidy(turn)))));
        let reach = if is_centred { width / 2.0 } else { width };
        let across = reach * turn.to_radians().cos();
        let down = reach * turn.to_radians().sin();
        for way in [-1.0, 1.0].into_iter().filter(|&way| is_centred || is_left == (way < 0.0)) {
            let end = (anchor.0 + way * across, anchor.1 + way * down);
            least = (least.0.min(end.0), least.1.min(end.1));
            most = (most.0.max(end.0), most.1.max(end.1));
        }
    }

    let mut sheet = Column::new((most.0 - least.0).max(460.0));
    let title = words::fit(circle);
    sheet.heading(&title, 17.0);
    let warps = if circle.warps > 0 {
        " Red arrows point to the real loser, and dashes are real ties."
    } else {
        ""
    };
    sheet.text(
        &format!("A sign beats those less than half a turn behind it.{warps} {KEY}"),
        12.0,
        FAINT_INK,
    );
    sheet.place(moved((-least.0, -least.1)).add(face), 8.0, most.1 - least.1);
    sheet.text(&words::some(words::warps(result, circle), 30).join("; "), 12.0, WARP);
    Some(sheet.framed(&title, 22.0))
}

fn line(from: Point, to: Point) -> Line {
    Line::new()
        .set("x1", tidy(from.0))
        .set("y1", tidy(from.1))
        .set("x2", tidy(to.0))
        .set("y2", tidy(to.1))
}

/// The head stands part of the way along, clear of the others at the same sign.
fn warp(from: Point, to: Point, is_tie: bool) -> Group {
    let shaft = line(from, to).set("stroke", WARP).set("stroke-width", 1.3);
    if is_tie {
        return Group::new().add(shaft.set("stroke-dasharray", "5 4"));
    }
    let across = to.0 - from.0;
    let down = to.1 - from.1;
    let turn = format!("rotate({})", tidy(down.atan2(across).to_degrees()));
    let head =
        Polygon::new().set("points", "5,0 -5,4 -5,-4").set("fill", WARP).set("transform", turn);
    let part = if across.hypot(down) < 60.0 { 0.5 } else { 0.7 };
    Group::new().add(shaft).add(moved((from.0 + part * across, from.1 + part * down)).add(head))
}
