//! Grows graphs by one vertex, so that each comes from exactly one parent, once.

use crate::{Digraph, Vertices};

/// A kind of graph, all of whose members grow from smaller members by one vertex at a time.
pub trait Family {
    /// The parent with a new vertex that has arcs to `targets`.
    fn extend(parent: &Digraph, targets: Vertices) -> Digraph;

    /// Some vertices, each of which could have been the last that [`extend`](Self::extend) added.
    ///
    /// The set must not be empty, and must not depend on names. The smaller it is, the quicker.
    fn last_vertices(graph: &Digraph) -> Vertices;
}

/// Visits a parent's children. The new vertex is the last, and the others keep their numbers.
#[inline]
pub fn children<F: Family>(parent: &Digraph, mut visit: impl FnMut(&Digraph)) {
    let new = parent.size();
    parent.distinct_sets(|targets| {
        let child = F::extend(parent, targets);
        let rivals = F::last_vertices(&child);
        if rivals == 1 << new || rivals >> new == 1 && child.comes_first(new, rivals) {
            visit(&child);
        }
    });
}
