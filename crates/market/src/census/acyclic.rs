//! Structures as a family of graphs without cycles, with an arc from each leader to each follower.
//!
//! Every such graph has a firm that sees nobody, so every structure can be grown from a smaller one
//! by adding such a firm with some set of followers. A firm's weight depends only on the firms
//! downstream of it, so the new firm changes no other's weight.

use kinkou_graphs::{Digraph, Family, MAX_VERTICES, Vertices};

/// The directed graphs without cycles.
pub(super) struct Acyclic;

impl Family for Acyclic {
    #[inline]
    fn extend(parent: &Digraph, followers: Vertices) -> Digraph {
        parent.with_vertex(followers, 0)
    }

    /// Of the firms that see nobody, those with the most followers.
    #[inline]
    fn last_vertices(graph: &Digraph) -> Vertices {
        let seen = (0..MAX_VERTICES).fold(0, |all, firm| all | graph.targets(firm));
        graph.busiest(graph.vertices() & !seen)
    }
}
