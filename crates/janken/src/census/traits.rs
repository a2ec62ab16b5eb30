//! Classifies a game without ties, in machine words.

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
        // A sign is useless if one that beats it also beats all that it does.
        let is_useless = |sign| {
            members(game.targets(sign))
                .fold(game.sources(sign), |all, beaten| all & game.sources(beaten))
                != 0
        };
        let efficient = !signs.clone().any(is_useless);
        // A game fits exactly if no three that a sign beats, or loses to, form a cycle (Brouwer, 1980).
        let fits =
            |sign| is_ranking(game, game.targets(sign)) && is_ranking(game, game.sources(sign));
        let lead = |sign| (2 * game.targets(sign).count_ones() + 1).abs_diff(game.size() as u32);
        Self {
            efficient,
            // Without ties the equilibrium is unique, and has an odd number of signs.
            fully_mixed: efficient && game.size() % 2 == 1 && is_fully_mixed(game),
            circular: signs.clone().rev().all(fits),
            amusement: signs.map(|sign| u64::from(lead(sign).pow(2))).sum(),
        }
    }
}

/// Whether the signs all have different numbers of wins among themselves.
#[inline]
fn is_ranking(game: &Digraph, signs: Vertices) -> bool {
    let wins = members(signs).map(|sign| 1u16 << (game.targets(sign) & signs).count_ones());
    wins.fold(0, |all, own| all | own).count_ones() == signs.count_ones()
}

/// Solves for the mix that ties with every sign, by Bareiss's method, with the last share as the unit.
/// The entries are minors of a matrix of ones, so they stay far below the limit of an integer.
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
