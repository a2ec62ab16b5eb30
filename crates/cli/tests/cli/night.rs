//! `kinkou poker review` on hands with limps and small raises, on whole nights, and the drill that follows.

use std::fs;

use rand::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus;
use serde_json::{Value, json};

use crate::dealer::Tournament;
use crate::review::{PHH, STARS, changed, hands};
use crate::run::{command, finish, list, number, piped, run, run_in};

const SHOVE: &str = "Al: folds\nBo: raises 8,900 to 9,900 and is all-in\nCy: folds";

/// The button limps, the big blind raises with aces, and folds to the button's all-in.
fn limped() -> String {
    changed(&[(
        SHOVE,
        "Al: calls 1,000\nBo: folds\nCy: raises 2,500 to 3,500\nAl: raises 8,400 to 11,900 and is all-in\nCy: folds",
    )])
}

fn each(values: &Value, key: &str) -> Vec<Value> {
    list(values).iter().map(|value| value[key].clone()).collect()
}

#[test]
fn every_decision_is_judged_as_a_full_solve_of_its_line_would() {
    let hand = &hands(&limped(), "")[0];
    let decisions = &hand["decisions"];
    assert_eq!(each(decisions, "history"), ["CF", "CFR3.5A"]);
    assert_eq!(each(decisions, "situation"), ["against a limp", "after being raised"]);
    assert_eq!([&hand["verdict"], &hand["action"], &hand["best"]], ["mistake", "fold", "allin"]);
    let sum: f64 = each(decisions, "ev_lost").iter().map(number).sum();
    assert!((number(&hand["ev_lost"]) - sum).abs() < 1e-12);

    let range = hand["locks"][0]["range"].as_str().unwrap();
    assert!(hand["approximate"] == true && hand["doubt"].as_str().unwrap().contains(range));
    let line = hand["tree_line"].as_str().unwrap();
    let game = format!("--stacks 12,10,15 --ante 0.1 --line {line} --lock 'first:C={range}'");
    let solved = run(&format!("poker solve {game} --spot CF --spot CFR3.5A --json")).json();
    for decision in list(decisions) {
        let spot = list(&solved["spots"])
            .iter()
            .find(|spot| spot["history"] == decision["history"])
            .unwrap();
        for (found, solved) in
            list(&decision["actions"]).iter().zip(list(&spot["hands"]["AA"]["gains"]))
        {
            assert!(
                (number(&found["gain"]) - number(solved)).abs() < number(&decision["error"]) + 0.1,
                "{decision} {solved}"
            );
        }
    }
}

#[test]
fn a_choice_among_more_than_folding_and_all_in_has_no_action_or_gain() {
    let text = changed(&[
        (SHOVE, "Al: folds\nBo: raises 1,230 to 2,230\nCy: calls 1,230"),
        ("Ah Ad", "7h 2d"),
    ]);
    let hand = &hands(&text, "")[0];
    assert_eq!([&hand["action"], &hand["best"], &hand["gain"]], [&Value::Null; 3]);
    assert_eq!(hand["title"], "BB against SB's raise to 2.23");
    assert_eq!(each(&hand["decisions"][0]["actions"], "offer").len(), 3);
    assert_eq!(hands(&text, "--tree push-fold")[0]["verdict"], "skipped");
}

#[test]
fn a_fault_between_two_decisions_costs_only_the_second() {
    let hand = &hands(&limped().replace("Al: raises", "Al: riases"), "")[0];
    assert_eq!(each(&hand["decisions"], "history"), ["CF"]);
    assert!(hand["doubt"].as_str().unwrap().contains("line 16"), "{hand}");
}

#[test]
fn an_assumed_range_can_be_changed() {
    let text = changed(&[
        (SHOVE, "Al: calls 1,000\nBo: folds\nCy: raises 13,900 to 14,900 and is all-in"),
        ("Ah Ad", "Kh 9d"),
    ]);
    let verdict = |flags: &str| hands(&text, flags)[0]["verdict"].clone();
    // Against trash, a small raise wins the pot as surely.
    assert_eq!(
        [verdict("--assume limp=QQ+"), verdict("--assume 'LIMP=72o 82o 92o 32o 42o'")],
        ["mistake", "close"]
    );
    assert_eq!(
        hands(&text, "--assume limp=QQ+")[0]["locks"],
        json!([{"spots": "first:C", "range": "QQ+"}])
    );
    piped("poker review - --assume flat=AA", text.as_bytes()).refuses(&["--assume", "limp, call"]);
    piped("poker review - --assume limp=none", text.as_bytes()).refuses(&["--assume", "no hand"]);
}

