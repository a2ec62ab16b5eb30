//! Counts structures without listing them, as a check on the listing and to say why one is refused.
//!
//! The structures that a renaming leaves as they are come from inclusion and exclusion over the sets
//! of firms that see nobody, as in Robinson, "Counting unlabeled acyclic digraphs" (1977).

use std::collections::HashMap;

use kinkou_algebra::Integer;
use kinkou_graphs::{Counted, classes_of_pairs, count_in_words};

use super::acyclic::Acyclic;
use crate::Error;

/// A kind of renaming: the lengths of its cycles, longest first.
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
        kinds.iter().map(|cycles| unchanged(cycles, &mut known)).collect()
    }
}

fn unchanged(cycles: &[usize], known: &mut HashMap<Cycles, Integer>) -> Integer {
    if cycles.is_empty() {
        return Integer::ONE;
    } else if let Some(count) = known.get(cycles) {
        return count.clone();
    }
    // Each way to take some of the cycles as sources, up to which of equal ones, with its number.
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
        let term = (unchanged(rest, known) << free_links) * ways;
        if sources.len() % 2 == 1 { term } else { -term }
    };
    let count: Integer = splits[1..].iter().map(term).sum();
    known.entry(cycles.to_vec()).or_insert(count).clone()
}
