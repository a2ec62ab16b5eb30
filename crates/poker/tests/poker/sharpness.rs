//! Single hands in sharp spots: they hardly depend on the seed, and not at all on what else was asked.

use kinkou_poker::{Game, HandClass, History, Solution, SpotResult};

use crate::tables::{solve, spot, stacks};

fn asking(game: &Game, spots: &[&str], seed: u64) -> Solution {
    solve(game.clone(), |options| {
        options.focus = spots.iter().map(|spot| spot.parse().unwrap()).collect();
        options.seed = seed;
    })
}

fn bubble() -> Game {
    stacks(&[12.0, 8.0, 20.0, 6.0, 11.0]).antes(0.0, 1.0).prizes(&[40.0, 30.0, 20.0, 10.0]).game()
}

/// What a chart shows of each hand.
fn shown(spot: &SpotResult) -> Vec<(f64, Option<f64>, bool)> {
    spot.hands.iter().map(|hand| (hand.all_in, hand.gain, hand.close)).collect()
}

#[test]
fn three_seeds_agree_on_the_hands_near_a_decision() {
    let asked = ["", "FF", "FFF", "AF", "FFAF", "FAAF"];
    let solutions = [1, 2, 3].map(|seed| asking(&bubble(), &asked, seed));
    for history in asked {
        let allowed = if history.matches('A').count() > 1 { 0.1 } else { 0.03 };
        let mut near = 0;
        for hand in HandClass::all() {
            let gain = |solution: &Solution| {
                spot(solution, history).hand(hand).gain.unwrap() / solution.rate
            };
            let mut gains = solutions.each_ref().map(gain);
            gains.sort_by(f64::total_cmp);
            if gains[1].abs() < 0.5 {
                near += 1;
                assert!(gains[2] - gains[0] <= allowed, "{history} {hand}: {gains:?}");
            }
        }
        assert!(near > 0, "{history} has no hand to compare");
        assert!(solutions.iter().all(|solution| spot(solution, history).sharp), "{history}");
    }
}

#[test]
fn a_hand_is_close_or_played_as_its_gain_says() {
    let solution = asking(&bubble(), &["", "AF", "FAAF"], 0);
    let mut close = 0;
    for spot in &solution.spots {
        let within = if spot.history.all_in().count() > 1 { 0.1 } else { 0.03 };
        for hand in &spot.hands {
            let gain = hand.gain.unwrap() / solution.rate;
            assert!(gain.abs() < within || hand.all_in == f64::from(gain > 0.0), "{hand:?}");
            assert!(!spot.sharp || hand.close == (gain.abs() < within), "{hand:?}");
            close += usize::from(spot.sharp && hand.close);
        }
    }
    assert!(close > 0);
}

#[test]
fn a_common_spot_is_the_same_whatever_else_is_asked() {
    let game = stacks(&[9.0, 5.0, 12.0, 7.0]).antes(0.1, 0.0).game();
    let together = asking(&game, &["F", "AF", "FAA"], 0);
    assert!(shown(spot(&asking(&game, &[], 0), "F")) == shown(spot(&together, "F")));
    for history in ["F", "AF", "FAA"] {
        let alone = asking(&game, &[history], 0);
        assert!(shown(spot(&alone, history)) == shown(spot(&together, history)), "{history}");
    }
}

#[test]
fn only_first_in_spots_are_sharp_unless_more_is_asked() {
    let game = stacks(&[8.0; 4]).game();
    let sharp = |solution: Solution| -> Vec<History> {
        solution.spots.iter().filter(|spot| spot.sharp).map(|spot| spot.history).collect()
    };
    assert_eq!(sharp(solve(game.clone(), |_| {})), game.table().first_in());
    let mut against_one = game.table().spots();
    against_one.retain(|spot| spot.all_in().count() <= 1);
    assert_eq!(sharp(solve(game.clone(), |options| options.sharp = true)), against_one);
    assert_eq!(sharp(solve(game, |options| options.max_deals = 20_000)), []);
}
