//! `kinkou poker`.

use insta::assert_snapshot;
use kinkou_poker::Range;
use serde_json::{Value, json};

use crate::run::{ink, list, number, run, run_in, svg_texts};

fn solve(flags: &str) -> Value {
    run(&format!("poker solve --json {flags}")).json()
}

fn charted(result: &Value) -> Vec<&str> {
    let spot = |chart: &Value| &result["spots"][number(&chart["spot"]) as usize];
    list(&result["charts"]).iter().map(|chart| spot(chart)["history"].as_str().unwrap()).collect()
}

#[test]
fn what_people_read() {
    let text = |line| run(line).text();
    assert_snapshot!("heads_up", text("poker solve --stacks 10,10"));
    assert_snapshot!("hand", text("poker solve --stacks 30,30 --lock SB=random --hand Q7o"));
    assert_snapshot!("min_gain", text("poker solve --stacks 10,10 --spot A --min-gain 1"));
    assert_snapshot!("equity", text("poker equity AsKd AhKc 7s2d --board AdQc9h5s3c"));
    assert_snapshot!("icm", text("poker icm --stacks 300,12300,900 --payouts 50,30,20,10"));
}

#[test]
fn the_final_table_is_certified_and_shows_only_first_in_charts() {
    let table = "--stacks 12,8,25,10,6,15,9,11,14 --bb-ante 1 --payouts 30,20,14,10,8,6,5,4,3";
    let folder = tempfile::tempdir().unwrap();
    let text = run_in(folder.path(), &format!("poker solve {table} --out all.json")).text();
    assert!(text.contains("Certified"));
    assert_eq!(text.lines().filter(|line| line.starts_with("AA  AKs")).count(), 8);

    let saved = std::fs::read(folder.path().join("all.json")).unwrap();
    let result: Value = serde_json::from_slice(&saved).unwrap();
    let seats = list(&result["seats"]);
    assert!((seats.iter().map(|seat| number(&seat["ev"])).sum::<f64>() - 100.0).abs() < 1e-9);
    for regret in seats.iter().map(|seat| &seat["regret"]) {
        assert!((number(&regret["estimate"])..=0.001).contains(&number(&regret["upper"])));
    }
    assert_eq!(list(&result["spots"]).len(), 510);
    for spot in list(&result["spots"]) {
        assert_eq!(spot["rough"], number(&spot["error"]) > 0.02);
        assert!(spot["rough"] == false || number(&spot["reach"]) < 0.001);
        assert_eq!(spot["history"].as_str().unwrap().len() as f64, number(&spot["seat"]));
        let range: Range = spot["range"].as_str().unwrap().parse().unwrap();
        let hands = spot["hands"].as_object().unwrap();
        assert_eq!(hands.len(), 169);
        for (name, hand) in hands {
            // The JSON reader may be off in the last bit.
            assert!((range.weight(name.parse().unwrap()) - number(&hand["allin"])).abs() < 1e-12);
        }
    }
}

#[test]
fn a_hand_s_answer_never_goes_against_its_gain() {
    let flags = "--stacks 9,6,12 --bb-ante 1 --spot F";
    let result = solve(flags);
    let spot = &result["spots"][number(&result["charts"][0]["spot"]) as usize];
    let mut close: Vec<_> =
        list(&spot["close"]).iter().map(|name| name.as_str().unwrap()).collect();
    close.sort();
    let hands = spot["hands"].as_object().unwrap();
    let near = hands.iter().filter(|(_, hand)| number(&hand["gain"]).abs() < 0.03);
    assert_eq!(close, near.map(|(name, _)| name).collect::<Vec<_>>());
    for (name, advice) in
        [(close[0], "is close"), ("AA", "go all-in with AA."), ("32o", "fold 32o.")]
    {
        let answer = solve(&format!("{flags} --hand {name}"))["charts"][0]["answer"].to_string();
        let side = if number(&hands[name]["gain"]) < 0.0 { "worse" } else { "better" };
        assert!(answer.contains(advice) && answer.contains(side), "{answer}");
    }
}

#[test]
fn every_chart_that_is_shown_is_sharp() {
    for flags in [
        "10x4",
        "10x4 --lock CO=20%",
        "10x4 --spot AAF",
        "5,8,0.3",
        "15x3 --tree standard --spot R2F",
    ] {
        let result = solve(&format!("--stacks {flags}"));
        assert!(!charted(&result).is_empty());
        for chart in list(&result["charts"]) {
            assert_eq!(result["spots"][number(&chart["spot"]) as usize]["sharp"], true, "{flags}");
        }
    }
}

#[test]
fn heads_up_has_the_published_value() {
    // From b-inary/poker-cfr.
    let result = solve("--stacks 10,10");
    assert!((number(&result["seats"][0]["ev"]) + 0.0454).abs() < 0.00005);
    assert_eq!(result["spots"][0]["hands"]["Q2o"]["allin"], 0.0);
    assert_eq!((&result["deals"], &result["exact"]), (&json!(0), &json!(true)));
    assert_eq!(result["format"], "kinkou-poker-solution");
    assert_eq!(result["version"], 1);
}

