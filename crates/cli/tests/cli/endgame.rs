//! `kinkou poker endgame`, and the commands that read what it saves.

use std::fs;
use std::time::Duration;

use serde_json::{Value, json};

use crate::review::STARS;
use crate::run::{command, finish, list, number, run, run_in, svg_texts};

const SMALL: &str =
    "poker endgame --players 3 --chips 1200 --blinds 50/100 --payouts 50,30,20 --step 100";

fn state<'a>(endgame: &'a Value, stacks: &[f64]) -> &'a Value {
    list(&endgame["states"]).iter().find(|state| state["stacks"] == json!(stacks)).unwrap()
}

#[track_caller]
fn assert_near(found: &Value, expected: f64, within: f64) {
    assert!((number(found) - expected).abs() <= within, "{found} is not {expected}");
}

/// The figures are Ganzfried and Sandholm's (AAMAS 2008), whose rule for the blinds may differ a little.
#[test]
fn the_papers_tournament_is_solved_and_a_table_takes_its_values() {
    let folder = tempfile::tempdir().unwrap();
    let game = "--blinds 300/600 --payouts 50,30,20";
    let line =
        format!("poker endgame --players 3 --chips 13,500 {game} --step 300 --out a.json --json");
    let endgame = run_in(folder.path(), &line).json();
    assert!(number(&endgame["regret"]["upper"]) <= 0.05 && endgame["converged"] == true);
    assert_eq!(
        list(&endgame["states"]).iter().filter(|state| list(&state["stacks"]).len() == 3).count(),
        946
    );
    assert_near(&endgame["icm_error"]["mean"], 0.37, 0.02);
    assert_near(&endgame["icm_error"]["most"], 2.99, 0.15);
    assert_near(&state(&endgame, &[300.0, 12300.0, 900.0])["icm"][1], 48.191, 0.001);

    let solved = run_in(
        folder.path(),
        "poker solve --stacks 4500x3 --blinds 300/600 --endgame a.json --json",
    )
    .json();
    for (seat, value) in list(&state(&endgame, &[4500.0; 3])["values"]).iter().enumerate() {
        assert_near(&solved["seats"][seat]["ev"], number(value), 0.04);
        assert_near(&solved["future"]["seats"][seat]["icm"], 100.0 / 3.0, 1e-9);
    }
    for (history, percent) in
        [("", 37.6), ("A", 8.8), ("F", 65.2), ("AF", 14.5), ("FA", 27.3), ("AA", 2.1)]
    {
        let spot = list(&solved["spots"]).iter().find(|spot| spot["history"] == history).unwrap();
        assert_near(&spot["share"], percent / 100.0, 0.015);
    }
}

/// With one prize and equal luck the chips are nearly a fair game, so a stack is worth about its share.
#[test]
fn heads_up_a_stack_is_worth_about_its_share_of_the_chips() {
    let endgame = run("poker endgame --players 2 --chips 20 --payouts 100 --json").json();
    assert_eq!(list(&endgame["states"]).len(), 39);
    assert!(number(&endgame["icm_error"]["most"]) < 1.5 && number(&endgame["value_error"]) < 1e-3);
}

#[test]
fn a_killed_run_resumes_and_ends_as_an_unbroken_one_at_any_number_of_threads() {
    let folder = tempfile::tempdir().unwrap();
    let line = format!("{SMALL} --out a.json");
    let draft = folder.path().join("a.json.draft");
    let mut child = command(&line).current_dir(folder.path()).spawn().unwrap();
    while !fs::read_to_string(&draft).is_ok_and(|text| text.contains("\"round\":1")) {
        assert!(child.try_wait().unwrap().is_none(), "the run must have a second round");
        std::thread::sleep(Duration::from_millis(20));
    }
    child.kill().unwrap();
    child.wait().unwrap();

    let saved = fs::read_to_string(&draft).unwrap();
    run_in(folder.path(), &line.replace("50,30,20", "60,30,10"))
        .refuses(&["a.json.draft", "another endgame"]);
    assert_eq!(fs::read_to_string(&draft).unwrap(), saved);
    let resumed = run_in(folder.path(), &line);
    assert!(resumed.status == 0 && resumed.err.contains("resuming") && !draft.exists());
    let unbroken = run(&format!("{SMALL} --json --threads 1")).text();
    assert_eq!(fs::read_to_string(folder.path().join("a.json")).unwrap(), unbroken);
}

