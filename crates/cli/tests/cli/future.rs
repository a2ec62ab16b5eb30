//! `--future`, in the commands that take it.

use std::fs;

use serde_json::{Value, json};

use crate::review::{STARS, hands};
use crate::run::{list, number, piped, run, run_in, svg_texts};

/// The short stack acts first, and so posts the big blind in the next hand.
const BUBBLE: &str = "--stacks 2.5,12,9,6 --payouts 50,30,20";

fn solve(flags: &str) -> Value {
    run(&format!("poker solve --json {flags}")).json()
}

fn first_share(solved: &Value) -> f64 {
    number(&solved["spots"][0]["share"])
}

#[test]
fn no_later_hands_is_plain_icm() {
    let plain = solve(BUBBLE);
    assert!(plain["future"].is_null());
    assert_eq!(solve(&format!("{BUBBLE} --future 0")), plain);
}

#[test]
fn a_short_stack_that_posts_next_is_worth_less_and_goes_all_in_more() {
    let (plain, ahead) = (solve(BUBBLE), solve(&format!("{BUBBLE} --future 1")));
    let outlook = &ahead["future"];
    let icm = run(&format!("poker icm {BUBBLE} --json")).json();
    for (seat, worth) in list(&outlook["seats"]).iter().enumerate() {
        assert_eq!(
            (&worth["icm"], &worth["value"]),
            (&icm["equities"][seat], &ahead["seats"][seat]["ev"])
        );
    }
    assert!(number(&outlook["seats"][0]["value"]) < number(&plain["seats"][0]["ev"]) - 1.0);
    assert!(first_share(&ahead) > first_share(&plain) + 0.1);
    let change = &outlook["changes"][0];
    assert_eq!((&change["spot"], number(&change["icm_share"])), (&json!(0), first_share(&plain)));
    assert!(change["added"].is_string() && change["dropped"].is_null());

    // Blinds that rise at once count, and blinds that rise too late change nothing.
    let risen = solve(&format!("{BUBBLE} --future 1 --rise 1:1/2"));
    assert!((number(&risen["seats"][1]["ev"]) - number(&ahead["seats"][1]["ev"])).abs() > 0.1);
    assert_eq!(solve(&format!("{BUBBLE} --future 1 --rise 2:1/2"))["spots"], ahead["spots"]);
    assert_eq!(solve(&format!("{BUBBLE} --future 1 --threads 1")), ahead);
}

#[test]
fn what_the_values_leave_out_is_in_their_error_or_in_a_note() {
    let error = |flags: &str| {
        number(&solve(&format!("--payouts 50,30,20 --future 1 {flags}"))["future"]["error"])
    };
    assert!(error("--stacks 0.3,0.2,0.1,10,10 --ante 0.5") > 0.0);
    // After this rise the antes put everybody all-in, and such a hand is not played.
    assert!(error("--stacks 3x5 --ante 0.5 --rise 1:3/6") > 1.0);
    for (flags, words) in [
        ("--stacks 5,5 --field 5,5 --future 1", "Nobody busts at the other tables"),
        ("--stacks 5,5 --future 1 --rise 2:1/2", "changes nothing"),
        ("--stacks 0.001,5 --future all", "step is coarse"),
    ] {
        assert!(
            solve(&format!("--payouts 5,3 {flags}"))["notes"].to_string().contains(words),
            "{flags}"
        );
    }
}

#[test]
fn more_hands_come_nearer_to_the_end() {
    let game = "--stacks 1.5,6,3.5 --payouts 50,30,20 --future";
    let values = |future: &str| -> Vec<f64> {
        list(&solve(&format!("{game} {future}"))["seats"])
            .iter()
            .map(|seat| number(&seat["ev"]))
            .collect()
    };
    let end = values("all");
    let miss = |future: &str| {
        values(future).iter().zip(&end).map(|(value, end)| (value - end).abs()).sum::<f64>()
    };
    assert!(miss("3") < 0.4 * miss("0") && miss("6") < 0.2 * miss("0"));
}

