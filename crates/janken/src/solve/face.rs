//! The set of a player's optimal mixes, as a face of a polytope.
//!
//! Let `A[i][j]` be the player's payoff for their sign `i` against the reply `j`. Turn it into a
//! loss `L[i][j] = ceiling - A[i][j]`, with `ceiling` high enough that every loss is positive, and
//! take any positive `bound`. The linear program is
//!
//! ```text
//! maximise sum of x[i]    subject to    sum over i of L[i][j] * x[i] <= bound for each j,    x >= 0
//! ```
//!
//! A feasible `x` whose sum is `size` stands for the mix `x / size`. That mix loses at most
//! `bound / size` against every reply, so it guarantees a payoff of `ceiling - bound / size`. The
//! greater the size, the better the guarantee. So the optimal face of the program, divided by its
//! size, is exactly the set of optimal mixes, and the guarantee there is the value of the game.
//!
//! For the mixes that guarantee some lower `target`, one more constraint caps the size at
//! `bound / (ceiling - target)`. The optimal face is then all the feasible points of that size.
//!
//! A sign's least and greatest shares come from minimising and maximising its variable over the
//! face.

use std::collections::BTreeSet;

use kinkou_algebra::{Integer, Rational, sum};
use rayon::prelude::*;

use super::Shares;
use crate::lp::Tableau;

/// Each thread takes this many signs at a time, and starts each from the vertex that the one before
/// ended at. It is a tuned value: longer runs copy the tableau less often, and shorter ones share
/// the work more evenly.
const SIGNS_PER_TASK: usize = 8;
/// If no more vertices than this were found, the reported mix is the mean of them all. It is a
/// tuned value: more vertices give a more central mix, but longer fractions.
const FEW_VERTICES: usize = 8;

/// The mixes of one player that guarantee a certain payoff.
pub(super) struct Face {
    tableau: Tableau,
    signs: usize,
    replies: usize,
    /// The sum of the signs' variables, which is the same at every point of the face.
    size: Rational,
    /// The payoff that every mix in the face gets at least, whatever the reply.
    pub guarantee: Rational,
    /// Whether the mix of equal shares is in the face.
    has_equal_mix: bool,
}

impl Face {
    /// The optimal mixes or, with a `target`, all mixes that guarantee it. The target must be at
    /// most the value of the game.
    pub fn new(payoffs: &[Vec<Rational>], target: Option<&Rational>) -> Self {
        let signs = payoffs.len();
        let replies = payoffs[0].len();
        let all = || payoffs.iter().flatten();
        let most = all().max().expect("there is a sign");
        let least = all().min().expect("there is a sign");
        let bound = if most > least { most - least } else { Rational::ONE };
        let ceiling = most + &bound;
        let losses = |reply: usize| {
            payoffs.iter().map(|row| &ceiling - &row[reply]).chain([bound.clone()]).collect()
        };
        let cap = target.map(|target| {
            [vec![&ceiling - target.max(least); signs], vec![bound.clone()]].concat()
        });
        let mut tableau = Tableau::new(signs, (0..replies).map(losses).chain(cap));
        let optimum =
            tableau.maximise(&Vec::from_iter((0..signs).map(|sign| (sign, Integer::ONE))));
        tableau.restrict_to(&optimum);

        let guarantee = ceiling - bound / &optimum.value;
        let needed = &guarantee * Integer::from(signs);
        let has_equal_mix =
            (0..replies).all(|reply| sum(payoffs.iter().map(|row| &row[reply])) >= needed);
        Self { tableau, signs, replies, size: optimum.value, guarantee, has_equal_mix }
    }

    /// Finds each sign's least and greatest share, and one representative mix.
    ///
    /// That mix is equal shares if those are in the face. Otherwise it is a mean of vertices,
    /// chosen so that it uses every sign that any mix in the face uses, and gets more than the
    /// guarantee against every reply against which any of them does.
    pub fn shares(mut self) -> Shares {
        let signs = self.signs;
        let all = self.signs + self.replies;
        let mut vertices = BTreeSet::from([self.tableau.vertex(all)]);
        if !self.tableau.is_point() {
            let extremes = |run: &[usize]| {
                let mut tableau = self.tableau.clone();
                let mut found = vec![self.tableau.vertex(all)];
                for (&sign, direction) in run.iter().flat_map(|sign| [(sign, 1), (sign, -1)]) {
                    // There is no need to minimise a share that is zero at some known vertex.
                    if direction == 1 || found.iter().all(|vertex| !vertex[sign].is_zero()) {
                        tableau.maximise(&[(sign, direction.into())]);
                        found.push(tableau.vertex(all));
                    }
                }
                found
            };
            vertices.par_extend(
                Vec::from_iter(0..signs).par_chunks(SIGNS_PER_TASK).flat_map_iter(extremes),
            );
            // A positive slack means that the mix gets more than the guarantee against that reply.
            for slack in signs..all {
                if vertices.iter().all(|vertex| vertex[slack].is_zero()) {
                    self.tableau.maximise(&[(slack, Integer::ONE)]);
                    vertices.insert(self.tableau.vertex(all));
                }
            }
        }
        let values = |sign: usize| vertices.iter().map(move |vertex| &vertex[sign]);
        let share = |value: Option<&Rational>| value.expect("there is a vertex") / &self.size;
        // A vertex that makes no further variable positive would only lengthen the fractions.
        let mut used = vec![false; all];
        let mut adds_support = |vertex: &&Vec<Rational>| {
            let new = (0..all)
                .filter(|&v| !vertex[v].is_zero() && !std::mem::replace(&mut used[v], true));
            new.count() > 0
        };
        let chosen: Vec<_> = vertices
            .iter()
            .filter(|vertex| adds_support(vertex) || vertices.len() <= FEW_VERTICES)
            .collect();
        let mean = |sign: usize| match self.has_equal_mix {
            true => Rational::ONE / Integer::from(signs),
            false => {
                sum(chosen.iter().map(|vertex| &vertex[sign]))
                    / Integer::from(chosen.len())
                    / &self.size
            }
        };
        Shares {
            mix: (0..signs).map(mean).collect(),
            least: (0..signs).map(|sign| share(values(sign).min())).collect(),
            most: (0..signs).map(|sign| share(values(sign).max())).collect(),
        }
    }
}
