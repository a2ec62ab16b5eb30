//! `kinkou poker audit`, `power-number` and `book`, and the terms of real games in `solve`.

use std::fs;

use insta::assert_snapshot;
use kinkou_poker::{Action, History, Playbook};
use kinkou_poker_oracle::{Rules, Strategy, judge};
use serde_json::{Value, json};

use crate::run::{list, number, run, run_in, shared_data, svg_texts};

#[test]
fn what_people_read() {
    assert_snapshot!("audit", run("poker audit --stacks 10,10").text());
    assert_snapshot!(
        "power",
        run("poker power-number --stacks 10x6 --bb-ante 1 --hand K9o").text()
    );
    assert_snapshot!("book", run("poker book --seats 2 --from 2 --to 8 --step 1").text());
}

/// Heads-up the game is zero-sum, so the best reply's gain is the loss, and the oracle can find it.
#[test]
fn an_audit_agrees_with_the_oracle() {
    let audit = run("poker audit --stacks 10,10 --range 20% --hero SB --json").json();
    let solved = run("poker solve --stacks 10,10 --json").json();
    let seat = &audit["seats"][0];
    let value = number(&solved["seats"][0]["ev"]);
    let (range, calls): (kinkou_poker::Range, Vec<_>) = (
        "20%".parse().unwrap(),
        kinkou_poker::HandClass::all()
            .map(|h| number(&solved["spots"][1]["hands"][h.to_string()]["allin"]))
            .collect(),
    );
    let pushes: Vec<_> = kinkou_poker::HandClass::all().map(|hand| range.weight(hand)).collect();
    let strategy =
        Strategy::from_fn(
            2,
            |history, hand| if history.is_empty() { pushes[hand] } else { calls[hand] },
        );
    let oracle = judge(&Rules::new(&[10.0; 2], 0.5, 0.0, 0.0, None), &strategy, 6_000_000, 1);
    let loss = value - oracle.ev(0).value();
    let (low, high) = oracle.regret(1);
    // The oracle's standard error is about 0.001.
    assert!((number(&seat["loss"]["value"]) - loss).abs() < 0.005, "{loss}: {}", seat["loss"]);
    assert!((number(&seat["exploited"]["value"]) - loss - (low + high) / 2.0).abs() < 0.006);
    let by_hand: f64 =
        seat["hands"].as_object().unwrap().values().map(|hand| number(&hand["loss"])).sum();
    assert!((by_hand - number(&seat["loss"]["value"])).abs() < 1e-12);
}

#[test]
fn an_audit_says_where_its_rule_is_silent() {
    let audit = run("poker audit --stacks 8x3 --payouts 65,35 --target 0.003 --json").json();
    assert!(audit["notes"][0].as_str().unwrap().contains("plays the equilibrium"));
    assert!(number(&audit["seats"][0]["loss"]["value"]) > 0.001);
    assert_eq!(audit["seats"][2]["loss"]["value"], 0.0);
    let [order, maniac] = ["order", "maniac"]
        .map(|rule| run(&format!("poker audit --stacks 9,9 --rule {rule} --json")).json());
    assert_eq!(order["notes"], json!([]));
    assert!(number(&maniac["loss"]["value"]) > 5.0 * number(&order["loss"]["value"]));
}

#[test]
fn a_book_marks_the_gap_that_single_solves_show() {
    let book = run("poker book --seats 2 --from 2 --to 9 --step 1 --json").json();
    let pushes = |stack: &u32| {
        let solved = run(&format!("poker solve --stacks {stack}x2 --json")).json();
        number(&solved["spots"][0]["hands"]["63s"]["allin"]) >= 0.5
    };
    assert_eq!((2..=9).filter(pushes).collect::<Vec<_>>(), [2, 7]);
    let hands = &book["spots"][0]["hands"];
    assert_eq!(hands["63s"], json!({"max_stack": 7.0, "gaps": [[3.0, 6.0]]}));
    assert_eq!(
        (&hands["AA"]["max_stack"], &hands["72o"]["max_stack"]),
        (&json!(9.0), &Value::Null)
    );
}

#[test]
fn a_book_s_depth_has_the_charts_that_solve_shows() {
    let book = run("poker book --seats 3 --from 7 --to 8 --step 1 --json").json();
    for (place, history) in [(0, "first"), (2, "A")] {
        let solved = run(&format!("poker solve --stacks 8x3 --spot {history} --json")).json();
        assert_eq!(book["spots"][place]["history"], solved["spots"][place]["history"]);
        for (name, hand) in solved["spots"][place]["hands"].as_object().unwrap() {
            let is_in_book = book["spots"][place]["hands"][name]["max_stack"] == 8.0;
            let is_close = number(&hand["gain"]).abs() <= 0.03;
            assert!(is_close || is_in_book == (hand["allin"] == 1.0), "{history} {name}");
        }
    }
}

#[test]
fn a_three_seat_book_is_near_the_published_one() {
    let Some(data) = shared_data() else { return };
    let book = run("poker book --seats 3 --from 2 --to 12 --step 1 --target 0.002 --json").json();
    let mut gaps = Vec::new();
    for row in
        csv::Reader::from_path(data.join("three-seat-max-stack.csv")).unwrap().records().flatten()
    {
        let ours = book["spots"][0]["hands"][&row[0]]["max_stack"].as_f64().unwrap_or(0.0);
        gaps.push((ours - row[1].parse::<f64>().unwrap_or(0.0).min(12.0).floor()).abs());
    }
    assert!(gaps.len() == 169 && gaps.iter().filter(|&&gap| gap > 2.0).count() < 10, "{gaps:?}");
}

