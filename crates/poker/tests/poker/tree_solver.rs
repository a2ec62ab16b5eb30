//! The solver for trees, against published values and the plain oracle.

use std::collections::HashMap;

use kinkou_poker::tree::{Code, Flop, Shape, TreeGame, TreeSolution, TreeSolver};
use kinkou_poker::{Game, HandClass, Options, Range, flop_values};
use kinkou_poker_oracle::{Betting, Extras, Rules, TreeStrategy, judge_tree};
use rand::RngExt;

use crate::tables::{Setup, assert_near, options, random, stacks};
use crate::tournaments;
use crate::tree_rules::{four_sizes, shape, standard};

fn on_tree(game: Game, betting: &Betting, flop: Flop) -> TreeGame {
    TreeGame::new(game, &shape(betting), flop).unwrap()
}

fn solve(game: &TreeGame, target: f64) -> TreeSolution {
    TreeSolver::new(game.clone(), &options(|options| options.target = target), &[]).unwrap().run()
}

fn hand(name: &str) -> HandClass {
    name.parse().unwrap()
}

fn hands() -> Vec<HandClass> {
    HandClass::all().collect()
}

/// Certifies a strategy that differs from spot to spot. Its ranges depend strongly on the ranks, so
/// that a mistake in card removal would show.
fn arbitrary(game: &TreeGame, seed: u64) -> TreeSolution {
    let ranges = [
        "22+ Ax+ any two:0.05",
        "40%",
        "Kx+ 99-22:0.5",
        "any two:0.6 Ax:1",
        "any two Ax:0.1 Kx:0.2",
    ];
    let ranges = ranges.map(|range| range.parse::<Range>().unwrap());
    let weight = |spot: usize, action: usize, hand| {
        let nth = random(seed + 100 * spot as u64 + action as u64).random_range(0..ranges.len());
        if action == 0 { ranges[4].weight(hand) } else { ranges[nth].weight(hand) / 2.0 }
    };
    let options = options(|options| {
        options.target = 0.0005;
        options.max_deals = 3_000_000;
    });
    TreeSolver::judging(game.clone(), &options, weight).unwrap().run()
}

/// Every EV and gain must agree within sampling error, and the gains' errors must average out: their
/// squares in standard errors have a mean near 1, which a small common bias would raise. Each seat's
/// bound must lie above the oracle's low estimate, and its estimate below the high one.
fn assert_agrees(
    rules: &Rules,
    betting: &Betting,
    solution: &TreeSolution,
    later_betting: &(dyn Fn(f64, f64, usize, usize) -> f64 + Sync),
) {
    let tree = kinkou_poker_oracle::Tree::new(rules, betting);
    let hands = hands();
    let chance = |spot: usize, action: usize, hand: usize| {
        solution.spots[spot].actions[action].chance(hands[hand])
    };
    let strategy = TreeStrategy { chance: &chance, later_betting };
    let oracle = judge_tree(&tree, &strategy, 1_500_000, 7);
    for (seat, result) in solution.seats.iter().enumerate() {
        let error = oracle.ev(seat).error().hypot(result.ev_error);
        assert_near(result.ev, oracle.ev(seat).value(), 4.5 * error + 1e-5, (rules, "EV", seat));
        // The oracle's regrets have about the noise of its EVs, and up to twice that.
        let slack = 6.0 * oracle.ev(seat).error() / rules.rate();
        let (low, high) = oracle.regret(seat);
        let regret = result.regret;
        assert!(
            regret.upper > low - slack && regret.estimate < high + slack,
            "{rules:?} {seat}: {regret:?} {low} {high}"
        );
    }
    let mut squares = Vec::new();
    for (number, spot) in solution.spots.iter().enumerate() {
        for (place, action) in spot.actions.iter().enumerate().skip(1) {
            for &hand in &hands {
                let theirs = oracle.gain(number, place, hand.index());
                if theirs.count() >= 500.0 {
                    let error = theirs.error().hypot(action.gain_error(hand)) + 1e-5;
                    assert_near(
                        action.gain(hand),
                        theirs.value(),
                        6.5 * error,
                        (rules, number, place, hand),
                    );
                    squares.push(((action.gain(hand) - theirs.value()) / error).powi(2));
                }
            }
        }
    }
    let mean = squares.iter().sum::<f64>() / squares.len() as f64;
    assert!(squares.len() > 200 && mean < 1.35, "{rules:?}: {mean} over {}", squares.len());
}

