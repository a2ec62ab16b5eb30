//! Fairness, amusement and the clock.

use kinkou_janken::{Game, clock};

use crate::cases::{any_outcomes, built_in, outcome, random, table};

/// The pairs that are wrong, by the definition: y beats x when (x - y) mod m > (y - x) mod m.
fn warps(game: &Game, positions: &[usize], marks: usize) -> Vec<(usize, usize)> {
    let between = |a: usize, b: usize| (positions[a] + marks - positions[b]) % marks;
    let pairs = (0..positions.len()).flat_map(|x| (x + 1..positions.len()).map(move |y| (x, y)));
    pairs.filter(|&(x, y)| between(x, y).cmp(&between(y, x)) as i8 != outcome(game, y, x)).collect()
}

#[test]
fn built_in_games_have_their_known_shapes() {
    for (name, amusement, warps, marks) in [
        ("classic", 0, 0, Some(3)),
        ("king-flea", 8, 1, None),
        ("circle9", 0, 0, Some(9)),
        ("circle201", 0, 0, Some(201)),
        ("clock4", 4, 0, Some(5)),
    ] {
        let game = built_in(name).outcomes().unwrap();
        let found = clock(&game);
        assert_eq!(
            (game.amusement(), found.warps.len(), found.is_minimal),
            (amusement, warps, true),
            "{name}"
        );
        assert!(marks.is_none_or(|marks| marks == found.marks), "{name}");
    }
    // Fair, but not the circle of nine under other names.
    let two_hands = built_in("two-hands").outcomes().unwrap();
    assert!(two_hands.amusement() == 0 && !clock(&two_hands).warps.is_empty());
    assert_eq!(built_in("same-different").outcomes(), None);
    assert_eq!(table("5 6 3; 4 5 6; 7 4 5", None).unwrap().game.outcomes(), None);
}

#[test]
fn the_clock_is_the_best_of_all_clocks() {
    let mut random = random(1);
    for round in 0..150 {
        let signs = if round < 6 { 6 } else { 1 + round % 5 };
        let game = any_outcomes(signs, [0.0, 0.2, 0.6][round % 3], &mut random);
        let clocks = (1..=2 * signs)
            .flat_map(|marks| (0..marks.pow(signs as u32 - 1)).map(move |code| (marks, code)));
        let rank = |(marks, code): (usize, usize)| {
            let positions =
                Vec::from_iter((0..signs).map(|sign| code / marks.pow(sign as u32) % marks));
            (warps(&game, &positions, marks).len(), marks)
        };
        let found = clock(&game.outcomes().unwrap());
        assert_eq!(Some((found.warps.len(), found.marks)), clocks.map(rank).min(), "{game:?}");
        assert!(found.is_minimal && found.warps == warps(&game, &found.positions, found.marks));
    }
}

#[test]
fn a_large_game_gets_a_true_upper_bound() {
    for (signs, is_minimal) in [(12, true), (40, false)] {
        let game = any_outcomes(signs, 0.1, &mut random(2));
        let found = clock(&game.outcomes().unwrap());
        assert_eq!(
            (found.is_minimal, &found.warps),
            (is_minimal, &warps(&game, &found.positions, found.marks))
        );
    }
}
