//! Chooses the kind of picture when the caller has not asked for one.

use kinkou_api::janken::SolveResult;

use super::clock::clock_picture;
use super::graph::graph_picture;
use super::heat::heat_picture;
use super::intervals::intervals_picture;
use crate::Picture;

/// With more signs than this, a heat map is easier to read than a graph.
const MOST_SIGNS_FOR_A_GRAPH: usize = 12;

/// The intervals of counted games, the clock of a game that was given on one, the graph of another small game of
/// win, tie and loss, and otherwise the heat map.
pub fn picture(result: &SolveResult) -> Picture {
    let is_small = result.circle.is_some() && result.signs.len() <= MOST_SIGNS_FOR_A_GRAPH;
    intervals_picture(result)
        .or_else(|| result.given_circle.as_ref().and_then(|_| clock_picture(result)))
        .or_else(|| is_small.then(|| graph_picture(result)).flatten())
        .unwrap_or_else(|| heat_picture(result))
}
