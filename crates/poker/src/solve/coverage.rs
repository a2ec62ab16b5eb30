//! Tests that the bound `upper` covers the true regret as often as it claims, through the whole
//! stopping loop.
//!
//! Heads-up the true regret is known exactly, so the sampling engine is made to run there and is
//! checked against it. At larger tables, a far larger independent sample stands in for the truth.

use rayon::prelude::*;

use super::learning::Kind;
use super::*;
use crate::kernel::Method;
use crate::{ChipEv, Game, HandClass, History, Icm, Range, Stakes, Table};

type Strategy<'a> = &'a (dyn Fn(History, HandClass) -> f64 + Sync);

fn chips(stacks: &[f64]) -> Game {
    Game::new(Table::new(stacks, Stakes::default()).unwrap(), ChipEv)
}

fn played(solution: &Solution) -> impl Fn(History, HandClass) -> f64 + Sync {
    |spot, hand| solution.spot(spot).unwrap().hand(hand).all_in
}

fn sampled(game: &Game, options: &Options, given: Option<Strategy>) -> Solution {
    let how = (Method::WholeDeals, Kind::PushFold);
    Solver::with(game.clone(), options, how, given.map(|given| given as _)).unwrap().run()
}

fn exact_regrets(game: &Game, strategy: Strategy) -> Vec<f64> {
    let judged = Solver::judging(game.clone(), &Options::default(), strategy).unwrap().run();
    assert!(judged.exact);
    judged.seats.iter().map(|seat| seat.regret.upper).collect()
}

fn misses(solution: &Solution, truth: &[f64]) -> bool {
    solution.seats.iter().zip(truth).any(|(seat, &truth)| seat.regret.upper < truth)
}

/// Fails if more runs miss than 95% confidence allows: 5% of them, plus two standard deviations.
fn assert_covers(case: &str, runs: u64, missed: impl Fn(u64) -> bool + Sync) {
    let count = (0..runs).into_par_iter().filter(|&seed| missed(seed)).count();
    let expected = 0.05 * runs as f64;
    println!("{case}: {count} of {runs} runs missed");
    assert!(count as f64 <= expected + 2.0 * expected.sqrt(), "{case}: {count} of {runs} missed");
}

#[test]
fn upper_covers_given_strategies_heads_up() {
    let game = chips(&[10.0, 10.0]);
    let solved = Solver::new(game.clone(), &Options::default()).unwrap().run();
    let best = played(&solved);
    let tight: Range = "15%".parse().unwrap();
    let [q6o, k5o] = ["Q6o", "K5o"].map(|hand| hand.parse::<HandClass>().unwrap());
    let cases: [(&str, Strategy); 5] = [
        ("always all-in", &|_, _| 1.0),
        ("far too tight", &|_, hand| tight.weight(hand)),
        ("the equilibrium", &best),
        ("a tremble", &|spot, hand| 0.9995 * best(spot, hand) + 0.00025),
        ("two close hands wrong", &|spot, hand| {
            if hand == q6o || hand == k5o { 1.0 - best(spot, hand) } else { best(spot, hand) }
        }),
    ];
    for (case, strategy) in cases {
        let truth = exact_regrets(&game, strategy);
        // A target just below the truth makes the loop test again and again, so that it stops on
        // any bound that is too low by luck.
        let target = (0.95 * truth[0].max(truth[1])).max(1e-6);
        for max_deals in [100, 40_000] {
            assert_covers(&format!("{case}, {max_deals} deals"), 100, |seed| {
                let options = Options { target, max_deals, seed, ..Options::default() };
                misses(&sampled(&game, &options, Some(strategy)), &truth)
            });
        }
    }
}

#[test]
fn upper_covers_what_the_solver_finds_heads_up() {
    let game = chips(&[14.0, 9.0]);
    for (target, max_deals) in [(0.003, 1_000_000), (0.001, 1_000_000), (1e-5, 3000)] {
        assert_covers(&format!("solved to {target}"), 100, |seed| {
            let options = Options { target, max_deals, seed, ..Options::default() };
            let solution = sampled(&game, &options, None);
            misses(&solution, &exact_regrets(&game, &played(&solution)))
        });
    }
}

#[test]
fn upper_is_near_the_truth_for_a_bad_strategy() {
    let game = chips(&[10.0, 10.0]);
    let truth = exact_regrets(&game, &|_, _| 0.5);
    let solution = sampled(&game, &Options::default(), Some(&|_, _| 0.5));
    assert!(!solution.converged);
    for (seat, truth) in solution.seats.iter().zip(truth) {
        assert!(truth > 0.1 && seat.regret.upper < 1.05 * truth, "{seat:?} against {truth}");
        assert!((seat.regret.estimate / truth - 1.0).abs() < 0.03, "{seat:?} against {truth}");
    }
}

#[test]
fn upper_covers_a_nearly_optimal_strategy_with_side_pots_and_prizes() {
    let table = Table::new(&[9.0, 4.0, 14.0, 7.0], Stakes { ante: 0.1, ..Stakes::default() });
    let game = Game::new(table.unwrap(), Icm::new(&[50.0, 30.0, 20.0]).unwrap());
    let rough = Options { target: 0.004, ..Options::default() };
    let solved = Solver::new(game.clone(), &rough).unwrap().run();
    let judge = |options| Solver::judging(game.clone(), &options, played(&solved)).unwrap().run();
    let long =
        judge(Options { target: 1e-6, max_deals: 10_000_000, seed: 1000, ..Options::default() });
    let truth: Vec<_> = long.seats.iter().map(|seat| seat.regret.estimate).collect();
    let worst = truth.iter().copied().fold(0.0, f64::max);
    assert!(worst > 1e-4, "the strategy should have some regret to find: {truth:?}");
    assert_covers("four seats", 60, |seed| {
        misses(
            &judge(Options { target: worst, max_deals: 100_000, seed, ..Options::default() }),
            &truth,
        )
    });
}