#[test]
fn the_same_game_has_the_same_answer() {
    let answer = |flags: &str| {
        let result = solve(&format!("{flags} --target 0.005"));
        (result["seats"].clone(), result["spots"].clone())
    };
    let expected = answer("--stacks 7.5,10,5 --ante 0.1 --payouts 65,35");
    for flags in [
        "--stacks 7.5,10,5 --ante 0.1 --payouts 65,35 --threads 1",
        "--stacks 7.5,10,5 --ante 0.1 --payouts 65,35 --threads 5 --portable",
        "--stacks 4500,6000,3000 --blinds 300/600 --ante 60 --payouts 65%,35%",
        "--stacks '７．５， １０ ５' --ante ０.１ --payouts 65/35/0/0",
    ] {
        assert!(answer(flags) == expected, "{flags}");
    }
    assert!(answer("--stacks 7.5,10,5 --ante 0.1 --payouts 65,35 --seed 1") != expected);
}

#[test]
fn spots_are_chosen_by_history_or_by_seat() {
    for (flags, expected) in [
        ("--stacks 9,9,9,9", &["", "F", "FF"][..]),
        ("--stacks 9,9,9,9 --spot first --spot afa", &["", "AFA"]),
        ("--stacks 9,9,9,9 --hero sb", &["FF"]),
        ("--stacks 9,9,9,9 --hero BB --vs CO,SB", &["AFA"]),
        ("--stacks 9,9,9,9 --lock BTN=random", &["", "F", "FF", "FA", "FAF"]),
        ("--stacks 5,8,0.3", &["", "A"]),
        ("--stacks 9,9,9 --payouts 1,1,1", &[]),
    ] {
        assert_eq!(charted(&solve(&format!("{flags} --target 0.01"))), expected, "{flags}");
    }
}

#[test]
fn a_first_in_spot_that_never_comes_up_is_still_sharp() {
    let result = solve("--stacks 10,10,10,10 --lock CO=random");
    let spot = list(&result["spots"]).iter().find(|spot| spot["history"] == "FF").unwrap();
    assert_eq!((&spot["reach"], &spot["rough"]), (&json!(0.0), &json!(false)));
}

#[test]
fn a_chart_leaves_out_hands_that_cannot_be_held() {
    let result = solve("--stacks 10,10,10 --lock BTN=AA --lock SB=AA --spot AA --hand AKs");
    assert_eq!(result["charts"][0]["range"], "none");
    assert!(result["charts"][0]["answer"].as_str().unwrap().contains("cannot hold AKs"));
    assert_eq!(result["spots"][0]["reach"], 1.0);
}

#[test]
fn a_lock_is_kept_and_costed() {
    let result = solve("--stacks 10,10,10 --lock '?=TT+ AKs:0.5' --lock A=none");
    let ranges: Vec<_> = list(&result["spots"]).iter().filter(|s| s["locked"] == true).collect();
    assert_eq!(ranges.iter().map(|s| &s["range"]).collect::<Vec<_>>(), ["TT+ AKs:0.5", "none"]);
    assert!(number(&result["seats"][1]["lock_cost"]) > 0.1);
    assert_eq!(result["seats"][0]["lock_cost"], Value::Null);
}

#[test]
fn a_missed_target_is_status_3_with_the_true_bound() {
    for limit in ["--max-deals 2e4", "--max-seconds 0.05"] {
        let line = format!("poker solve --stacks 10,10,10,10 --target 0.00001 {limit}");
        let text = run(&line);
        let json = run(&format!("{line} --json"));
        assert_eq!((text.status, json.status), (3, 3));
        assert!(text.out.contains("Not converged") && text.err.contains("--max-deals"));
        let result: Value = serde_json::from_str(&json.out).unwrap();
        assert_eq!(result["converged"], false);
        assert!(list(&result["seats"]).iter().any(|seat| number(&seat["regret"]["upper"]) > 1e-5));
    }
}

#[test]
fn notes_say_what_a_player_should_know() {
    for (flags, note) in [
        ("--stacks 26,40", Some("better options")),
        ("--stacks 25,40", None),
        ("--stacks 5,5 --payouts 3,2,1", Some("only the top 2")),
        ("--stacks 5,5 --payouts 2,2", Some("Nothing is at stake")),
        ("--stacks 0.4,5", Some("Nobody has a decision")),
    ] {
        let result = solve(flags);
        let notes: Vec<_> = list(&result["notes"]).iter().map(|n| n.as_str().unwrap()).collect();
        assert_eq!(notes.len(), note.iter().len(), "{flags}");
        assert!(note.is_none_or(|note| notes[0].contains(note)), "{flags}");
        assert_eq!(run(&format!("poker solve {flags}")).text().contains("Note:"), note.is_some());
    }
}

