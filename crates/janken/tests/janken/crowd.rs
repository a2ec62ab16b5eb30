//! The crowd's formulas, against known values and against playing it out.

use kinkou_algebra::Rational;
use kinkou_janken::{Bias, Crowd, Rule, teams};
use rand::RngExt;

use crate::cases::{Random, fractions, random};

const GAMES: usize = 20_000;

fn throws(rule: Rule, players: usize, group: usize) -> Rational {
    Crowd::new(rule, players).unwrap().throws(group).unwrap()
}

#[test]
fn small_crowds_have_the_known_values() {
    for (rule, expected) in Rule::ALL.into_iter().zip([
        "3/2 9/4 45/14 157/35",
        "1 4/3 2 26/15",
        "1 7/3 13/3 61/15",
        "1 4/3 2 34/15",
    ]) {
        assert_eq!(
            Vec::from_iter((2..=5).map(|players| throws(rule, players, players))),
            fractions(expected)
        );
    }
    let tie = |players| Crowd::<Rational>::new(Rule::Janken, players).unwrap().tie;
    assert_eq!(Vec::from_iter((2..=5).map(tie)), fractions("1/3 1/3 13/27 17/27"));
    assert_eq!(
        [2, 3, 4].map(|group| throws(Rule::Janken, 100, group))[..],
        fractions("297/2 447/4 2985/28")
    );
    assert_eq!(
        [2, 3, 4, 5].map(|players| teams::<Rational>(players).unwrap())[..],
        fractions("2 4/3 8/3 8/5")
    );
}

#[test]
fn floating_point_agrees_with_fractions_and_reaches_a_thousand() {
    for rule in Rule::ALL {
        let exact = Crowd::<Rational>::new(rule, 60).unwrap();
        let rough = Crowd::<f64>::new(rule, 60).unwrap();
        assert!(
            (exact.throws(60).unwrap().to_f64().value() / rough.throws(60).unwrap() - 1.0).abs()
                < 1e-12
        );
        assert!((&exact.tie + &exact.decisive).is_one());
        assert!((exact.tie.to_f64().value() / rough.tie - 1.0).abs() < 1e-12);
        assert_eq!(exact.quickest().0, rough.quickest().0);
        assert!(Crowd::<f64>::new(rule, 1000).unwrap().throws(1000).unwrap().is_normal());
    }
    // Janken decides only if exactly two signs are shown: 3 * (2^n - 2) / 3^n.
    let decisive = Crowd::<f64>::new(Rule::Janken, 1000).unwrap().decisive;
    assert!((decisive / (3.0 * (2f64 / 3.0).powi(1000)) - 1.0).abs() < 1e-11);
}

/// Plays one group to its winner. `show` gets the player and how many are left.
fn play(
    rule: Rule,
    mut left: Vec<usize>,
    random: &mut Random,
    show: &impl Fn(usize, usize, &mut Random) -> usize,
) -> (usize, f64) {
    let mut throws = 0.0;
    while left.len() > 1 {
        let count = left.len();
        let signs = Vec::from_iter(left.iter().map(|&player| show(player, left.len(), random)));
        let same = |sign: usize| signs.iter().filter(|&&other| other == sign).count();
        let lot = random.random_range(0..2);
        let goes_on = |&at: &usize| match rule {
            Rule::Janken => same((signs[at] + 2) % 3) > 0 && same((signs[at] + 1) % 3) == 0,
            _ if count == 2 => (signs[0] == signs[1]) == (at == lot),
            Rule::Minority => 2 * same(signs[at]) < count,
            Rule::Majority => 2 * same(signs[at]) > count,
            Rule::Ring => {
                signs[at] != signs[(at + 1) % count] && signs[at] != signs[(at + count - 1) % count]
            }
        };
        let next = Vec::from_iter((0..count).filter(goes_on).map(|at| left[at]));
        left = if next.is_empty() { left } else { next };
        throws += 1.0;
    }
    (left[0], throws)
}

fn signs(rule: Rule) -> usize {
    if rule == Rule::Janken { 3 } else { 2 }
}

/// Within four standard errors.
#[track_caller]
fn assert_mean(samples: Vec<f64>, expected: f64) {
    let mean = samples.iter().sum::<f64>() / samples.len() as f64;
    let error =
        samples.iter().map(|x| (x - mean).powi(2)).sum::<f64>().sqrt() / samples.len() as f64;
    assert!((mean - expected).abs() <= 4.0 * error, "{mean} ± {error} against {expected}");
}

#[test]
fn expected_throws_agree_with_simulation() {
    let mut random = random(1);
    for (rule, (players, group)) in
        Rule::ALL.into_iter().flat_map(|rule| [(8, 8), (11, 4), (13, 6)].map(|size| (rule, size)))
    {
        let game = |_| {
            let mut left = Vec::from_iter(0..players);
            let mut total = 0.0;
            while left.len() > 1 {
                let show = |_, _, random: &mut Random| random.random_range(0..signs(rule));
                let stage: (_, Vec<_>) = left
                    .chunks(group)
                    .map(|group| play(rule, group.to_vec(), &mut random, &show))
                    .unzip();
                left = stage.0;
                total += stage.1.iter().sum::<f64>();
            }
            total
        };
        assert_mean((0..GAMES).map(game).collect(), throws(rule, players, group).to_f64().value());
    }
    for players in [10, 13] {
        let is_even = |random: &mut Random| {
            (2 * (random.random::<u32>() >> (32 - players)).count_ones()).abs_diff(players) <= 1
        };
        let game = |_| (1..).find(|_| is_even(&mut random)).map(f64::from).unwrap();
        assert_mean((0..GAMES).map(game).collect(), teams(players as usize).unwrap());
    }
}

#[test]
fn a_biased_crowd_agrees_with_simulation() {
    let mut random = random(2);
    let bias = &fractions("0.7")[0];
    for rule in Rule::ALL {
        let all =
            Vec::from_iter((2..=7).map(|players| Bias::<f64>::new(rule, players, bias).unwrap()));
        let found = &all[5];
        let biased = |_, _, random: &mut Random| {
            if random.random_bool(0.7) { 0 } else { random.random_range(1..signs(rule)) }
        };
        let knowing = |player, left: usize, random: &mut Random| {
            if player == 0 { all[left - 2].sign } else { biased(player, left, random) }
        };
        let games =
            Vec::from_iter((0..GAMES).map(|_| play(rule, (0..7).collect(), &mut random, &knowing)));
        assert_mean(games.iter().map(|game| f64::from(game.0 == 0)).collect(), found.chance);
        assert_mean(games.iter().map(|game| game.1).collect(), found.throws.unwrap());
        let games = (0..GAMES).map(|_| play(rule, (0..7).collect(), &mut random, &biased).1);
        assert_mean(games.collect(), found.throws_if_all_biased.unwrap());
        assert!(found.chance > 1.0 / 7.0);
    }
}

#[test]
fn majority_stalls_where_minority_does_not() {
    let certain = |rule| Bias::<Rational>::new(rule, 9, &Rational::ONE).unwrap();
    let minority = certain(Rule::Minority);
    let majority = certain(Rule::Majority);
    assert_eq!(
        (minority.sign, minority.chance, minority.throws),
        (1, Rational::ONE, Some(Rational::ONE))
    );
    assert_eq!((majority.sign, majority.throws), (0, None));
    let fair = Bias::<Rational>::new(Rule::Ring, 9, &fractions("1/2")[0]).unwrap();
    assert_eq!((&fair.chance, fair.throws), (&fractions("1/9")[0], Some(throws(Rule::Ring, 9, 9))));
}
