//! The expected number of throws until one player is left.
//!
//! Let `p[k]` be the chance that a throw by `n` players leaves `k` of them, for `0 < k < n`. Any
//! other throw is a tie, and is repeated. The expected number of throws `E[n]` is
//!
//! ```text
//! E[1] = 0        E[n] = (1 + sum of p[k] * E[k]) / (sum of p[k])
//! ```
//!
//! This is `E[n] = 1 + tie * E[n] + sum of p[k] * E[k]` solved for `E[n]`, where `tie` is 1 less
//! the sum of `p[k]`. `None` stands for an infinite expectation: the crowd can never get past a
//! tie, or may shrink to one that cannot.

use kinkou_algebra::Rational;

use super::throw::Throw;
use super::{Number, Rule};

/// One step of the recurrence. Each of `ways` is the chance of a smaller crowd, with the throws
/// that are expected from there.
pub(super) fn expected_throws<'a, N: Number + 'a>(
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

/// `E[n]` for each `n`, when every player shows the signs with the same `chances`.
pub(super) fn expected_throws_by_size<N: Number>(
    all: &[Vec<Throw<N>>],
    chances: &[N],
) -> Vec<Option<N>> {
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
        expected.push(expected_throws(left.iter().zip(&expected)));
    }
    expected
}

/// The chance of each sign, if the first has the chance `first` and the others share the rest.
pub(super) fn sign_chances<N: Number>(rule: Rule, first: &Rational) -> Vec<N> {
    let other = (Rational::ONE - first) / Rational::from(rule.signs() - 1);
    (0..rule.signs()).map(|sign| N::from_exact(if sign == 0 { first } else { &other })).collect()
}
