//! Equilibria: exact, with every sign's least and greatest share, or in floating point if large.

mod face;

use face::Face;
use kinkou_algebra::{Rational, common_denominator, integers, sum, width};

use crate::lp::solve_game;
use crate::{Error, Game, Side};

/// A table is solved exactly up to so many signs a side, if the signs of its shorter side times
/// the bits of its entries, over a common denominator, are at most so many.
const EXACT_SIGNS: usize = 200;
const EXACT_BITS: usize = 8000;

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
    /// The row player's.
    pub rows: Shares,
    /// The column player's, which in a symmetric game are the same.
    pub columns: Shares,
    /// By side and sign: how much less than the value it gets against the other side's mix.
    pub shortfalls: [Vec<Rational>; 2],
    /// Whether both mixes were found to be mixes, and to hold the value against every pure reply.
    pub checked: bool,
}

/// One player's set of mixes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shares {
    /// One from the middle of the set.
    pub mix: Vec<Rational>,
    /// By sign: its least share in any of them.
    pub least: Vec<Rational>,
    /// And its greatest.
    pub most: Vec<Rational>,
}

/// One equilibrium, as nearly as floating point finds it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Approximate {
    /// What the row player wins, to within the gap.
    pub value: f64,
    /// By side and sign.
    pub mixes: [Vec<f64>; 2],
    /// By side and sign: how much less than the best reply it gets against the other side's mix.
    pub shortfalls: [Vec<f64>; 2],
    /// What the two players' best replies would gain together.
    pub gap: f64,
}

impl Solution {
    /// A player's mix and what it is sure of, in floating point.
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
    /// Whether there is no other.
    pub fn is_unique(&self) -> bool {
        self.rows.least == self.rows.most && self.columns.least == self.columns.most
    }

    /// Judges the mixes by the table alone.
    fn new(game: &Game, value: Rational, rows: Shares, columns: Shares) -> Self {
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

/// What each row gets against a mix.
pub(crate) fn earnings(rows: &[Vec<Rational>], mix: &[Rational]) -> Vec<Rational> {
    // Shares tend to have one long denominator, which is best found once and divided by last.
    let whole = integers(mix);
    let scale = common_denominator(mix);
    let earned = |row: &Vec<Rational>| {
        let played = row.iter().zip(&whole).filter(|(_, share)| !share.is_zero());
        sum(played.map(|(payoff, share)| payoff * share)) / &scale
    };
    rows.iter().map(earned).collect()
}

impl Game {
    /// Whether it is small enough to be solved in fractions.
    pub fn is_solved_exactly(&self) -> bool {
        let rows = self.names(Side::Row).len();
        let columns = self.names(Side::Column).len();
        let is_short = |line: &Vec<Rational>| {
            integers(line)
                .iter()
                .all(|entry| width(entry) as usize * rows.min(columns) <= EXACT_BITS)
        };
        rows.max(columns) <= EXACT_SIGNS
            && [Side::Row, Side::Column].iter().all(|&side| self.seen_by(side).iter().all(is_short))
    }
}

/// Solves a game exactly, or in floating point if it has over 200 signs or very long numbers.
pub fn solve(game: &Game) -> Solution {
    if !game.is_solved_exactly() {
        return Solution::Approximate(approximate(game));
    }
    let side = |side| {
        let face = Face::new(&game.seen_by(side), None);
        (face.guarantee.clone(), face.shares())
    };
    let ((value, rows), columns) =
        rayon::join(|| side(Side::Row), || (!game.is_symmetric()).then(|| side(Side::Column).1));
    let columns = columns.unwrap_or_else(|| rows.clone());
    Solution::Exact(Box::new(Equilibrium::new(game, value, rows, columns)))
}

/// A player's shares over the mixes that a best reply holds to at most `slack` below the value.
pub fn near_shares(game: &Game, side: Side, slack: &Rational) -> Result<Shares, Error> {
    if *slack < Rational::ZERO {
        return Err(Error::Slack(slack.to_string()));
    } else if !game.is_solved_exactly() {
        return Err(Error::NotExact);
    }
    let payoffs = game.seen_by(side);
    Ok(Face::new(&payoffs, Some(&(Face::new(&payoffs, None).guarantee - slack))).shares())
}

pub(crate) fn floats(payoffs: &[Vec<Rational>]) -> Vec<Vec<f64>> {
    payoffs.iter().map(|row| row.iter().map(|payoff| payoff.to_f64().value()).collect()).collect()
}

fn approximate(game: &Game) -> Approximate {
    let payoffs = floats(game.payoffs());
    let [rows, mut columns] = solve_game(&payoffs);
    if game.is_symmetric() {
        columns.clone_from(&rows);
    }
    let own = payoffs.iter().map(|row| row.iter().zip(&columns).map(|(p, share)| p * share).sum());
    let theirs = (0..columns.len())
        .map(|j| payoffs.iter().zip(&rows).map(|(row, share)| -row[j] * share).sum());
    let earnings: [Vec<f64>; 2] = [own.collect(), theirs.collect()];
    let best = earnings.each_ref().map(|all| all.iter().copied().fold(f64::MIN, f64::max));
    let shortfalls =
        [0, 1].map(|side| earnings[side].iter().map(|earned| best[side] - earned).collect());
    let value = (best[0] - best[1]) / 2.0;
    let gap = (best[0] + best[1]).max(0.0);
    Approximate { value, mixes: [rows, columns], shortfalls, gap }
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
