//! Grows graphs by one vertex at a time, by McKay's canonical augmentation.
//!
//! A *child* is a *parent* with one new vertex, and is determined by that vertex's set of targets.
//! Two rules make each graph come up exactly once, up to isomorphism, without storing any:
//!
//! 1. Of the sets of targets that the parent's automorphisms map to each other, only one is tried.
//! 2. A child is kept only if its new vertex is the canonical choice, up to automorphism, among the
//!    vertices that could have been added last.
//!
//! By the second rule a graph is kept only from one parent, which is what is left when its
//! canonical vertex is removed. By the first, that parent produces it only once.

use crate::{Digraph, Vertices};

/// A kind of graph, all of whose members grow from smaller members by one vertex at a time.
pub trait Family {
    /// The parent with a new vertex that has arcs to `targets`.
    fn extend(parent: &Digraph, targets: Vertices) -> Digraph;

    /// Some vertices, each of which could have been the last that [`extend`](Self::extend) added.
    ///
    /// The set must not be empty, and must not depend on the vertices' names. The smaller it is,
    /// the more children are accepted or rejected without a search.
    fn last_vertices(graph: &Digraph) -> Vertices;
}

/// Visits a parent's children. The new vertex is the last, and the others keep their numbers.
#[inline]
pub fn children<F: Family>(parent: &Digraph, mut visit: impl FnMut(&Digraph)) {
    let new = parent.size();
    parent.subset_orbits(|targets| {
        let child = F::extend(parent, targets);
        let candidates = F::last_vertices(&child);
        if candidates == 1 << new
            || candidates >> new == 1 && child.is_canonical_choice(new, candidates)
        {
            visit(&child);
        }
    });
}
