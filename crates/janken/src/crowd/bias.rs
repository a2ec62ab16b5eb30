//! The best play for one player who knows that the rest of the crowd favours a sign.
//!
//! Let `stays[s][k]` be the chance that a throw by `n` players leaves `k`, this player among them,
//! when they show the sign `s`. Let `decisive[s]` be the chance that it is not a tie. Their best
//! chance `W[n]` of being the one who is chosen is
//!
//! ```text
//! W[1] = 1        W[n] = max over s of (sum of stays[s][k] * W[k]) / decisive[s]
//! ```
//!
//! A tie leaves the position as it was, so the same sign is best again, and dividing by
//! `decisive[s]` accounts for the repeats. A sign that always ties counts as a chance of zero.

use kinkou_algebra::Rational;

use super::expectation::{expected_throws, expected_throws_by_size, sign_chances};
use super::size::check_size;
use super::throw::{Throw, throws};
use super::{Number, Rule};
use crate::Error;

/// The largest denominator of a bias, which allows six decimals. Exact answers hold its powers, so
/// a larger one would make them longer.
const MAX_DENOMINATOR: u32 = 1_000_000;

/// A crowd in which all but one show the first sign with some chance, and the others equally.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Bias<N> {
    /// The sign that the one unbiased player should show first. In janken, each sign beats the one
    /// that is numbered before it.
    pub sign: usize,
    /// That player's chance of being chosen, if they show the best sign at every size of the crowd.
    pub chance: N,
    /// The expected throws until someone is chosen, if they play so. `None` if it may go on for
    /// ever.
    pub throws: Option<N>,
    /// The expected throws if that player has the bias too.
    pub throws_if_all_biased: Option<N>,
}

impl<N: Number> Bias<N> {
    /// `bias` is the others' chance of showing the first sign.
    pub fn new(rule: Rule, players: usize, bias: &Rational) -> Result<Self, Error> {
        check_size(players)?;
        if *bias < Rational::ZERO
            || *bias > Rational::ONE
            || *bias.denominator() > MAX_DENOMINATOR.into()
        {
            return Err(Error::Bias(bias.to_string()));
        }
        let chances = sign_chances::<N>(rule, bias);
        let all = throws(rule, players, &chances, chances.len());
        // The expected throws once the unbiased player is out.
        let throws_without = expected_throws_by_size(&all, &chances);
        let mut wins = vec![N::whole(0), N::whole(1)];
        let mut throws_with = vec![Some(N::whole(0)); 2];
        let mut sign = 0;
        for by_sign in &all {
            let worth = |(sign, throw): (usize, &Throw<N>)| {
                let decisive = N::total(throw.stays.iter().chain(&throw.goes));
                let elimination_chance = N::total(throw.goes.iter());
                let won = N::dot(throw.stays.iter().zip(&wins));
                (
                    sign,
                    if decisive.is_zero() { won } else { won.over(&decisive) },
                    elimination_chance,
                )
            };
            // Between signs with the same chance of winning, as when that is zero, prefer the one
            // that is less likely to put the player out.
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
            throws_with.push(expected_throws(
                throw.stays.iter().zip(&throws_with).chain(throw.goes.iter().zip(&throws_without)),
            ));
            wins.push(best.1);
            sign = best.0;
        }
        let throws = throws_with[players].clone();
        let throws_if_all_biased = throws_without[players].clone();
        Ok(Self { sign, chance: wins[players].clone(), throws, throws_if_all_biased })
    }
}
