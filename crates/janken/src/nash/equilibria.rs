//! Finds every extreme equilibrium of a game, or one if it is too large, and checks each.

use std::cmp::Reverse;
use std::collections::HashMap;

use kinkou_algebra::{Integer, Rational, checkpoint, integers, sum, width};
use rayon::prelude::*;

use super::lemke_howson::one_equilibrium;
use super::matching::matches;
use super::polytope::{Polytope, Weights};
use super::vertices::{Labels, most_vertices, vertices};
use crate::game::Matrix;
use crate::matrix::earnings;
use crate::{Bimatrix, Equilibrium, Error, Side};

/// The most vertices that a polytope might have, if they are to be listed. 16 signs a side allow 980,628.
const MOST_VERTICES: f64 = 1e6;
const MOST_EQUILIBRIA: usize = 100_000;
/// The most signs a side for even one equilibrium.
const MOST_SIGNS: usize = 100;
/// The limit on the shorter side's number of signs times the bits of a payoff over a common denominator.
const MOST_BITS: usize = 4000;

/// Some or all of a game's extreme equilibria.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Equilibria {
    /// Those with the fewest signs in use come first.
    pub found: Vec<NashEquilibrium>,
    /// Whether they are all that there are. If not, there is one.
    pub is_complete: bool,
}

/// Two mixes, each a best reply to the other. Its arrays are by player.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct NashEquilibrium {
    /// By sign: its share.
    pub mixes: [Vec<Rational>; 2],
    /// What each gets.
    pub payoffs: [Rational; 2],
    /// Whether no sign was found to get more.
    pub checked: bool,
    /// Counted from 0. Equilibria that are joined by a line of others have the same.
    pub component: usize,
}

/// `zero_sum` is the game's solution, if its payoffs have a constant sum. That spares the search if it is
/// unique, and stands in if the game is too large.
pub fn equilibria(game: &Bimatrix, zero_sum: Option<&Equilibrium>) -> Result<Equilibria, Error> {
    let one = |mixes, is_complete| Equilibria {
        found: vec![NashEquilibrium::new(game, mixes)],
        is_complete,
    };
    let solved = |solved: &Equilibrium| {
        one([solved.rows.mix.clone(), solved.columns.mix.clone()], solved.is_unique())
    };
    if let Some(unique) = zero_sum.filter(|solved| solved.is_unique()) {
        return Ok(solved(unique));
    } else if !is_within_limits(game) {
        return zero_sum.map(solved).ok_or(Error::LargeBimatrix(MOST_SIGNS));
    }
    let kept = undominated(game);
    let [rows, columns] = [Side::Row, Side::Column].map(|side| restricted(game, side, &kept));
    let origins = Polytope::both([&rows, &columns]);
    let mixes = |weights: [&Weights; 2]| {
        [Side::Row, Side::Column].map(|side| mix(game, side, &kept, weights[side as usize]))
    };

    let labels = rows.len() + columns.len();
    let is_small = labels <= Labels::BITS as usize
        && kept.iter().all(|signs| most_vertices(signs.len(), labels) <= MOST_VERTICES);
    let vertices = is_small
        .then(|| <[_; 2]>::from(rayon::join(|| vertices(&origins[0]), || vertices(&origins[1]))));
    let pairs = vertices.as_ref().and_then(|vertices| matches(vertices, labels, MOST_EQUILIBRIA));
    let Some((vertices, pairs)) = vertices.zip(pairs) else {
        return Ok(zero_sum
            .map_or_else(|| one(mixes(one_equilibrium(&origins).each_ref()), false), solved));
    };
    let equilibrium = |&[row, column]: &[usize; 2]| {
        NashEquilibrium::new(game, mixes([&vertices[0][row].weights, &vertices[1][column].weights]))
    };
    let mut found: Vec<_> = pairs.par_iter().map(equilibrium).collect();
    found.sort_by_cached_key(|found| (found.signs_in_use(), Reverse(found.mixes.clone())));
    number_components(&mut found);
    Ok(Equilibria { found, is_complete: true })
}