#[test]
fn the_text_and_the_picture_show_each_value_beside_icm_and_the_error_apart() {
    let folder = tempfile::tempdir().unwrap();
    let text = run_in(folder.path(), &format!("poker solve {BUBBLE} --future 1 --out a.svg"))
        .text()
        .replace('\n', " ");
    for words in
        ["played 1 hand ahead", "Value", "ICM", "which the certificate leaves out", "Adds "]
    {
        assert!(text.contains(words), "{words}: {text}");
    }
    assert_eq!(
        svg_texts(&folder.path().join("a.svg"))
            .iter()
            .filter(|text| text.ends_with(" by ICM"))
            .count(),
        4
    );
}

#[test]
fn trees_other_tables_and_ten_seats_look_ahead_too() {
    for flags in [
        "--stacks 3,16,14 --payouts 50,30,20 --tree standard",
        "--stacks 2,12,9 --field 10,10 --payouts 40,30,20,10",
        "--stacks 2,9,8,7,12,10,6,11,9,8 --payouts 50,30,20 --target 0.01",
    ] {
        let [plain, ahead] = [0, 1].map(|hands| solve(&format!("{flags} --future {hands}")));
        let [before, now] = [&plain, &ahead].map(|solved| number(&solved["seats"][0]["ev"]));
        assert!(ahead["converged"] == true && now < before - 0.1, "{flags}: {before} {now}");
    }
}

#[test]
fn a_review_and_its_drill_judge_as_a_solve_does() {
    let folder = tempfile::tempdir().unwrap();
    let flags = "--payouts 50,30,20 --future 1";
    let hand = &hands(STARS, flags)[0];
    let solved = solve(&format!("--stacks 12,10,15 --ante 0.1 {flags} --spot FA"));
    let spot = list(&solved["spots"]).iter().find(|spot| spot["history"] == "FA").unwrap();
    let gain = number(&spot["hands"]["AA"]["gain"]) / number(&solved["rate"]);
    assert!(hand["future"] == 1 && (number(&hand["gain"]) - gain).abs() < number(&hand["error"]));
    assert_ne!(hand["gain"], hands(STARS, "--payouts 50,30,20")[0]["gain"]);

    fs::write(folder.path().join("a.txt"), STARS).unwrap();
    let in_chips = run_in(folder.path(), "poker review a.txt --future 1").text();
    assert!(in_chips.contains("could not look ahead"));
    run_in(folder.path(), &format!("poker review a.txt {flags} --out a.json")).text();
    let drill =
        format!("poker train --review '{}' --hands 1", folder.path().join("a.json").display());
    assert!(piped(&drill, b"f\n").text().contains("played 1 hand ahead"));
}

#[test]
fn the_trainer_and_the_bots_look_ahead() {
    for line in [
        "poker train --seats 3 --payouts 65,35 --future 2 --hands 1",
        "poker play --sit-and-go --seats 3 --level-hands 1 --payouts 65,35 --future 2 --hands 2",
    ] {
        assert!(
            piped(&format!("{line} --seed 1"), b"f\nf\n").text().contains("played 2 hands ahead"),
            "{line}"
        );
    }
}

#[test]
fn what_cannot_look_ahead_says_why() {
    for (line, words) in [
        ("solve --stacks 5,5,5 --future 2", "give the payouts"),
        ("solve --stacks 5,5,5 --payouts 2,1 --future 7", "0 to 6"),
        ("solve --stacks 5,5,5 --payouts 2,1 --future 1 --bounties 1", "bounties are not followed"),
        ("solve --stacks 5x5 --payouts 2,1 --future all", "2 to 4 players, not 5"),
        ("solve --stacks 50,49,1 --payouts 2,1 --future all", "up to 75 big blinds"),
        ("solve --stacks 5,5 --payouts 2,1 --field 5 --future all", "at one table"),
        ("solve --stacks 5,5,5 --payouts 2,1 --rise 1:1/2", "--rise"),
        ("solve --stacks 5,5,5 --payouts 2,1 --future 2 --rise 0:1/2", "from 1 up"),
        (
            "solve --stacks 500x3 --blinds 50/100 --payouts 2,1 --future 2 --rise 1:1/2",
            "in the stacks' unit",
        ),
        ("train --payouts 2,1 --future all", "for every table"),
        ("book --seats 3 --payouts 2,1 --future all", "each depth"),
        ("play --future 1", "sit-and-go"),
    ] {
        run(&format!("poker {line}")).refuses(&[words]);
    }
}
