//! The prizes, the field and the bounties that a review gives each hand.

use std::fs;

use serde_json::{Value, json};

use crate::review::{STARS, changed, hands};
use crate::run::{Run, list, number, piped, run, run_in};

const SUMMARY: &str = "PokerStars Tournament #1, No Limit Hold'em
Buy-In: $10.00/$1.00 USD
6 players
Total Prize Pool: $60.00 USD
Tournament started 2024/01/02 2:00:00 ET

  1: Al, $5 (Japan), $39.00 (65%)
  2: Bo (Korea, Republic of), $21.00 (35%)
  3: Cy (Peru),
  4: Di (Peru),
  5: Ed (Peru),
  6: Flo (Peru),

You finished in 3rd place (eliminated at hand #7).
";

/// Reviews some files, with a table of tournaments if that is not empty.
fn review(files: &[&str], table: &str) -> Run {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("h")).unwrap();
    (0..).zip(files).for_each(|(nth, text)| {
        fs::write(folder.path().join(format!("h/{nth}.txt")), text).unwrap()
    });
    fs::write(folder.path().join("t.csv"), table).unwrap();
    let flag = if table.is_empty() { "" } else { "--tournaments t.csv" };
    run_in(folder.path(), &format!("poker review h {flag} --json"))
}

/// A key of each hand, in the order of their numbers.
fn by_id(review: &Value, key: &str) -> Vec<Value> {
    let mut hands = list(&review["hands"]).to_vec();
    hands.sort_by_key(|hand| hand["id"].to_string());
    hands.iter().map(|hand| hand[key].clone()).collect()
}

#[test]
fn a_summary_gives_the_prizes_where_it_settles_them() {
    let spin = |place: &str| {
        format!(
            "Tournament #1, Spin, Hold'em No Limit\nBuy-in: $1\n3 Players\nTotal Prize Pool: $2\n{place}\n"
        )
    };
    let winamax = "Winamax Poker - Tournament summary : Expresso (x)(1)\nRegistered players : 3\nPrizepool : 3€\n\
                   You finished in 1st place\nYou won 3€\n";
    let unibet = "Unibet Tournament #1, No Limit Holdem\n3 players\nTotal Prize Pool: €30.00\n1: a finished €24.00\n\
                  2: b finished €6.00\n3: c finished \n";
    let tickets = SUMMARY
        .replace("$39.00 (65%)", "(qualified for the target tournament)")
        .replace("$21.00 (35%)", "(qualified)");
    for (summary, payouts) in [
        (SUMMARY.to_owned(), json!("39; 21")),
        (SUMMARY.replace('\n', "\r\n").to_uppercase(), json!("39; 21")),
        (tickets, json!("30x2")),
        (
            SUMMARY
                .replace("$39.00 (65%)", "still playing")
                .replace("$21.00 (35%)", "still playing"),
            Value::Null,
        ),
        (spin("2nd : Hero, $0"), json!("2")),
        (spin("1st : Hero, $2"), json!("2")),
        (spin("3rd : Hero, $0"), Value::Null),
        (winamax.to_owned(), json!("3")),
        (unibet.to_owned(), json!("24; 6")),
    ] {
        let found = review(&[STARS, &summary], "").json();
        assert_eq!(by_id(&found, "payouts"), [payouts], "{summary}");
        assert!(!found["notes"].to_string().contains("no hand"), "{summary}");
    }
    assert_eq!(hands(&format!("{STARS}\n{SUMMARY}"), "").len(), 1);
    piped("poker review -", SUMMARY.as_bytes()).refuses(&["summaries", "no hands"]);
}

#[test]
fn a_large_tournaments_prizes_count_only_where_the_field_is_known() {
    let large = SUMMARY.replace("6 players", "90 players");
    let earlier = changed(&[("#7", "#5"), ("12,000", "11,000")]);
    let found = review(&[&earlier, STARS, &large], "").json();
    assert_eq!(by_id(&found, "payouts"), [Value::Null, json!("39; 21")]);
    assert!(by_id(&found, "basis")[0].as_str().unwrap().contains("chip EV, since the field"));
    let busted_early = large.replace("3rd place", "40th place");
    assert_eq!(by_id(&review(&[STARS, &busted_early], "").json(), "payouts"), [Value::Null]);
    let found =
        review(&[&earlier, STARS, &large], "tournament,from hand,left\n1,,5\n1,#7,3").json();
    assert_eq!(by_id(&found, "field"), [json!("12000x2"), Value::Null]);
}

