//! The simplex method in floating point, on a dense tableau.
//!
//! Each row says `basic = bound - entries * nonbasic`, and the last row is the objective. The
//! column that enters the basis is chosen by steepest edge: among those with a negative cost, the
//! one with the greatest `cost^2 / (1 + sum of its entries^2)`. The row that leaves is chosen by
//! Harris's ratio test (1973), which takes the largest pivot among the rows that nearly tie.
//!
//! A game becomes a linear program as follows. Rescale the row player's payoffs into losses
//! `L[i][j]` from 1 to 2, for their sign `i` against the reply `j`, and solve
//!
//! ```text
//! maximise sum of x[i]    subject to    sum over i of L[i][j] * x[i] <= 1 for each j,    x >= 0
//! ```
//!
//! If the sum is `s`, the mix `x / s` loses at most `1 / s` against every reply, so the greatest
//! sum gives the best mix. The dual solution, which is the slack variables' costs in the last row,
//! gives the column player's mix in the same way.
//!
//! The tolerances are tuned values for numbers near 1. Larger ones withstand more rounding error,
//! and smaller ones get closer to the optimum.

use kinkou_algebra::checkpoint;

/// A reduced cost or a weight that is smaller than this counts as zero.
const ZERO_TOLERANCE: f64 = 1e-12;
/// An entry that is smaller than this is never a pivot, since dividing by it magnifies errors.
const PIVOT_TOLERANCE: f64 = 1e-9;
/// Each bound is loosened by one to two times this, each by a different amount, so that ties in the
/// ratio test cannot cause cycling.
const PERTURBATION: f64 = 1e-9;
/// The golden ratio less one. The fractional parts of its multiples are spread evenly, and give
/// each row its own perturbation.
const GOLDEN_FRACTION: f64 = 0.618_033_988_749_895;
/// The ratio test may overstep a bound by this much for the sake of a larger pivot.
const HARRIS_TOLERANCE: f64 = 1e-12;
/// The method gives up after this many pivots for each variable. It is a tuned value, which trades
/// the time lost on a stalled run against the risk of cutting a slow one short.
const PIVOTS_PER_VARIABLE: usize = 50;

/// A simplex tableau. Its last row is the objective, which is to be maximised.
pub(super) struct FloatTableau {
    /// Each row holds its entries, then its bound, then its perturbed bound.
    rows: Vec<Vec<f64>>,
    pub basic: Vec<usize>,
    nonbasic: Vec<usize>,
    /// The squared length of the edge along which each column's variable would enter the basis.
    edge_norms: Vec<f64>,
}

impl FloatTableau {
    /// Each row has its entries and then its bound, which is not negative.
    pub fn new(mut rows: Vec<Vec<f64>>, basic: Vec<usize>, nonbasic: Vec<usize>) -> Self {
        let mut edge_norms = vec![1.0; nonbasic.len()];
        for (place, row) in rows.iter_mut().enumerate() {
            row.push(
                row[nonbasic.len()]
                    + PERTURBATION * (1.0 + (place as f64 * GOLDEN_FRACTION).fract()),
            );
            edge_norms.iter_mut().zip(row).for_each(|(norm, entry)| *norm += *entry * *entry);
        }
        Self { rows, basic, nonbasic, edge_norms }
    }

    /// Stops at an optimum, or wherever rounding leaves it stuck. Callers check the result.
    pub fn optimise(&mut self) {
        for _ in 0..PIVOTS_PER_VARIABLE * (self.basic.len() + self.nonbasic.len()) {
            let costs = &self.rows[self.basic.len()];
            let steepness = |&column: &usize| costs[column].powi(2) / self.edge_norms[column];
            let improving =
                (0..self.nonbasic.len()).filter(|&column| costs[column] < -ZERO_TOLERANCE);
            let Some(column) = improving.max_by(|a, b| steepness(a).total_cmp(&steepness(b)))
            else {
                return;
            };
            let Some(row) = self.leaving(column) else { return };
            self.pivot(row, column);
        }
    }

    /// Harris's ratio test: finds the longest step that keeps every bound to within the tolerance,
    /// and takes the largest pivot among the rows that block at or before that step.
    fn leaving(&self, column: usize) -> Option<usize> {
        let bound = |row: usize| self.rows[row][self.nonbasic.len() + 1].max(0.0);
        let entry = |row: usize| self.rows[row][column];
        let blocking = (0..self.basic.len()).filter(|&row| entry(row) > PIVOT_TOLERANCE);
        let step = blocking
            .clone()
            .map(|row| (bound(row) + HARRIS_TOLERANCE) / entry(row))
            .reduce(f64::min)?;
        blocking
            .filter(|&row| bound(row) / entry(row) <= step)
            .max_by(|&a, &b| entry(a).total_cmp(&entry(b)))
    }

    fn pivot(&mut self, place: usize, column: usize) {
        checkpoint();
        let mut pivot = std::mem::take(&mut self.rows[place]);
        let inverse = 1.0 / std::mem::replace(&mut pivot[column], 1.0);
        pivot.iter_mut().for_each(|entry| *entry *= inverse);
        self.edge_norms = pivot.iter().map(|entry| 1.0 + entry * entry).collect();
        for row in self.rows.iter_mut().filter(|row| !row.is_empty()) {
            let factor = std::mem::take(&mut row[column]);
            for ((entry, pivot_entry), norm) in row.iter_mut().zip(&pivot).zip(&mut self.edge_norms)
            {
                *entry -= factor * pivot_entry;
                *norm += *entry * *entry;
            }
        }
        self.rows[place] = pivot;
        std::mem::swap(&mut self.basic[place], &mut self.nonbasic[column]);
    }
}

/// Finds nearly optimal mixes for the row player and the column player, in that order.
pub(crate) fn solve_game(payoffs: &[Vec<f64>]) -> [Vec<f64>; 2] {
    let signs = payoffs.len();
    let replies = payoffs[0].len();
    let most = payoffs.iter().flatten().copied().fold(f64::MIN, f64::max);
    let span =
        payoffs.iter().flatten().map(|payoff| most - payoff).fold(f64::MIN_POSITIVE, f64::max);
    // Each reply gives one constraint: the loss against it is at most 1.
    let losses = |reply: usize| {
        payoffs.iter().map(|row| 1.0 + (most - row[reply]) / span).chain([1.0]).collect()
    };
    let objective = std::iter::repeat_n(-1.0, signs).chain([0.0]).collect();
    let rows = (0..replies).map(losses).chain([objective]).collect();
    let mut tableau =
        FloatTableau::new(rows, (signs..signs + replies).collect(), (0..signs).collect());
    tableau.optimise();

    let mut weights = vec![0.0; signs + replies];
    let primals =
        tableau.basic.iter().zip(&tableau.rows).filter(|&(&variable, _)| variable < signs);
    primals.for_each(|(&variable, row)| weights[variable] = row[signs]);
    let duals = tableau
        .nonbasic
        .iter()
        .zip(&tableau.rows[replies])
        .filter(|&(&variable, _)| variable >= signs);
    duals.for_each(|(&variable, &cost)| weights[variable] = cost);
    [&weights[..signs], &weights[signs..]].map(|weights| {
        let kept = weights.iter().map(|&weight| if weight > ZERO_TOLERANCE { weight } else { 0.0 });
        let total: f64 = kept.clone().sum();
        kept.map(|weight| if total > 0.0 { weight / total } else { 1.0 / weights.len() as f64 })
            .collect()
    })
}
