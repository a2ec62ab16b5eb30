//! The expected number of throws.

use kinkou_algebra::Rational;

use super::throw::Throw;
use super::{Number, Rule};

/// The throws from here, given the chance of each smaller crowd and the throws from there.
pub(super) fn expectation<'a, N: Number + 'a>(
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
pub(super) fn alike<N: Number>(all: &[Vec<Throw<N>>], chances: &[N]) -> Vec<Option<N>> {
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

pub(super) fn chances<N: Number>(rule: Rule, first: &Rational) -> Vec<N> {
    let other = (Rational::ONE - first) / Rational::from(rule.signs() - 1);
    (0..rule.signs()).map(|sign| N::from_exact(if sign == 0 { first } else { &other })).collect()
}
