//! Splitting a crowd into two teams.

use kinkou_algebra::Rational;

use super::Number;
use super::size::check_size;
use crate::Error;

/// The throws with two signs until the two sides are as equal as can be.
pub fn teams<N: Number>(players: usize) -> Result<N, Error> {
    check_size(players)?;
    // The chance of an even split of 2m, which is also that of the nearest split of 2m - 1.
    let factor = |pair: usize| Rational::from(2 * pair) / Rational::from(2 * pair - 1);
    let throws = (1..=players.div_ceil(2)).map(factor).fold(Rational::ONE, |all, next| all * next);
    Ok(N::from_exact(&(throws / Rational::from(1 + players % 2))))
}