#[test]
fn a_saved_endgame_serves_the_tables_that_fit_it() {
    let folder = tempfile::tempdir().unwrap();
    let run = |line: &str| run_in(folder.path(), line);
    let text = run(&format!("{SMALL} --out a.json --out a.svg --out a.csv")).text();
    assert!(text.contains("for the game on this grid") && text.contains("Where ICM is most wrong"));
    assert!(svg_texts(&folder.path().join("a.svg")).iter().any(|text| text == "33.33 by ICM"));
    assert_eq!(
        fs::read_to_string(folder.path().join("a.csv")).unwrap().lines().count(),
        1 + 55 * 3 + 11 * 2
    );

    // The same game in other units of chips and of money.
    let evs = |flags: &str| {
        run(&format!("poker solve --endgame a.json --json {flags}")).json()["seats"][0]["ev"]
            .clone()
    };
    let ev = number(&evs("--stacks 2,6,4"));
    assert_near(
        &evs("--stacks 400,1200,800 --blinds 100/200 --payouts 505,305,205"),
        10.0 * ev + 5.0,
        0.1,
    );
    assert_near(&evs("--stacks 6,6"), 40.0, 0.5);
    for (flags, words) in [
        ("--stacks 4,4,5", "12 bb in play, and the table has 13"),
        ("--stacks 3x4", "up to 3 players"),
        ("--stacks 4x3 --ante 0.1", "its ante is 0 bb"),
        ("--stacks 4x3 --payouts 50,40,10", "other proportions"),
        ("--stacks 4x3 --out a.json", "is the input"),
    ] {
        run(&format!("poker solve --endgame a.json {flags}")).refuses(&[words]);
    }

    let play = |line: &str| {
        finish(command(line).current_dir(folder.path()), "a\n".repeat(3).as_bytes()).text()
    };
    assert!(play("poker train --endgame a.json --hands 2 --seed 1").contains("played to the end"));
    assert!(
        play("poker play --sit-and-go --seats 3 --stack 4 --endgame a.json --hands 1 --seed 1")
            .contains("played to the end")
    );
    run("poker play --sit-and-go --seats 3 --stack 5 --endgame a.json")
        .refuses(&["--endgame", "no level"]);

    let short = STARS
        .replace("posts the ante 100", "is here")
        .replace("12,000", "2,000")
        .replace("15,000", "4,000");
    let short = short.replace("10,000", "6,000").replace("8,900 to 9,900", "5,000 to 6,000");
    fs::write(folder.path().join("hands.txt"), format!("{short}\n\n{}", STARS.replace("#7", "#8")))
        .unwrap();
    let review =
        run("poker review hands.txt --payouts 5,3,2 --endgame a.json --future 1 --json").json();
    let future = |id: &str| {
        list(&review["hands"]).iter().find(|hand| hand["id"] == id).unwrap()["future"].clone()
    };
    assert_eq!([future("7"), future("8")], [json!("all"), json!(1)]);

    let whole = fs::read_to_string(folder.path().join("a.json")).unwrap();
    for (text, words) in [
        (whole[..whole.len() / 2].to_owned(), "not whole"),
        (whole.replacen("\"version\":1", "\"version\":2", 1), "version 2"),
        (
            whole.replacen("\"stacks\":[100.0,100.0", "\"stacks\":[200.0,100.0", 1),
            "state 1 is missing or wrong",
        ),
    ] {
        fs::write(folder.path().join("b.json"), text).unwrap();
        run("poker solve --stacks 4x3 --endgame b.json").refuses(&["b.json", words]);
    }
}

#[test]
fn a_job_that_is_too_large_is_refused_with_its_size_and_a_step_that_fits() {
    let game = "poker endgame --chips 13500 --blinds 300/600 --payouts 50,30,20";
    for (flags, words) in [
        (
            "--players 4 --step 100",
            &["--step", "401,129 states", "GB", "a step of 450 would fit"][..],
        ),
        ("--players 3 --step 1e-9", &["--step", "would fit"]),
        ("--players 3 --step 400", &["no whole number of steps", "a step of 450"]),
        ("--players 3 --step 0", &["--step", "above 0"]),
        ("--players 5", &["--players", "2 to 4"]),
        ("--players 3 --target 0", &["--target"]),
    ] {
        run(&format!("{game} {flags}")).refuses(words);
    }
    run("poker endgame --players 3 --chips 13500 --payouts 50,30,20")
        .refuses(&["--chips", "13500 big blinds"]);
    run("poker endgame --players 3 --chips 20 --payouts 1,1,1").refuses(&["nothing is at stake"]);
}
