//! The simplex method in integers, without fractions (Edmonds, 1967).
//!
//! It maximises `c*x` subject to `A*x <= b` and `x >= 0`. It requires `b >= 0`, so that `x = 0` is
//! a vertex to start from. Each constraint gets a slack variable. At a vertex the *nonbasic*
//! variables are zero, and each row of the tableau gives one *basic* variable in terms of them:
//!
//! ```text
//! scale * basic = bound - entries * nonbasic
//! ```
//!
//! All rows share the one positive denominator `scale`. A pivot on the entry `p` changes each entry
//! `e` outside the pivot's row and column to
//!
//! ```text
//! (e * p - f * r) / scale
//! ```
//!
//! where `f` is the entry of the same row in the pivot's column, and `r` that of the same column in
//! the pivot's row. Then `p` becomes the new `scale`. The division is always exact, because every
//! entry is, up to sign, a minor of the first tableau. That keeps the numbers short without any
//! greatest common divisors.
//!
//! Floating point only suggests a basis to go to. The suggestion is dropped if it is infeasible,
//! and Bland's rule continues from it if it is not optimal, so rounding can cost time but cannot
//! change the optimal value.

use kinkou_algebra::{Integer, Rational, checkpoint, integers, scaled_ratio, width};
use rayon::prelude::*;

use super::float::FloatTableau;

/// A pivot gives each thread at least about this many entries to update. It is a tuned value:
/// smaller tasks share the work more evenly, and larger ones spend less on scheduling.
const ENTRIES_PER_TASK: usize = 2000;

/// A bounded polytope, described from one of its vertices.
///
/// The given variables are numbered first, and then one slack for each constraint. Each row holds
/// an entry for each nonbasic variable, followed by its bound.
#[derive(Clone)]
pub(crate) struct Tableau {
    rows: Vec<Vec<Integer>>,
    scale: Integer,
    basic: Vec<usize>,
    nonbasic: Vec<usize>,
    /// Roughly how many bits each variable's values have. The floating-point copy of the tableau is
    /// scaled by these, so that its numbers are near 1.
    magnitudes: Vec<isize>,
}

/// The result of maximising an objective.
pub(crate) struct Optimum {
    pub value: Rational,
    /// The nonbasic variables whose reduced cost is not zero. Raising one would lower the
    /// objective, so the optimal points are exactly those at which all of these are zero.
    zero_at_optimum: Vec<usize>,
}

impl Tableau {
    /// Builds the polytope `A*x <= b`, `x >= 0`. Each constraint is a row of `A` followed by its
    /// entry of `b`, which must not be negative.
    pub fn new(variables: usize, constraints: impl Iterator<Item = Vec<Rational>>) -> Self {
        let rows: Vec<_> = constraints.map(|row| integers(&row)).collect();
        let magnitudes =
            std::iter::repeat_n(0, variables).chain(rows.iter().map(|row| widest(row))).collect();
        let basic = (variables..variables + rows.len()).collect();
        let nonbasic = (0..variables).collect();
        Self { rows, scale: Integer::ONE, basic, nonbasic, magnitudes }
    }

    /// Whether no nonbasic variable is left, which proves that the polytope is a single point. A
    /// degenerate polytope may be a single point even if this is false.
    pub fn is_point(&self) -> bool {
        self.nonbasic.is_empty()
    }

    /// The values of the variables `0..variables` at the present vertex.
    pub fn vertex(&self, variables: usize) -> Vec<Rational> {
        let mut values = vec![Rational::ZERO; variables];
        for (&variable, row) in self.basic.iter().zip(&self.rows).filter(|(v, _)| **v < variables) {
            values[variable] = self.bound(row);
        }
        values
    }

    fn bound(&self, row: &[Integer]) -> Rational {
        Rational::from_parts_signed(row[self.nonbasic.len()].clone(), self.scale.clone())
    }

    /// Moves to a vertex that maximises the objective, whose `terms` are variables with their
    /// coefficients.
    pub fn maximise(&mut self, terms: &[(usize, Integer)]) -> Optimum {
        let mut objective = vec![Integer::ZERO; self.nonbasic.len() + 1];
        for (variable, weight) in terms {
            if let Some(row) = self.basic.iter().position(|basic| basic == variable) {
                objective
                    .iter_mut()
                    .zip(&self.rows[row])
                    .for_each(|(sum, entry)| *sum += entry * weight);
            } else if let Some(column) =
                self.nonbasic.iter().position(|nonbasic| nonbasic == variable)
            {
                objective[column] -= &self.scale * weight;
            }
        }
        self.rows.push(objective);
        if self.entering().is_some() {
            self.warm_start();
        }
        // Bland's rule cannot cycle. If the warm start found the optimum, this loop does nothing.
        while let Some(column) = self.entering() {
            self.pivot(self.leaving(column), column);
        }
        let objective = self.rows.pop().expect("it was pushed");
        let zero_at_optimum =
            self.nonbasic.iter().zip(&objective).filter(|(_, cost)| !cost.is_zero());
        Optimum {
            zero_at_optimum: zero_at_optimum.map(|(&variable, _)| variable).collect(),
            value: self.bound(&objective),
        }
    }

