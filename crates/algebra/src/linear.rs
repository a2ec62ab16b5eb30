//! Solves linear systems exactly, by Gaussian elimination in integers.
//!
//! Each equation is first scaled to whole numbers. To clear a column in which a row has `r` and the
//! pivot row has `p`, with `g = gcd(r, p)`, the row becomes
//!
//! ```text
//! row * (p / g) - pivot row * (r / g)
//! ```
//!
//! and is then divided by the common factor of its entries, which keeps them short. Neither step
//! changes the solutions. Unlike Bareiss's method, this leaves a row alone when it has nothing to
//! eliminate, so sparse and triangular systems are cheap.

use dashu_base::Gcd;

use crate::{Integer, Rational, checkpoint, common_denominator};

/// Solves `n` equations, each a row of `n` coefficients followed by any number of right-hand sides.
///
/// Gives a row for each unknown, with its value for each right-hand side, or `None` unless the
/// solution is unique.
pub fn solve(equations: &[Vec<Rational>]) -> Option<Vec<Vec<Rational>>> {
    let unknowns = equations.len();
    let mut rows: Vec<_> = equations.iter().map(|row| integers(row)).collect();
    for column in 0..unknowns {
        let pivot = (column..unknowns).find(|&row| !rows[row][column].is_zero())?;
        rows.swap(column, pivot);
        let (above, below) = rows.split_at_mut(column + 1);
        below.iter_mut().for_each(|row| eliminate(row, &above[column], column));
    }
    for column in (0..unknowns).rev() {
        let (above, below) = rows.split_at_mut(column);
        above.iter_mut().for_each(|row| eliminate(row, &below[0], column));
    }
    let values = |(unknown, row): (usize, &Vec<Integer>)| {
        let value =
            |side: &Integer| Rational::from_parts_signed(side.clone(), row[unknown].clone());
        row[unknowns..].iter().map(value).collect()
    };
    Some(rows.iter().enumerate().map(values).collect())
}

/// Multiplies a row by its least common denominator. The results may still share a factor.
pub fn integers(row: &[Rational]) -> Vec<Integer> {
    let common = common_denominator(row);
    row.iter().map(|entry| entry.numerator() * (&common / entry.denominator())).collect()
}

/// Makes `row[column]` zero with a multiple of the pivot row, and removes any common factor.
fn eliminate(row: &mut [Integer], pivot: &[Integer], column: usize) {
    if row[column].is_zero() {
        return;
    }
    checkpoint();
    let common = (&row[column]).gcd(&pivot[column]);
    let row_factor = &pivot[column] / &common;
    let pivot_factor = &row[column] / &common;
    for (entry, other) in row.iter_mut().zip(pivot) {
        *entry = &*entry * &row_factor - other * &pivot_factor;
    }
    let mut entries = row.iter().filter(|entry| !entry.is_zero());
    let Some(mut factor) = entries.next().cloned() else { return };
    for entry in entries {
        factor = (&factor).gcd(entry).into();
        if factor.is_one() {
            return;
        }
    }
    row.iter_mut().for_each(|entry| *entry /= &factor);
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::sum;

    /// By expansion along the first row.
    fn determinant(rows: &[Vec<Rational>], columns: &[usize]) -> Rational {
        let Some((first, rest)) = rows.split_first() else { return Rational::ONE };
        sum(columns.iter().enumerate().map(|(place, &column)| {
            let others: Vec<_> = columns.iter().copied().filter(|&c| c != column).collect();
            let term = &first[column] * determinant(rest, &others);
            if place % 2 == 0 { term } else { -term }
        }))
    }

    #[test]
    fn solutions_satisfy_their_equations_and_exist_when_the_determinant_says_so() {
        let mut random = rand_xoshiro::Xoshiro256PlusPlus::seed_from_u64(1);
        let mut singular = 0;
        for n in (0..6).cycle().take(600) {
            let mut entry = || {
                Rational::from(random.random_range(-1..=1))
                    / Rational::from(random.random_range(1..=3))
            };
            let rows: Vec<Vec<_>> = (0..n).map(|_| (0..n + 2).map(|_| entry()).collect()).collect();
            let solution = solve(&rows);
            assert_eq!(solution.is_none(), determinant(&rows, &Vec::from_iter(0..n)).is_zero());
            singular += usize::from(solution.is_none());
            let Some(values) = solution else { continue };
            for (row, side) in rows.iter().flat_map(|row| [(row, 0), (row, 1)]) {
                assert_eq!(sum((0..n).map(|i| &row[i] * &values[i][side])), row[n + side]);
            }
        }
        assert!(singular > 50);
    }

    #[test]
    fn the_hilbert_matrix_has_its_known_inverse() {
        // The corner of the inverse of the n-by-n Hilbert matrix is n squared.
        let n = 30;
        let row = |i: usize| {
            let entries = (0..n).map(|j| Rational::ONE / Rational::from(i + j + 1));
            entries.chain([Rational::from(u8::from(i == 0))]).collect()
        };
        assert_eq!(solve(&Vec::from_iter((0..n).map(row))).unwrap()[0][0], Rational::from(n * n));
    }
}
