//! Handicaps that make a wanted mix an equilibrium.
//!
//! A sign's handicap is added to its result against every opponent, and so taken from theirs. A mix
//! is an equilibrium when the signs in it all do equally well against it and no other does better,
//! so each needs just what it falls short of the mean by.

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
    /// The table with them added.
    pub adjusted: Game,
}

impl Handicaps {
    /// What the wanted mixes hold each other to in the adjusted table, if they are an equilibrium of it.
    pub fn value(&self) -> Option<Rational> {
        let best = |side, against: &[Rational]| {
            earnings(&self.adjusted.seen_by(side), against).into_iter().max()
        };
        let most = best(Side::Row, &self.wanted[1])?;
        let least = -best(Side::Column, &self.wanted[0])?;
        (most == least).then_some(most)
    }
}

/// For the row player's mix in these proportions. The column player's is the same in a symmetric
/// game, and otherwise equal shares.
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
