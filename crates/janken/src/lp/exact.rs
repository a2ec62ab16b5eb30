//! The simplex method in integers (Edmonds, 1967), which floating point only guides.

use kinkou_algebra::{Integer, Rational, integers, scaled_ratio, width};
use rayon::prelude::*;

use super::rough::Rough;

/// A bounded polytope at one of its vertices.
///
/// Its variables are those that it was given, then a slack for each constraint. Each row says
/// `scale * basic = bound - entries * free`, with the bound last.
#[derive(Clone)]
pub(crate) struct Tableau {
    rows: Vec<Vec<Integer>>,
    scale: Integer,
    basic: Vec<usize>,
    free: Vec<usize>,
    /// By variable: about how many bits its values have, so that floating point sees them near 1.
    sizes: Vec<isize>,
}

/// The value of an objective at its greatest.
pub(crate) struct Optimum {
    pub value: Rational,
    /// The variables that are zero wherever that is reached.
    costly: Vec<usize>,
}

impl Tableau {
    /// The points with no negative variable at which each constraint's coefficients give at most
    /// its last entry, which is not negative.
    pub fn new(variables: usize, constraints: impl Iterator<Item = Vec<Rational>>) -> Self {
        let rows: Vec<_> = constraints.map(|row| integers(&row)).collect();
        let sizes =
            std::iter::repeat_n(0, variables).chain(rows.iter().map(|row| widest(row))).collect();
        let basic = (variables..variables + rows.len()).collect();
        let free = (0..variables).collect();
        Self { rows, scale: Integer::ONE, basic, free, sizes }
    }

    /// Whether it has been seen to be a single point.
    pub fn is_point(&self) -> bool {
        self.free.is_empty()
    }

    /// The values of the first so many variables, at the present vertex.
    pub fn vertex(&self, variables: usize) -> Vec<Rational> {
        let mut values = vec![Rational::ZERO; variables];
        for (&variable, row) in self.basic.iter().zip(&self.rows).filter(|(v, _)| **v < variables) {
            values[variable] = self.bound(row);
        }
        values
    }

    fn bound(&self, row: &[Integer]) -> Rational {
        Rational::from_parts_signed(row[self.free.len()].clone(), self.scale.clone())
    }

    /// Moves to a vertex at which the sum of these multiples of variables is greatest.
    pub fn maximise(&mut self, terms: &[(usize, Integer)]) -> Optimum {
        let mut objective = vec![Integer::ZERO; self.free.len() + 1];
        for (variable, weight) in terms {
            if let Some(row) = self.basic.iter().position(|basic| basic == variable) {
                objective
                    .iter_mut()
                    .zip(&self.rows[row])
                    .for_each(|(sum, entry)| *sum += entry * weight);
            } else if let Some(column) = self.free.iter().position(|free| free == variable) {
                objective[column] -= &self.scale * weight;
            }
        }
        self.rows.push(objective);
        if self.entering().is_some() {
            self.follow_guess();
        }
        // Bland's rule, which cannot cycle. After a good guess there is nothing left to do.
        while let Some(column) = self.entering() {
            self.pivot(self.leaving(column), column);
        }
        let objective = self.rows.pop().expect("it was pushed");
        let costly = self.free.iter().zip(&objective).filter(|(_, cost)| !cost.is_zero());
        Optimum {
            costly: costly.map(|(&variable, _)| variable).collect(),
            value: self.bound(&objective),
        }
    }

    /// Keeps only the points that are as good as the optimum that was just found.
    pub fn restrict_to(&mut self, optimum: &Optimum) {
        for column in (0..self.free.len()).rev() {
            if optimum.costly.contains(&self.free[column]) {
                self.free.remove(column);
                self.rows.iter_mut().for_each(|row| drop(row.remove(column)));
            }
        }
    }

    /// Goes straight to the basis that floating point finds, unless that turns out to be outside.
    fn follow_guess(&mut self) {
        let (constraints, objective) = self.rows.split_at(self.basic.len());
        let top =
            self.free.iter().zip(&objective[0]).map(|(&v, cost)| width(cost) + self.sizes[v]).max();
        let own_sizes = self
            .basic
            .iter()
            .map(|&v| self.sizes[v])
            .chain(top.map(|top| top - width(&self.scale)));
        let rough = |(row, own): (&Vec<Integer>, isize)| {
            let sizes = self.free.iter().map(|&variable| self.sizes[variable]).chain([0]);
            row.iter()
                .zip(sizes)
                .map(|(entry, size)| scaled_ratio(entry, &self.scale, size - own))
                .collect()
        };
        let rows = constraints.iter().chain(objective).zip(own_sizes).map(rough).collect();
        let mut guess = Rough::new(rows, self.basic.clone(), self.free.clone());
        guess.optimise();

        let before = self.clone();
        for column in 0..self.free.len() {
            let can_leave = |&row: &usize| {
                !guess.basic.contains(&self.basic[row]) && !self.rows[row][column].is_zero()
            };
            if guess.basic.contains(&self.free[column])
                && let Some(row) = (0..self.basic.len()).find(can_leave)
            {
                self.pivot(row, column);
            }
        }
        if self.rows[..self.basic.len()].iter().any(|row| row[self.free.len()] < Integer::ZERO) {
            *self = before;
        }
    }

    fn entering(&self) -> Option<usize> {
        let costs = &self.rows[self.basic.len()];
        (0..self.free.len())
            .filter(|&column| costs[column] < Integer::ZERO)
            .min_by_key(|&column| self.free[column])
    }

    fn leaving(&self, column: usize) -> usize {
        let cross = |a: usize, b: usize| &self.rows[a][self.free.len()] * &self.rows[b][column];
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
            let Some(factor) = row.get_mut(column).map(std::mem::take) else { return };
            for (entry, theirs) in row.iter_mut().zip(&pivot) {
                *entry = (&*entry * &scale - &factor * theirs) / &self.scale;
            }
        };
        self.rows.par_iter_mut().with_min_len(2000 / pivot.len() + 1).for_each(update);
        self.rows[place] = pivot;
        self.scale = scale;
        std::mem::swap(&mut self.basic[place], &mut self.free[column]);
    }
}

fn widest(row: &[Integer]) -> isize {
    row.iter().map(width).max().unwrap_or(0)
}