impl NashEquilibrium {
    /// Works from the payoffs alone, and so checks whatever found the mixes.
    fn new(game: &Bimatrix, mixes: [Vec<Rational>; 2]) -> Self {
        checkpoint();
        let [(row, row_holds), (column, column_holds)] = [Side::Row, Side::Column].map(|side| {
            let own = &mixes[side as usize];
            let earned = earnings(game.payoffs(side), &mixes[side.other() as usize]);
            let payoff = sum(earned
                .iter()
                .zip(own)
                .filter(|(_, share)| !share.is_zero())
                .map(|(earned, share)| earned * share));
            let is_mix = sum(own).is_one() && own.iter().all(|share| *share >= Rational::ZERO);
            let holds = is_mix && earned.iter().all(|earned| *earned <= payoff);
            (payoff, holds)
        });
        Self { mixes, payoffs: [row, column], checked: row_holds && column_holds, component: 0 }
    }

    /// Those of both players.
    pub fn signs_in_use(&self) -> usize {
        self.mixes.iter().flatten().filter(|share| !share.is_zero()).count()
    }

    /// By sign: how much less than a player's payoff it gets.
    pub fn shortfalls(&self, game: &Bimatrix, side: Side) -> Vec<Rational> {
        let earned = earnings(game.payoffs(side), &self.mixes[side.other() as usize]);
        earned.iter().map(|earned| &self.payoffs[side as usize] - earned).collect()
    }
}

fn is_within_limits(game: &Bimatrix) -> bool {
    let views = [Side::Row, Side::Column].map(|side| game.payoffs(side));
    let shorter = views[0].len().min(views[1].len());
    let is_short = |payoff: &Integer| width(payoff) as usize * shorter <= MOST_BITS;
    views.iter().all(|view| view.len() <= MOST_SIGNS)
        && views.iter().all(|view| integers(&view.concat()).iter().all(is_short))
}

/// By player: the signs that are left when those that another always beats are removed over and over. No
/// equilibrium uses the others.
fn undominated(game: &Bimatrix) -> [Vec<usize>; 2] {
    let mut kept =
        [Side::Row, Side::Column].map(|side| Vec::from_iter(0..game.payoffs(side).len()));
    loop {
        let next = [Side::Row, Side::Column].map(|side| {
            let (payoffs, own, replies) =
                (game.payoffs(side), &kept[side as usize], &kept[side.other() as usize]);
            let beats = |a: usize, b: usize| {
                replies.iter().all(|&reply| payoffs[a][reply] > payoffs[b][reply])
            };
            own.iter()
                .copied()
                .filter(|&sign| !own.iter().any(|&other| beats(other, sign)))
                .collect()
        });
        if next == kept {
            return kept;
        }
        kept = next;
    }
}

fn restricted(game: &Bimatrix, side: Side, kept: &[Vec<usize>; 2]) -> Matrix {
    let row = |&sign: &usize| {
        kept[side.other() as usize]
            .iter()
            .map(|&reply| game.payoffs(side)[sign][reply].clone())
            .collect()
    };
    kept[side as usize].iter().map(row).collect()
}

/// The shares of all of a player's signs, from the weights of those that were kept.
fn mix(game: &Bimatrix, side: Side, kept: &[Vec<usize>; 2], weights: &Weights) -> Vec<Rational> {
    let total: Integer = weights.iter().map(|(_, weight)| weight).sum();
    let mut shares = vec![Rational::ZERO; game.payoffs(side).len()];
    for (sign, weight) in weights {
        shares[kept[side as usize][*sign]] =
            Rational::from_parts_signed(weight.clone(), total.clone());
    }
    shares
}

/// If two equilibria share one player's mix, all the points between them are equilibria too.
fn number_components(found: &mut [NashEquilibrium]) {
    let mut sharing = HashMap::<_, Vec<usize>>::new();
    for (place, equilibrium) in found.iter().enumerate() {
        equilibrium
            .mixes
            .iter()
            .enumerate()
            .for_each(|mix| sharing.entry(mix).or_default().push(place));
    }
    let mut components = vec![None; found.len()];
    let mut count = 0;
    for first in 0..found.len() {
        if components[first].is_some() {
            continue;
        }
        let mut open = vec![first];
        while let Some(place) = open.pop() {
            components[place] = Some(count);
            open.extend(
                found[place]
                    .mixes
                    .iter()
                    .enumerate()
                    .filter_map(|mix| sharing.remove(&mix))
                    .flatten(),
            );
        }
        count += 1;
    }
    found
        .iter_mut()
        .zip(components.into_iter().flatten())
        .for_each(|(found, component)| found.component = component);
}
