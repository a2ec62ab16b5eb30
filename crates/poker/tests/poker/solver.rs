//! What a solve promises: its target, its limits, locks, rare spots and the ways to drive it.

use std::time::Duration;

use kinkou_poker::{Game, HandClass, Outcome, Range, Solution, Solver, Table, Valuation};

use crate::tables::{Setup, assert_near, options, solve, spot, stacks};

fn hand(name: &str) -> HandClass {
    name.parse().unwrap()
}

fn locked(setup: &Setup, locks: &[(&str, &str)]) -> Game {
    let mut game = setup.game();
    for (spots, range) in locks {
        for spot in game.table().spots_matching(spots).unwrap() {
            game.lock(spot, range.parse().unwrap()).unwrap();
        }
    }
    game
}

fn assert_certified(solution: &Solution) {
    assert!(solution.converged);
    for seat in &solution.seats {
        assert!(
            0.0 <= seat.regret.estimate && seat.regret.estimate <= seat.regret.upper,
            "{seat:?}"
        );
        assert!(seat.regret.upper <= 0.001, "{seat:?}");
    }
    for spot in solution.spots.iter().filter(|spot| spot.lock_cost.is_none()) {
        assert_eq!(spot.rough, spot.error > 0.02);
        assert!(!spot.rough || spot.reach < 0.001, "{:?}", spot.history);
    }
}

#[test]
fn the_benchmark_table_is_certified() {
    let solution = stacks(&[10.0; 9]).antes(0.0, 1.0).solve();
    assert_certified(&solution);
    for spot in &solution.spots {
        assert!(spot.hands.iter().all(|hand| hand.gain.is_none_or(f64::is_finite)));
    }
    let small_blind = solution.spots.iter().filter(|spot| spot.history.seat() == 7);
    assert_near(small_blind.map(|spot| spot.reach).sum(), 1.0, 0.005, "one seat's reaches");
}

#[test]
fn awkward_random_tables_are_certified() {
    for setup in (100..140).map(|seed| Setup::awkward(seed, 7)) {
        assert_certified(&setup.solve());
    }
}

fn assert_never_folds_aces(solution: &Solution) {
    for spot in &solution.spots {
        assert_eq!(spot.hand(hand("AA")).all_in, 1.0, "{:?}", spot.history);
    }
}

#[test]
fn aces_are_kept_in_every_spot_of_the_benchmark_table() {
    assert_never_folds_aces(&stacks(&[10.0; 9]).antes(0.0, 1.0).solve());
}

#[test]
fn aces_are_kept_after_hardly_any_training() {
    for seed in 0..4 {
        let solution = solve(stacks(&[10.0; 8]).game(), |options| {
            options.max_deals = 1;
            options.seed = seed;
        });
        assert!(!solution.converged);
        assert_never_folds_aces(&solution);
    }
}

#[test]
fn aces_do_fold_on_a_satellite_bubble() {
    let setup = stacks(&[1.0, 1.0, 30.0, 25.0]).prizes(&[1.0; 3]);
    let solution = solve(locked(&setup, &[("FF", "any two")]), |_| {});
    let aces = spot(&solution, "FFA").hand(hand("AA"));
    assert!(aces.all_in == 0.0 && aces.gain.unwrap() < -0.05, "{aces:?}");
}

#[test]
fn a_refined_spot_agrees_with_its_clear_gains_even_for_hands_that_are_mostly_blocked() {
    let prizes = [30.0, 20.0, 14.0, 10.0, 8.0, 6.0, 5.0];
    let final_table = stacks(&[12.0, 8.0, 25.0, 10.0, 6.0, 15.0, 9.0]).prizes(&prizes).game();
    let all_aces = locked(&stacks(&[10.0; 4]), &[("", "AA"), ("A", "AA"), ("AA", "AA")]);
    for (game, history) in [(final_table, "AAAAFF"), (all_aces, "AAA")] {
        let solution = solve(game, |options| options.focus = vec![history.parse().unwrap()]);
        for found in &spot(&solution, history).hands {
            let (Some(gain), Some(error)) = (found.gain, found.gain_error) else { continue };
            let is_clear = gain.abs() > 4.0 * error + 0.25 * solution.rate;
            assert!(!is_clear || found.all_in == f64::from(gain > 0.0), "{history}: {found:?}");
        }
    }
}

