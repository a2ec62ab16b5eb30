//! Firms' weights in machine integers, with a parent's work shared among its children.
//!
//! In the standard market the weights `w` settle everything: the price is `1 / (1 + sum of 1/w)`,
//! and a firm makes `price / w`. A firm's marginal profit is a row of coefficients, with `2w` for
//! its own quantity and `w` for that of any firm that is added later. So a new leader's row is the
//! row of ones with its followers' columns eliminated by their rows, and no older row changes.

use kinkou_algebra::Rational;
use kinkou_graphs::{Digraph, Vertices, members};

use super::listing::LIMIT;
use crate::Error;

type Row = [i64; LIMIT];

/// A positive fraction in lowest terms. The order is only for sorting, and is not by size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Weight {
    pub above: i64,
    pub below: i64,
}

impl Weight {
    pub fn exact(self) -> Rational {
        Rational::from_parts_signed(self.above.into(), self.below.into())
    }

    pub fn inverse(self) -> f64 {
        self.below as f64 / self.above as f64
    }

    pub fn exceeds(self, other: Self) -> bool {
        i128::from(self.above) * i128::from(other.below)
            > i128::from(other.above) * i128::from(self.below)
    }
}

/// A regular structure whose firms all follow only firms with higher numbers.
pub(super) struct Parent {
    rows: [Row; LIMIT],
    weights: [Weight; LIMIT],
    firms: usize,
}

impl Parent {
    /// `None` if it is irregular, as all of its children then are.
    pub fn new(graph: &Digraph) -> Result<Option<Self>, Error> {
        let mut parent = Self { rows: Default::default(), weights: Default::default(), firms: 0 };
        for firm in 0..graph.size() {
            let followers = graph.targets(firm);
            let others = ((2 << firm) - 1) & !followers;
            let Some((values, scale)) = parent.eliminate(followers, others)? else {
                return Ok(None);
            };
            let own = values[others.count_ones() as usize - 1];
            let Some(weight) = weight(own, scale) else { return Ok(None) };
            let mut row = [own; LIMIT];
            members(followers).for_each(|follower| row[follower] = 0);
            members(others).zip(values).for_each(|(other, value)| row[other] = value);
            row[firm] = own.checked_mul(2).ok_or(Error::Overflow)?;
            let factor = row.iter().fold(own, |factor, &entry| gcd(factor, entry));
            (parent.rows[firm], parent.weights[firm]) = (row.map(|entry| entry / factor), weight);
            parent.firms += 1;
        }
        Ok(Some(parent))
    }

    pub fn weights(&self) -> &[Weight] {
        &self.weights[..self.firms]
    }

    /// The weight of a new firm that these firms see. `None` if that is irregular.
    #[inline]
    pub fn leader(&self, followers: Vertices) -> Result<Option<Weight>, Error> {
        let found = self.eliminate(followers, 1 << self.firms)?;
        Ok(found.and_then(|(values, scale)| weight(values[0], scale)))
    }

    /// Eliminates the followers' columns from a row of ones, by Bareiss's method. Gives what is left
    /// in the `others`' columns, times a scale, and that scale. `None` if there is no unique reply.
    #[inline]
    fn eliminate(
        &self,
        followers: Vertices,
        others: Vertices,
    ) -> Result<Option<(Row, i64)>, Error> {
        let (size, mut columns, mut width) = (followers.count_ones() as usize, [0; LIMIT], 0);
        for column in members(followers).chain(members(others)) {
            columns[width] = column;
            width += 1;
        }
        let mut rows = [[1; LIMIT]; LIMIT];
        for (row, &follower) in rows.iter_mut().zip(&columns[..size]) {
            *row = columns.map(|column| self.rows[follower][column]);
        }
        let mut scale = 1;
        for step in 0..size {
            let Some(found) = (step..size).find(|&row| rows[row][step] != 0) else {
                return Ok(None);
            };
            rows.swap(step, found);
            let (pivot, below) =
                rows[step..=size].split_first_mut().expect("it has the row of ones");
            for row in below {
                for column in step + 1..width {
                    row[column] =
                        cross([row[column], pivot[step], row[step], pivot[column]], scale)?;
                }
            }
            scale = pivot[step];
        }
        rows[size].copy_within(size..width, 0);
        Ok(Some((rows[size], scale)))
    }
}

/// `(a*b - c*d) / divisor`, which is known to be whole.
#[inline]
fn cross([a, b, c, d]: [i64; 4], divisor: i64) -> Result<i64, Error> {
    let wide = i128::from(a) * i128::from(b) - i128::from(c) * i128::from(d);
    // Leaving out the most negative number lets every result change its sign.
    let narrow = |wide: i128| i64::try_from(wide).ok().filter(|&narrow| narrow != i64::MIN);
    match narrow(wide) {
        Some(narrow) => Ok(narrow / divisor),
        None => narrow(wide / i128::from(divisor)).ok_or(Error::Overflow),
    }
}

/// `None` unless the fraction is positive.
#[inline]
fn weight(above: i64, below: i64) -> Option<Weight> {
    let factor = gcd(above, below) * below.signum();
    Some(Weight { above: above / factor, below: below / factor }).filter(|weight| weight.above > 0)
}

#[inline]
pub(super) fn gcd(a: i64, b: i64) -> i64 {
    if b == 0 { a.abs() } else { gcd(b, a % b) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn overflow_is_an_error_and_a_wide_product_is_not() {
        let big = 1 << 62;
        assert_eq!(cross([big, 12, big, 4], 16), Ok(big / 2));
        assert_eq!(cross([big, 12, big, 4], 4), Err(Error::Overflow));
        assert_eq!(cross([big, 0, big, 2], 1), Err(Error::Overflow));
    }
}
