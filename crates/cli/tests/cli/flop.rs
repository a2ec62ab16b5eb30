//! `kinkou poker flop`.

use std::collections::BTreeMap;

use insta::assert_snapshot;
use serde_json::Value;

use crate::run::{number, run, shared_data};

/// The model's terms are `f32`.
const ROUNDING: f64 = 1e-5;

fn players(first: &str, last: &str, pot: f64, behind: f64) -> [Value; 2] {
    let [first, last] = [first, last].map(|range| range.replace(' ', ","));
    let result =
        run(&format!("poker flop {first} {last} --pot {pot} --behind {behind} --json")).json();
    [0, 1].map(|player| result["players"][player].clone())
}

fn hands(player: &Value) -> impl Iterator<Item = (&String, &Value)> {
    player["hands"].as_object().unwrap().iter()
}

#[test]
fn what_people_read() {
    assert_snapshot!("flop", run("poker flop 22,A5s,76s,K7o QQ+,AK --pot 5.5 --behind 18").text());
}

#[test]
fn one_player_gains_what_the_other_loses_and_no_hand_more_than_there_is() {
    for behind in [0.1, 3.0, 20.0, 10_000.0] {
        let players = players("random", "22+ A2s+:0.5 AsKd 76s", 4.0, behind);
        let total = number(&players[0]["value"]) + number(&players[1]["value"]);
        assert!((total - 1.0).abs() < ROUNDING);
        for (name, hand) in players.iter().flat_map(hands) {
            assert!((-behind..4.0 + behind).contains(&(4.0 * number(&hand["value"]))), "{name}");
        }
    }
}

#[test]
fn value_fades_to_equity_as_the_chips_behind_run_out() {
    for behind in [0.0, 0.01] {
        for (name, hand) in players("random", "30%", 1.0, behind).iter().flat_map(hands) {
            let gain = number(&hand["value"]) - number(&hand["equity"]);
            assert!(gain.abs() <= behind, "{name} gains {gain}");
        }
    }
}

#[test]
fn both_hands_come_from_one_deck() {
    // Beside two aces there is one way to hold the other two, and six to hold kings.
    let [_, last] = players("AsAh", "KK+", 5.0, 15.0);
    assert!((number(&last["hands"]["AA"]["chance"]) - 1.0 / 7.0).abs() < 1e-12);
    let [first, _] = players("AK,76s:0.5", "QQ+,AQs", 5.0, 15.0);
    let exact = run("poker equity AK,76s:0.5 QQ+,AQs --json").json();
    assert!((number(&first["equity"]) - number(&exact["equities"][0])).abs() < 1e-12);
}

#[test]
fn position_and_playable_hands_are_worth_something() {
    let [first, _] = players("40%", "40%", 5.0, 25.0);
    assert!(number(&first["value"]) < 0.49);
    let [first, _] = players("random", "30%", 5.0, 25.0);
    let realised = |name: &str| {
        number(&first["hands"][name]["value"]) / number(&first["hands"][name]["equity"])
    };
    assert!(realised("AA") > 1.5);
    assert!(realised("76s") > realised("76o") && realised("76o") > realised("72o"));
}

/// The groups of `flop-values.csv`.
fn group(hand: &str) -> String {
    let rank = |place: usize| "23456789TJQKA".find(&hand[place..=place]).unwrap() + 2;
    let kind = match (rank(0), rank(1)) {
        (high, low) if high == low => {
            return format!("{} pairs", if low >= 10 { "big" } else { "small" });
        }
        (14, _) => "aces",
        (_, 10..) => "broadway",
        (high, low) if high - low <= 2 => "connected",
        (12.., _) => "high",
        _ => "rest",
    };
    format!("{} {kind}", if hand.ends_with('s') { "suited" } else { "offsuit" })
}

/// The figures are from b-inary/postflop-solver. The model was not fitted to them.
#[test]
fn the_error_against_an_independent_solver_is_under_a_third_of_checkdowns() {
    let Some(folder) = shared_data() else { return };
    let Ok(text) = std::fs::read_to_string(folder.join("flop-values.csv")) else {
        return crate::run::skipped("../shared/data/flop-values.csv is absent");
    };
    let mut situations: BTreeMap<&str, Vec<[&str; 8]>> = BTreeMap::new();
    for line in text.lines().skip(1) {
        let row: [&str; 8] = line.split(',').collect::<Vec<_>>().try_into().unwrap();
        situations.entry(row[0]).or_default().push(row);
    }
    assert!(!situations.is_empty());
    let figure = |cell: &str| cell.parse::<f64>().unwrap();
    for (situation, rows) in situations {
        let range = |acts| rows.iter().find(|row| row[3..5] == [acts, "all"]).unwrap()[7];
        let players =
            players(range("first"), range("last"), figure(rows[0][1]), figure(rows[0][2]));
        let mut model_error = 0.0;
        let mut checkdown_error = 0.0;
        for &[_, _, _, acts, name, _, value, _] in &rows {
            let in_group = || {
                let all = hands(&players[usize::from(acts == "last")]);
                all.filter(|(hand, _)| name == "all" || group(hand) == name).map(|(_, hand)| hand)
            };
            let chance: f64 = in_group().map(|hand| number(&hand["chance"])).sum();
            let error = |key: &str| {
                let sum: f64 = in_group().map(|of| number(&of["chance"]) * number(&of[key])).sum();
                (sum / chance - figure(value)).abs() / rows.len() as f64
            };
            model_error += error("value");
            checkdown_error += error("equity");
        }
        println!("{situation}: {model_error:.4} against {checkdown_error:.4}");
        assert!(model_error < checkdown_error / 3.0, "{situation}");
    }
}

#[test]
fn bad_input_is_refused_with_its_place() {
    for (line, words) in [
        ("AKx QQ --pot 5 --behind 9", &["FIRST_RANGE", "`AKx`"][..]),
        ("AK none --pot 5 --behind 9", &["LAST_RANGE", "no hands"]),
        ("AsKs AsQs --pot 5 --behind 9", &["LAST_RANGE", "same cards"]),
        ("AK QQ --pot 0 --behind 9", &["--pot", "from 0.000001"]),
        ("AK QQ --pot nan --behind 9", &["--pot"]),
        ("AK QQ --pot 5 --behind -1", &["--behind", "from 0 to 10000"]),
        ("AK QQ --pot 5", &["--behind"]),
    ] {
        run(&format!("poker flop {line}")).refuses(words);
    }
}
