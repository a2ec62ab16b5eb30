//! Who beats whom, as arrows on a circle.

use kinkou_api::janken::SolveResult;

use super::colours::{KEY, fill};
use super::words;
use crate::Picture;
use crate::circle::{Graph, Node};
use crate::picture::{Column, FAINT_INK};

/// The most signs for which a graph or a clock is drawn. With more, it would be unreadable.
pub const MOST_DRAWN: usize = 40;

/// Draws an arrow from each sign to those that it beats.
///
/// Returns `None` unless the game is symmetric, with at most 40 signs.
pub fn graph_picture(result: &SolveResult) -> Option<Picture> {
    let signs = Some(0..result.signs.len())
        .filter(|signs| signs.len() <= MOST_DRAWN && result.columns.is_none())?;
    let node = |at: usize| {
        let sign = &result.signs[at];
        let name = if words::is_played(sign) {
            format!("{} ({})", sign.name, words::shares(sign))
        } else {
            sign.name.clone()
        };
        Node { mark: String::new(), name: Some(name), fill: fill(sign) }
    };
    let pairs = signs.clone().flat_map(|a| signs.clone().map(move |b| (a, b)));
    let arrows = pairs.filter(|&(a, b)| result.payoff(a, b).to_f64() > 0.0).collect();
    let graph = Graph { nodes: signs.map(node).collect(), arrows };
    let size = graph.size();
    let title = "Who beats whom";
    let mut sheet = Column::new(size.0.max(360.0));
    sheet.heading(title, 17.0);
    sheet.text(&format!("An arrow points to the loser. {KEY}"), 12.0, FAINT_INK);
    sheet.place(graph.draw(), 14.0, size.1);
    Some(sheet.framed(title, 22.0))
}