    /// Cuts the polytope down to the optimal face of the objective that was just maximised.
    pub fn restrict_to(&mut self, optimum: &Optimum) {
        for column in (0..self.nonbasic.len()).rev() {
            if optimum.zero_at_optimum.contains(&self.nonbasic[column]) {
                self.nonbasic.remove(column);
                self.rows.iter_mut().for_each(|row| drop(row.remove(column)));
            }
        }
    }

    /// Solves a floating-point copy of the program and pivots straight to its optimal basis. If
    /// that basis is infeasible in exact arithmetic, the tableau is put back as it was.
    fn warm_start(&mut self) {
        let (constraints, objective) = self.rows.split_at(self.basic.len());
        let top = self
            .nonbasic
            .iter()
            .zip(&objective[0])
            .map(|(&v, cost)| width(cost) + self.magnitudes[v])
            .max();
        let row_magnitudes = self
            .basic
            .iter()
            .map(|&v| self.magnitudes[v])
            .chain(top.map(|top| top - width(&self.scale)));
        let rounded = |(row, own): (&Vec<Integer>, isize)| {
            let magnitudes =
                self.nonbasic.iter().map(|&variable| self.magnitudes[variable]).chain([0]);
            row.iter()
                .zip(magnitudes)
                .map(|(entry, size)| scaled_ratio(entry, &self.scale, size - own))
                .collect()
        };
        let rows = constraints.iter().chain(objective).zip(row_magnitudes).map(rounded).collect();
        let mut guess = FloatTableau::new(rows, self.basic.clone(), self.nonbasic.clone());
        guess.optimise();

        let before = self.clone();
        for column in 0..self.nonbasic.len() {
            let can_leave = |&row: &usize| {
                !guess.basic.contains(&self.basic[row]) && !self.rows[row][column].is_zero()
            };
            if guess.basic.contains(&self.nonbasic[column])
                && let Some(row) = (0..self.basic.len()).find(can_leave)
            {
                self.pivot(row, column);
            }
        }
        if self.rows[..self.basic.len()].iter().any(|row| row[self.nonbasic.len()] < Integer::ZERO)
        {
            *self = before;
        }
    }

    /// The column to enter the basis by Bland's rule: the lowest-numbered variable that improves
    /// the objective. `None` at an optimum.
    fn entering(&self) -> Option<usize> {
        let costs = &self.rows[self.basic.len()];
        (0..self.nonbasic.len())
            .filter(|&column| costs[column] < Integer::ZERO)
            .min_by_key(|&column| self.nonbasic[column])
    }

    /// The row to leave the basis, by the ratio test. Ties go to the lowest-numbered variable.
    fn leaving(&self, column: usize) -> usize {
        let cross = |a: usize, b: usize| &self.rows[a][self.nonbasic.len()] * &self.rows[b][column];
        let blocking = (0..self.basic.len()).filter(|&row| self.rows[row][column] > Integer::ZERO);
        let first = blocking
            .min_by(|&a, &b| cross(a, b).cmp(&cross(b, a)).then(self.basic[a].cmp(&self.basic[b])));
        first.expect("the polytope is bounded")
    }

    fn pivot(&mut self, place: usize, column: usize) {
        let mut pivot = std::mem::take(&mut self.rows[place]);
        let mut scale = std::mem::replace(&mut pivot[column], self.scale.clone());
        if scale < Integer::ZERO {
            pivot.iter_mut().chain([&mut scale]).for_each(|entry| *entry = -&*entry);
        }
        let update = |row: &mut Vec<Integer>| {
            checkpoint();
            let Some(factor) = row.get_mut(column).map(std::mem::take) else { return };
            for (entry, pivot_entry) in row.iter_mut().zip(&pivot) {
                *entry = (&*entry * &scale - &factor * pivot_entry) / &self.scale;
            }
        };
        self.rows.par_iter_mut().with_min_len(ENTRIES_PER_TASK / pivot.len() + 1).for_each(update);
        self.rows[place] = pivot;
        self.scale = scale;
        std::mem::swap(&mut self.basic[place], &mut self.nonbasic[column]);
    }
}

fn widest(row: &[Integer]) -> isize {
    row.iter().map(width).max().unwrap_or(0)
}
