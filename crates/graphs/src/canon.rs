//! Canonical labels and automorphisms, by colour refinement and individualisation.
//!
//! A *canonical form* is one labelling of a graph, chosen so that two graphs get the same form
//! exactly if they are isomorphic. The greatest adjacency matrix over all labellings would do, but
//! there are too many of those. It is enough to take the greatest over any smaller set of
//! labellings that is chosen without looking at the vertices' names.
//!
//! Colours choose that set. Every vertex starts with the same colour, and a round of *refinement*
//! sets
//!
//! ```text
//! colour[v] = hash(colour[v], sum of its targets' colours, sum of its sources' colours)
//! ```
//!
//! Once all the colours differ, their order is a labelling. If refinement stalls before that, each
//! vertex of one tied class in turn is *individualised*, by giving it a new colour, and the search
//! goes on from there. No step depends on names, so isomorphic graphs reach the same matrices. Two
//! labellings that give the same matrix differ by an automorphism.
//!
//! *Twins* are vertices with the same targets and the same sources. Swapping them is always an
//! automorphism, so only one of each set of twins is individualised.
//!
//! Colours only steer the search. Labellings are compared by their adjacency matrices, so a
//! collision of hashes could cost time, but could not give a wrong answer.

use crate::digraph::greatest;
use crate::{Digraph, MAX_VERTICES, Vertices, members};

/// How many rounds of refinement may try to settle the canonical choice of a vertex before a full
/// search does. It is a tuned value: a round is cheap, but each settles fewer cases than the last.
const QUICK_ROUNDS: usize = 3;

/// The new number of each vertex.
pub(crate) type Permutation = [u8; MAX_VERTICES];

#[derive(Clone, Copy)]
struct Colours([u64; MAX_VERTICES]);

impl Colours {
    const UNIFORM: Self = Self([1; MAX_VERTICES]);

    /// Mixes each vertex's colour with those of its neighbours.
    fn refine_once(&self, graph: &Digraph) -> Self {
        let mut next = *self;
        let total = |set| members(set).fold(0u64, |sum, other| sum.wrapping_add(self.0[other]));
        for (vertex, colour) in next.0[..graph.size()].iter_mut().enumerate() {
            let ahead = mix(colour.rotate_left(32).wrapping_add(total(graph.targets(vertex))));
            *colour = mix(ahead.wrapping_add(total(graph.sources(vertex))));
        }
        next
    }

    /// Refines the colours for as long as that tells more vertices apart. Returns the rank of each
    /// vertex, which is how many have a lesser colour, and the set of those that still share a
    /// colour.
    fn refine(&mut self, graph: &Digraph) -> (Permutation, Vertices) {
        let mut classes = 0;
        loop {
            *self = self.refine_once(graph);
            let colours = &self.0[..graph.size()];
            let mut places = Permutation::default();
            let mut taken = 0u16;
            let mut shared = 0u16;
            for (place, colour) in places.iter_mut().zip(colours) {
                *place = colours.iter().filter(|&other| other < colour).count() as u8;
                shared |= taken & 1 << *place;
                taken |= 1 << *place;
            }
            if shared == 0 || taken.count_ones() <= classes {
                let tied = (0..graph.size()).map(|vertex| (shared >> places[vertex] & 1) << vertex);
                return (places, tied.sum());
            }
            classes = taken.count_ones();
        }
    }

    /// Gives one vertex a colour of its own.
    fn individualise(mut self, vertex: usize) -> Self {
        self.0[vertex] = mix(!self.0[vertex]);
        self
    }
}

