//! A small directed graph, kept as sets of bits so that it is cheap to copy and to query.
//!
//! Each vertex has one set for its targets and one for its sources.

/// The most vertices whose adjacency matrix fits in 128 bits.
pub const MAX_VERTICES: usize = 11;

/// A set of vertices: bit `v` is set if `v` is in it.
pub type Vertices = u16;

/// The members of a set of bits, in rising order.
#[inline]
pub fn members(set: impl Into<u64>) -> impl Iterator<Item = usize> + Clone {
    let rest = |&set: &u64| Some(set & (set - 1)).filter(|&rest| rest != 0);
    let first = Some(set.into()).filter(|&set| set != 0);
    std::iter::successors(first, rest).map(|set| set.trailing_zeros() as usize)
}

/// A directed graph without loops, on the vertices from 0. The default has none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digraph {
    size: u8,
    targets: [Vertices; MAX_VERTICES],
    sources: [Vertices; MAX_VERTICES],
}

impl Digraph {
    /// The graph with an arc wherever `has_arc` says so, other than from a vertex to itself.
    ///
    /// # Panics
    /// If `size` is more than [`MAX_VERTICES`].
    pub fn from_fn(size: usize, has_arc: impl Fn(usize, usize) -> bool) -> Self {
        (0..size).fold(Self::default(), |graph, new| {
            let targets = (0..new).map(|old| Vertices::from(has_arc(new, old)) << old);
            let sources = (0..new).map(|old| Vertices::from(has_arc(old, new)) << old);
            graph.with_vertex(targets.sum(), sources.sum())
        })
    }

    /// The graph with one more vertex, which has arcs to `targets` and from `sources`.
    ///
    /// # Panics
    /// If it has [`MAX_VERTICES`] already.
    #[inline]
    pub fn with_vertex(&self, targets: Vertices, sources: Vertices) -> Self {
        let mut graph = *self;
        let new = self.size();
        for old in 0..MAX_VERTICES {
            graph.targets[old] |= (sources >> old & 1) << new;
            graph.sources[old] |= (targets >> old & 1) << new;
        }
        graph.targets[new] = targets;
        graph.sources[new] = sources;
        graph.size = self.size + 1;
        graph
    }

    /// The number of vertices.
    #[inline]
    pub fn size(&self) -> usize {
        self.size.into()
    }

    /// The set of all its vertices.
    #[inline]
    pub fn vertices(&self) -> Vertices {
        (1 << self.size) - 1
    }

    /// Where a vertex's arcs lead.
    #[inline]
    pub fn targets(&self, vertex: usize) -> Vertices {
        self.targets[vertex]
    }

    /// Where the arcs to a vertex come from.
    #[inline]
    pub fn sources(&self, vertex: usize) -> Vertices {
        self.sources[vertex]
    }

    /// The vertices in `among` that have the greatest out-degree.
    #[inline]
    pub fn busiest(&self, among: Vertices) -> Vertices {
        greatest(among, |vertex| self.targets[vertex].count_ones())
    }

    /// Whether swapping two vertices that have no arc between them changes nothing.
    pub(crate) fn are_twins(&self, a: usize, b: usize) -> bool {
        self.targets[a] == self.targets[b] && self.sources[a] == self.sources[b]
    }
}

/// The vertices that have the greatest key.
#[inline]
pub(crate) fn greatest<K: Ord + Default>(among: Vertices, key: impl Fn(usize) -> K) -> Vertices {
    let mut best = K::default();
    let mut found = 0;
    for vertex in members(among) {
        let key = key(vertex);
        found = if key > best { 0 } else { found } | Vertices::from(key >= best) << vertex;
        best = best.max(key);
    }
    found
}