#[test]
fn a_deep_hero_is_judged_once_only_a_short_stack_is_left() {
    let line =
        "Al: raises 1,000 to 2,000\nBo: raises 7,900 to 9,900 and is all-in\nCy: folds\nAl: folds";
    let text = changed(&[
        (SHOVE, line),
        ("(12,000", "(60,000"),
        ("(15,000", "(70,000"),
        ("to Cy", "to Al"),
    ]);
    let hand = &hands(&text, "")[0];
    assert_eq!(
        (each(&hand["decisions"], "effective"), &hand["verdict"]),
        (vec![json!(10.0)], &json!("mistake"))
    );
}

#[test]
fn a_dealt_night_is_judged_whole_and_its_leaks_add_up() {
    let random = &mut Xoshiro256PlusPlus::seed_from_u64(1);
    let deal = |number: u64| {
        let seats = [2, 3, 4, 6][number as usize % 4];
        Tournament { number: seats as u64, seats, has_bounties: false, hero_stacks: 2..20 }
            .deal(number, random)
    };
    let dealt: Vec<_> = (0..60).map(deal).collect();
    assert!(dealt.iter().filter(|hand| hand.has_small_bet).count() > 20);
    let folder = tempfile::tempdir().unwrap();
    fs::write(
        folder.path().join("night.txt"),
        dealt.iter().map(|hand| &*hand.text).collect::<String>(),
    )
    .unwrap();
    let text = run_in(folder.path(), "poker review night.txt --out night.json").text();
    let review: Value =
        serde_json::from_slice(&fs::read(folder.path().join("night.json")).unwrap()).unwrap();
    for hand in list(&review["hands"]) {
        let id = hand["id"].as_str().unwrap();
        let expected = &dealt[id.parse::<usize>().unwrap()];
        let found: Vec<_> = each(&hand["decisions"], "effective")
            .iter()
            .map(|stack| (number(stack) * 1e3).round() / 1e3)
            .collect();
        assert_eq!(
            (&found, &hand["pot_matches"]),
            (&expected.decisions, &json!(true)),
            "{}{}",
            expected.text,
            hand["reason"]
        );
        assert!(text.lines().nth(id.parse().unwrap()).unwrap().contains(&format!(" #{id}: ")));
    }
    let losses = &review["losses"];
    for groups in [
        &review["leaks"],
        &review["spot_leaks"],
        &losses["seat"],
        &losses["depth"],
        &losses["situation"],
    ] {
        let lost: Vec<_> = each(groups, "ev_lost").iter().map(number).collect();
        assert!(lost[0] > 0.0 && lost.is_sorted_by(|a, b| a >= b));
        assert!((lost.iter().sum::<f64>() - number(&review["ev_lost"])).abs() < 1e-9);
    }
}

#[test]
fn a_hand_that_appears_twice_counts_once() {
    let cut = &STARS[..STARS.find("Cy: folds").unwrap()];
    let review =
        piped("poker review - --json", format!("{cut}\n{STARS}\n{STARS}").as_bytes()).json();
    assert_eq!(each(&review["hands"], "verdict"), ["mistake"]);
    assert!(review["notes"].to_string().contains("left out number 2"));
    // Another room may have used the number.
    assert_eq!(hands(&format!("{STARS}\n{}", changed(&[("12,000", "13,000")])), "").len(), 2);

    let folder = tempfile::tempdir().unwrap();
    for name in ["a.phhs", "copy.phhs"] {
        fs::write(folder.path().join(name), format!("[1]\n{PHH}[2]\n{PHH}")).unwrap();
    }
    assert_eq!(run_in(folder.path(), "poker review . --json").json()["decisions"], 2);
}

#[test]
fn a_long_file_keeps_its_line_numbers() {
    let copies = 1500;
    let text: String = (0..copies).map(|id| changed(&[("#7", &format!("#{id}"))])).collect();
    let lines = STARS.lines().count();
    let found = hands(
        &(text + &changed(&[("Al: folds", "Al: flods"), ("12,000", "13,000")])),
        "--max-stack 1",
    );
    assert!(found.iter().enumerate().all(|(nth, hand)| hand["line"] == 1 + nth * lines));
    assert!(
        found[copies]["reason"]
            .as_str()
            .unwrap()
            .starts_with(&format!("line {}:", copies * lines + 13))
    );
}