#[test]
fn each_tournament_has_its_own_terms_however_the_table_is_saved() {
    let other = changed(&[("#7", "#8"), ("#1,", "#2,")]);
    let third = changed(&[("#7", "#9"), ("#1,", "#3,")]);
    for table in [
        "tournament | from big blind | payouts | left | average\n1 | | 50, 30, 20 | 9 | 8k\n1 | 500/1,000 | | 5 | 9k\n1 | 2000 | | 4 |\n2 | | 65/35 | |",
        "My night\r\nName,Tournament ID,Prizes,Field\r\nBig,#1,\"50,30,20\",9bbx2\r\nSmall,2,65 35,\r\n",
        "TOURNAMENT\tPAYOUTS\tFIELD\nall\t65;35\t-\n1\t$50 $30 $20\t9,000 9,000\n",
    ] {
        let found = review(&[STARS, &other, &third], table).json();
        assert_eq!(by_id(&found, "payouts")[..2], ["50; 30; 20", "65; 35"], "{table}");
        assert_eq!(by_id(&found, "field"), [json!("9000x2"), Value::Null, Value::Null], "{table}");
        assert_eq!(by_id(&found, "payouts")[2].is_null(), !table.contains("all\t"), "{table}");
    }
    assert!(review(&[STARS], "tournament,payouts\n44,9").text().contains("names 44"));
    let semicolons = review(&[STARS], "payouts;bounties;remarks\n65 35;2,5;turbo").json();
    assert_eq!(by_id(&semicolons, "bounties"), [json!([2.5])]);
    for (table, cause) in [
        ("tournament,payouts\n1,50,30,20", "line 2: it has more cells"),
        ("tournament,payouts,left,bounties\n1,50,30", "line 2: it has 3 cells for 4"),
        ("tournament,pay\n1,50", "`pay` is not a column"),
        ("1,50", "is not a column"),
        ("tournament,payouts\n,50", "line 2: tournament: it is blank"),
        ("tournament,from hand,left\n1,2.55E+11,9", "rounded"),
        ("tournament|payouts\n1|20 30", "line 2: payouts"),
        ("tournament,from hand,left\n1,soon,9", "a hand's number"),
        ("tournament,bounties\n1,NaN", "bounties"),
        (" \n", "empty"),
        ("tournament,left,field\n1,9,2000", "either"),
        ("tournament,progressive\n1,maybe", "neither yes nor no"),
    ] {
        review(&[STARS], table).refuses(&["--tournaments", cause]);
    }
}

#[test]
fn with_a_field_the_gain_is_that_of_a_solve() {
    let text = changed(&[
        ("Ah Ad", "Kh 9d"),
        ("12,000 in chips", "12,000 in chips, $5 bounty"),
        ("10,000 in chips", "10,000 in chips, $20 bounty"),
        ("15,000 in chips", "15,000 in chips, $5 bounty"),
    ]);
    let prizes = "--payouts 90,60,40,25x6";
    let table = "--stacks 12,10,15 --ante 0.1 --field 20x30 --bounties 5/20/5 --progressive";
    let solved = run(&format!("poker solve {table} {prizes} --spot FA --json")).json();
    let spot = list(&solved["spots"]).iter().find(|spot| spot["history"] == "FA").unwrap();
    let gain = number(&spot["hands"]["K9o"]["gain"]) / number(&solved["rate"]);
    for field in ["20000x30", "20bbx30", "20x30"] {
        let hand = &hands(&text, &format!("{prizes} --field {field}"))[0];
        assert!(
            (number(&hand["gain"]) - gain).abs() < number(&hand["error"]) + 0.03,
            "{gain} {hand}"
        );
        assert_eq!(
            hand["basis"].as_str().unwrap().contains("read as big blinds"),
            field == "20x30"
        );
    }
    piped("poker review - --left 30", text.as_bytes()).refuses(&["--payouts", "other tables"]);
}

#[test]
fn the_kind_of_bounty_is_told_from_the_text_and_is_stated() {
    let equal = changed(&[(" in chips)", " in chips, $10 bounty)")]);
    let paying = |line: &str| {
        format!(
            "{equal}\n{}",
            equal.replace("#7", "#8").replace("*** SUMMARY", &format!("{line}\n*** SUMMARY"))
        )
    };
    let unprinted = changed(&[("$1+$0.10 USD", "Bounty Hunters $21")]);
    for (text, flags, bounties, progressive, words) in [
        (equal.clone(), "", json!([10.0, 10.0, 10.0]), false, "taken as fixed"),
        (
            equal.clone(),
            "--progressive",
            json!([10.0, 10.0, 10.0]),
            true,
            "progressive, as was given",
        ),
        (
            equal.replacen("$10", "$15", 1),
            "",
            json!([15.0, 10.0, 10.0]),
            true,
            "progressive, as the history shows",
        ),
        (
            equal.replacen("$10", "$15", 1),
            "--fixed-bounties",
            json!([15.0, 10.0, 10.0]),
            false,
            "fixed, as was given",
        ),
        (
            paying("Cy wins $5 for eliminating Bo and their own bounty increases by $5 to $15"),
            "",
            json!([10.0, 10.0, 10.0]),
            true,
            "progressive, as the history",
        ),
        (
            paying("Cy wins the $10 bounty for eliminating Bo"),
            "",
            json!([10.0, 10.0, 10.0]),
            false,
            "fixed, as the history",
        ),
        (
            paying("Cy said, \"own bounty increases\""),
            "",
            json!([10.0, 10.0, 10.0]),
            false,
            "taken as fixed",
        ),
        (unprinted.clone(), "", json!([]), false, "bounties are missing"),
        (unprinted.clone(), "--bounties 5", json!([5.0]), true, "progressive, as the history"),
    ] {
        let found =
            piped(&format!("poker review - --json --payouts 65,35 {flags}"), text.as_bytes())
                .json();
        assert_eq!(
            (&by_id(&found, "bounties")[0], &by_id(&found, "progressive")[0]),
            (&bounties, &json!(progressive)),
            "{text}"
        );
        assert!(found["notes"].to_string().contains(words), "{words}: {}", found["notes"]);
    }
    let hand = &hands(&unprinted, "--payouts 65,35 --bounties 5/6")[0];
    assert!(
        hand["verdict"] == "skipped" && hand["reason"].as_str().unwrap().starts_with("bounties:")
    );
}

#[test]
fn a_rows_prizes_are_one_cell_whose_commas_may_be_decimal() {
    review(&[STARS], "tournament,payouts\n1,50\n1,30\n1,20").refuses(&["line 3", "one cell"]);
    let found = review(&[STARS], "tournament;payouts\n1;90,50 45,25").json();
    assert_eq!(by_id(&found, "payouts"), ["90.5; 45.25"]);
}