/// The finaliser of SplitMix64.
fn mix(mut bits: u64) -> u64 {
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

fn image(set: Vertices, permutation: &Permutation) -> Vertices {
    members(set).map(|vertex| 1 << permutation[vertex]).sum()
}

/// Calls `visit` with the adjacency matrix and the labelling at each leaf of the search. The set of
/// matrices does not depend on the vertices' names. Of labellings that differ only by swapping
/// twins, one is visited.
fn labellings(graph: &Digraph, mut colours: Colours, visit: &mut impl FnMut(u128, Permutation)) {
    let (places, tied) = colours.refine(graph);
    if tied == 0 {
        let row = |vertex: usize| {
            u128::from(image(graph.targets(vertex), &places))
                << (MAX_VERTICES * usize::from(places[vertex]))
        };
        return visit((0..graph.size()).map(row).sum(), places);
    }
    let class = greatest(tied, |vertex| places[vertex]);
    for vertex in members(class) {
        if !members(class & ((1 << vertex) - 1)).any(|earlier| graph.are_twins(earlier, vertex)) {
            labellings(graph, colours.individualise(vertex), visit);
        }
    }
}

impl Digraph {
    /// The canonical form of the graph. Two graphs have equal canonical forms exactly if some
    /// renaming turns one into the other.
    pub fn canonical(&self) -> Self {
        let mut best = 0;
        labellings(self, Colours::UNIFORM, &mut |matrix, _| best = best.max(matrix));
        Self::from_fn(self.size(), |from, to| best >> (MAX_VERTICES * from + to) & 1 == 1)
    }

    /// Whether `vertex` is the canonical choice among `candidates`, or an automorphism maps it to
    /// that.
    ///
    /// The choice does not depend on names. It goes to the greatest colour after each of a few
    /// rounds of refinement, and among those still tied, to the greatest canonical form of the
    /// graph with that vertex individualised.
    pub(crate) fn is_canonical_choice(&self, vertex: usize, mut candidates: Vertices) -> bool {
        let mut colours = Colours::UNIFORM;
        for _ in 0..QUICK_ROUNDS {
            if members(candidates).all(|candidate| self.are_twins(candidate, vertex)) {
                return true;
            }
            colours = colours.refine_once(self);
            candidates = greatest(candidates, |candidate| colours.0[candidate]);
            if candidates >> vertex & 1 == 0 {
                return false;
            }
        }
        let rooted_form = |root: usize| {
            let mut best = (0, 0);
            let mut keep = |matrix, places: Permutation| best = best.max((matrix, places[root]));
            labellings(self, colours.individualise(root), &mut keep);
            best
        };
        candidates == 1 << vertex || greatest(candidates, rooted_form) >> vertex & 1 == 1
    }

    /// Permutations that together generate all the graph's automorphisms: swaps of twins, and the
    /// map from each labelling to the first, if they give the same matrix.
    fn automorphisms(&self) -> Vec<Permutation> {
        let identity: Permutation = std::array::from_fn(|vertex| vertex as u8);
        let mut found = Vec::new();
        for vertex in 0..self.size() {
            if let Some(twin) = (0..vertex).find(|&earlier| self.are_twins(earlier, vertex)) {
                let mut swap = identity;
                swap.swap(twin, vertex);
                found.push(swap);
            }
        }
        let mut first = None;
        labellings(self, Colours::UNIFORM, &mut |matrix, places| match first {
            None => {
                let mut vertex_at = identity;
                (0..self.size()).for_each(|v| vertex_at[usize::from(places[v])] = v as u8);
                first = Some((matrix, vertex_at));
            }
            Some((same, vertex_at)) if same == matrix => {
                found.push(places.map(|place| vertex_at[usize::from(place)]));
            }
            Some(_) => {}
        });
        found
    }

    /// Visits one set of vertices from each orbit. Two sets are in the same orbit if an
    /// automorphism maps one to the other.
    #[inline]
    pub(crate) fn subset_orbits(&self, mut visit: impl FnMut(Vertices)) {
        let automorphisms = self.automorphisms();
        let mut seen = [false; 1 << MAX_VERTICES];
        let mut waiting = Vec::new();
        for set in 0..=self.vertices() {
            if seen[usize::from(set)] {
                continue;
            }
            visit(set);
            waiting.extend((!automorphisms.is_empty()).then_some(set));
            while let Some(alike) = waiting.pop() {
                for other in automorphisms.iter().map(|automorphism| image(alike, automorphism)) {
                    if !std::mem::replace(&mut seen[usize::from(other)], true) {
                        waiting.push(other);
                    }
                }
            }
        }
    }
}