#[test]
fn heads_up_values_are_the_published_ones() {
    // From b-inary/poker-cfr. The value is within the sum of the two seats' regrets.
    for (stack, ev) in
        [(7.0, 0.01712), (10.0, -0.02798), (15.0, -0.05704), (20.0, -0.07062), (25.0, -0.06829)]
    {
        let solution =
            solve(&on_tree(stacks(&[stack; 2]).game(), &four_sizes(), Flop::Checkdown), 0.0003);
        assert!(solution.converged && solution.exact);
        assert_near(solution.seats[0].ev, ev, 0.0003, stack);
    }
}

#[test]
fn the_smallest_tree_has_the_published_ranges() {
    // Ganzfried and Sandholm, AAMAS 2008. Sound solvers differ by about a point of range.
    let game =
        TreeGame::new(stacks(&[7.5; 3]).game(), &Shape::push_fold(), Flop::Checkdown).unwrap();
    let solution = solve(&game, 0.0005);
    for (history, percent) in
        [("first", 35.5), ("A", 23.4), ("F", 63.3), ("AF", 30.8), ("FA", 46.6), ("AA", 19.7)]
    {
        let all_in = &solution.spots[game.tree().find(history).unwrap()].actions[1];
        assert_near(100.0 * all_in.range().share(), percent, 1.5, history);
    }
}

#[test]
fn gains_and_regrets_agree_with_the_oracle() {
    let wide =
        Betting { limp: "all", calls: "all", reraise: vec![2.2], max_raises: 2, ..standard() };
    let knockout = Extras {
        bounties: vec![9.0, 2.0, 14.0, 5.0],
        progressive: true,
        crowd: (3, 15.0, 6.0),
        ..Extras::default()
    };
    let raked = Extras { rake: (0.05, 1.5), bounties: vec![2.0; 3], ..Extras::default() };
    let cases = [
        (stacks(&[15.0; 6]).antes(0.0, 1.0), standard(), Extras::default()),
        (stacks(&[14.0, 2.6, 22.0]).antes(0.1, 0.0), wide.clone(), raked),
        (stacks(&[18.0, 9.0, 0.4, 12.0]).prizes(&[50.0, 30.0, 20.0]), wide, Extras::default()),
        (
            stacks(&[12.0, 25.0, 7.0, 12.0]).antes(0.0, 1.0).prizes(&[50.0, 30.0, 20.0]),
            standard(),
            knockout,
        ),
    ];
    for (seed, (setup, betting, extras)) in (0..).zip(cases) {
        let game = on_tree(tournaments::game(&setup, &extras), &betting, Flop::Checkdown);
        assert_agrees(
            &setup.rules().with(extras),
            &betting,
            &arbitrary(&game, seed),
            &|_, _, _, _| 0.0,
        );
    }
}

#[test]
fn a_solved_tree_with_realised_flops_agrees_with_the_oracle() {
    let setup = stacks(&[20.0; 4]).antes(0.0, 1.0);
    // A raise with and without the small blind's dead money, a limp, and a limp that is raised.
    let key = |pot: f64, behind: f64| [pot, behind].map(|amount| (amount * 10.0).round() as u32);
    let by_pair = |(pot, behind): (f64, f64)| {
        let against = |last: HandClass| {
            let ranges = [Range::top(1.0), Range::from_fn(|hand| (hand == last).into())];
            let [first, _] = flop_values(&ranges, behind / pot).unwrap();
            first.iter().map(|hand| pot * (hand.value - hand.equity)).collect::<Vec<_>>()
        };
        (key(pot, behind), HandClass::all().map(against).collect::<Vec<_>>())
    };
    let tables = HashMap::from([(5.5, 17.0), (5.0, 17.0), (3.0, 18.0), (7.0, 16.0)].map(by_pair));
    let solution = solve(&on_tree(setup.game(), &standard(), Flop::Realised), 0.002);
    assert!(solution.converged && solution.flop_seen > 0.2);
    assert_agrees(&setup.rules(), &standard(), &solution, &|pot, behind, first, last| {
        tables[&key(pot, behind)][last][first]
    });
}

