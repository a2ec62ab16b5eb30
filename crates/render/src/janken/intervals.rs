//! The shares of counted games, each with its interval.

use kinkou_api::janken::SolveResult;
use svg::Node;
use svg::node::element::{Circle, Group};

use super::colours::PLAYED;
use super::words::{self, chance, share_interval};
use crate::Picture;
use crate::number::percent;
use crate::picture::{Column, FAINT_INK, INK, label, rectangle, rounded, text_width, translated};

const ROW: f64 = 24.0;
const FONT_SIZE: f64 = 13.0;
const AXIS_WIDTH: f64 = 400.0;
const FIGURES_WIDTH: f64 = 270.0;
const RULE_INK: &str = "#dde2e8";

/// A dot for each sign's share and a band for its interval. `None` unless the result has intervals.
pub fn intervals_picture(result: &SolveResult) -> Option<Picture> {
    let intervals: Vec<_> =
        result.signs.iter().map(|sign| sign.interval.as_ref()).collect::<Option<_>>()?;
    let tenths =
        intervals.iter().map(|interval| (10.0 * interval[1].to_f64()).ceil() as u32).max()?.max(1);
    let x = |share: f64| AXIS_WIDTH * 10.0 * share / f64::from(tenths);
    let left =
        result.signs.iter().map(|sign| text_width(&sign.name, FONT_SIZE)).fold(0.0, f64::max)
            + 14.0;
    let height = ROW * result.signs.len() as f64;

    let mut plot = translated((left, 0.0));
    for share in (0..=tenths).map(|tenth| f64::from(tenth) / 10.0) {
        plot.append(rectangle((x(share) - 0.5, 0.0), (1.0, height), RULE_INK));
        plot.append(
            label(&percent(share, 0), (x(share), height + 16.0), 11.0)
                .set("text-anchor", "middle")
                .set("fill", FAINT_INK),
        );
    }
    for (place, (sign, interval)) in result.signs.iter().zip(intervals).enumerate() {
        let [low, high] = interval.each_ref().map(|end| x(end.to_f64()));
        let played = sign.chance_played.as_ref().map(chance).unwrap_or_default();
        let figures = format!("{}, chance {played}", share_interval(interval));
        let row: Group = translated((0.0, ROW * (place as f64 + 0.5)))
            .add(label(&sign.name, (-14.0, 4.5), FONT_SIZE).set("text-anchor", "end"))
            .add(rectangle((low, -6.0), (high - low, 12.0), PLAYED))
            .add(
                Circle::new()
                    .set("cx", rounded(x(sign.probability.to_f64())))
                    .set("r", 4)
                    .set("fill", INK),
            )
            .add(label(&figures, (AXIS_WIDTH + 20.0, 4.0), 12.0).set("fill", FAINT_INK));
        plot.append(row);
    }

    let mut sheet = Column::new(left + AXIS_WIDTH + FIGURES_WIDTH);
    let title = words::title(result);
    sheet.heading(&title, 17.0);
    let key = "A dot is a sign's share by the rates so far, and its band is a 90% interval for its true share. Beside it is the chance that it is played at all.";
    sheet.text(key, 12.0, FAINT_INK);
    sheet.place(plot, 12.0, height + 20.0);
    Some(sheet.framed(&title, 22.0))
}
