//! A table as colours.

use std::fmt::Write;

use kinkou_api::Figure;
use kinkou_api::janken::{Sign, SolveResult};
use svg::Node;
use svg::node::element::{Group, Path};

use super::colours::PLAYED;
use super::pairs::pairs_picture;
use super::words;
use crate::Picture;
use crate::number::{percent, significant};
use crate::picture::{Column, FAINT_INK, INK, label, rectangle, text_width, translated};

/// The number of shades of each of the two colours.
const SHADES: i32 = 8;
/// With more signs than this, the cells have no figures in them.
const MOST_FIGURES: usize = 30;
/// With more signs than this, the rows and columns have no names.
const MOST_NAMES: usize = 150;
/// About how wide a map without names is.
const UNNAMED_MAP_WIDTH: usize = 1600;
/// An exact entry with a longer text than this is rounded to fit its cell.
const LONGEST_ENTRY: usize = 5;
/// The room at the right for the bars that show the shares, and for their labels.
const BARS_WIDTH: f64 = 130.0;

/// Blue for the row and orange for the column, which most colour-blind readers can tell apart.
fn colour(shade: i32) -> String {
    let full = if shade > 0 { [67, 147, 195] } else { [230, 138, 48] };
    let part = f64::from(shade.abs()) / f64::from(SHADES);
    let [red, green, blue] = full.map(|end| (245.0 + part * f64::from(end - 245)).round() as u8);
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// Any table, with each row's share beside it. One that is not zero-sum shows both players' payoffs instead.
pub fn heat_picture(result: &SolveResult) -> Picture {
    if !result.zero_sum {
        return pairs_picture(result);
    }
    let rows = &result.signs;
    let columns = result.replies();
    let signs = rows.len().max(columns.len());
    let even = result.value.to_f64();
    let cell = match signs {
        ..=MOST_FIGURES => 32.0,
        _ if signs <= MOST_NAMES => 14.0,
        _ => (UNNAMED_MAP_WIDTH / signs).max(1) as f64,
    };
    let size = (0.8 * cell).min(12.0);
    let room = |signs_here: &[Sign]| {
        signs_here
            .iter()
            .filter(|_| signs <= MOST_NAMES)
            .map(|sign| text_width(&sign.name, size) + 6.0)
            .fold(0.0, f64::max)
    };
    let left = room(rows);
    let top = room(columns);
    let width = cell * columns.len() as f64;
    let height = cell * rows.len() as f64;
    let lead = |row: usize| {
        (0..columns.len()).map(|column| result.payoff(row, column).to_f64() - even).collect()
    };
    let leads: Vec<Vec<f64>> = (0..rows.len()).map(lead).collect();
    let mut map = translated((left, top)).add(cells(&leads, cell));

    let largest = rows.iter().map(|sign| sign.probability.to_f64()).fold(0.0, f64::max);
    for (row, sign) in rows.iter().enumerate() {
        let y = cell * row as f64;
        let share = sign.probability.to_f64();
        let baseline = y + cell / 2.0 + 0.35 * size;
        let bar = (BARS_WIDTH - 60.0) * share / largest;
        if words::is_played(sign) {
            map.append(rectangle((width + 6.0, y + 0.15 * cell), (bar, 0.7 * cell), PLAYED));
        }
        if signs <= MOST_NAMES {
            map.append(name(sign, (-6.0, baseline), size).set("text-anchor", "end"));
            let note = if words::is_played(sign) {
                percent(share, 1)
            } else {
                if sign.useless { "useless" } else { "" }.to_owned()
            };
            map.append(label(&note, (width + 9.0 + bar, baseline), size).set("fill", FAINT_INK));
        }
        for column in (0..columns.len()).filter(|_| signs <= MOST_FIGURES) {
            let entry = result.entry(row, column);
            let text = Some(words::amount(&Figure::Exact(entry.clone())))
                .filter(|text| text.len() <= LONGEST_ENTRY);
            let text = text.unwrap_or_else(|| significant(entry.to_f64(), 2));
            let size = (cell / (0.66 * text.len() as f64)).min(10.0);
            map.append(
                label(&text, (cell * (column as f64 + 0.5), baseline - 0.5), size)
                    .set("text-anchor", "middle"),
            );
        }
    }
    for (column, sign) in columns.iter().enumerate().filter(|_| signs <= MOST_NAMES) {
        let text = name(sign, (6.0, cell * (column as f64 + 0.5) + 0.35 * size), size);
        map.append(text.set("transform", "rotate(-90)"));
    }

    let mut sheet = Column::new((left + width + BARS_WIDTH).max(420.0));
    let title = words::title(result);
    sheet.heading(&title, 17.0);
    let middle = if result.columns.is_some() { "the game's value" } else { "even" };
    let exact = if result.exact { "" } else { ", from floating point" };
    sheet.text(&format!("Blue is better for the row than {middle}, and orange is worse. The bars are the rows' shares{exact}."), 12.0, FAINT_INK);
    sheet.place(map, 12.0, top + height);
    sheet.framed(&title, 22.0)
}

fn name(sign: &Sign, at: (f64, f64), size: f64) -> svg::node::element::Text {
    label(&sign.name, at, size).set("fill", if words::is_played(sign) { INK } else { "#7d8894" })
}

/// Draws all the cells of one shade as a single path, so that the file for a million cells is still
/// small enough to open.
fn cells(leads: &[Vec<f64>], cell: f64) -> Group {
    let widest =
        leads.iter().flatten().fold(f64::MIN_POSITIVE, |widest, lead| widest.max(lead.abs()));
    let shade =
        |lead: &f64| ((lead.abs() / widest * f64::from(SHADES)).ceil() * lead.signum()) as i32;
    let mut paths = vec![String::new(); 2 * SHADES as usize + 1];
    for (y, row) in leads.iter().enumerate() {
        let mut x = 0;
        for run in row.chunk_by(|a, b| shade(a) == shade(b)) {
            let path = &mut paths[(shade(&run[0]) + SHADES) as usize];
            write!(path, "M{x} {y}h{0}v1h-{0}z", run.len()).expect("writing to memory cannot fail");
            x += run.len();
        }
    }
    let group = Group::new()
        .set("transform", format!("scale({cell})"))
        .set("shape-rendering", "crispEdges");
    let used = (-SHADES..).zip(paths).filter(|(_, path)| !path.is_empty());
    used.fold(group, |group, (shade, path)| {
        group.add(Path::new().set("d", path).set("fill", colour(shade)))
    })
}
