//! Classifies a game without ties, using sets of bits and machine integers.
//!
//! The census has too many games to solve each as a linear program, so each trait has a direct
//! test:
//!
//! - A sign is useless if some sign that beats it also beats every sign that it beats.
//! - A game fits on a clock exactly if, for every sign, neither the signs that it beats nor those
//!   that it loses to contain a cycle (Brouwer, 1980).
//! - A game without ties has a unique equilibrium, which uses an odd number of signs. It uses them
//!   all exactly if `A*x = 0` has a solution with every `x[i] > 0`, where `A` is the matrix of
//!   payoffs. That is because the game's value is zero, and every sign in use must earn the value.

use kinkou_graphs::{Digraph, MAX_VERTICES, Vertices, members};

/// What kind of game it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Traits {
    /// No sign is useless.
    pub efficient: bool,
    /// The equilibrium uses every sign.
    pub fully_mixed: bool,
    /// It fits on a clock without warps.
    pub circular: bool,
    /// The sum over signs of the square of wins less losses.
    pub amusement: u64,
}

impl Traits {
    /// Every sign wins as often as it loses.
    pub fn is_fair(&self) -> bool {
        self.amusement == 0
    }

    #[inline]
    pub(super) fn of(game: &Digraph) -> Self {
        let signs = 0..game.size();
        let is_useless = |sign| {
            members(game.targets(sign))
                .fold(game.sources(sign), |all, beaten| all & game.sources(beaten))
                != 0
        };
        let efficient = !signs.clone().any(is_useless);
        let fits = |sign| {
            is_transitive(game, game.targets(sign)) && is_transitive(game, game.sources(sign))
        };
        let lead = |sign| (2 * game.targets(sign).count_ones() + 1).abs_diff(game.size() as u32);
        Self {
            efficient,
            // The two cheap conditions are necessary, and spare most games the elimination.
            fully_mixed: efficient && game.size() % 2 == 1 && is_fully_mixed(game),
            circular: signs.clone().rev().all(fits),
            amusement: signs.map(|sign| u64::from(lead(sign).pow(2))).sum(),
        }
    }
}

/// Whether there is no cycle among these signs. That is so exactly if they all have different
/// numbers of wins among themselves.
#[inline]
fn is_transitive(game: &Digraph, signs: Vertices) -> bool {
    let wins = members(signs).map(|sign| 1u16 << (game.targets(sign) & signs).count_ones());
    wins.fold(0, |all, own| all | own).count_ones() == signs.count_ones()
}

/// Solves `A*x = 0` with the last sign's share fixed at 1, by Bareiss's fraction-free elimination,
/// and says whether every share is positive. The entries are minors of a small matrix of 0, 1 and
/// -1, so they cannot overflow.
fn is_fully_mixed(game: &Digraph) -> bool {
    let last = game.size() - 1;
    let mut rows = [[0i64; MAX_VERTICES]; MAX_VERTICES];
    let mut scale = 1;
    for (sign, row) in rows[..last].iter_mut().enumerate() {
        members(game.targets(sign)).for_each(|other| row[other] = 1);
        members(game.sources(sign)).for_each(|other| row[other] = -1);
    }
    for step in 0..last {
        let Some(found) = (step..last).find(|&row| rows[row][step] != 0) else { return false };
        rows.swap(step, found);
        let pivot = rows[step];
        for (_, row) in rows[..last].iter_mut().enumerate().filter(|&(place, _)| place != step) {
            for column in step + 1..=last {
                row[column] = (row[column] * pivot[step] - row[step] * pivot[column]) / scale;
            }
        }
        scale = pivot[step];
    }
    rows[..last].iter().all(|row| row[last] * scale < 0)
}
