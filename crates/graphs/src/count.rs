//! Counts a family's graphs without listing them, as a check on a listing and to say why one is
//! refused.
//!
//! By Burnside's lemma, the number of graphs up to renaming is the mean, over all `n!` permutations
//! of the vertices, of the number of labelled graphs that a permutation leaves unchanged. That
//! number depends only on the permutation's *cycle type*, which is the list of the lengths of its
//! cycles. So
//!
//! ```text
//! count = sum over cycle types t of unchanged(t) / z(t)
//!
//! z(t) = product over lengths l of l^m * m!    where t has m cycles of length l
//! ```
//!
//! because one permutation in `z(t)` has the type `t`. Each family supplies its own `unchanged`.

use kinkou_algebra::{Integer, Rational, sum};

/// A family whose size has a formula.
pub trait Counted {
    /// For each cycle type, the number of the family's labelled graphs that one permutation of that
    /// type leaves unchanged. A type is given as the lengths of its cycles, longest first.
    fn unchanged(kinds: &[Vec<usize>]) -> Vec<Integer>;
}

/// Beyond this, counting is no longer instant.
const MAX_COUNTED: usize = 16;

/// The number of graphs of a size, up to renaming. `None` for more than 16 vertices.
pub fn count<F: Counted>(size: usize) -> Option<Integer> {
    if size > MAX_COUNTED {
        return None;
    }
    let types = cycle_types(size, size);
    let share = |(cycles, unchanged): (&Vec<usize>, Integer)| {
        // The factors of `z(t)`: the nth cycle of length `l` contributes `n * l`.
        let runs = cycles.chunk_by(|a, b| a == b);
        let centraliser =
            runs.flat_map(|run| (1..=run.len()).map(|nth| Integer::from(nth * run[0])));
        Rational::from_parts_signed(unchanged, centraliser.product())
    };
    Some(sum(types.iter().zip(F::unchanged(&types)).map(share)).floor())
}

/// The number of graphs as text for a message. Past 16 vertices it gives a lower bound.
pub fn count_in_words<F: Counted>(size: usize) -> String {
    let digits = count::<F>(size.min(MAX_COUNTED)).unwrap_or_default().to_string();
    match size {
        ..=MAX_COUNTED => kinkou_algebra::grouped(digits),
        _ => format!("far more than 10^{}", digits.len() - 1),
    }
}

/// The number of orbits into which a permutation sorts the pairs of one vertex from a cycle of
/// length `a` and one from another cycle of length `b`. It is their greatest common divisor.
pub fn classes_of_pairs(a: usize, b: usize) -> usize {
    if b == 0 { a } else { classes_of_pairs(b, a % b) }
}

/// The cycle types of `size` vertices with no cycle above `longest`, each with its longest first.
fn cycle_types(size: usize, longest: usize) -> Vec<Vec<usize>> {
    let led_by = |first: usize| {
        cycle_types(size - first, first).into_iter().map(move |rest| [vec![first], rest].concat())
    };
    if size == 0 { vec![Vec::new()] } else { (1..=longest.min(size)).flat_map(led_by).collect() }
}
