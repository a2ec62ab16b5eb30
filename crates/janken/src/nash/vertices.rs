//! Lists the vertices of a polytope by reverse search (Avis and Fukuda, 1992).
//!
//! From any vertex, the simplex method with the least-index rule follows one path to the origin. Those paths
//! make a tree, and walking it outwards meets every vertex without having to remember any.

use rayon::prelude::*;

use super::polytope::{Polytope, Weights};

/// A set of labels, as bits.
pub(super) type Labels = u128;

/// The branches of the tree are searched in parallel down to this depth.
const PARALLEL_DEPTH: usize = 3;

pub(super) struct Vertex {
    pub labels: Labels,
    pub weights: Weights,
}

/// Every vertex but the origin, once each.
pub(super) fn vertices(origin: &Polytope) -> Vec<Vertex> {
    let mut found = Vec::new();
    search(origin, 0, &mut found);
    // A degenerate vertex is met several times.
    found.sort_unstable_by_key(|vertex| vertex.labels);
    found.dedup_by_key(|vertex| vertex.labels);
    found
}

/// The most vertices that a polytope with so many facets can have, by McMullen's upper bound theorem.
pub(super) fn most_vertices(dimensions: usize, facets: usize) -> f64 {
    let choose = |n: usize, k: usize| {
        (0..k).map(|taken| (n - taken) as f64 / (taken + 1) as f64).product::<f64>()
    };
    let (down, up) = (dimensions / 2, dimensions.div_ceil(2));
    choose(facets - up, down) + choose(facets - down - 1, up - 1)
}

/// Adds the vertices whose path leads through this one.
fn search(here: &Polytope, depth: usize, found: &mut Vec<Vertex>) {
    let branch = |column: usize, found: &mut Vec<Vertex>| {
        let Some(next) = child(here, column) else { return };
        found.push(Vertex {
            labels: next.labels().map(|label| 1 << label).sum(),
            weights: next.weights(),
        });
        search(&next, depth + 1, found);
    };
    let columns = 0..here.nonbasic.len();
    if depth < PARALLEL_DEPTH {
        found.par_extend(columns.into_par_iter().flat_map_iter(|column| {
            let mut found = Vec::new();
            branch(column, &mut found);
            found
        }));
    } else {
        columns.for_each(|column| branch(column, found));
    }
}

/// The vertex along a column's edge, if its own path leads back along that edge.
fn child(here: &Polytope, column: usize) -> Option<Polytope> {
    let pivot = here.leads_away(column).then(|| (here.leaving(column), column))?;
    let comes_first =
        |&other: &usize| other != column && here.nonbasic[other] < here.basic[pivot.0];
    let goes_elsewhere = (0..here.nonbasic.len())
        .filter(comes_first)
        .any(|other| here.would_lead_back(pivot, other));
    (!goes_elsewhere).then(|| here.pivoted(pivot))
}