#[test]
fn bets_are_checked_against_the_pot() {
    let matches = |flop: &str, pot: &str| {
        let text = changed(&[(
            "*** SUMMARY ***",
            &format!("{flop}*** SUMMARY ***\nTotal pot {pot} | Rake 0"),
        )]);
        hands(&text, "--max-stack 1")[0]["pot_matches"].clone()
    };
    let bet = "*** FLOP *** [2c 3c 4c]\nBo: bets 500\n";
    assert_eq!([matches("", "2,300"), matches("", "11,200"), matches(bet, "3,300")], [true; 3]);
    assert_eq!([matches("", "2,200"), matches("", "3,300"), matches(bet, "2,200")], [false; 3]);
    assert_eq!(hands(STARS, "--max-stack 1")[0]["pot_matches"], Value::Null);
    let wrong = changed(&[("*** SUMMARY ***", "*** SUMMARY ***\nTotal pot 1")]);
    assert!(piped("poker review -", wrong.as_bytes()).text().contains("do not come to the pot"));
}

#[test]
fn phh_posts_a_short_ante_by_its_own_rules() {
    let hand = |antes: &str, stacks: &str, actions: &str, more: &str| {
        let blinds = if antes.len() < 9 { "100, 200" } else { "100, 200, 0" };
        let text = format!(
            "variant = 'NT'\nantes = [{antes}]\nblinds_or_straddles = [{blinds}]\nstarting_stacks = [{stacks}]\n\
             actions = ['d dh p1 9c8d', {actions}]\n{more}"
        );
        hands(&text, "").remove(0)
    };
    // The ante leaves the big blind less than the small blind has posted.
    for covered in [
        hand("0, 200", "260, 3000", "", ""),
        hand("0, 200, 0", "3000, 230, 3000", "'p3 f', 'p1 cc'", ""),
    ] {
        assert!(
            covered["broken"] == false
                && covered["reason"].as_str().unwrap().contains("no decision"),
            "{covered}"
        );
    }
    assert_eq!(hand("0, 200, 0", "3000, 350, 3000", "'p3 f', 'p1 cc'", "")["approximate"], true);
    let short = |more| hand("50, 50, 50", "1500, 1500, 10", "'p1 f'", more)["approximate"].clone();
    assert_eq!([short(""), short("ante_trimming_status = true")], [true, false]);
}

#[test]
fn the_trainer_drills_the_spots_of_the_mistakes() {
    let folder = tempfile::tempdir().unwrap();
    let pushed = changed(&[("#7", "#8"), ("Ah Ad", "Ah Td")]);
    fs::write(folder.path().join("h.txt"), format!("{}\n{pushed}", limped())).unwrap();
    run_in(folder.path(), "poker review h.txt --payouts 900,100x3 --left 5 --out r.json").text();
    let drill = |flags: &str| {
        let line = format!("poker train --review r.json --seed 1 {flags}");
        finish(command(&line).current_dir(folder.path()), "f\n".repeat(9).as_bytes())
    };
    let all = drill("--hands 5").text().replace('\n', " ");
    let questions: Vec<_> = all.split("Question ").skip(1).collect();
    assert!(
        questions[0].contains("after its raise to 3.5")
            && questions[0].contains("AA")
            && questions[0].contains("istake"),
        "{all}"
    );
    assert!(all.contains("5 players left") && !questions[1].contains("AA"), "{all}");
    let second = drill("--leak 2 --hands 3").text();
    assert_eq!(second.matches("BB against SB's all-in").count(), 3, "{second}");
    drill("--leak 9").refuses(&["--leak", "leaks"]);
    drill("--seats 3").refuses(&["--seats"]);
    drill("--ante 1").refuses(&["--ante"]);
    drill("--future 1").refuses(&["--future"]);
    fs::write(
        folder.path().join("r.json"),
        r#"{"format":"kinkou-poker-review","version":1,"hands":[]}"#,
    )
    .unwrap();
    drill("").refuses(&["--review", "review them again"]);
}
