//! Counts a family's graphs without listing them, as a check on a listing and to say why one is
//! refused. By Burnside's lemma the count is the mean, over all renamings, of the graphs that a
//! renaming leaves as they are.

use kinkou_algebra::{Integer, Rational, sum};

/// A family whose size has a formula.
pub trait Counted {
    /// For each kind of renaming, given as the lengths of its cycles, longest first: how many of the
    /// family's graphs one such renaming leaves as they are.
    fn unchanged(kinds: &[Vec<usize>]) -> Vec<Integer>;
}

/// Beyond this, counting is no longer instant.
const MOST_COUNTED: usize = 16;

/// The number of graphs of a size, up to renaming. `None` for more than 16 vertices.
pub fn count<F: Counted>(size: usize) -> Option<Integer> {
    if size > MOST_COUNTED {
        return None;
    }
    let kinds = kinds(size, size);
    let share = |(cycles, unchanged): (&Vec<usize>, Integer)| {
        // One renaming in so many is of this kind.
        let runs = cycles.chunk_by(|a, b| a == b);
        let rarity = runs.flat_map(|run| (1..=run.len()).map(|nth| Integer::from(nth * run[0])));
        Rational::from_parts_signed(unchanged, rarity.product())
    };
    Some(sum(kinds.iter().zip(F::unchanged(&kinds)).map(share)).floor())
}

/// That number for a message, whatever the size.
pub fn count_in_words<F: Counted>(size: usize) -> String {
    let digits = count::<F>(size.min(MOST_COUNTED)).unwrap_or_default().to_string();
    match size {
        ..=MOST_COUNTED => kinkou_algebra::grouped(digits),
        _ => format!("far more than 10^{}", digits.len() - 1),
    }
}

/// Into how many classes a renaming's cycles of these two lengths sort the pairs across them.
pub fn classes_of_pairs(a: usize, b: usize) -> usize {
    if b == 0 { a } else { classes_of_pairs(b, a % b) }
}

/// Each kind of renaming, as the lengths of its cycles, longest first.
fn kinds(size: usize, longest: usize) -> Vec<Vec<usize>> {
    let led_by = |first: usize| {
        kinds(size - first, first).into_iter().map(move |rest| [vec![first], rest].concat())
    };
    if size == 0 { vec![Vec::new()] } else { (1..=longest.min(size)).flat_map(led_by).collect() }
}
