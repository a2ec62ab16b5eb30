//! Canonical labels and symmetries, by colouring vertices and singling them out.
//!
//! A colour is a hash of what can be seen from a vertex, so renaming cannot change it. Colours only
//! steer the search. Labellings are compared by their adjacency matrices, so a collision of hashes
//! could cost time, but could not give a wrong answer.

use crate::digraph::greatest;
use crate::{Digraph, MAX_VERTICES, Vertices, members};

/// Where each vertex goes.
pub(crate) type Permutation = [u8; MAX_VERTICES];

#[derive(Clone, Copy)]
struct Colours([u64; MAX_VERTICES]);

impl Colours {
    const PLAIN: Self = Self([1; MAX_VERTICES]);

    /// Mixes each vertex's colour with those of its neighbours.
    fn spread(&self, graph: &Digraph) -> Self {
        let mut next = *self;
        let total = |set| members(set).fold(0u64, |sum, other| sum.wrapping_add(self.0[other]));
        for (vertex, colour) in next.0[..graph.size()].iter_mut().enumerate() {
            let ahead = mix(colour.rotate_left(32).wrapping_add(total(graph.targets(vertex))));
            *colour = mix(ahead.wrapping_add(total(graph.sources(vertex))));
        }
        next
    }

    /// Spreads colours for as long as that tells more vertices apart. Gives each vertex's number of
    /// vertices with a lesser colour, and the vertices that still share theirs.
    fn refine(&mut self, graph: &Digraph) -> (Permutation, Vertices) {
        let mut classes = 0;
        loop {
            *self = self.spread(graph);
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

    fn singling_out(mut self, vertex: usize) -> Self {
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

/// Visits a set of labellings that does not depend on the vertices' names, except that of those
/// which differ by swapping twins, it visits one. Each comes with its adjacency matrix.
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
            labellings(graph, colours.singling_out(vertex), visit);
        }
    }
}

impl Digraph {
    /// The same graph, renamed so that two graphs are equal after this if any renaming makes them so.
    pub fn canonical(&self) -> Self {
        let mut best = 0;
        labellings(self, Colours::PLAIN, &mut |matrix, _| best = best.max(matrix));
        Self::from_fn(self.size(), |from, to| best >> (MAX_VERTICES * from + to) & 1 == 1)
    }

    /// Whether `vertex` is, up to symmetry, the one of `rivals` that comes first in an order that
    /// does not depend on names.
    pub(crate) fn comes_first(&self, vertex: usize, mut rivals: Vertices) -> bool {
        let mut colours = Colours::PLAIN;
        for _ in 0..3 {
            if members(rivals).all(|rival| self.are_twins(rival, vertex)) {
                return true;
            }
            colours = colours.spread(self);
            rivals = greatest(rivals, |rival| colours.0[rival]);
            if rivals >> vertex & 1 == 0 {
                return false;
            }
        }
        let seen_from = |root: usize| {
            let mut best = (0, 0);
            let mut keep = |matrix, places: Permutation| best = best.max((matrix, places[root]));
            labellings(self, colours.singling_out(root), &mut keep);
            best
        };
        rivals == 1 << vertex || greatest(rivals, seen_from) >> vertex & 1 == 1
    }

    /// Permutations that together generate all of the graph's symmetries.
    fn symmetries(&self) -> Vec<Permutation> {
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
        labellings(self, Colours::PLAIN, &mut |matrix, places| match first {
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

    /// Visits one of each kind of set of vertices, where sets are alike if a symmetry maps one to
    /// the other.
    #[inline]
    pub(crate) fn distinct_sets(&self, mut visit: impl FnMut(Vertices)) {
        let symmetries = self.symmetries();
        let mut seen = [false; 1 << MAX_VERTICES];
        let mut waiting = Vec::new();
        for set in 0..=self.vertices() {
            if seen[usize::from(set)] {
                continue;
            }
            visit(set);
            waiting.extend((!symmetries.is_empty()).then_some(set));
            while let Some(alike) = waiting.pop() {
                for other in symmetries.iter().map(|symmetry| image(alike, symmetry)) {
                    if !std::mem::replace(&mut seen[usize::from(other)], true) {
                        waiting.push(other);
                    }
                }
            }
        }
    }
}
