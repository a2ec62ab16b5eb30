//! One player's best-reply polytope, as a tableau of integers that stands at one of its vertices.
//!
//! With the opponent's payoffs `B` made positive, the polytope is
//!
//! ```text
//! x >= 0,    sum over i of B[j][i] * x[i] <= 1 for each of the opponent's signs j
//! ```
//!
//! Any point but the origin, scaled to a sum of 1, is a mix. Each weight and each slack is a variable that is
//! named by its label, and a point has the labels whose variables are zero.
//!
//! Pivots are fraction-free: every entry is over the same `determinant`. Ties in the ratio test are broken
//! lexicographically, which is the same as moving the facets a little so that no vertex is degenerate.

use std::cmp::Ordering;
use std::ops::Range;

use kinkou_algebra::{Integer, Rational, checkpoint, integers};

/// A mix before it is scaled: the signs in use, each with its weight.
pub(super) type Weights = Vec<(usize, Integer)>;

/// A row says `determinant * basic + entries * nonbasic = bound`.
#[derive(Clone)]
pub(super) struct Polytope {
    /// Each row's entries and then its bound. The last row has the costs of the objective, which is to get
    /// back to the origin.
    cells: Vec<Integer>,
    determinant: Integer,
    /// The labels, by row and by column.
    pub basic: Vec<usize>,
    pub nonbasic: Vec<usize>,
    own: Range<usize>,
    slacks: Range<usize>,
}

impl Polytope {
    /// The row player's and the column player's, each at its origin. The rows' labels come first. `payoffs`
    /// has each player's by their own sign.
    pub fn both(payoffs: [&[Vec<Rational>]; 2]) -> [Self; 2] {
        let rows = 0..payoffs[0].len();
        let columns = rows.end..rows.end + payoffs[1].len();
        [Self::new(payoffs[1], rows.clone(), columns.clone()), Self::new(payoffs[0], columns, rows)]
    }

    fn new(opponents: &[Vec<Rational>], own: Range<usize>, slacks: Range<usize>) -> Self {
        let whole = integers(&opponents.concat());
        let lift = Integer::ONE - whole.iter().min().expect("a game has signs");
        let row = |row: &[Integer]| {
            row.iter().map(|payoff| payoff + &lift).chain([Integer::ONE]).collect::<Vec<_>>()
        };
        let costs = own.clone().map(|_| Integer::ONE).chain([Integer::ZERO]);
        Self {
            cells: whole.chunks(own.len()).flat_map(row).chain(costs).collect(),
            determinant: Integer::ONE,
            basic: slacks.clone().collect(),
            nonbasic: own.clone().collect(),
            own,
            slacks,
        }
    }

    fn at(&self, row: usize, column: usize) -> &Integer {
        &self.cells[row * (self.nonbasic.len() + 1) + column]
    }

    fn bound(&self, row: usize) -> &Integer {
        self.at(row, self.nonbasic.len())
    }

    /// The labels of this vertex.
    pub fn labels(&self) -> impl Iterator<Item = usize> {
        let zeros = (0..self.basic.len()).filter(|&row| self.bound(row).is_zero());
        zeros.map(|row| self.basic[row]).chain(self.nonbasic.iter().copied())
    }

    /// This vertex. It is empty at the origin.
    pub fn weights(&self) -> Weights {
        let used = (0..self.basic.len())
            .filter(|&row| self.own.contains(&self.basic[row]) && !self.bound(row).is_zero());
        used.map(|row| (self.basic[row] - self.own.start, self.bound(row).clone())).collect()
    }

    /// Whether a column's variable leads away from the origin.
    pub fn leads_away(&self, column: usize) -> bool {
        *self.at(self.basic.len(), column) > Integer::ZERO
    }

    /// Whether the variable of the `other` column would lead towards the origin after a pivot.
    pub fn would_lead_back(&self, (row, column): (usize, usize), other: usize) -> bool {
        let costs = self.basic.len();
        compare_products(
            [self.at(costs, other), self.at(row, column)],
            [self.at(costs, column), self.at(row, other)],
        )
        .is_lt()
    }

    /// The row whose variable reaches zero first as that of a column grows.
    pub fn leaving(&self, column: usize) -> usize {
        let blocking = (0..self.basic.len()).filter(|&row| *self.at(row, column) > Integer::ZERO);
        blocking
            .min_by(|&a, &b| self.compare_ratios(a, b, column))
            .expect("the polytope is bounded")
    }

    fn compare_ratios(&self, a: usize, b: usize, column: usize) -> Ordering {
        let by_column = |by: usize| {
            compare_products(
                [self.at(a, by), self.at(b, column)],
                [self.at(b, by), self.at(a, column)],
            )
        };
        // A basic slack has a 1 in its own row, and 0 in the others.
        let by_slack = |slack: usize| match self.nonbasic.iter().position(|&label| label == slack) {
            Some(by) => by_column(by),
            None => (self.basic[a] == slack).cmp(&(self.basic[b] == slack)),
        };
        by_column(self.nonbasic.len()).then_with(|| {
            self.slacks.clone().map(by_slack).find(|order| order.is_ne()).unwrap_or(Ordering::Equal)
        })
    }

    /// The next vertex, where the column's variable has taken the place of the row's.
    pub fn pivoted(&self, (row, column): (usize, usize)) -> Self {
        checkpoint();
        let pivot = self.at(row, column);
        let entry = |i: usize, j: usize| match (i == row, j == column) {
            (true, true) => self.determinant.clone(),
            (true, false) => self.at(i, j).clone(),
            (false, true) => -self.at(i, j),
            (false, false) => eliminated(
                [self.at(i, j), pivot],
                [self.at(i, column), self.at(row, j)],
                &self.determinant,
            ),
        };
        let mut cells = Vec::with_capacity(self.cells.len());
        (0..=self.basic.len())
            .for_each(|i| cells.extend((0..=self.nonbasic.len()).map(|j| entry(i, j))));
        let (mut basic, mut nonbasic) = (self.basic.clone(), self.nonbasic.clone());
        std::mem::swap(&mut basic[row], &mut nonbasic[column]);
        Self {
            cells,
            determinant: pivot.clone(),
            basic,
            nonbasic,
            own: self.own.clone(),
            slacks: self.slacks.clone(),
        }
    }
}

/// The product in machine arithmetic, which is several times as fast, if both factors are small enough.
fn small_product([a, b]: [&Integer; 2]) -> Option<i128> {
    Some(i128::from(i64::try_from(a).ok()?) * i128::from(i64::try_from(b).ok()?))
}

fn compare_products(left: [&Integer; 2], right: [&Integer; 2]) -> Ordering {
    match small_product(left).zip(small_product(right)) {
        Some((left, right)) => left.cmp(&right),
        None => (left[0] * left[1]).cmp(&(right[0] * right[1])),
    }
}

/// The difference of two products, over a divisor that leaves no remainder.
fn eliminated(left: [&Integer; 2], right: [&Integer; 2], divisor: &Integer) -> Integer {
    let small = || {
        Some(
            (small_product(left)? - small_product(right)?)
                / i128::from(i64::try_from(divisor).ok()?),
        )
    };
    small().map_or_else(|| (left[0] * left[1] - right[0] * right[1]) / divisor, Integer::from)
}