/// Judges a solution in which one hand always takes one action at one spot.
fn spoiled(
    game: &TreeGame,
    solution: &TreeSolution,
    (spot, name, place): (usize, &str, usize),
) -> TreeSolution {
    let weight = |at: usize, action: usize, held: HandClass| match at == spot && held == hand(name)
    {
        true => (action == place).into(),
        false => solution.spots[at].actions[action].chance(held),
    };
    TreeSolver::judging(game.clone(), &options(|options| options.target = 0.002), weight)
        .unwrap()
        .run()
}

#[test]
fn the_certificate_catches_a_spoiled_first_decision_and_a_spoiled_later_one() {
    let game = on_tree(stacks(&[20.0; 4]).antes(0.0, 1.0).game(), &standard(), Flop::Realised);
    let solution = solve(&game, 0.002);
    assert!(solution.converged);
    for history in ["first", "R2FFA"] {
        // The cutoff folds aces. The loss is known from the solution: how often, times how much.
        let number = game.tree().find(history).unwrap();
        let spot = &solution.spots[number];
        let aces = hand("AA");
        let gain: f64 =
            spot.actions.iter().map(|action| action.chance(aces) * action.gain(aces)).sum();
        let loss = spot.reach * spot.held(aces) * gain;
        let judged = spoiled(&game, &solution, (number, "AA", 0));
        let regret = judged.seats[0].regret;
        assert!(
            loss > 0.004 && !judged.converged && regret.upper > loss - 0.001,
            "{history}: {regret:?} {loss}"
        );
        assert_near(regret.estimate, loss, 0.002, history);
    }
}

#[test]
fn the_best_reply_changes_two_decisions_together() {
    // The small blind folds everything, and would fold to a re-raise too. The big blind re-raises all
    // hands, so raising pays only if the later decision changes as well.
    let game = on_tree(
        stacks(&[20.0; 2]).game(),
        &Betting { limp: "none", ..standard() },
        Flop::Checkdown,
    );
    let raised = game.tree().find("R2").unwrap();
    let weight = |spot, action, _| f64::from(action == if spot == raised { 2 } else { 0 });
    let mut locked = game.clone();
    locked.lock(0, Code::AllIn, &"none".parse().unwrap()).unwrap();
    let judged = TreeSolver::judging(locked, &Options::default(), weight).unwrap().run();
    let any = Range::top(1.0);
    let gain = |hand: HandClass| {
        let [first, _] =
            flop_values(&[Range::from_fn(|other| (other == hand).into()), any.clone()], 0.0)
                .unwrap();
        (40.0 * first[0].equity - 20.0 + 0.5).max(0.0) * hand.combinations() as f64 / 1326.0
    };
    assert_near(judged.seats[0].regret.upper, HandClass::all().map(gain).sum(), 1e-4, "regret");
}

#[test]
fn the_bounds_cover_the_regret_that_a_far_larger_sample_shows() {
    let game = on_tree(
        stacks(&[12.0, 20.0, 9.0, 16.0]).prizes(&[50.0, 30.0, 20.0]).game(),
        &standard(),
        Flop::Realised,
    );
    let solution = solve(&game, 0.004);
    let judge = |seed, max_deals, target| {
        let options = options(|options| {
            (options.seed, options.max_deals, options.target) = (seed, max_deals, target)
        });
        let weight =
            |spot: usize, action: usize, hand| solution.spots[spot].actions[action].chance(hand);
        TreeSolver::judging(game.clone(), &options, weight).unwrap().run()
    };
    let truth = judge(99, 8_000_000, 1e-5);
    let is_missed = |seed: &u64| {
        let seats = judge(*seed, 100_000, 0.002).seats;
        seats
            .iter()
            .zip(&truth.seats)
            .any(|(seat, truth)| seat.regret.upper < truth.regret.estimate)
    };
    // At 95% confidence, four misses in twenty would happen less than once in fifty times.
    assert!((0..20).filter(is_missed).count() < 4);
}

