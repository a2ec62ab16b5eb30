//! Structures as a family of graphs.

use kinkou_graphs::{Digraph, Family, MAX_VERTICES, Vertices};

/// Structures grow by a firm that sees nobody, which changes nothing for the others' slopes.
pub(super) struct Acyclic;

impl Family for Acyclic {
    #[inline]
    fn extend(parent: &Digraph, followers: Vertices) -> Digraph {
        parent.with_vertex(followers, 0)
    }

    #[inline]
    fn last_vertices(graph: &Digraph) -> Vertices {
        let seen = (0..MAX_VERTICES).fold(0, |all, firm| all | graph.targets(firm));
        graph.busiest(graph.vertices() & !seen)
    }
}