#[test]
fn a_sweep_resumes_and_keeps_a_damaged_file() {
    let folder = tempfile::tempdir().unwrap();
    let line = "poker book --seats 3 --from 4 --to 6 --step 1 --target 0.005 --json --sweep s";
    let book = |line: &str| run_in(folder.path(), line);
    let file = |name| folder.path().join("s").join(name);
    let whole = book(line).text();
    fs::remove_file(file("6bb.json")).unwrap();
    assert_eq!(book(line).text(), whole);

    // What is saved is used, not solved again.
    let mut depth: Value = serde_json::from_slice(&fs::read(file("5bb.json")).unwrap()).unwrap();
    depth["regret"] = json!(0.25);
    fs::write(file("5bb.json"), depth.to_string()).unwrap();
    assert_eq!(book(line).json()["regret"], 0.25);

    book(&format!("{line} --ante 0.1")).refuses(&["4bb.json", "another table"]);
    depth["spots"][2]["hands"].as_array_mut().unwrap().pop();
    for damaged in [depth.to_string(), depth.to_string()[..900].to_owned()] {
        fs::write(file("5bb.json"), &damaged).unwrap();
        book(line).refuses(&["5bb.json", "Nothing was changed"]);
        assert_eq!(fs::read_to_string(file("5bb.json")).unwrap(), damaged);
    }
}

#[test]
fn a_book_is_written_in_each_format_and_its_grid_loses_less() {
    let folder = tempfile::tempdir().unwrap();
    let here = |line: &str| run_in(folder.path(), line);
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    let book = here(
        "poker book --seats 2 --step 1 --json --fit pn.tsv --out b.csv --out b.svg --out b.html",
    )
    .json();
    assert_eq!(read("b.csv").lines().count(), 1 + 2 * 169);
    assert!(read("b.csv").contains("\nSB,first,AA,20.0,true,,false,1\n"));
    assert_eq!(read("b.html").matches("<td").count(), 2 * 169);
    assert!(svg_texts(&folder.path().join("b.svg")).contains(&"20+".to_owned()));
    assert!(number(&book["fit"]["saved"]["value"]) > 2.0 * number(&book["fit"]["saved"]["error"]));
    let loss = |flags: &str| {
        number(
            &here(&format!("poker audit --stacks 12.3,17 --json {flags}")).json()["loss"]["value"],
        )
    };
    assert!(loss("--numbers pn.tsv") < loss("") / 2.0);
}

#[test]
fn a_playbook_is_saved_for_the_library() {
    let folder = tempfile::tempdir().unwrap();
    run_in(folder.path(), "poker solve --stacks 6000,6000 --blinds 300/600 --out bot.playbook")
        .text();
    let playbook: Playbook =
        fs::read_to_string(folder.path().join("bot.playbook")).unwrap().parse().unwrap();
    let action = |hand: &str| playbook.action(History::FIRST, hand.parse().unwrap(), 0.5).unwrap();
    assert_eq!([action("Q2o"), action("K2o")], [Action::Fold, Action::AllIn]);
}

#[test]
fn terms_are_in_the_unit_of_the_blinds() {
    let evs = |flags: &str| -> Vec<_> {
        list(&run(&format!("poker solve --json {flags}")).json()["seats"])
            .iter()
            .map(|seat| number(&seat["ev"]))
            .collect()
    };
    for (small, large) in [
        ("--rake 5 --rake-cap 0.5 --bounties 2", "--rake 5% --rake-cap 100 --bounties 400"),
        (
            "--payouts 9,5x3 --field 7x20 --bounties 1,2",
            "--payouts 9,5,5,5 --field 1400x20 --bounties 1,2",
        ),
    ] {
        let small = evs(&format!("--stacks 8,9 {small}"));
        let large = evs(&format!("--stacks 1600,1800 --blinds 100/200 {large}"));
        assert!(small.iter().zip(&large).all(|(a, b)| (a - b).abs() < 1e-9), "{small:?} {large:?}");
    }
}

#[test]
fn bad_input_is_refused() {
    for (line, words) in [
        ("solve --stacks 9,9 --field 9x5", &["--field", "payouts"][..]),
        ("solve --stacks 9,9 --payouts 1 --field 9x9999", &["--field", "10000"]),
        ("solve --stacks 9x99999999999", &["--stacks", "10,000"]),
        ("solve --stacks 9,9,9 --bounties 1,2", &["--bounties", "3 seats"]),
        ("solve --stacks 9,9 --rake 5 --payouts 1", &["--rake"]),
        ("solve --stacks 9,9 --rake 120", &["--rake", "100"]),
        ("solve --stacks 9,9 --progressive", &["--progressive"]),
        ("audit --stacks 9,9 --rule nit", &["--rule", "maniac"]),
        ("audit --stacks 9,9 --range AKx", &["--range", "AKx"]),
        ("power-number --stacks 9,9 --hero BB", &["--hero"]),
        ("book --seats 11", &["--seats"]),
        ("book --seats 2 --step 0.01", &["--step", "200"]),
        ("book --seats 2 --from 9 --to 3", &["--to"]),
    ] {
        run(&format!("poker {line}")).refuses(words);
    }
}
