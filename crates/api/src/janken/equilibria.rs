//! The equilibria of a game in which each player has payoffs of their own.

use kinkou_algebra::Rational;
use kinkou_janken::{Bimatrix, Equilibria, NashEquilibrium, Side};
use schemars::JsonSchema;
use serde::Serialize;

use crate::Fraction;
use crate::fraction::fractions;

/// Two mixes, each a best reply to the other.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
#[schemars(rename = "JankenEquilibrium")]
pub struct Equilibrium {
    /// The row player's mix, by sign.
    pub row: Vec<Fraction>,
    /// The column player's.
    pub column: Vec<Fraction>,
    /// What the row player gets, and what the column player gets.
    pub payoffs: [Fraction; 2],
    /// Whether no sign of either player was found to get more.
    pub checked: bool,
    /// In a symmetric game: whether both play the same mix.
    pub symmetric: Option<bool>,
    /// Counted from 0. Equilibria that are joined by a line of others have the same.
    pub component: usize,
}

impl Equilibrium {
    pub(super) fn all(game: &Bimatrix, all: &Equilibria) -> Vec<Self> {
        let is_symmetric = game.is_symmetric();
        let one =
            |NashEquilibrium { mixes, payoffs, checked, component, .. }: &NashEquilibrium| Self {
                row: fractions(&mixes[0]),
                column: fractions(&mixes[1]),
                payoffs: payoffs.each_ref().map(Fraction::from),
                checked: *checked,
                symmetric: is_symmetric.then(|| mixes[0] == mixes[1]),
                component: *component,
            };
        all.found.iter().map(one).collect()
    }
}

/// The one that a result's signs show: a symmetric one if there is any, and then the first with the most signs.
pub(super) fn shown<'a>(game: &Bimatrix, all: &'a Equilibria) -> &'a NashEquilibrium {
    let is_symmetric = game.is_symmetric();
    let rank = |found: &&NashEquilibrium| {
        (is_symmetric && found.mixes[0] == found.mixes[1], found.signs_in_use())
    };
    all.found.iter().rev().max_by_key(rank).expect("every game has an equilibrium")
}

/// A sign's least and greatest share in any equilibrium, if all are known.
pub(super) fn range(all: &Equilibria, side: Side, sign: usize) -> Option<(&Rational, &Rational)> {
    let shares = all.found.iter().map(move |found| &found.mixes[side as usize][sign]);
    shares.clone().min().zip(shares.max()).filter(|_| all.is_complete)
}
