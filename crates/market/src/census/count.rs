//! Counts structures without listing them, as a check on the listing and to say why one is refused.
//!
//! By Burnside's lemma the count is the mean, over all renamings, of the structures that a renaming
//! leaves as they are. Those are counted by inclusion and exclusion over the sets of firms that see
//! nobody, as in Robinson, "Counting unlabeled acyclic digraphs" (1977).

use std::collections::HashMap;

use kinkou_algebra::{Integer, Rational, sum};

use crate::Error;

/// Beyond this, counting is no longer instant.
const MOST_COUNTED: usize = 16;

/// A kind of renaming: the lengths of its cycles, longest first.
type Cycles = Vec<usize>;

/// The number of structures on so many firms, up to renaming. `None` for more than 16 firms.
pub fn count(firms: usize) -> Option<Integer> {
    let mut known = HashMap::new();
    let share = |cycles: Cycles| {
        // One renaming in so many is of this kind.
        let runs = cycles.chunk_by(|a, b| a == b);
        let rarity = runs.flat_map(|run| (1..=run.len()).map(|nth| Integer::from(nth * run[0])));
        Rational::from_parts_signed(unchanged(&cycles, &mut known), rarity.product())
    };
    (firms <= MOST_COUNTED).then(|| sum(kinds(firms, firms).into_iter().map(share)).floor())
}

/// Refuses more firms than the limit, and says how many structures they have.
pub(super) fn check_size(firms: usize, limit: usize) -> Result<(), Error> {
    if firms == 0 {
        return Err(Error::Firms(0));
    } else if firms <= limit {
        return Ok(());
    }
    let digits = count(firms.min(MOST_COUNTED)).expect("it is within the limit").to_string();
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    let size = match firms {
        ..=MOST_COUNTED => groups.join(","),
        _ => format!("far more than 10^{}", digits.len() - 1),
    };
    Err(Error::TooMany { firms, size, limit })
}

fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}

fn kinds(firms: usize, longest: usize) -> Vec<Cycles> {
    let led_by = |first: usize| {
        kinds(firms - first, first).into_iter().map(move |rest| [vec![first], rest].concat())
    };
    if firms == 0 { vec![Vec::new()] } else { (1..=longest.min(firms)).flat_map(led_by).collect() }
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
        let free_links = pairs.map(|(a, b)| gcd(a, b)).sum::<usize>();
        let term = (unchanged(rest, known) << free_links) * ways;
        if sources.len() % 2 == 1 { term } else { -term }
    };
    let count: Integer = splits[1..].iter().map(term).sum();
    known.entry(cycles.to_vec()).or_insert(count).clone()
}
