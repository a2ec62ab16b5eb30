//! Finds handicaps that make a wanted mix an equilibrium.
//!
//! A sign's handicap is a bonus that is added to its result against every opponent, and so taken
//! from the opponent's. With bonuses `u` for the rows and `v` for the columns, the payoff `A[i][j]`
//! becomes `A[i][j] + u[i] - v[j]`.
//!
//! Two mixes are an equilibrium when, for each player, the signs in use all do equally well against
//! the other's mix, and no unused sign does better. Let `e[i]` be what sign `i` earns against the
//! other's wanted mix, and `m` the mean of `e` over the player's own wanted mix. Then
//!
//! ```text
//! u[i] = m - e[i]            if sign i is wanted
//! u[i] = min(m - e[i], 0)    if it is not
//! ```
//!
//! brings every wanted sign to `m` and leaves no other above it. The opponent's bonuses move all of
//! a player's signs by the same amount, so the two sides do not disturb each other.

use kinkou_algebra::{Rational, sum};

use crate::matrix::earnings;
use crate::{Error, Game, Side};

/// The handicaps, and the game that they make.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Handicaps {
    /// By side and sign: the share that was wanted.
    pub wanted: [Vec<Rational>; 2],
    /// By side and sign: what to add to each of its results. They average zero over the wanted mix.
    pub bonuses: [Vec<Rational>; 2],
    /// The game with the bonuses added.
    pub adjusted: Game,
}

impl Handicaps {
    /// The value of the adjusted game, or `None` if the wanted mixes are not an equilibrium of it.
    pub fn value(&self) -> Option<Rational> {
        let best = |side, against: &[Rational]| {
            earnings(&self.adjusted.seen_by(side), against).into_iter().max()
        };
        let most = best(Side::Row, &self.wanted[1])?;
        let least = -best(Side::Column, &self.wanted[0])?;
        (most == least).then_some(most)
    }
}

/// Finds the handicaps that give the row player a mix in these proportions. The column player's
/// wanted mix is the same in a symmetric game, and otherwise equal shares.
pub fn handicaps(game: &Game, proportions: &[Rational]) -> Result<Handicaps, Error> {
    let signs = game.names(Side::Row).len();
    let total = sum(proportions);
    if proportions.len() != signs
        || total.is_zero()
        || proportions.iter().any(|p| *p < Rational::ZERO)
    {
        return Err(Error::Mix(signs));
    }
    let rows: Vec<_> = proportions.iter().map(|part| part / &total).collect();
    let replies = game.names(Side::Column).len();
    let columns = if game.is_symmetric() {
        rows.clone()
    } else {
        vec![Rational::ONE / Rational::from(replies); replies]
    };
    let bonuses = |side, own: &[Rational], theirs: &[Rational]| -> Vec<_> {
        let earnings = earnings(&game.seen_by(side), theirs);
        let mean = sum(earnings.iter().zip(own).map(|(earned, share)| earned * share));
        // A sign that is not wanted, and already does badly, is left alone.
        let bonus = |(earned, share): (&Rational, &Rational)| match &mean - earned {
            bonus if share.is_zero() => bonus.min(Rational::ZERO),
            bonus => bonus,
        };
        earnings.iter().zip(own).map(bonus).collect()
    };
    let bonuses = [bonuses(Side::Row, &rows, &columns), bonuses(Side::Column, &columns, &rows)];
    let adjusted = game.with_payoffs(|row, column| {
        &game.payoffs()[row][column] + &bonuses[0][row] - &bonuses[1][column]
    });
    Ok(Handicaps { wanted: [rows, columns], bonuses, adjusted })
}
