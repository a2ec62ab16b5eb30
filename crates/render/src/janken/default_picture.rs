//! Chooses the kind of picture when the caller has not asked for one.

use kinkou_api::janken::SolveResult;

use super::graph::graph_picture;
use super::heat::heat_picture;
use crate::Picture;

/// With more signs than this, a heat map is easier to read than a graph.
const MOST_SIGNS_FOR_A_GRAPH: usize = 12;

/// The graph of a small game of win, tie and loss, and otherwise the heat map.
pub fn picture(result: &SolveResult) -> Picture {
    let is_small = result.circle.is_some() && result.signs.len() <= MOST_SIGNS_FOR_A_GRAPH;
    is_small.then(|| graph_picture(result)).flatten().unwrap_or_else(|| heat_picture(result))
}
