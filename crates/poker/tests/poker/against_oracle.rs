//! The engine against the plain implementation, which shares none of its code.

use kinkou_poker::{Game, HandClass, Range, Solution, Solver};
use kinkou_poker_oracle::{Cfr, Rules, judge};
use rand::RngExt;

use crate::tables::{Setup, assert_near, for_oracle, options, random, stacks};

/// Certifies a strategy that differs from spot to spot. Its ranges depend strongly on the ranks, so
/// that a mistake in card removal would show.
pub fn arbitrary(game: Game, seed: u64, max_deals: u64) -> Solution {
    let ranges =
        ["22+ Ax+", "40%", "Kx+ 99-22:0.5", "any two:0.6 Ax:1", "any two Ax:0.1 Kx:0.2", "20%"];
    let ranges = ranges.map(|range| range.parse::<Range>().unwrap());
    let mut random = random(seed);
    let spots = game.table().spots();
    let chosen: Vec<_> =
        spots.iter().map(|_| &ranges[random.random_range(0..ranges.len())]).collect();
    let all_in = |spot, hand| chosen[spots.binary_search(&spot).unwrap()].weight(hand);
    let options = options(|options| {
        options.target = 1e-6;
        options.max_deals = max_deals;
    });
    Solver::judging(game, &options, all_in).unwrap().run()
}

/// Every EV, reach and gain must agree within sampling error, and the gains' errors must average
/// out: their squares in standard errors have a mean near 1, which a small common bias would raise.
fn assert_agrees(setup: &Setup, solution: &Solution, deals: u64) {
    assert_agrees_under(&setup.rules(), solution, deals);
}

pub fn assert_agrees_under(setup: &Rules, solution: &Solution, deals: u64) {
    let oracle = judge(setup, &for_oracle(solution), deals, 7);
    for (seat, result) in solution.seats.iter().enumerate() {
        let error = oracle.ev(seat).error().hypot(result.ev_error);
        assert_near(result.ev, oracle.ev(seat).value(), 4.5 * error + 1e-5, (setup, "EV", seat));
    }
    let mut squares = Vec::new();
    for spot in &solution.spots {
        let history = spot.history.to_string();
        // The second term is for the engine's own error, which grows as spots get rarer.
        let error = (spot.reach / deals as f64).sqrt() + 0.002 * spot.reach.powf(0.6);
        assert_near(
            spot.reach,
            oracle.reach(&history),
            5.0 * error + 1e-6,
            (setup, "reach", &history),
        );
        for (hand, result) in HandClass::all().zip(&spot.hands) {
            let theirs = oracle.gain(&history, hand.index());
            if theirs.count() >= 300.0 {
                let error = theirs.error().hypot(result.gain_error.unwrap()) + 1e-5;
                assert_near(
                    result.gain.unwrap(),
                    theirs.value(),
                    6.0 * error,
                    (setup, &history, hand),
                );
                squares.push(((result.gain.unwrap() - theirs.value()) / error).powi(2));
            }
        }
    }
    let mean = squares.iter().sum::<f64>() / squares.len().max(1) as f64;
    assert!(solution.spots.is_empty() || squares.len() > 100 && mean < 1.35, "{setup:?}: {mean}");
}

#[test]
fn gains_agree_with_side_pots_ties_and_prizes() {
    let setups = [
        stacks(&[12.0, 7.0]).antes(0.1, 1.0).prizes(&[65.0, 35.0]),
        stacks(&[5.0, 8.0, 0.3]),
        stacks(&[3.0, 11.0, 6.0, 9.0]).antes(0.2, 0.0),
        stacks(&[6.0, 6.0, 14.0, 6.0, 1.5]).antes(0.0, 1.0).prizes(&[50.0, 25.0, 15.0, 7.0, 3.0]),
        stacks(&[0.05, 9.0, 4.0, 20.0, 0.4, 4.0]).antes(0.1, 1.0).prizes(&[1.0, 1.0, 1.0, 1.0]),
    ];
    for (seed, setup) in (0..).zip(&setups) {
        assert_agrees(setup, &arbitrary(setup.game(), seed, 1_500_000), 4_000_000);
    }
}

