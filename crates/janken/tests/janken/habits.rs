//! Habits that were planted are found, and chance is not taken for one.

use kinkou_janken::{Habit, Habits, Player, Side, Throw, habits};
use rand::RngExt;

use crate::cases::{built_in, random};

fn found(habits: &Habits) -> Vec<Habit> {
    let often = habits
        .evidence
        .iter()
        .filter(|test| test.p <= 0.05 && test.hits as f64 > test.chance * test.occasions as f64);
    often.map(|test| test.habit).collect()
}

#[test]
fn planted_habits_are_found() {
    type Rule = fn(usize, usize) -> Option<usize>;
    let planted: [(Habit, Rule); 7] = [
        (Habit::Favours(0), |_, _| Some(0)),
        (Habit::CyclesUp, |own, _| Some((own + 1) % 3)),
        (Habit::CyclesDown, |own, _| Some((own + 2) % 3)),
        (Habit::WinStay, |own, theirs| (own == (theirs + 1) % 3).then_some(own)),
        (Habit::LoseShift, |own, theirs| (theirs == (own + 1) % 3).then_some(theirs)),
        (Habit::Copies, |_, theirs| Some(theirs)),
        (Habit::Counters, |_, theirs| Some((theirs + 1) % 3)),
    ];
    let game = built_in("classic");
    let mut random = random(1);
    for (habit, rule) in planted {
        let next = |&(own, theirs): &(usize, usize)| {
            let sign = rule(own, theirs).filter(|_| random.random_bool(0.7));
            Some((sign.unwrap_or_else(|| random.random_range(0..3)), random.random_range(0..3)))
        };
        let record = Vec::from_iter(
            std::iter::successors(Some((0, 0)), next)
                .take(400)
                .map(|(own, theirs)| Some((own, Some(theirs)))),
        );
        assert!(found(&habits(&game, Side::Row, &record)).contains(&habit), "{habit:?}");
    }
}

#[test]
fn figures_are_those_of_a_hand_calculation() {
    let record: Vec<Option<Throw>> = (0..12).map(|at| Some((at % 3, None))).collect();
    let result = habits(&built_in("classic"), Side::Row, &record);
    let cycle = result.evidence.iter().find(|test| test.habit == Habit::CyclesUp).unwrap();
    // Eleven of eleven at a chance of 1/3, on both sides, as the best of eight tests.
    assert!((cycle.p / (8.0 * 2.0 / 3f64.powi(11)) - 1.0).abs() < 1e-9, "{cycle:?}");
    assert!((result.entropy - 3f64.log2()).abs() < 1e-12 && result.coded < 1.0);
}

#[test]
fn random_play_is_rarely_accused() {
    let mut random = random(2);
    for (name, signs, throws) in [
        ("classic", &[0, 1, 2][..], 30),
        ("classic", &[0, 1, 2], 300),
        ("king-flea", &[0, 1, 2, 3, 3, 3, 4, 4, 4], 100),
    ] {
        let game = built_in(name);
        // The opponent reacts, as the predicting player does in a real match.
        let mut opponent = Player::new(&game, Side::Column, 0, &[]);
        let is_accused = |_: &usize| {
            let throw = |_| {
                let theirs = opponent.throw();
                let own = signs[random.random_range(0..signs.len())];
                opponent.see(own);
                Some((own, Some(theirs)))
            };
            let result = habits(&game, Side::Row, &Vec::from_iter((0..throws).map(throw)));
            result.entropy_p <= 0.05 || result.evidence.iter().any(|test| test.p <= 0.05)
        };
        let accused = (0..200).filter(is_accused).count();
        // At the full 5% there would be 10, give or take 3.
        assert!(accused <= 13, "{name}, {throws} throws: {accused} of 200");
    }
}
