//! A crowd in which everyone shows each sign equally often, playing all together or in groups.
//!
//! With `E[n]` for the throws that `n` players can expect to need, a stage in groups of `g` takes
//! `floor(n / g) * E[g] + E[n mod g]` throws in all, and leaves `ceil(n / g)` winners for the next.

use kinkou_algebra::Rational;

use super::expectation::{expected_throws_by_size, sign_chances};
use super::size::check_size;
use super::throw::{Throw, throws};
use super::{Number, Rule};
use crate::Error;

/// A crowd of 2 to 1,000 who all throw at random, in fractions or in floating point.
pub struct Crowd<N> {
    /// The chance that a throw by everyone is a tie.
    pub tie: N,
    /// The chance that such a throw is not a tie.
    pub decisive: N,
    /// The expected number of throws for each number of players.
    expected: Vec<N>,
    /// The throws for each number of players from 2 up.
    all: Vec<Vec<Throw<N>>>,
}

impl<N: Number> Crowd<N> {
    /// Works out every size of crowd up to this one.
    pub fn new(rule: Rule, players: usize) -> Result<Self, Error> {
        check_size(players)?;
        let chances = sign_chances(rule, &(Rational::ONE / Rational::from(rule.signs())));
        // By symmetry it does not matter which sign one player shows, so only the first is tried.
        let all = throws(rule, players, &chances, 1);
        let expected = expected_throws_by_size(&all, &[N::whole(1)]);
        let Throw { stays, goes, tie } = &all[players - 2][0];
        let expected =
            expected.into_iter().map(|throws| throws.expect("a fair throw can always decide"));
        Ok(Self {
            tie: tie.clone(),
            decisive: N::total(stays.iter().chain(goes)),
            expected: expected.collect(),
            all,
        })
    }

    /// The chance that a throw by so many players removes none of them, one, and so on.
    ///
    /// # Panics
    ///
    /// Unless they are at least two, and at most this crowd.
    pub fn removals(&self, players: usize) -> Vec<N> {
        let throw = &self.all[players - 2][0];
        let mut chances: Vec<_> = throw.leaving().skip(1).chain([throw.tie.clone()]).collect();
        chances.reverse();
        chances
    }

    /// The throws that all groups make together, if each stage splits the players into groups of
    /// this size, with the leftover as one more, and each group plays to one winner.
    pub fn throws(&self, group: usize) -> Result<N, Error> {
        self.throws_of(self.expected.len() - 1, group)
    }

    /// Like [`throws`](Self::throws), for a crowd of `players`.
    ///
    /// # Panics
    ///
    /// If that is more than this crowd has.
    pub fn throws_of(&self, mut players: usize, group: usize) -> Result<N, Error> {
        assert!(players < self.expected.len(), "the crowd was worked out for fewer players");
        if group < 2 {
            return Err(Error::Group(group));
        }
        let mut total = N::whole(0);
        let group = group.min(players);
        while players > 1 {
            let full = self.expected[group].times(&N::whole(players / group));
            total = total.plus(&full).plus(&self.expected[players % group]);
            players = players.div_ceil(group);
        }
        Ok(total)
    }

    /// The smallest size of group that takes the fewest throws, and those throws.
    pub fn quickest(&self) -> (usize, N) {
        let all =
            (2..self.expected.len()).filter_map(|group| Some((group, self.throws(group).ok()?)));
        all.reduce(|best, next| if next.1.is_below(&best.1) { next } else { best })
            .expect("there are two players")
    }
}