#[test]
fn gains_agree_on_awkward_random_tables() {
    for seed in 0..16 {
        let setup = Setup::awkward(seed, 6);
        assert_agrees(&setup, &arbitrary(setup.game(), seed, 400_000), 1_000_000);
    }
}

#[test]
fn a_solved_final_table_agrees() {
    let prizes = [30.0, 20.0, 14.0, 10.0, 8.0, 6.0, 5.0, 4.0, 3.0];
    let setup = stacks(&[12.0, 8.0, 25.0, 10.0, 6.0, 15.0, 9.0, 11.0, 14.0])
        .antes(0.0, 1.0)
        .prizes(&prizes);
    assert_agrees(&setup, &setup.solve(), 3_000_000);
}

#[test]
fn ten_seats_agree() {
    let setup = stacks(&[10.0, 3.0, 14.0, 10.0, 6.0, 5.0, 9.0, 2.0, 10.0, 7.0]).antes(0.1, 0.0);
    assert_agrees(&setup, &setup.solve(), 4_000_000);
}

/// Folded hands are short of aces, so the big blind has more of them after eight folds.
#[test]
fn folded_cards_count_for_who_holds_what() {
    let setup = stacks(&[10.0; 9]);
    let aces: Range = "Ax AA".parse().unwrap();
    let solver = Solver::judging(setup.game(), &options(|_| {}), |_, hand| aces.weight(hand));
    let solution = solver.unwrap().run();
    // The chance that 14 cards from 52 hold no ace, 0.273; with a deck for each seat, 0.322.
    let no_ace: f64 = (0..14).map(|dealt| f64::from(48 - dealt) / f64::from(52 - dealt)).product();
    assert_near(crate::tables::spot(&solution, "FFFFFFF").reach, no_ace, 0.005, "reach");
}

#[test]
fn the_oracle_finds_the_regret_that_the_engine_finds_in_a_bad_strategy() {
    let setup = stacks(&[9.0, 4.0, 13.0, 6.0]).antes(0.1, 0.0).prizes(&[50.0, 30.0, 20.0]);
    let solution = arbitrary(setup.game(), 3, 1_000_000);
    let oracle = judge(&setup.rules(), &for_oracle(&solution), 6_000_000, 1);
    for (seat, result) in solution.seats.iter().enumerate() {
        let (low, high) = oracle.regret(seat);
        assert!(low > 0.05, "the strategy should be bad for seat {seat}");
        // The oracle's own standard error is about 0.002.
        assert!(result.regret.upper > low - 0.006, "{result:?} against {low}");
        assert_near(result.regret.estimate, (low + high) / 2.0, 0.01, seat);
    }
}

#[test]
fn the_oracle_finds_nothing_to_gain_against_a_solution() {
    let setup = stacks(&[8.0, 3.0, 12.0]).antes(0.0, 1.0).prizes(&[65.0, 35.0]);
    let oracle = judge(&setup.rules(), &for_oracle(&setup.solve()), 20_000_000, 1);
    for seat in 0..3 {
        let (_, too_high) = oracle.regret(seat);
        assert!(too_high < 0.0015, "seat {seat} gains {too_high}");
    }
}

#[test]
fn textbook_cfr_nears_the_same_equilibrium() {
    let setup = stacks(&[7.5; 3]);
    let rules = setup.rules();
    let mut cfr = Cfr::new(&rules, 1);
    cfr.train_to(10_000_000);
    let strategy = cfr.average();
    let all_in = |spot: kinkou_poker::History, hand: HandClass| {
        strategy.all_in(&spot.to_string(), hand.index())
    };
    let judged = Solver::judging(setup.game(), &options(|_| {}), all_in).unwrap().run();
    for (theirs, ours) in judged.seats.iter().zip(setup.solve().seats) {
        assert!(theirs.regret.upper < 0.005, "{theirs:?}");
        assert_near(theirs.ev, ours.ev, 0.01, "EV");
    }
}
