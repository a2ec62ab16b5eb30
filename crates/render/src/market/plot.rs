//! A market over a range of one figure, as a plot.

use kinkou_api::market::{Amount, FirmReport, Report, Scope, SweepResult};
use svg::Node;
use svg::node::element::{Circle, Group, Polyline};

use super::formula::has_one_price;
use super::names::firm_label;
use super::sweep::{kind, titles};
use crate::Picture;
use crate::number::significant;
use crate::picture::{Column, FAINT_INK, INK, label, rectangle, rounded, text_width};

const FONT_SIZE: f64 = 12.0;
const GAP: f64 = 22.0;
/// The size of a panel, and the room at its left and below it for the axes' figures.
const WIDTH: f64 = 400.0;
const HEIGHT: f64 = 250.0;
const LEFT: f64 = 56.0;
const BELOW: f64 = 40.0;
/// Okabe and Ito's colours, which people with colour blindness can tell apart.
const COLOURS: [&str; 6] = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9"];
/// Lines differ in their dashes too, so that like firms do not hide each other.
const DASHES: usize = 4;

/// A figure at each value, where it has one.
struct Series {
    name: String,
    colour: &'static str,
    dash: usize,
    figures: Vec<Option<f64>>,
}

/// Round figures that cover a range in about five steps.
fn ticks(least: f64, most: f64) -> Vec<f64> {
    let span = if most > least { most - least } else { least.abs().max(1.0) };
    let power = 10f64.powf((span / 5.0).log10().floor());
    let step = [1.0, 2.0, 5.0]
        .map(|size| size * power)
        .into_iter()
        .find(|step| span / step <= 6.0)
        .unwrap_or(10.0 * power);
    let first = (least / step).floor();
    let count = ((most / step).ceil() - first).clamp(1.0, 8.0) as u32;
    (0..=count).map(|nth| (first + f64::from(nth)) * step).collect()
}

impl Series {
    fn line(&self, points: impl IntoIterator<Item = (f64, f64)>) -> Polyline {
        let points = Vec::from_iter(
            points.into_iter().map(|(x, y)| format!("{},{}", rounded(x), rounded(y))),
        );
        let line = Polyline::new()
            .set("points", points.join(" "))
            .set("fill", "none")
            .set("stroke", self.colour)
            .set("stroke-width", 2);
        if self.dash > 0 { line.set("stroke-dasharray", 3 * self.dash) } else { line }
    }
}

/// The spans of values that have one kind of answer, such as `2 deterred`. Two meet halfway between their points.
fn stretches(result: &SweepResult) -> Vec<([f64; 2], String)> {
    let mut stretches = Vec::<([f64; 2], String)>::new();
    for point in &result.points {
        let (value, words) = (point.value.to_f64(), kind(&point.solution));
        match stretches.last_mut() {
            Some(([_, end], last)) if *last == words => *end = value,
            Some(([_, end], _)) => {
                *end = end.midpoint(value);
                let start = *end;
                stretches.push(([start, value], words));
            }
            None => stretches.push(([value; 2], words)),
        }
    }
    stretches
}

