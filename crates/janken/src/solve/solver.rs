//! Chooses between the exact and the floating-point method, and runs it for both players.

use kinkou_algebra::{Rational, integers, width};

use super::face::Face;
use super::{Approximate, Equilibrium, Shares, Solution};
use crate::lp::solve_game;
use crate::matrix::floats;
use crate::{Error, Game, Side};

/// A game is solved exactly only if neither player has more signs than this. Like the next limit it
/// is a tuned value, which trades exact answers against the time that they take.
const MAX_EXACT_SIGNS: usize = 200;
/// The limit on the shorter side's number of signs times the bits of an entry, once its row is over
/// a common denominator. That product is roughly the length of the integers in the tableau.
const MAX_EXACT_BITS: usize = 8000;

impl Game {
    /// Whether the game is small enough to be solved in fractions.
    pub fn is_solved_exactly(&self) -> bool {
        let rows = self.names(Side::Row).len();
        let columns = self.names(Side::Column).len();
        let is_short = |line: &Vec<Rational>| {
            integers(line)
                .iter()
                .all(|entry| width(entry) as usize * rows.min(columns) <= MAX_EXACT_BITS)
        };
        rows.max(columns) <= MAX_EXACT_SIGNS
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

/// A player's shares over all the mixes that guarantee at least the game's value less `slack`.
pub fn near_shares(game: &Game, side: Side, slack: &Rational) -> Result<Shares, Error> {
    if *slack < Rational::ZERO {
        return Err(Error::Slack(slack.to_string()));
    } else if !game.is_solved_exactly() {
        return Err(Error::NotExact);
    }
    let payoffs = game.seen_by(side);
    Ok(Face::new(&payoffs, Some(&(Face::new(&payoffs, None).guarantee - slack))).shares())
}

/// Solves a game in floating point. Each player's best reply to the other's mix bounds the value
/// from one side, so the value is taken midway and the gap is the distance between the bounds.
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
