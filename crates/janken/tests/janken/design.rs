//! Handicaps and reversals.

use kinkou_algebra::Rational;
use kinkou_janken::{Game, Meaning, Side, handicaps, reversals};
use rand::RngExt;

use crate::cases::{any_outcomes, built_in, exact, fractions, from_fn, outcome, random};

#[test]
fn handicaps_put_the_wanted_mix_among_the_equilibria() {
    // Rock and scissors win one pair of three and lose two; paper and the well, the reverse.
    let found = handicaps(&built_in("french"), &fractions("1 1 1 1")).unwrap();
    assert_eq!(found.bonuses[0], fractions("1/4 -1/4 1/4 -1/4"));

    let mut random = random(1);
    for signs in (2..=7).cycle().take(120) {
        let (meaning, columns) =
            if random.random() { (Meaning::Matchups, signs) } else { (Meaning::Payoffs, 4) };
        let game = from_fn(signs, columns, meaning, |_, _| random.random_range(0..=10));
        let mix = Vec::from_iter(
            (0..signs).map(|sign| Rational::from(random.random_range(0..4) + u8::from(sign == 0))),
        );
        let found = handicaps(&game, &mix).unwrap();
        let after = exact(&found.adjusted);
        let table = found.adjusted.payoffs();
        for j in 0..columns {
            assert!(
                kinkou_algebra::sum(
                    table.iter().zip(&found.wanted[0]).map(|(row, share)| &row[j] * share)
                ) >= after.value
            );
        }
        if game.is_symmetric() && signs % 2 == 0 && !mix.contains(&Rational::ZERO) {
            assert!(!after.is_unique());
        }
    }
    for mix in ["1 1", "0 0 0", "2 -1 1"] {
        assert!(handicaps(&built_in("classic"), &fractions(mix)).is_err());
    }
}

fn is_efficient(game: &Game, reversed: &[(usize, usize)]) -> bool {
    let signs = 0..game.names(Side::Row).len();
    let now = |a, b| {
        outcome(game, a, b)
            * if reversed.contains(&(a, b)) || reversed.contains(&(b, a)) { -1 } else { 1 }
    };
    let replaces = |a, b| {
        signs.clone().all(|c| now(a, c) >= now(b, c))
            && signs.clone().any(|c| now(a, c) > now(b, c))
    };
    !signs.clone().any(|a| signs.clone().any(|b| replaces(a, b)))
}

#[test]
fn reversals_are_the_fewest_of_all_sets() {
    let mut random = random(2);
    for round in 0..120 {
        let signs = 1 + round % 6;
        let game = any_outcomes(signs, if round < 60 { 0.0 } else { 0.3 }, &mut random);
        let wins = (0..signs).flat_map(|a| (0..signs).map(move |b| (a, b)));
        let wins = Vec::from_iter(wins.filter(|&(a, b)| outcome(&game, a, b) == 1));
        let set = |bits: u32| {
            Vec::from_iter((0..wins.len()).filter(|at| bits >> at & 1 == 1).map(|at| wins[at]))
        };
        let fewest = (0..1 << wins.len())
            .map(set)
            .filter(|set| is_efficient(&game, set))
            .map(|set| set.len())
            .min();
        let found = reversals(&game.outcomes().unwrap());
        assert_eq!((found.pairs.as_ref().map(Vec::len), found.is_proven), (fewest, true));
        assert!(found.pairs.is_none_or(
            |pairs| is_efficient(&game, &pairs) && pairs.iter().all(|pair| wins.contains(pair))
        ));
    }
    assert_eq!(reversals(&built_in("french").outcomes().unwrap()).pairs, None);
}

#[test]
fn a_long_ranking_gets_a_set_that_works_marked_as_a_bound() {
    let game = from_fn(30, 30, Meaning::Matchups, |a, b| 2 * i64::from(a < b));
    let found = reversals(&game.outcomes().unwrap());
    let pairs = found.pairs.unwrap();
    assert!(
        is_efficient(&game, &pairs)
            && !found.is_proven
            && (1..pairs.len()).contains(&found.at_least)
    );
}