#[test]
fn threads_and_instruction_sets_change_nothing_but_seeds_do() {
    let setup = stacks(&[9.0, 4.0, 13.0, 6.0, 7.0]).antes(0.1, 0.0).prizes(&[50.0, 30.0, 20.0]);
    let on = |threads, portable, seed| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| {
            solve(setup.game(), |o| {
                o.portable = portable;
                o.seed = seed;
            })
        })
    };
    let solution = on(1, false, 0);
    assert!(solution == on(3, false, 0), "three threads differ from one");
    assert!(solution == on(2, true, 0), "the portable kernel differs");
    assert!(solution != on(2, false, 1), "the seed is ignored");
}

#[test]
fn limits_end_a_solve_with_its_true_bound() {
    for max_deals in [3_000, 50_000, 700_000] {
        let solution = solve(stacks(&[10.0; 4]).game(), |o| {
            o.target = 1e-7;
            o.max_deals = max_deals;
        });
        assert!(!solution.converged && solution.seats.iter().any(|seat| seat.regret.upper > 1e-7));
        assert!((max_deals / 2..=max_deals).contains(&solution.deals), "{}", solution.deals);
    }
    for seats in [2, 5] {
        let game = stacks(&vec![10.0; seats]).game();
        let solution = solve(game, |o| {
            o.target = 1e-13;
            o.max_time = Some(Duration::ZERO);
        });
        assert!(!solution.converged && solution.deals < 20_000);
    }
}

/// Against any two cards at 10 bb, the big blind needs 9/20 equity.
#[test]
fn the_rest_adapts_to_a_lock() {
    let solution = solve(locked(&stacks(&[10.0; 2]), &[("SB", "any two")]), |_| {});
    assert_certified(&solution);
    let random: Range = "random".parse().unwrap();
    for class in HandClass::all() {
        let ranges = [class.to_string().parse().unwrap(), random.clone()];
        let equity = kinkou_poker::equity(&ranges, &Default::default(), 0).unwrap().shares[0];
        let result = spot(&solution, "A").hand(class);
        assert_near(result.gain.unwrap(), 20.0 * equity - 9.0, 1e-4, class);
        assert_eq!(result.all_in, f64::from(u8::from(equity > 0.45)), "{class}");
    }
    let push = spot(&solution, "");
    let lost =
        |class: HandClass| (-push.hand(class).gain.unwrap()).max(0.0) * class.combinations() as f64;
    let cost = HandClass::all().map(lost).sum::<f64>() / 1326.0;
    assert!(cost > 0.1);
    assert_near(solution.seats[0].lock_cost.unwrap(), cost, 1e-5, "the lock's cost");
    assert_eq!((solution.seats[0].regret.upper, solution.seats[1].lock_cost), (0.0, None));
}

#[test]
fn a_spot_that_is_never_reached_is_solved_as_a_tremble_with_any_hand() {
    let setup = stacks(&[8.0; 3]);
    let [never, always] = ["none", "any two"].map(|range| {
        solve(locked(&setup, &[("first", range)]), |o| {
            o.focus = vec!["A".parse().unwrap()];
        })
    });
    assert_certified(&never);
    assert_eq!(spot(&never, "A").reach, 0.0);
    assert_near(
        spot(&never, "A").range().share(),
        spot(&always, "A").range().share(),
        0.03,
        "calls",
    );
}

