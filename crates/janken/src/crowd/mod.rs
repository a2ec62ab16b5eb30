//! Choosing one from a crowd: everyone throws, and those who win go on.

mod number;
mod throw;

use std::str::FromStr;

use kinkou_algebra::Rational;
pub use number::Number;
use throw::{Throw, throws};

use crate::Error;

const MAX_PLAYERS: usize = 1000;

/// Who goes on after a throw. If that would be everybody or nobody, it is a tie.
///
/// Under the rules with two signs, the last two settle it with one same-different throw, in which
/// the lot decides who wins on a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    /// Three signs. If just two are shown, those who show the winning one.
    Janken,
    /// Two signs. The smaller side.
    Minority,
    /// Two signs. The larger side.
    Majority,
    /// Two signs, in a circle. Those who match neither neighbour.
    Ring,
}

impl Rule {
    /// All of them.
    pub const ALL: [Self; 4] = [Self::Janken, Self::Minority, Self::Majority, Self::Ring];

    /// In small letters.
    pub fn name(self) -> &'static str {
        ["janken", "minority", "majority", "ring"][self as usize]
    }

    fn signs(self) -> u8 {
        if self == Self::Janken { 3 } else { 2 }
    }
}

impl FromStr for Rule {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let rule = Self::ALL.into_iter().find(|rule| text.trim().eq_ignore_ascii_case(rule.name()));
        rule.ok_or_else(|| Error::Rule(text.to_owned()))
    }
}

/// A crowd of 2 to 1,000 who all throw at random, in fractions or in floating point.
pub struct Crowd<N> {
    /// The chance that a throw by everyone is a tie.
    pub tie: N,
    /// And that it is not.
    pub decisive: N,
    /// By the number of players: the throws that they can expect to need.
    expected: Vec<N>,
}

/// A crowd in which all but one show the first sign with some chance, and the others equally.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Bias<N> {
    /// The sign that the one who knows this should show first. In janken, each beats the one before.
    pub sign: usize,
    /// Their chance of being chosen, if at each size of the crowd they show what makes that greatest.
    pub chance: N,
    /// The throws until someone is chosen then. `None` if it may go on for ever.
    pub throws: Option<N>,
    /// The same if they have the bias too.
    pub throws_if_all_biased: Option<N>,
}

fn check_size(players: usize) -> Result<(), Error> {
    if (2..=MAX_PLAYERS).contains(&players) {
        Ok(())
    } else {
        Err(Error::CrowdSize { found: players, most: MAX_PLAYERS })
    }
}

/// The throws from here, given the chance of each smaller crowd and the throws from there.
fn expectation<'a, N: Number + 'a>(
    ways: impl Iterator<Item = (&'a N, &'a Option<N>)> + Clone,
) -> Option<N> {
    let ways = ways.filter(|(chance, _)| !chance.is_zero());
    let later: Vec<_> = ways
        .clone()
        .map(|(chance, later)| Some((chance, later.as_ref()?)))
        .collect::<Option<_>>()?;
    let decisive = N::total(ways.map(|(chance, _)| chance));
    (!decisive.is_zero()).then(|| N::whole(1).plus(&N::dot(later.into_iter())).over(&decisive))
}

/// By the number of players, all of whom have the same chances: the throws that they can expect.
fn alike<N: Number>(all: &[Vec<Throw<N>>], chances: &[N]) -> Vec<Option<N>> {
    let mut expected = vec![Some(N::whole(0)); 2];
    for by_sign in all {
        let left = |count: usize| {
            let parts = by_sign
                .iter()
                .zip(chances)
                .flat_map(|(t, chance)| [(chance, &t.stays[count]), (chance, &t.goes[count])]);
            N::dot(parts)
        };
        let left: Vec<_> = (0..expected.len()).map(left).collect();
        expected.push(expectation(left.iter().zip(&expected)));
    }
    expected
}

