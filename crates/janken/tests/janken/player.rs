//! The predicting player, against opponents whose weakness, or strength, is known.

use kinkou_janken::{Game, Ingredient, Meaning, Player, Side};
use rand::RngExt;

use crate::cases::{built_in, random, table};

/// The player's mean winnings. `reply` gets the throws so far, the player's first, and the player.
fn score(
    game: &Game,
    mut player: Player,
    side: Side,
    throws: usize,
    mut reply: impl FnMut(&[(usize, usize)], &mut Player) -> usize,
) -> f64 {
    let mut past = Vec::new();
    let mut total = 0.0;
    for _ in 0..throws {
        let own = player.throw();
        let theirs = reply(&past, &mut player);
        assert_eq!(player.throw(), own, "it must keep to its throw");
        player.see(theirs);
        past.push((own, theirs));
        total += match side {
            Side::Row => game.payoffs()[own][theirs].to_f64().value(),
            Side::Column => -game.payoffs()[theirs][own].to_f64().value(),
        };
    }
    total / throws as f64
}

fn against(name: &str, throws: usize, mut reply: impl FnMut(&[(usize, usize)]) -> usize) -> f64 {
    let game = built_in(name);
    score(&game, Player::new(&game, Side::Row, 0, &[]), Side::Row, throws, |past, _| reply(past))
}

#[test]
fn it_beats_patterns_in_any_game() {
    assert!(against("classic", 30, |_| 0) > 0.6);
    assert!(against("classic", 300, |past| [0, 0, 1, 2, 1, 0, 2][past.len() % 7]) > 0.85);
    assert!(against("classic", 300, |past| past.last().map_or(0, |last| (last.0 + 1) % 3)) > 0.85);
    assert!(against("king-flea", 300, |past| past.len() % 5) > 0.85);
    assert!(against("circle21", 600, |past| past.last().map_or(0, |last| last.0)) > 0.8);
    // Win-stay, lose-shift, within a few dozen throws.
    let stay_or_shift = |&(own, theirs): &(usize, usize)| {
        if theirs == (own + 1) % 3 { theirs } else { (theirs + 1) % 3 }
    };
    assert!(against("classic", 40, |past| past.last().map_or(0, stay_or_shift)) > 0.5);
}

#[test]
fn it_plays_either_side_of_a_rectangle() {
    let game = table("3 0 1; 0 2 1", Some(Meaning::Payoffs)).unwrap().game;
    let play = |side, signs: usize| {
        score(&game, Player::new(&game, side, 0, &[]), side, 600, |past, _| past.len() % signs)
    };
    // The best replies earn 2 and 0, and the value is 1.
    assert!(play(Side::Row, 3) > 1.9 && play(Side::Column, 2) > -0.1);
}

#[test]
fn it_falls_back_against_an_opponent_who_knows_all_but_its_luck() {
    let game = built_in("french");
    let outguessed = |without: &[Ingredient]| {
        // Each spy is the same player with other luck. The opponent answers what they throw.
        let mut spies =
            Vec::from_iter((1..=5).map(|seed| Player::new(&game, Side::Row, seed, without)));
        score(&game, Player::new(&game, Side::Row, 0, without), Side::Row, 2000, |_, player| {
            let guesses = Vec::from_iter(spies.iter_mut().map(Player::throw));
            let theirs = (0..4)
                .min_by_key(|&reply| {
                    kinkou_algebra::sum(guesses.iter().map(|&own| &game.payoffs()[own][reply]))
                })
                .unwrap();
            spies.iter_mut().for_each(|spy| spy.watch(player.throw(), theirs));
            theirs
        })
    };
    // Two standard errors are 0.04.
    let with = outguessed(&[]);
    let without = outguessed(&[Ingredient::Fallback]);
    assert!(with > -0.06 && without < -0.2, "{with}, {without}");
}

#[test]
fn it_cannot_see_a_random_throw_coming() {
    let mut random = random(1);
    // Four standard errors.
    assert!(against("classic", 10_000, |_| random.random_range(0..3)).abs() < 0.033);
}
