//! Small directed graphs up to renaming: canonical labels, and enumeration in disjoint shards.
//!
//! This crate knows nothing of which graphs are wanted. A [`Family`] says how its members grow by
//! one vertex, and gets each of them exactly once, by McKay's canonical augmentation ("Isomorph-free
//! exhaustive generation", Journal of Algorithms 26, 1998).
//!
//! ```
//! use kinkou_graphs::{Digraph, Enumeration, Family, Shard, Vertices, children};
//!
//! struct Tournaments;
//!
//! impl Family for Tournaments {
//!     fn extend(parent: &Digraph, targets: Vertices) -> Digraph {
//!         parent.with_vertex(targets, parent.vertices() & !targets)
//!     }
//!     fn last_vertices(graph: &Digraph) -> Vertices {
//!         graph.busiest(graph.vertices())
//!     }
//! }
//!
//! let mut all = Enumeration::<Tournaments>::new(6, Shard::WHOLE);
//! let mut total = 0;
//! let count = |count: &mut u64, parent: &Digraph| children::<Tournaments>(parent, |_| *count += 1);
//! while let Some(counts) = all.step(count) {
//!     total += counts.iter().sum::<u64>();
//! }
//! assert_eq!(total, 56);
//! ```

mod canon;
mod count;
mod digraph;
mod enumeration;
mod grow;
mod shard;

pub use count::{Counted, classes_of_pairs, count, count_in_words};
pub use digraph::{Digraph, MAX_VERTICES, Vertices, members};
pub use enumeration::Enumeration;
pub use grow::{Family, children};
pub use shard::{Shard, ShardError};
