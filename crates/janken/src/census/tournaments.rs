//! Tournaments as a family of graphs: how they grow, and how many there are.
//!
//! A tournament grows by a new sign that beats some set of the old signs and loses to the rest. Any
//! sign could have been the last, so the candidates are narrowed to those with the most wins.
//!
//! Counting by Burnside's lemma needs the number of tournaments that a permutation leaves
//! unchanged. If its cycles have the lengths `l[i]`, all odd, that number is (Davis, 1954)
//!
//! ```text
//! 2 ^ (sum of (l[i] - 1) / 2  +  sum over i < j of gcd(l[i], l[j]))
//! ```
//!
//! The exponent counts the orbits of pairs of signs, within cycles and across them, and each orbit
//! can point either way. If any cycle has an even length the number is zero: going half way round
//! it swaps two signs, which would reverse their arc.

use kinkou_algebra::Integer;
use kinkou_graphs::{Counted, Digraph, Family, Vertices, classes_of_pairs};

use crate::game::pairs;

/// Graph theorists call a game without ties a tournament.
pub(super) struct Tournaments;

impl Family for Tournaments {
    #[inline]
    fn extend(parent: &Digraph, beaten: Vertices) -> Digraph {
        parent.with_vertex(beaten, parent.vertices() & !beaten)
    }

    #[inline]
    fn last_vertices(graph: &Digraph) -> Vertices {
        graph.busiest(graph.vertices())
    }
}

impl Counted for Tournaments {
    fn unchanged(kinds: &[Vec<usize>]) -> Vec<Integer> {
        let unchanged = |cycles: &Vec<usize>| {
            let across = pairs(cycles.len()).map(|(a, b)| classes_of_pairs(cycles[a], cycles[b]));
            let classes: usize = cycles.iter().map(|length| length / 2).chain(across).sum();
            Integer::from(cycles.iter().all(|length| length % 2 == 1)) << classes
        };
        kinds.iter().map(unchanged).collect()
    }
}

/// The number of games without ties, by a formula. `None` for more than 16 signs.
pub fn count(signs: usize) -> Option<Integer> {
    kinkou_graphs::count::<Tournaments>(signs)
}