#[test]
fn files_hold_the_solution() {
    let folder = tempfile::tempdir().unwrap();
    let line = "poker solve --stacks 7,7,7 --json --out a.csv --out a.svg --out a.png";
    let result = run_in(folder.path(), line).json();

    let mut csv = csv::Reader::from_path(folder.path().join("a.csv")).unwrap();
    let rows: Vec<_> = csv.records().map(Result::unwrap).collect();
    assert_eq!(rows.len(), 6 * 169);
    for (place, row) in rows.iter().enumerate() {
        let spot = &result["spots"][place / 169];
        assert_eq!(spot["history"], row[1].replace("first", ""));
        let gain: f64 = row[4].parse().unwrap();
        assert!((gain - number(&spot["hands"][&row[2]]["gain"])).abs() < 1e-12);
    }

    let texts = svg_texts(&folder.path().join("a.svg"));
    assert_eq!(texts.iter().filter(|text| *text == "72o").count(), 2);
    assert!(texts.iter().any(|text| text.starts_with("Certified")));
    // Only text is dark, so this fails if the font is missing.
    assert!((0.005..0.1).contains(&ink(&folder.path().join("a.png"))));
}

#[test]
fn equity_and_icm_have_the_published_figures() {
    for (line, expected) in [
        // From PokerStove.
        ("equity KcQc 6c5c,AQo+", &[0.31376, 0.68624][..]),
        ("equity AsKd AhKc 7s2d --board AdQc9h5s3c", &[0.5, 0.5, 0.0]),
        // From Ganzfried and Sandholm, AAMAS 2008.
        ("icm --stacks 300,12300,900 --payouts 0.5,0.3,0.2", &[0.22960, 0.48191, 0.28848]),
    ] {
        let result = run(&format!("poker {line} --json")).json();
        let found: Vec<_> = list(&result["equities"]).iter().map(number).collect();
        assert_eq!(found.len(), expected.len());
        assert!(found.iter().zip(expected).all(|(a, b)| (a - b).abs() < 1e-5), "{found:?}");
    }
    let sampled = run("poker equity random random random --json").json();
    assert_eq!(sampled["exact"], false);
    let miss = (number(&sampled["equities"][0]) - 1.0 / 3.0).abs();
    assert!(miss < 2.0 * number(&sampled["margins"][0]));
}

#[test]
fn bad_input_is_named() {
    for (line, words) in [
        ("solve --stacks 10", &["--stacks", "2 to 10 seats, not 1"][..]),
        ("solve --stacks 1,1,1,1,1,1,1,1,1,1,1", &["--stacks", "not 11"]),
        ("solve --stacks 10,0", &["--stacks", "stack 2 is 0"]),
        ("solve --stacks -5,10", &["--stacks", "stack 1 is -5"]),
        ("solve --stacks 10,NaN", &["--stacks", "NaN"]),
        ("solve --stacks 10,1e300", &["--stacks", "1e300"]),
        ("solve --stacks 10,ten", &["--stacks", "`ten`"]),
        ("solve --stacks 10,,10", &["--stacks", "missing"]),
        ("solve --stacks 10,000,12,000", &["--stacks", "thousands"]),
        ("solve --stacks 9,9 --blinds 600", &["--blinds", "300/600"]),
        ("solve --stacks 9,9 --blinds 2/1", &["--blinds"]),
        ("solve --stacks 9,9 --bb-ante -1", &["--bb-ante", "-1"]),
        ("solve --stacks 9,9 --payouts 30,70", &["--payouts", "first place down"]),
        ("solve --stacks 9,9 --target 0", &["--target", "positive"]),
        ("solve --stacks 9,9 --max-deals 0", &["--max-deals"]),
        ("solve --stacks 9,9 --max-deals 1,5", &["--max-deals", "whole"]),
        ("solve --stacks 9,9 --max-seconds nan", &["--max-seconds"]),
        ("solve --stacks 9,9 --threads 0", &["--threads"]),
        ("solve --stacks 9,9 --lock SB", &["--lock", "="]),
        ("solve --stacks 9,9 --lock SB=AKx", &["--lock", "`AKx`"]),
        ("solve --stacks 9,9 --lock UTG=AA", &["--lock", "`UTG`", "SB, BB"]),
        ("solve --stacks 9,9,9 --spot AX", &["--spot", "`AX`"]),
        ("solve --stacks 9,9,9 --spot AAA", &["--spot", "3 letters"]),
        ("solve --stacks 9,9,9 --spot FF", &["--spot", "no decision"]),
        ("solve --stacks 9,9,9 --hero BB", &["--vs", "who is all-in"]),
        ("solve --stacks 5,8,0.3 --hero BB", &["--hero", "never has a decision"]),
        ("equity any two AA", &["RANGE", "quotes"]),
        ("solve --stacks 9,9,9 --hero SB --vs BB", &["--vs", "does not act before"]),
        ("solve --stacks 9,9,9 --vs SB", &["--hero"]),
        ("solve --stacks 9,9 --hand AK", &["--hand", "`AK`"]),
        ("solve --stacks 9,9 --min-gain inf", &["--min-gain"]),
        ("equity AA", &["RANGE", "not 1"]),
        ("equity AsKs AsQs", &["RANGE", "same cards"]),
        ("equity AA KK --board AdAd2c", &["--board", "Ad is there twice"]),
        ("icm --stacks 5,-1 --payouts 1", &["--stacks", "stack 2"]),
    ] {
        run(&format!("poker {line}")).refuses(words);
    }
}