#[test]
fn a_hand_that_cannot_be_held_has_no_gain() {
    let solution =
        solve(locked(&stacks(&[10.0; 4]), &[("CO", "AA"), ("BTN", "AA"), ("SB", "AA")]), |_| {});
    assert_certified(&solution);
    for class in HandClass::all() {
        let holds_an_ace = class.to_string().starts_with('A');
        assert_eq!(spot(&solution, "AAF").hand(class).gain.is_none(), holds_an_ace, "{class}");
        assert!(spot(&solution, "AFF").hand(class).gain.is_some(), "{class}");
    }
    // There are not six aces, so someone must have trembled.
    assert_eq!(spot(&solution, "AAA").reach, 0.0);
    assert!(spot(&solution, "AAA").hand(hand("72o")).gain.is_some());
}

#[test]
fn focus_refines_a_rough_spot() {
    let setup = stacks(&[12.0; 7]);
    assert!(spot(&setup.solve(), "AAAAAA").rough);
    let refined = solve(setup.game(), |options| options.focus = vec!["AAAAAA".parse().unwrap()]);
    assert_certified(&refined);
    assert!(spot(&refined, "AAAAAA").error <= 0.02 && spot(&refined, "AAAAAA").reach < 1e-4);
}

#[test]
fn nothing_at_stake_has_no_regret() {
    let solution = stacks(&[10.0, 5.0, 7.0]).prizes(&[4.0; 3]).solve();
    assert_eq!(solution.rate, 0.0);
    assert!(
        solution.converged && solution.seats.iter().all(|s| s.ev == 4.0 && s.regret.upper == 0.0)
    );
}

#[test]
fn a_solve_can_be_stepped_inspected_and_cut_short() {
    let setup = stacks(&[10.0, 6.0, 14.0, 9.0]);
    let worst = |solution: &Solution| {
        solution.seats.iter().map(|seat| seat.regret.upper).fold(0.0, f64::max)
    };
    let mut solver = Solver::new(setup.game(), &options(|_| {})).unwrap();
    let mut bounds = vec![worst(&solver.snapshot(20_000))];
    for steps in [3, 10] {
        (0..steps).for_each(|_| assert!(solver.step().is_some()));
        bounds.push(worst(&solver.snapshot(20_000)));
    }
    assert!(bounds.is_sorted_by(|a, b| a > b), "{bounds:?}");
    assert!(solver.run() == setup.solve(), "a snapshot changed the result");

    let mut cancelled = Solver::new(setup.game(), &options(|_| {})).unwrap();
    cancelled.step();
    let solution = cancelled.finish();
    assert!(!solution.converged && worst(&solution) > 0.01);
}

#[test]
fn a_warm_start_saves_training() {
    let earlier = stacks(&[10.0; 5]).solve();
    let training = |mut solver: Solver| {
        let trained =
            std::iter::from_fn(|| solver.step()).find(|progress| progress.judging).unwrap();
        assert_certified(&solver.run());
        trained.deals
    };
    let solver = || Solver::new(stacks(&[10.5; 5]).game(), &options(|_| {})).unwrap();
    let cold = training(solver());
    let warm = training(solver().warm_start(&earlier));
    assert!(warm < cold, "{warm} deals against {cold}");
}

/// Chips, less a tenth of every contested pot.
#[derive(Debug)]
struct Raked;

impl Valuation for Raked {
    fn value(&self, outcome: &Outcome<'_>, values: &mut [f64]) {
        kinkou_poker::ChipEv.value(outcome, values);
        for pot in outcome.pots().iter().filter(|pot| pot.contenders().count() > 1) {
            pot.winners()
                .for_each(|seat| values[seat] -= 0.1 * pot.amount() / pot.winners().count() as f64);
        }
    }

    fn rate(&self, _: &Table) -> f64 {
        1.0
    }
}

#[test]
fn another_valuation_plugs_in() {
    let setup = stacks(&[8.0; 3]);
    let raked = solve(Game::new(setup.table(), Raked), |_| {});
    assert_certified(&raked);
    assert!(raked.seats.iter().map(|seat| seat.ev).sum::<f64>() < -0.1);
    assert!(spot(&raked, "FA").range().share() < spot(&setup.solve(), "FA").range().share() - 0.05);
}
