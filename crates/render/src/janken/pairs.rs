//! A game that is not zero-sum, as the textbooks draw one.

use kinkou_api::janken::SolveResult;
use kinkou_api::{Figure, Fraction};
use svg::Node;

use super::colours::PLAYED;
use super::words::{self, amount};
use crate::Picture;
use crate::picture::{Column, FAINT_INK, label, rectangle, text_width, translated};

const ROW: f64 = 34.0;
const FONT_SIZE: f64 = 14.0;
const CELL_FILL: &str = "#eef1f4";

/// Both payoffs in each cell, with the best replies underlined.
pub fn pairs_picture(result: &SolveResult) -> Picture {
    let (rows, columns) = (&result.signs, result.replies());
    let pair = |row, column| {
        [
            result.payoff(row, column),
            result.column_payoff(row, column).expect("the game is not zero-sum"),
        ]
    };
    let pairs: Vec<Vec<_>> = (0..rows.len())
        .map(|row| (0..columns.len()).map(|column| pair(row, column)).collect())
        .collect();
    let written = |payoff: &Fraction| amount(&Figure::Exact(payoff.clone()));
    let widest = |texts: &mut dyn Iterator<Item = String>| {
        texts.map(|text| text_width(&text, FONT_SIZE)).fold(0.0, f64::max)
    };
    let left = widest(&mut rows.iter().map(|sign| sign.name.clone())) + 12.0;
    let figures = 2.0 * widest(&mut pairs.iter().flatten().flatten().map(written)) + 34.0;
    let width = figures.max(widest(&mut columns.iter().map(|sign| sign.name.clone())) + 12.0);

    let mut table = translated((left, ROW));
    for (column, sign) in columns.iter().enumerate() {
        table.append(
            label(&sign.name, (width * (column as f64 + 0.5), -10.0), FONT_SIZE)
                .set("text-anchor", "middle"),
        );
    }
    for (row, sign) in rows.iter().enumerate() {
        let baseline = ROW * (row as f64 + 0.5) + 4.0;
        table.append(label(&sign.name, (-12.0, baseline), FONT_SIZE).set("text-anchor", "end"));
        for (column, [own, theirs]) in pairs[row].iter().enumerate() {
            let is_best = [
                pairs.iter().all(|other| other[column][0].0 <= own.0),
                pairs[row].iter().all(|other| other[1].0 <= theirs.0),
            ];
            let fill = if is_best == [true; 2] { PLAYED } else { CELL_FILL };
            let middle = width * (column as f64 + 0.5);
            table.append(rectangle(
                (width * column as f64 + 1.0, ROW * row as f64 + 1.0),
                (width - 2.0, ROW - 2.0),
                fill,
            ));
            table.append(label(",", (middle - 5.0, baseline), FONT_SIZE));
            for (payoff, is_best, x, anchor) in [
                (own, is_best[0], middle - 6.0, "end"),
                (theirs, is_best[1], middle + 6.0, "start"),
            ] {
                let text =
                    label(&written(payoff), (x, baseline), FONT_SIZE).set("text-anchor", anchor);
                table.append(if is_best { text.set("text-decoration", "underline") } else { text });
            }
        }
    }

    let mut sheet = Column::new((left + width * columns.len() as f64).max(460.0));
    let title = words::title(result);
    sheet.heading(&title, 17.0);
    let key = "Each cell has the row's payoff and then the column's. A best reply is underlined, and a green cell is an equilibrium in pure signs.";
    sheet.text(key, 12.0, FAINT_INK);
    sheet.place(table, 8.0, ROW * (rows.len() + 1) as f64);
    sheet.framed(&title, 22.0)
}
