//! Counts structures without listing them, as a check on the listing and to say why one is refused.
//!
//! Burnside's lemma needs the number `F(C)` of acyclic graphs that are unchanged by a permutation
//! whose cycles are `C`. As in Robinson, "Counting unlabeled acyclic digraphs" (1977), `F` of no
//! cycles is 1, and otherwise
//!
//! ```text
//! F(C) = sum over non-empty subsets S of C of (-1)^(|S| + 1) * 2^links(S) * F(C without S)
//!
//! links(S) = sum over a in S and b not in S of gcd(length of a, length of b)
//! ```
//!
//! The *sources* of such a graph, which are the firms that see nobody, make up whole cycles, and
//! there is at least one. The term for `S` counts the graphs in which all the firms of `S` are
//! sources: any graph on the other firms, with any choice among the `links(S)` orbits of links from
//! `S` to them. The alternating signs are inclusion and exclusion, which counts each graph once.

use std::collections::HashMap;

use kinkou_algebra::Integer;
use kinkou_graphs::{Counted, classes_of_pairs, count_in_words};

use super::acyclic::Acyclic;
use crate::Error;

/// The cycle type of a permutation: the lengths of its cycles, longest first.
type Cycles = Vec<usize>;

/// The number of structures on so many firms, up to renaming. `None` for more than 16 firms.
pub fn count(firms: usize) -> Option<Integer> {
    kinkou_graphs::count::<Acyclic>(firms)
}

/// Refuses more firms than the limit, and says how many structures they have.
pub(super) fn check_size(firms: usize, limit: usize) -> Result<(), Error> {
    match firms {
        0 => Err(Error::Firms(0)),
        _ if firms <= limit => Ok(()),
        _ => Err(Error::TooMany { firms, size: count_in_words::<Acyclic>(firms), limit }),
    }
}

impl Counted for Acyclic {
    fn unchanged(kinds: &[Cycles]) -> Vec<Integer> {
        let mut known = HashMap::new();
        kinds.iter().map(|cycles| fixed_graphs(cycles, &mut known)).collect()
    }
}

/// `F(cycles)`, with the values that are `known` so far as a cache.
fn fixed_graphs(cycles: &[usize], known: &mut HashMap<Cycles, Integer>) -> Integer {
    if cycles.is_empty() {
        return Integer::ONE;
    } else if let Some(count) = known.get(cycles) {
        return count.clone();
    }
    // Each split of the cycles into sources and the rest. Cycles of one length are interchangeable,
    // so a split also carries the number of subsets that it stands for.
    let mut splits = vec![(Cycles::new(), Cycles::new(), 1usize)];
    for run in cycles.chunk_by(|a, b| a == b) {
        let extend = |(sources, rest, ways): (Cycles, Cycles, usize)| {
            (0..=run.len()).map(move |taken| {
                let choices = (0..taken).fold(1, |ways, nth| ways * (run.len() - nth) / (nth + 1));
                (
                    [&sources, &run[..taken]].concat(),
                    [&rest, &run[taken..]].concat(),
                    ways * choices,
                )
            })
        };
        splits = splits.into_iter().flat_map(extend).collect();
    }
    let term = |(sources, rest, ways): &(Cycles, Cycles, usize)| {
        let pairs = sources.iter().flat_map(|&a| rest.iter().map(move |&b| (a, b)));
        let free_links = pairs.map(|(a, b)| classes_of_pairs(a, b)).sum::<usize>();
        let term = (fixed_graphs(rest, known) << free_links) * ways;
        if sources.len() % 2 == 1 { term } else { -term }
    };
    // The first split takes no sources, and is not a term of the sum.
    let count: Integer = splits[1..].iter().map(term).sum();
    known.entry(cycles.to_vec()).or_insert(count).clone()
}
