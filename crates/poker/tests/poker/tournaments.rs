//! Bounties, other tables and rake.

use kinkou_poker::{Bounties, Cash, Game, Icm, Tournament};
use kinkou_poker_oracle::{Extras, icm_in_crowd, judge};
use rand::RngExt;

use crate::against_oracle::{arbitrary, assert_agrees_under};
use crate::tables::{Setup, assert_near, for_oracle, random, solve, spot, stacks};

pub fn game(setup: &Setup, extras: &Extras) -> Game {
    let table = setup.table();
    let (crowd, stack, bounty) = extras.crowd;
    let heads =
        (!extras.bounties.is_empty()).then(|| Bounties::new(&table, &extras.bounties).unwrap());
    let heads = heads.map(|heads| if extras.progressive { heads.progressive() } else { heads });
    let Some(prizes) = &setup.prizes else {
        return Game::new(table, Cash::new(extras.rake.0, Some(extras.rake.1), heads).unwrap());
    };
    let plain = Tournament::new(&table, Icm::new(prizes).unwrap(), &vec![stack; crowd]).unwrap();
    match heads {
        Some(heads) => Game::new(table, plain.with_bounties(heads, Some(bounty)).unwrap()),
        None => Game::new(table, plain),
    }
}

fn worths(here: &[f64], others: &[f64], prizes: &[f64]) -> Vec<f64> {
    let table = stacks(here).table();
    let tournament = Tournament::new(&table, Icm::new(prizes).unwrap(), others).unwrap();
    let game = Game::new(table, tournament);
    (0..here.len()).map(|seat| game.worth(seat)).collect()
}

/// The error that the manual states.
#[track_caller]
fn assert_within_a_millionth(found: &[f64], exact: &[f64], what: impl std::fmt::Debug) {
    let mean = exact[..found.len()].iter().sum::<f64>() / found.len() as f64;
    found
        .iter()
        .zip(exact)
        .for_each(|(&found, &exact)| assert_near(found, exact, 1e-6 * mean, &what));
}

#[test]
fn a_field_of_unequal_stacks_agrees_with_exact_icm() {
    for seed in 0..60 {
        let mut random = random(seed);
        let players = random.random_range(11..=16);
        let seats = random.random_range(2..=10);
        let all: Vec<f64> =
            (0..players).map(|_| 10f64.powf(random.random_range(-2.0..2.5))).collect();
        let all: Vec<_> = all.iter().map(|stack| (stack * 1e3).round() / 1e3).collect();
        let ratio: f64 = [0.5, 0.8, 1.0][seed as usize % 3];
        let prizes: Vec<_> =
            (0..random.random_range(1..players)).map(|place| ratio.powi(place)).collect();
        let exact = Icm::new(&prizes).unwrap().equities(&all).unwrap();
        assert_within_a_millionth(&worths(&all[..seats], &all[seats..], &prizes), &exact, seed);
    }
}

#[test]
fn a_large_field_agrees_with_the_sum_over_every_place() {
    let here = [0.4, 3.0, 12.0, 25.0, 80.0, 7.0];
    for (crowd, each, paid) in
        [(40, 20.0, 9), (500, 5.0, 500), (994, 30.0, 150), (9994, 40.0, 1500), (9994, 15.0, 9990)]
    {
        for steepness in [0.0, 0.9] {
            let prizes: Vec<_> =
                (1..=paid).map(|place| 1e4 / f64::from(place).powf(steepness)).collect();
            let exact = icm_in_crowd(&here, crowd, each, &prizes);
            assert_within_a_millionth(
                &worths(&here, &vec![each; crowd], &prizes),
                &exact,
                (crowd, paid),
            );
        }
    }
}

/// With one prize, a stack's share of it is its share of the chips.
#[test]
fn ten_thousand_different_stacks_share_one_prize_by_their_chips() {
    let here = [2.0, 9.0, 30.0];
    let mut random = random(1);
    let others: Vec<f64> = (0..9997).map(|_| random.random_range(1.0..90.0)).collect();
    let chips = here.iter().chain(&others).sum::<f64>();
    assert_within_a_millionth(
        &worths(&here, &others, &[1e6]),
        &here.map(|stack| 1e6 * stack / chips),
        "one prize",
    );
}

#[test]
fn gains_agree_with_the_oracle() {
    let cash = stacks(&[4.0, 11.0, 6.0, 6.0]).antes(0.1, 0.0);
    let table = stacks(&[9.0, 3.0, 14.0, 3.0]).antes(0.0, 1.0);
    let bounties = vec![5.0, 20.0, 8.0, 5.0];
    let prizes = [90.0, 60.0, 40.0, 30.0, 20.0, 10.0, 10.0];
    let cases = [
        (cash.clone(), Extras { rake: (0.05, 0.8), ..Extras::default() }),
        (cash, Extras { bounties: vec![2.0, 0.0, 3.0, 1.0], ..Extras::default() }),
        (
            table.clone().prizes(&prizes[..3]),
            Extras { bounties: bounties.clone(), ..Extras::default() },
        ),
        (table.clone().prizes(&prizes), Extras { crowd: (4, 6.0, 0.0), ..Extras::default() }),
        (
            table.prizes(&prizes),
            Extras { bounties, progressive: true, crowd: (30, 8.0, 6.0), ..Extras::default() },
        ),
    ];
    for (seed, (setup, extras)) in (0..).zip(cases) {
        let game = game(&setup, &extras);
        let rules = setup.rules().with(extras);
        assert_near(game.rate(), rules.rate(), 1e-6 * rules.rate(), seed);
        assert_agrees_under(&rules, &arbitrary(game, seed, 500_000), 1_500_000);
    }
}

#[test]
fn the_oracle_finds_nothing_to_gain_in_a_bounty_tournament() {
    let setup = stacks(&[8.0, 3.0, 12.0]).prizes(&[50.0, 30.0, 20.0, 10.0]);
    let extras = Extras {
        bounties: vec![6.0; 3],
        progressive: true,
        crowd: (14, 9.0, 6.0),
        ..Extras::default()
    };
    let solution = solve(game(&setup, &extras), |_| {});
    let oracle = judge(&setup.rules().with(extras), &for_oracle(&solution), 8_000_000, 1);
    assert!(solution.converged && (0..3).all(|seat| oracle.regret(seat).1 < 0.003));
}

#[test]
fn a_bounty_widens_a_call_and_a_rake_narrows_it() {
    let calls = |extras: Extras| {
        spot(&solve(game(&stacks(&[8.0, 12.0]), &extras), |_| {}), "A").range().share()
    };
    let plain = calls(Extras::default());
    assert!(calls(Extras { bounties: vec![4.0, 0.0], ..Extras::default() }) > plain + 0.1);
    assert!(calls(Extras { rake: (0.1, 9.0), ..Extras::default() }) < plain - 0.03);
}