fn chances<N: Number>(rule: Rule, first: &Rational) -> Vec<N> {
    let other = (Rational::ONE - first) / Rational::from(rule.signs() - 1);
    (0..rule.signs()).map(|sign| N::from_exact(if sign == 0 { first } else { &other })).collect()
}

impl<N: Number> Crowd<N> {
    /// Works out every size of crowd up to this one.
    pub fn new(rule: Rule, players: usize) -> Result<Self, Error> {
        check_size(players)?;
        let chances = chances(rule, &(Rational::ONE / Rational::from(rule.signs())));
        // Every sign is alike, so one player may as well show the first.
        let all = throws(rule, players, &chances, 1);
        let expected = alike(&all, &[N::whole(1)]);
        let Throw { stays, goes, tie } = &all[players - 2][0];
        let expected =
            expected.into_iter().map(|throws| throws.expect("a fair throw can always decide"));
        Ok(Self {
            tie: tie.clone(),
            decisive: N::total(stays.iter().chain(goes)),
            expected: expected.collect(),
        })
    }

    /// The throws that all groups make together, if each stage splits the players into groups of
    /// this size, with the leftover as one more, and each group plays to one winner.
    pub fn throws(&self, group: usize) -> Result<N, Error> {
        self.throws_of(self.expected.len() - 1, group)
    }

    /// The same for a crowd that is no larger.
    ///
    /// # Panics
    ///
    /// If it is larger.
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

impl<N: Number> Bias<N> {
    /// `bias` is the others' chance of showing the first sign.
    pub fn new(rule: Rule, players: usize, bias: &Rational) -> Result<Self, Error> {
        check_size(players)?;
        if *bias < Rational::ZERO
            || *bias > Rational::ONE
            || *bias.denominator() > 1_000_000u32.into()
        {
            return Err(Error::Bias(bias.to_string()));
        }
        let chances = chances::<N>(rule, bias);
        let all = throws(rule, players, &chances, chances.len());
        let without = alike(&all, &chances);
        let mut wins = vec![N::whole(0), N::whole(1)];
        let mut with = vec![Some(N::whole(0)); 2];
        let mut sign = 0;
        for by_sign in &all {
            let worth = |(sign, throw): (usize, &Throw<N>)| {
                let decisive = N::total(throw.stays.iter().chain(&throw.goes));
                let risk = N::total(throw.goes.iter());
                let won = N::dot(throw.stays.iter().zip(&wins));
                (sign, if decisive.is_zero() { won } else { won.over(&decisive) }, risk)
            };
            // Where chances are equal, as when none is left, a player would rather stay in.
            let better = |best: (usize, N, N), next: (usize, N, N)| {
                if best.1.is_below(&next.1) || !next.1.is_below(&best.1) && next.2.is_below(&best.2)
                {
                    next
                } else {
                    best
                }
            };
            let best =
                by_sign.iter().enumerate().map(worth).reduce(better).expect("there are signs");
            let throw = &by_sign[best.0];
            with.push(expectation(
                throw.stays.iter().zip(&with).chain(throw.goes.iter().zip(&without)),
            ));
            wins.push(best.1);
            sign = best.0;
        }
        let throws = with[players].clone();
        let throws_if_all_biased = without[players].clone();
        Ok(Self { sign, chance: wins[players].clone(), throws, throws_if_all_biased })
    }
}

/// The throws with two signs until the two sides are as equal as can be.
pub fn teams<N: Number>(players: usize) -> Result<N, Error> {
    check_size(players)?;
    // The chance of an even split of 2m, which is also that of the nearest split of 2m - 1.
    let factor = |pair: usize| Rational::from(2 * pair) / Rational::from(2 * pair - 1);
    let throws = (1..=players.div_ceil(2)).map(factor).fold(Rational::ONE, |all, next| all * next);
    Ok(N::from_exact(&(throws / Rational::from(1 + players % 2))))
}
