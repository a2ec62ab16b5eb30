//! A biased crowd.

use kinkou_algebra::Rational;

use super::expectation::{alike, chances, expectation};
use super::size::check_size;
use super::throw::{Throw, throws};
use super::{Number, Rule};
use crate::Error;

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
