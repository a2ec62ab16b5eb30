//! A shortcut to the firms' weights, in whole numbers and without division.
//!
//! A firm's weight `w` is how far the total quantity moves when its own moves by one. Its
//! *leverage* is `L = 1/w`. Weights depend only on the structure, so take the price `P = 1 - Q` and
//! no costs. Then each firm `k` has a row of integers `t[k]` with which its first-order condition
//! reads
//!
//! ```text
//! P = t[k] * x
//! ```
//!
//! where `x` is the vector of quantities. The row has 1 for the firm itself, -1 for each follower,
//! and 0 for any firm that is not downstream of it. A firm without followers has `P = x[k]` and
//! `L = 1`.
//!
//! For a leader `i`, choose a multiple `s[k]` of each follower's row so that
//! `r = -sum of s[k] * t[k]` has -1 for every follower. Taken leaders first, the followers' rows
//! are triangular with ones on the diagonal, so each `s[k]` comes by substitution and is a whole
//! number. Adding those multiples of the followers' conditions to `P = 1 - Q` gives
//!
//! ```text
//! (1 + sum of s[k]) * P = 1 - sum over j of (1 + r[j]) * x[j]
//! ```
//!
//! The followers' quantities have dropped out of the right side, and `x[i]` has the coefficient 1.
//! So the leader's leverage is `L = 1 + sum of s[k]`. Its own condition is `x[i] = L * P`, which is
//! the same as `P = x[i] + r * x`, so its row is `r` with a 1 for itself.
//!
//! If `L` is zero the followers have no unique joint reply, and if it is negative the leader's
//! profit is convex. If every leverage is positive, the equilibrium of this market is
//!
//! ```text
//! P = 1 / (1 + sum of all L)        quantity = L * P        profit = L * P^2
//! ```

use crate::limits::MAX_FIRMS;
use crate::{Flaw, Irregularity, Structure};

/// A machine integer whose arithmetic is checked for overflow.
pub(crate) trait CheckedInteger: Copy + Default + Ord + From<i8> {
    /// `self + a * b`, unless that overflows.
    fn plus_product(self, a: Self, b: Self) -> Option<Self>;
}

impl CheckedInteger for i32 {
    #[inline]
    fn plus_product(self, a: Self, b: Self) -> Option<Self> {
        Self::try_from(i64::from(self) + i64::from(a) * i64::from(b)).ok()
    }
}

impl CheckedInteger for i128 {
    fn plus_product(self, a: Self, b: Self) -> Option<Self> {
        self.checked_add(a.checked_mul(b)?)
    }
}

/// A number did not fit its machine integer.
#[derive(Debug, PartialEq)]
pub(crate) struct Overflow;

/// The rows and leverages of up to `N` firms, which are added followers first.
pub(crate) struct Leverages<T, const N: usize> {
    rows: [[T; N]; N],
    pub values: [T; N],
}

impl<T: CheckedInteger, const N: usize> Leverages<T, N> {
    pub fn new() -> Self {
        Self { rows: [[T::default(); N]; N], values: [T::default(); N] }
    }

    /// Finds the leverage `L` and the row `r` of a firm with these followers. They must have been
    /// added already, and must be given leaders first.
    #[inline]
    pub fn of(&self, followers: impl Iterator<Item = usize>) -> Result<(T, [T; N]), Overflow> {
        let one = T::from(1);
        let minus_one = T::from(-1);
        let mut leverage = one;
        let mut row = [T::default(); N];
        for follower in followers {
            let minus_share = minus_one.plus_product(minus_one, row[follower]).ok_or(Overflow)?;
            leverage = leverage.plus_product(minus_one, minus_share).ok_or(Overflow)?;
            for (entry, &theirs) in row.iter_mut().zip(&self.rows[follower]) {
                *entry = entry.plus_product(minus_share, theirs).ok_or(Overflow)?;
            }
        }
        Ok((leverage, row))
    }

    /// Records the leverage and row of a firm with these followers. Returns whether the leverage is
    /// positive, which means that the firm has a single best quantity.
    #[inline]
    pub fn add(
        &mut self,
        firm: usize,
        followers: impl Iterator<Item = usize>,
    ) -> Result<bool, Overflow> {
        (self.values[firm], self.rows[firm]) = self.of(followers)?;
        self.rows[firm][firm] = T::from(1);
        Ok(self.values[firm] > T::default())
    }
}

/// Each firm's leverage, or the first firm that has no best quantity.
pub(crate) fn leverages(
    structure: &Structure,
) -> Result<Result<Vec<i128>, Irregularity>, Overflow> {
    let mut found = Leverages::<i128, MAX_FIRMS>::new();
    let order = structure.followers_first();
    for &firm in &order {
        let followers = order.iter().rev().copied().filter(|&k| structure.has_link(firm, k));
        if !found.add(firm, followers)? {
            let flaw = if found.values[firm] == 0 { Flaw::NoUniqueReply } else { Flaw::Convex };
            return Ok(Err(Irregularity { firm, flaw }));
        }
    }
    Ok(Ok(found.values[..structure.firms()].to_vec()))
}

#[cfg(test)]
mod tests {
    use kinkou_algebra::Rational;
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::Market;
    use crate::solve::{Payoffs, Slopes, Stop};

    #[test]
    fn the_shortcut_agrees_with_the_strategies() {
        let mut random = rand_xoshiro::Xoshiro256PlusPlus::seed_from_u64(1);
        let mut irregular = 0;
        for firms in (1..=20).cycle().take(600) {
            let pairs = (0..firms).flat_map(|b| (0..b).map(move |a| (a, b)));
            let density = random.random();
            let structure =
                Structure::new(firms, pairs.filter(|_| random.random_bool(density))).unwrap();
            let weight = |leverage: &i128| Rational::ONE / Rational::from(*leverage);
            let quick =
                leverages(&structure).unwrap().map(|all| Vec::from_iter(all.iter().map(weight)));
            assert_eq!(
                quick,
                Stop::separate(Slopes::of(&structure, &Payoffs::of(&Market::standard(firms))))
                    .unwrap()
                    .map(|slopes| slopes.weights)
            );
            irregular += usize::from(quick.is_err());
        }
        assert!((50..550).contains(&irregular), "{irregular}");
    }

    #[test]
    fn overflow_is_noticed() {
        // In the complete order each firm has twice the leverage of the next.
        let mut found = Leverages::<i32, 40>::new();
        let fits = (0..40).take_while(|&firm| found.add(firm, (0..firm).rev()) == Ok(true)).count();
        assert_eq!((fits, found.add(31, (0..31).rev())), (31, Err(Overflow)));
    }
}
