//! A book as a picture, and as a page to print.

use kinkou_api::poker::{BookHand, BookResult, BookSpot};
use svg::Node;
use svg::node::element::Group;

use super::book::{cell, deepest, footnotes, heading, legend};
use super::captions;
use super::grid::RANKS;
use super::measures::{FOLD, GAP};
use super::sheet::charts_per_row;
use crate::Picture;
use crate::escape::html;
use crate::picture::{Column, FAINT_INK, INK, label, rectangle};

const CELL: f64 = 38.0;
const SIDE: f64 = CELL * RANKS as f64;

const STYLE: &str = "
body { font: 14px/1.4 system-ui, sans-serif; color: #1c2530; max-width: 1100px; margin: 2em auto; padding: 0 1em }
h1 { font-size: 1.4em }
main { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(460px, 100%), 1fr)); gap: 1.5em }
section { break-inside: avoid }
section p { font-size: .8em; color: #4b5561; margin: .4em 0 }
caption { font-weight: bold; text-align: left; padding-bottom: .3em }
table { width: 100%; table-layout: fixed; border-collapse: collapse; print-color-adjust: exact }
td { border: 1px solid white; padding: .15em 0; text-align: center; font-size: .85em; font-weight: 600; line-height: 1.15 }
td small { display: block; font-weight: normal }
@page { margin: 12mm }
@media print { body { font-size: 7.5pt; margin: 0; padding: 0 } main { grid-template-columns: 1fr 1fr } }
";

/// A cell's colour, which is stronger the deeper the hand goes all-in. Dark text is legible on all.
fn colour(result: &BookResult, hand: &BookHand) -> String {
    let Some(stack) = hand.max_stack else { return FOLD.to_owned() };
    let part = stack / deepest(result);
    let mix = |from: f64, to: f64| (from + part * (to - from)).round() as u8;
    format!("#{:02x}{:02x}{:02x}", mix(253.0, 96.0), mix(246.0, 196.0), mix(222.0, 164.0))
}

fn charts(result: &BookResult) -> Vec<&BookSpot> {
    result.charts.iter().map(|&place| &result.spots[place]).collect()
}

/// The charts side by side.
pub fn book_sheet(result: &BookResult) -> Picture {
    let per_row = charts_per_row(result.charts.len());
    let heading = heading(result);
    let mut sheet = Column::new(per_row as f64 * (SIDE + GAP) - GAP);
    sheet.heading(&heading, 18.0);
    sheet.text(&captions::verdict_of_many(result.converged, result.regret), 13.0, INK);
    sheet.text(&legend(result), 13.0, FAINT_INK);
    for row in charts(result).chunks(per_row) {
        sheet.place_row(row.iter().map(|spot| panel(result, spot)), GAP / 2.0, SIDE + GAP);
    }
    sheet.framed(&heading, GAP)
}

fn panel(result: &BookResult, spot: &BookSpot) -> Column {
    let mut panel = Column::new(SIDE);
    let mut grid = Group::new().set("text-anchor", "middle");
    for (place, (name, hand)) in spot.hands.iter().enumerate() {
        let x = (place % RANKS) as f64 * CELL;
        let y = (place / RANKS) as f64 * CELL;
        let inner = CELL - 1.0;
        grid.append(rectangle((x, y), (inner, inner), &colour(result, hand)));
        grid.append(label(name, (x + inner / 2.0, y + 14.0), 9.5));
        grid.append(
            label(&cell(result, hand), (x + inner / 2.0, y + 29.0), 11.0)
                .set("font-weight", "bold"),
        );
    }
    panel.heading(&spot.title, 14.0);
    panel.place(grid, 8.0, SIDE + 2.0);
    footnotes(result, spot).iter().for_each(|note| panel.text(note, 11.0, FAINT_INK));
    panel
}

/// One page that needs no other file, and prints with no chart cut in two.
pub fn book_html(result: &BookResult) -> String {
    let title = html(&heading(result));
    let paragraph = |text: &String| format!("<p>{}</p>\n", html(text));
    let mut page = format!(
        "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <title>{title}</title>\n<style>{STYLE}</style>\n<h1>{title}</h1>\n{}{}<main>\n",
        paragraph(&legend(result)),
        paragraph(&captions::verdict_of_many(result.converged, result.regret)),
    );
    for spot in charts(result) {
        page += &format!("<section>\n<table>\n<caption>{}</caption>", html(&spot.title));
        for (place, (name, hand)) in spot.hands.iter().enumerate() {
            let row = if place % RANKS == 0 { "\n<tr>" } else { "" };
            let fill = colour(result, hand);
            page += &format!(
                "{row}<td style=\"background:{fill}\"><small>{name}</small>{}",
                cell(result, hand)
            );
        }
        let notes: String = footnotes(result, spot).iter().map(paragraph).collect();
        page += &format!("\n</table>\n{notes}</section>\n");
    }
    page + "</main>\n</html>\n"
}
