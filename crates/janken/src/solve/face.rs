//! The set of a player's mixes that guarantee enough.
//!
//! Write the payoffs as losses, all positive. Scale a mix until its worst loss is a fixed bound:
//! the less it loses, the larger it gets. So the best mixes are a face of that polytope, and those
//! that lose at most some amount are a face of it once their size is capped.

use std::collections::BTreeSet;

use kinkou_algebra::{Integer, Rational, sum};
use rayon::prelude::*;

use super::Shares;
use crate::lp::Tableau;

/// Signs are shared out among threads in runs of this many, each starting from the last one's vertex.
const RUN: usize = 8;

pub(super) struct Face {
    tableau: Tableau,
    signs: usize,
    replies: usize,
    /// The sum of the variables, all over the face.
    size: Rational,
    /// What every mix in it gets against any reply.
    pub guarantee: Rational,
    has_equal_mix: bool,
}

impl Face {
    /// The best mixes, or all that guarantee `enough`, which is at most the game's value.
    pub fn new(payoffs: &[Vec<Rational>], enough: Option<&Rational>) -> Self {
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
        let cap = enough.map(|enough| {
            [vec![&ceiling - enough.max(least); signs], vec![bound.clone()]].concat()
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

    /// The mix is equal shares if they will do. Otherwise it is the mean of enough vertices to use
    /// every sign that any does, and to beat every reply that any does.
    pub fn shares(mut self) -> Shares {
        let signs = self.signs;
        let all = self.signs + self.replies;
        let mut vertices = BTreeSet::from([self.tableau.vertex(all)]);
        if !self.tableau.is_point() {
            let extremes = |run: &[usize]| {
                let mut tableau = self.tableau.clone();
                let mut found = vec![self.tableau.vertex(all)];
                for (&sign, way) in run.iter().flat_map(|sign| [(sign, 1), (sign, -1)]) {
                    if way == 1 || found.iter().all(|vertex| !vertex[sign].is_zero()) {
                        tableau.maximise(&[(sign, way.into())]);
                        found.push(tableau.vertex(all));
                    }
                }
                found
            };
            vertices.par_extend(Vec::from_iter(0..signs).par_chunks(RUN).flat_map_iter(extremes));
            for slack in signs..all {
                if vertices.iter().all(|vertex| vertex[slack].is_zero()) {
                    self.tableau.maximise(&[(slack, Integer::ONE)]);
                    vertices.insert(self.tableau.vertex(all));
                }
            }
        }
        let values = |sign: usize| vertices.iter().map(move |vertex| &vertex[sign]);
        let share = |value: Option<&Rational>| value.expect("there is a vertex") / &self.size;
        // Vertices with no new variable above zero would only make the fractions longer.
        let mut used = vec![false; all];
        let mut adds = |vertex: &&Vec<Rational>| {
            let new = (0..all)
                .filter(|&v| !vertex[v].is_zero() && !std::mem::replace(&mut used[v], true));
            new.count() > 0
        };
        let chosen: Vec<_> =
            vertices.iter().filter(|vertex| adds(vertex) || vertices.len() <= RUN).collect();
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
