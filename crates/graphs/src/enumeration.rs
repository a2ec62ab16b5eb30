//! Lists a family's graphs of one size, a batch at a time, on all threads and in a fixed order.
//!
//! Each graph has exactly one parent, so the graphs form a tree, which is walked depth first. The
//! work is divided at the *roots*: the graphs with two vertices fewer than are wanted, or one fewer
//! for small sizes. Different roots have different descendants, so threads and shards need share
//! nothing. There are far fewer roots than graphs, so every shard lists them all, and shard `I/K`
//! grows only those whose position is `I` modulo `K`.

use std::marker::PhantomData;

use rayon::prelude::*;

use crate::{Digraph, Family, MAX_VERTICES, Shard, children};

/// The size of a batch. It is a tuned value: with more roots the threads finish closer together,
/// and with fewer a batch holds less output and reports progress sooner.
const ROOTS_PER_THREAD: usize = 16;
/// Up to this size the roots are the parents, as the grandparents are too few to share out.
const MAX_SIZE_WITH_PARENT_ROOTS: usize = 6;

/// Works through the parents of all of a family's graphs of one size, in constant memory.
pub struct Enumeration<F> {
    size: usize,
    shard: Shard,
    /// The roots and their ancestors that are still to come, the next one last.
    waiting: Vec<Digraph>,
    roots_seen: u64,
    family: PhantomData<fn(F)>,
}

impl<F: Family> Enumeration<F> {
    /// Starts an enumeration of one shard of the graphs with `size` vertices.
    ///
    /// # Panics
    /// Unless `size` is from 1 to [`MAX_VERTICES`].
    pub fn new(size: usize, shard: Shard) -> Self {
        assert!((1..=MAX_VERTICES).contains(&size));
        Self { size, shard, waiting: vec![Digraph::default()], roots_seen: 0, family: PhantomData }
    }

    /// Does a batch, or gives `None` at the end. `fill` gets each parent, and is to visit its
    /// [`children`]. The parts come in the same order on any number of threads.
    pub fn step<Part: Default + Send>(
        &mut self,
        fill: impl Fn(&mut Part, &Digraph) + Sync,
    ) -> Option<Vec<Part>> {
        let batch = ROOTS_PER_THREAD * rayon::current_num_threads();
        let roots: Vec<_> = std::iter::from_fn(|| self.next_root()).take(batch).collect();
        let grow = |root: &Digraph| {
            let mut part = Part::default();
            if root.size() + 1 == self.size {
                fill(&mut part, root);
            } else {
                children::<F>(root, |parent| fill(&mut part, parent));
            }
            part
        };
        (!roots.is_empty()).then(|| roots.par_iter().with_max_len(1).map(grow).collect())
    }

    fn next_root(&mut self) -> Option<Digraph> {
        let root_size = self.size - if self.size <= MAX_SIZE_WITH_PARENT_ROOTS { 1 } else { 2 };
        loop {
            let graph = self.waiting.pop()?;
            if graph.size() < root_size {
                let older = self.waiting.len();
                children::<F>(&graph, |child| self.waiting.push(*child));
                self.waiting[older..].reverse();
                continue;
            }
            self.roots_seen += 1;
            if (self.roots_seen - 1) % self.shard.count() == self.shard.index() {
                return Some(graph);
            }
        }
    }
}
