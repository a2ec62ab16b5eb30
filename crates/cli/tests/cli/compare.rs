//! `kinkou poker compare` and `deal`, and the fees and the jackpot of All-in or Fold.

use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::run::{list, number, run};

fn spot(flags: &str, history: &str) -> Value {
    let solved = run(&format!("poker solve {flags} --json")).json();
    list(&solved["spots"]).iter().find(|spot| spot["history"] == history).unwrap().clone()
}

#[test]
fn what_people_read() {
    assert_snapshot!("compare", run("poker compare --stacks 10,10 -- --ante 0.25").text());
    assert_snapshot!(
        "deal",
        run("poker deal --stacks 520k,310k,170k --payouts 5000,3000,2000 --set-aside 200").text()
    );
}

#[test]
fn the_changes_are_those_between_two_solves() {
    let first = "--stacks 800,1000 --blinds 50/100 --bounties 100 --progressive";
    let compared = run(&format!("poker compare {first} -- --stacks 1200,1000 --json")).json();
    let tables = [0, 1].map(|side| &compared["solves"][side]["table"]);
    assert_eq!(
        (&tables[1]["blinds"], &tables[1]["progressive"]),
        (&tables[0]["blinds"], &json!(true))
    );
    for (found, history) in list(&compared["spots"]).iter().zip(["", "A"]) {
        let [old, new] =
            [first.to_owned(), first.replace("800", "1200")].map(|flags| spot(&flags, history));
        let pushes = |spot: &Value, hand: &str| number(&spot["hands"][hand]["allin"]) >= 0.5;
        let mut expected: Vec<_> = old["hands"]
            .as_object()
            .unwrap()
            .keys()
            .filter(|hand| pushes(&old, hand) != pushes(&new, hand))
            .collect();
        let mut changed: Vec<_> =
            list(&found["changes"]).iter().map(|change| change["hand"].as_str().unwrap()).collect();
        changed.sort();
        expected.sort();
        assert!(!expected.is_empty() && expected == changed, "{expected:?} {changed:?}");
    }
}

#[test]
fn spots_are_paired_across_locks_trees_and_table_sizes() {
    let titles = |flags: &str| -> Vec<String> {
        let compared = run(&format!("poker compare --json {flags}")).json();
        let pair = |spot: &Value| {
            format!("{} / {}", spot["charts"][0]["title"], spot["charts"][1]["title"])
                .replace('"', "")
        };
        list(&compared["spots"]).iter().map(pair).collect()
    };
    assert!(
        titles("--stacks 10x3 -- --lock BTN=random")
            .contains(&"BB against BTN / BB against BTN".to_owned())
    );
    assert_eq!(
        titles("--stacks 15,15 --hero BB --vs SB -- --tree standard"),
        ["BB against SB / BB against SB's all-in"]
    );
    assert_eq!(
        titles("--stacks 10x3 -- --stacks 10x4"),
        ["BTN first in / BTN first in", "SB first in / SB first in"]
    );
    assert_eq!(
        titles("--stacks 10,10 -- --tree standard")[1],
        "BB against SB / BB against SB's all-in"
    );
    let locked = run("poker compare --stacks 10,10 --lock SB=random -- --lock BB=AA --json").json();
    assert_eq!(
        (&locked["spots"][0]["changes"], &locked["spots"][1]["charts"][1]["actions"][1]),
        (&json!([]), &json!("fold"))
    );
    run("poker compare --stacks 10,10 -- --antes 1").refuses(&["after --", "--antes"]);
    run("poker compare --stacks 10,10 -- --lock CO=AA").refuses(&["after --", "CO"]);
}

#[test]
fn a_deal_adds_up_to_the_cent() {
    // By ICM the leader is first with 1/2, second with 3/10 * 5/7 + 2/10 * 5/8, and otherwise third.
    let deal = run("poker deal --stacks 50,30,20 --payouts 500,300,200,100 --json").json();
    assert_eq!(
        (&deal["icm"], &deal["chips"]),
        (&json!([383.93, 327.5, 288.57]), &json!([400.0, 320.0, 280.0]))
    );
    let thirds = run("poker deal --stacks 1,1,1 --payouts 70,40 --set-aside 10 --json").json();
    assert_eq!(thirds["chips"], json!([33.34, 33.33, 33.33]));
    assert!(
        run("poker deal --stacks 98,1,1 --payouts 50,30,5").text().contains("more than winning")
    );
    run("poker deal --stacks 5,3 --payouts 50,30 --set-aside 21")
        .refuses(&["--set-aside", "0 to 20"]);
    run("poker deal --stacks 5,3 --payouts 50,30 --set-aside 10%")
        .refuses(&["--set-aside", "percentage"]);
    run("poker deal --stacks 5 --payouts 50,30").refuses(&["--stacks"]);
}

#[test]
fn fees_and_the_jackpot_change_a_call_by_their_amounts() {
    // Both cards make one straight flush with A2s, and that needs three given cards and not the six of the suit.
    let boards = 2_118_760.0;
    let wheel = (47.0 * 46.0 / 2.0 - 46.0) / boards;
    // With AKs it is the royal flush alone, and any two other cards will do.
    let royal = 47.0 * 46.0 / 2.0 / boards;
    for (table, history, noise) in [
        ("--stacks 16,16 --lock SB=random", "A", 1e-4),
        ("--stacks 16x4 --lock CO=random --lock BTN=random --lock SB=none --spot AAF", "AAF", 0.1),
    ] {
        let [plain, paid] = ["", "--fee 3 --showdown-fee 0.4 --jackpot 10k"]
            .map(|flags| spot(&format!("{table} --blinds 1/2 {flags}"), history));
        for (hand, chance) in [("AKs", royal), ("A2s", wheel), ("AKo", 0.0), ("K2s", 0.0)] {
            let change =
                number(&paid["hands"][hand]["gain"]) - number(&plain["hands"][hand]["gain"]);
            assert!((change - (5000.0 * chance - 0.2)).abs() < noise, "{hand}: {change}");
        }
    }
    let [plain, paid] = ["", "--fee 0.1"]
        .map(|flags| run(&format!("poker solve --stacks 8,8 --json {flags}")).json());
    assert_eq!(plain["spots"][0]["range"], paid["spots"][0]["range"]);
    assert!(
        (number(&plain["seats"][0]["ev"]) - number(&paid["seats"][0]["ev"]) - 0.1).abs() < 1e-6
    );
    assert!(paid["notes"].to_string().contains("changes no range"));
    run("poker solve --stacks 8,8 --payouts 2,1 --jackpot 5").refuses(&["--jackpot", "cash"]);
    run("poker solve --stacks 8,8 --fee=-1").refuses(&["--fee"]);
}
