//! The results of solving a game, and the check that an exact one is an equilibrium.

use kinkou_algebra::{Rational, sum};

use crate::matrix::earnings;
use crate::{Game, Side};

/// A game's equilibrium.
#[derive(Clone, Debug, PartialEq)]
pub enum Solution {
    /// In fractions.
    Exact(Box<Equilibrium>),
    /// In floating point, because the table is large.
    Approximate(Approximate),
}

/// All of a game's equilibria, and one that uses every sign that any does.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Equilibrium {
    /// What the row player wins.
    pub value: Rational,
    /// The row player's optimal mixes.
    pub rows: Shares,
    /// The column player's optimal mixes, which in a symmetric game are the same.
    pub columns: Shares,
    /// For each side and sign, how much less than the value it gets against the other side's mix.
    pub shortfalls: [Vec<Rational>; 2],
    /// Whether the answer passed its check: each mix has no negative share and sums to 1, and no
    /// pure reply to it gets more than the value.
    pub checked: bool,
}

/// One player's set of mixes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shares {
    /// One representative mix, which uses every sign that any mix in the set does.
    pub mix: Vec<Rational>,
    /// Each sign's least share in any mix of the set.
    pub least: Vec<Rational>,
    /// Each sign's greatest share in any mix of the set.
    pub most: Vec<Rational>,
}

/// One equilibrium, as nearly as floating point finds it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Approximate {
    /// What the row player wins, to within the gap.
    pub value: f64,
    /// The row player's mix, then the column player's.
    pub mixes: [Vec<f64>; 2],
    /// By side and sign: how much less than the best reply it gets against the other side's mix.
    pub shortfalls: [Vec<f64>; 2],
    /// What the two players' best replies would gain together.
    pub gap: f64,
}

impl Solution {
    /// A player's equilibrium mix and the value of the game to that player, in floating point.
    pub(crate) fn for_side(&self, side: Side) -> (Vec<f64>, f64) {
        let (mix, value) = match self {
            Self::Exact(found) => {
                let mix = &[&found.rows, &found.columns][side as usize].mix;
                (
                    mix.iter().map(|share| share.to_f64().value()).collect(),
                    found.value.to_f64().value(),
                )
            }
            Self::Approximate(found) => (found.mixes[side as usize].clone(), found.value),
        };
        (mix, if side == Side::Row { value } else { -value })
    }
}

impl Equilibrium {
    /// Whether the game has exactly one equilibrium.
    pub fn is_unique(&self) -> bool {
        self.rows.least == self.rows.most && self.columns.least == self.columns.most
    }

    /// Checks the mixes against the payoffs alone, without using how they were found.
    pub(super) fn new(game: &Game, value: Rational, rows: Shares, columns: Shares) -> Self {
        let shortfalls = |side, worth: Rational, against: &Shares| -> Vec<_> {
            earnings(&game.seen_by(side), &against.mix)
                .iter()
                .map(|earned| &worth - earned)
                .collect()
        };
        let shortfalls = [
            shortfalls(Side::Row, value.clone(), &columns),
            shortfalls(Side::Column, -&value, &rows),
        ];
        let mut all = shortfalls.iter().flatten().chain(&rows.mix).chain(&columns.mix);
        let checked = all.all(|x| *x >= Rational::ZERO)
            && sum(&rows.mix).is_one()
            && sum(&columns.mix).is_one();
        Self { value, rows, columns, shortfalls, checked }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wrong_mix_fails_the_check() {
        let game = crate::Reader::default().built_in("classic").unwrap().unwrap();
        let is_checked = |mix: [u8; 3], total: u8| {
            let mix = mix.map(|part| Rational::from(part) / Rational::from(total)).to_vec();
            let shares = Shares { least: mix.clone(), most: mix.clone(), mix };
            Equilibrium::new(&game, Rational::ZERO, shares.clone(), shares).checked
        };
        assert!(is_checked([1, 1, 1], 3) && !is_checked([2, 1, 1], 4) && !is_checked([1, 1, 1], 4));
    }
}
