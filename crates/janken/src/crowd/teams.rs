//! Splitting a crowd into two teams, by throwing two signs until the sides are as equal as can be.
//!
//! A throw by `2m` players splits them evenly with the chance
//!
//! ```text
//! C(2m, m) / 4^m = product for i from 1 to m of (2i - 1) / (2i)
//! ```
//!
//! For `2m - 1` players the chance is twice that, since either side may be the larger. Throws are
//! independent, so their expected number is one over the chance.

use kinkou_algebra::Rational;

use super::Number;
use super::size::check_size;
use crate::Error;

/// The expected number of throws with two signs until the two sides are as equal as can be.
pub fn teams<N: Number>(players: usize) -> Result<N, Error> {
    check_size(players)?;
    let factor = |pair: usize| Rational::from(2 * pair) / Rational::from(2 * pair - 1);
    let throws = (1..=players.div_ceil(2)).map(factor).fold(Rational::ONE, |all, next| all * next);
    Ok(N::from_exact(&(throws / Rational::from(1 + players % 2))))
}
