//! A game of win, tie and loss as a small table, to stand beside its clock.

use std::cmp::Ordering;

use kinkou_algebra::Rational;
use kinkou_api::janken::{Circle, SolveResult};
use svg::Node;
use svg::node::element::Group;

use super::colours::{LOSS, TIE, WARP_INK, WIN};
use crate::picture::{label, rectangle, text_width, translated};

const CELL: f64 = 24.0;
const FONT_SIZE: f64 = 12.0;

/// The table with the clock's warps framed, and its width and height.
pub fn results_grid(result: &SolveResult, circle: &Circle) -> (Group, (f64, f64)) {
    let names =
        result.signs.iter().map(|sign| text_width(&sign.name, FONT_SIZE)).fold(0.0, f64::max) + 6.0;
    let mut grid = translated((names, names));
    for (row, sign) in result.signs.iter().enumerate() {
        let middle = CELL * (row as f64 + 0.5) + 4.0;
        grid.append(label(&sign.name, (-6.0, middle), FONT_SIZE).set("text-anchor", "end"));
        grid.append(label(&sign.name, (6.0, middle), FONT_SIZE).set("transform", "rotate(-90)"));
        for column in (0..result.signs.len()).filter(|&column| column != row) {
            let (mark, fill) = match result.payoff(row, column).0.cmp(&Rational::ZERO) {
                Ordering::Greater => ("W", WIN),
                Ordering::Equal => ("T", TIE),
                Ordering::Less => ("L", LOSS),
            };
            let cell = rectangle(
                (CELL * column as f64 + 1.0, CELL * row as f64 + 1.0),
                (CELL - 2.0, CELL - 2.0),
                fill,
            );
            let is_warp = circle
                .pairs
                .iter()
                .any(|warp| [[row, column], [column, row]].contains(&[warp.first, warp.second]));
            grid.append(if is_warp {
                cell.set("stroke", WARP_INK).set("stroke-width", 2)
            } else {
                cell
            });
            grid.append(
                label(mark, (CELL * (column as f64 + 0.5), middle), FONT_SIZE)
                    .set("text-anchor", "middle"),
            );
        }
    }
    let side = names + CELL * result.signs.len() as f64;
    (grid, (side, side))
}
