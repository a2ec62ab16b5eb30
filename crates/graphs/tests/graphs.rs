//! Canonical labels against the `canonical-form` crate, and enumeration against known counts.

use std::collections::{BTreeMap, BTreeSet};

use canonical_form::Canonize;
use kinkou_graphs::{Digraph, Enumeration, Family, Shard, ShardError, Vertices, children, members};
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Oracle(Vec<BTreeSet<usize>>);

impl Canonize for Oracle {
    fn size(&self) -> usize {
        self.0.len()
    }

    fn apply_morphism(&self, to: &[usize]) -> Self {
        let mut renamed = self.0.clone();
        for (vertex, targets) in self.0.iter().enumerate() {
            renamed[to[vertex]] = targets.iter().map(|&target| to[target]).collect();
        }
        Self(renamed)
    }

    fn invariant_neighborhood(&self, vertex: usize) -> impl Iterator<Item = (usize, u64)> {
        self.0[vertex].iter().map(|&target| (target, 0))
    }
}

fn oracle(graph: &Digraph) -> Oracle {
    Oracle((0..graph.size()).map(|v| members(graph.targets(v)).collect()).collect()).canonical()
}

struct Tournaments;

impl Family for Tournaments {
    fn extend(parent: &Digraph, targets: Vertices) -> Digraph {
        parent.with_vertex(targets, parent.vertices() & !targets)
    }

    fn last_vertices(graph: &Digraph) -> Vertices {
        graph.busiest(graph.vertices())
    }
}

/// Undirected graphs have the most symmetries, and this gives the search no help.
struct Undirected;

impl Family for Undirected {
    fn extend(parent: &Digraph, targets: Vertices) -> Digraph {
        parent.with_vertex(targets, targets)
    }

    fn last_vertices(graph: &Digraph) -> Vertices {
        graph.vertices()
    }
}

fn all<F: Family>(size: usize, shard: Shard) -> Vec<Digraph> {
    let mut enumeration = Enumeration::<F>::new(size, shard);
    let fill = |part: &mut Vec<_>, parent: &Digraph| children::<F>(parent, |g| part.push(*g));
    std::iter::from_fn(|| enumeration.step(fill)).flatten().flatten().collect()
}

#[test]
fn families_have_their_known_sizes() {
    // OEIS A000568 and A000088.
    let sizes = |count: fn(usize) -> usize, most| Vec::from_iter((1..=most).map(count));
    let tournaments = sizes(|size| all::<Tournaments>(size, Shard::WHOLE).len(), 9);
    assert_eq!(tournaments, [1, 1, 2, 4, 12, 56, 456, 6880, 191_536]);
    let graphs = sizes(|size| all::<Undirected>(size, Shard::WHOLE).len(), 8);
    assert_eq!(graphs, [1, 2, 4, 11, 34, 156, 1044, 12346]);
}

#[test]
fn no_graph_comes_twice() {
    for graphs in [all::<Tournaments>(7, Shard::WHOLE), all::<Undirected>(6, Shard::WHOLE)] {
        assert_eq!(BTreeSet::from_iter(graphs.iter().map(oracle)).len(), graphs.len());
    }
}

#[test]
fn canonical_labels_agree_with_the_oracle_and_ignore_names() {
    let mut random = rand_xoshiro::Xoshiro256PlusPlus::seed_from_u64(1);
    let mut known = BTreeMap::new();
    for size in (0..=11).cycle().take(2400) {
        // Circulants look the same from every vertex, which is the hard case.
        let steps = random.random::<u16>();
        let arcs = random.random::<u128>() & random.random::<u128>();
        let graph = match random.random() {
            true => Digraph::from_fn(size, |a, b| {
                size < 10 && steps >> ((a + size - b) % size) & 1 == 1
            }),
            false => Digraph::from_fn(size, |a, b| arcs >> (11 * a + b) & 1 == 1),
        };
        let mut names = Vec::from_iter(0..size);
        names.shuffle(&mut random);
        let renamed = Digraph::from_fn(size, |a, b| graph.targets(names[a]) >> names[b] & 1 == 1);
        let label = graph.canonical();
        assert_eq!(renamed.canonical(), label);
        if (1..8).contains(&size) {
            assert_eq!(oracle(&label), oracle(&graph));
            assert_eq!(*known.entry(oracle(&graph)).or_insert(label), label);
        }
    }
}

#[test]
fn shards_are_disjoint_and_complete() {
    for (size, count) in [(1, 2), (5, 3), (8, 7), (8, 100)] {
        let shard = |index| format!("{index}/{count}").parse().unwrap();
        let mut parts: Vec<_> =
            (0..count).flat_map(|i| all::<Tournaments>(size, shard(i))).collect();
        let mut whole = all::<Tournaments>(size, Shard::WHOLE);
        parts.sort();
        whole.sort();
        assert_eq!(parts, whole);
    }
}

#[test]
fn a_set_of_shards_is_checked() {
    let check = |text: &str| {
        let shards = text.split_whitespace().map(|shard| shard.parse().unwrap());
        Shard::check_complete(shards).map_err(|error| error.to_string())
    };
    assert_eq!(check("2/3 0/3 1/3"), Ok(()));
    assert!(check("0/4 2/4").unwrap_err().contains("1/4 is missing, 2 in all"));
    assert!(check("0/2 1/2 1/2").unwrap_err().contains("1/2 is there twice"));
    assert!(check("0/2 1/3").unwrap_err().contains("different splits"));
    for text in ["2/2", "0/0", "-1/2", "1", "0/1000001"] {
        assert_eq!(text.parse::<Shard>(), Err(ShardError::Form(text.to_owned())));
    }
}