fn panel(result: &SweepResult, title: &str, all: &[Series]) -> Column {
    let values = Vec::from_iter(result.points.iter().map(|point| point.value.to_f64()));
    let figures = || all.iter().flat_map(|series| series.figures.iter().flatten().copied());
    let levels = ticks(figures().fold(0.0, f64::min), figures().fold(0.0, f64::max));
    let share = |of: f64, range: &[f64]| (of - range[0]) / (range[range.len() - 1] - range[0]);
    let x = |value: f64| LEFT + (WIDTH - LEFT - GAP) * share(value, &values);
    let y = |figure: f64| (HEIGHT - BELOW) * (1.0 - share(figure, &levels));
    let mut drawing = Group::new();
    let figure = |number: f64, at, anchor| {
        label(&significant(number, 4), at, FONT_SIZE)
            .set("text-anchor", anchor)
            .set("fill", FAINT_INK)
    };
    let stretches = stretches(result);
    for (place, (span, words)) in stretches.iter().enumerate().filter(|_| stretches.len() > 1) {
        let [left, right] = span.map(x);
        if place % 2 == 1 {
            drawing.append(rectangle((left, 0.0), (right - left, HEIGHT - BELOW), "#eef1f5"));
        }
        if text_width(words, FONT_SIZE) <= right - left {
            let above = label(words, ((left + right) / 2.0, -6.0), FONT_SIZE);
            drawing.append(above.set("text-anchor", "middle").set("fill", FAINT_INK));
        }
    }
    for &level in &levels {
        drawing.append(rectangle((LEFT, y(level)), (WIDTH - LEFT - GAP, 1.0), "#d5dbe1"));
        drawing.append(figure(level, (LEFT - 6.0, y(level) + 4.0), "end"));
    }
    for value in ticks(values[0], values[values.len() - 1])
        .into_iter()
        .filter(|&value| (-1e-9..=1.0 + 1e-9).contains(&share(value, &values)))
    {
        drawing.append(figure(value, (x(value), HEIGHT - BELOW + 18.0), "middle"));
    }
    drawing.append(label(&result.vary, ((LEFT + WIDTH - GAP) / 2.0, HEIGHT - 4.0), FONT_SIZE));
    for series in all {
        let points = Vec::from_iter(
            values
                .iter()
                .zip(&series.figures)
                .map(|(&value, figure)| figure.map(|figure| (x(value), y(figure)))),
        );
        for run in points.split(Option::is_none).filter(|run| run.len() > 1) {
            drawing.append(series.line(run.iter().flatten().copied()));
        }
        for ((x, y), point) in
            points.iter().zip(&result.points).filter_map(|(at, point)| Some(((*at)?, point)))
        {
            let is_local = point.solution.scope == Some(Scope::Local);
            let dot = Circle::new()
                .set("cx", rounded(x))
                .set("cy", rounded(y))
                .set("stroke", series.colour);
            drawing.append(
                dot.set("r", if is_local { 3.0 } else { 1.5 })
                    .set("fill", if is_local { "white" } else { series.colour }),
            );
        }
    }
    let mut column = Column::new(WIDTH);
    column.heading(title, FONT_SIZE + 1.0);
    column.place(drawing, GAP, HEIGHT);
    let mut left = WIDTH;
    let mut keys = Vec::new();
    for series in all {
        let width = 2.0 * GAP + text_width(&series.name, FONT_SIZE);
        if left + width > WIDTH {
            keys.push(Group::new());
            left = LEFT;
        }
        let row = keys.last_mut().expect("the first key starts a row");
        row.append(series.line([(left, 8.0), (left + GAP, 8.0)]));
        row.append(label(&series.name, (left + GAP + 5.0, 12.0), FONT_SIZE));
        left += width;
    }
    keys.into_iter().for_each(|row| column.place(row, 4.0, 14.0));
    column
}

/// Quantities, profits, prices and welfare against the figure that varies.
pub fn sweep_plot(result: &SweepResult) -> Picture {
    let solutions = || result.points.iter().map(|point| &point.solution);
    let total = |name: &str, dash: usize, of: fn(&Report) -> &Option<Amount>| Series {
        name: name.to_owned(),
        colour: [INK, COLOURS[2]][dash],
        dash,
        figures: solutions().map(|solution| of(solution).as_ref()?.to_f64()).collect(),
    };
    let by_firm = |of: fn(&FirmReport) -> &Amount| {
        let members = solutions().take(1).flat_map(|first| &first.market.members);
        Vec::from_iter(members.enumerate().map(|(firm, member)| Series {
            name: format!("Firm {}", firm_label(member)),
            colour: COLOURS[firm % COLOURS.len()],
            dash: firm % DASHES,
            figures:
                solutions().map(|solution| of(&solution.firms.as_ref()?[firm]).to_f64()).collect(),
        }))
    };
    let prices = match solutions().all(|solution| has_one_price(&solution.market)) {
        true => vec![total("Price", 0, |solution| &solution.price)],
        false => by_firm(|firm| &firm.price),
    };
    let surpluses = [
        total("Welfare", 0, |solution| &solution.welfare),
        total("Consumer surplus", 1, |solution| &solution.consumer_surplus),
    ];
    let [title, start] = titles(result);
    let mut plot = Column::new(2.0 * WIDTH + GAP);
    plot.heading(&title, 17.0);
    let remarks = [
        (true, "Only the dots were solved, so a steep line may be a jump."),
        (
            solutions().any(|solution| solution.scope == Some(Scope::Local)),
            "A ring is a local answer.",
        ),
        (solutions().any(|solution| solution.firms.is_none()), "A break has no answer."),
    ];
    let key =
        Vec::from_iter(remarks.into_iter().filter(|(holds, _)| *holds).map(|(_, remark)| remark))
            .join(" ");
    plot.text(&format!("{start}. {key}"), FONT_SIZE, FAINT_INK);
    let upper = [
        panel(result, "Quantity", &by_firm(|firm| &firm.quantity)),
        panel(result, "Profit", &by_firm(|firm| &firm.profit)),
    ];
    plot.place_row(upper, GAP, WIDTH + GAP);
    plot.place_row(
        [panel(result, "Price", &prices), panel(result, "Surplus", &surpluses)],
        GAP,
        WIDTH + GAP,
    );
    plot.framed(&title, GAP)
}