#[test]
fn a_lock_fixes_one_action_and_costs_what_lifting_it_would_gain() {
    let mut game = on_tree(stacks(&[15.0; 3]).game(), &standard(), Flop::Realised);
    let raises: Range = "72o 99+ AQs:0.5".parse().unwrap();
    game.lock(0, Code::raise_to(2.0), &raises).unwrap();
    let clash = game.lock(0, Code::AllIn, &"AA".parse().unwrap()).unwrap_err().to_string();
    assert!(clash.contains("AA 200%"), "{clash}");
    let solution = solve(&game, 0.002);
    let [_, raise, all_in] = &solution.spots[0].actions[..] else { panic!("it has three actions") };
    assert_eq!(raise.range(), raises);
    assert_eq!([all_in.chance(hand("AQs")), all_in.chance(hand("AKo"))], [0.5, 1.0]);
    assert!(solution.converged && solution.seats[1].lock_cost.is_none());
    let lost = |hand| {
        let gains =
            solution.spots[0].actions.iter().map(|action| (action.chance(hand), action.gain(hand)));
        let best = gains.clone().map(|(_, gain)| gain).fold(0.0, f64::max);
        solution.spots[0].held(hand)
            * gains.map(|(chance, gain)| chance * (best - gain)).sum::<f64>()
    };
    assert_near(
        solution.seats[0].lock_cost.unwrap(),
        HandClass::all().map(lost).sum(),
        0.003,
        "cost",
    );
}

#[test]
fn hands_that_never_get_to_a_spot_are_played_soundly_there() {
    let game = on_tree(stacks(&[20.0; 5]).antes(0.0, 1.0).game(), &standard(), Flop::Realised);
    let solution = solve(&game, 0.002);
    let reshoved = &solution.spots[game.tree().find("R2FFFA").unwrap()];
    assert_eq!((reshoved.held(hand("72o")), reshoved.actions[0].chance(hand("72o"))), (0.0, 1.0));
    for (spot, solved) in game.tree().spots().iter().zip(&solution.spots) {
        for hand in HandClass::all() {
            assert_near(
                solved.actions.iter().map(|action| action.chance(hand)).sum(),
                1.0,
                1e-4,
                spot.history(),
            );
        }
    }
    for (number, solved) in solution.spots.iter().enumerate() {
        let can_fold = game.tree().actions(number)[0].code == Code::Fold;
        assert!(!can_fold || solved.actions[0].chance(hand("AA")) == 0.0, "{number}");
    }
}

#[test]
fn awkward_tables_converge_or_say_that_they_have_not() {
    for seed in 0..25 {
        let setup = Setup::awkward(seed, 4);
        let solution = solve(
            &on_tree(setup.game(), &Betting { calls: "all", ..standard() }, Flop::Realised),
            0.005,
        );
        assert!(solution.converged && solution.regret() <= 0.005, "{setup:?}");
        assert!(
            solution.seats.iter().all(|seat| seat.ev.is_finite() && seat.ev_error.is_finite()),
            "{setup:?}"
        );
    }
    let game = on_tree(stacks(&[20.0; 4]).game(), &standard(), Flop::Realised);
    let cut_short =
        TreeSolver::new(game, &options(|options| options.max_deals = 1), &[]).unwrap().run();
    assert!(!cut_short.converged && cut_short.regret() > 0.001);
    assert!(cut_short.seats.iter().all(|seat| seat.ev.abs() < 1.0 && seat.ev_error > 0.001));
}

#[test]
fn the_result_is_the_same_on_any_threads_and_instruction_set() {
    let game = on_tree(
        stacks(&[9.0, 20.0, 14.0, 11.0]).prizes(&[65.0, 35.0]).game(),
        &standard(),
        Flop::Realised,
    );
    let [one, three] = [(1, false), (3, true)].map(|(threads, portable)| {
        let options = options(|options| (options.target, options.portable) = (0.01, portable));
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| TreeSolver::new(game.clone(), &options, &[]).unwrap().run())
    });
    assert!(one == three);
}
