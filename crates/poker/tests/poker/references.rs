//! Published equilibria. Hands near indifference differ between sound solvers, by about a point.

use kinkou_poker::HandClass;

use crate::tables::{assert_near, shared_data, solve, spot, stacks};

/// HoldemResources' Nash tables.
#[test]
fn heads_up_ranges() {
    for (stack, push, call) in [(5.0, 71.5, 62.1), (10.0, 58.3, 37.4), (20.0, 40.2, 21.7)] {
        let solution = stacks(&[stack; 2]).solve();
        assert_near(100.0 * spot(&solution, "").range().share(), push, 0.3, stack);
        assert_near(100.0 * spot(&solution, "A").range().share(), call, 0.3, stack);
    }
}

/// b-inary/poker-cfr, which is exact.
#[test]
fn heads_up_is_exact_and_has_the_known_value() {
    let solution = stacks(&[10.0; 2]).solve();
    assert_near(solution.seats[0].ev, -0.0454, 0.00005, "EV");
    assert_eq!(spot(&solution, "").hand("Q2o".parse().unwrap()).all_in, 0.0);
    assert!(solution.exact && solution.deals == 0);
    assert!(solution.seats.iter().all(|seat| seat.regret.upper < 1e-5));
    assert_eq!(solution, solve(stacks(&[10.0; 2]).game(), |options| options.seed = 99));
}

/// Ganzfried and Sandholm, AAMAS 2008. Products of pairwise equities would give 7.6 for `AA`.
/// Solved to a target of 0.00003, `FA` is 45.4 and `AF` 29.7: one offsuit hand is 0.9 of a point.
#[test]
fn three_seats_at_seven_and_a_half() {
    let solution = stacks(&[7.5; 3]).solve();
    let published =
        [("", 35.5), ("A", 23.4), ("F", 63.3), ("AF", 30.8), ("FA", 46.6), ("AA", 19.7)];
    for (history, percent) in published {
        assert_near(100.0 * spot(&solution, history).range().share(), percent, 1.5, history);
    }
}

/// CandyPoker's largest stack at which each hand goes all-in.
#[test]
fn three_seats_at_any_stack() {
    let Some(table) = shared_data("three-seat-max-stack.csv") else { return };
    for stack in [3.0, 6.0, 10.0, 14.0, 18.0] {
        let solution = stacks(&[stack; 3]).solve();
        for (column, history) in ["", "F", "FA", "A", "AF", "AA"].into_iter().enumerate() {
            // Near-indifferent hands may go either way, so the test is what their chart would lose.
            let mut loss = 0.0;
            for row in table.lines().skip(1).map(|line| line.split(',').collect::<Vec<_>>()) {
                let hand: HandClass = row[0].parse().unwrap();
                let pushes = stack <= row[column + 1].parse().unwrap();
                let gain = spot(&solution, history).hand(hand).gain.unwrap();
                loss += (if pushes { -gain } else { gain }).max(0.0) * hand.combinations() as f64
                    / 1326.0;
            }
            assert!(loss < 0.01, "at {stack} bb after `{history}`, their chart loses {loss}");
        }
    }
}
