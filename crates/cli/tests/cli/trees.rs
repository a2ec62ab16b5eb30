//! `kinkou poker solve` on a betting tree.

use std::fs;

use insta::assert_snapshot;
use kinkou_api::poker::{Betting, TrainRequest, Verdict};
use kinkou_poker::Playbook;
use kinkou_poker::tree::{Code, TreePlaybook};
use serde_json::{Value, json};

use crate::run::{list, number, piped, run, run_in, svg_texts};

fn solve(flags: &str) -> Value {
    run(&format!("poker solve --json {flags}")).json()
}

fn spot<'a>(result: &'a Value, history: &str) -> &'a Value {
    list(&result["spots"]).iter().find(|spot| spot["history"] == history).unwrap()
}

fn codes(spot: &Value) -> Vec<&str> {
    list(&spot["actions"]).iter().map(|action| action["code"].as_str().unwrap()).collect()
}

#[test]
fn what_people_read() {
    let line =
        "poker solve --stacks 15,15 --tree standard --spot first --spot 'SB raises, BB shoves'";
    assert_snapshot!("tree", run(&format!("{line} --push-fold-cost")).text());
    assert_snapshot!("tree_hand", run(&format!("{line} --hand K5s")).text());
}

#[test]
fn a_tree_answers_in_version_2_and_push_or_fold_stays_at_1() {
    let result = solve("--stacks 20,20 --tree standard");
    assert_eq!([&result["version"], &result["target"]], [&json!(2), &json!(0.002)]);
    let actions: Vec<_> = list(&result["spots"][0]["actions"])
        .iter()
        .map(|a| json!([a["code"], a["to"], a["next"]]))
        .collect();
    assert_eq!(
        json!(actions),
        json!([["F", 0.5, null], ["C", 1.0, 1], ["R2", 2.0, 5], ["A", 20.0, 7]])
    );
    for spot in list(&result["spots"]) {
        let hands = spot["hands"].as_object().unwrap();
        assert_eq!(hands.len(), 169);
        for hand in hands.values() {
            assert!((list(&hand["chances"]).iter().map(number).sum::<f64>() - 1.0).abs() < 1e-4);
            assert_eq!(
                (list(&hand["gains"]).len(), number(&hand["gains"][0])),
                (codes(spot).len(), 0.0)
            );
        }
    }
    assert_eq!(solve("--stacks 20,20 --tree push-fold"), solve("--stacks 20,20"));
    assert_eq!(solve("--stacks 20,20 --open 2 --target 0.001")["target"], 0.001);
}

#[test]
fn flags_change_the_standard_tree() {
    for (flags, history, offered) in [
        ("--open 2,2.5", "", "F R2 R2.5 A"),
        ("--open 2 --open BTN=2.256", "", "F R2.26 A"),
        ("--open 2 --open BTN=2.5", "F", "F C R2 A"),
        ("--open 2.5x --limp none", "F", "F R2.5 A"),
        ("--open none --limp all", "CC", "C R4 A"),
        ("--reraise 2.5", "R2", "F R5 A"),
        ("--calls all", "R2", "F C A"),
        ("--calls none", "R2F", "F A"),
        ("--commit 0.1", "", "F A"),
        ("--max-raises 0", "FC", "C A"),
    ] {
        let result = solve(&format!("--stacks 20,20,20 --target 0.5 {flags}"));
        assert_eq!(codes(spot(&result, history)).join(" "), offered, "{flags}");
    }
}

#[test]
fn every_title_names_its_own_spot() {
    let table = "--stacks 20,14,20 --limp all --calls all --reraise 2.5 --target 0.5";
    let result = solve(table);
    let mut command = crate::run::command(&format!("poker solve --json {table}"));
    command.args(
        list(&result["spots"]).iter().flat_map(|spot| ["--spot", spot["title"].as_str().unwrap()]),
    );
    let charts = crate::run::finish(&mut command, b"").json()["charts"].take();
    assert_eq!(list(&charts).len(), list(&result["spots"]).len());
    for (flags, history) in
        [("--hero BB --vs BTN", "AF"), ("--hero BB --vs BTN:R2", "R2F"), ("--hero SB", "F")]
    {
        let result = solve(&format!("--stacks 20,20,20 --tree standard --target 0.5 {flags}"));
        assert_eq!(
            result["spots"][number(&result["charts"][0]["spot"]) as usize]["history"],
            history
        );
    }
}

#[test]
fn a_lock_fixes_one_action() {
    let result = solve("--stacks 20,20 --tree standard --lock first:R2=72o --lock BB=AA");
    assert_eq!(spot(&result, "")["hands"]["72o"]["chances"], json!([0.0, 0.0, 1.0, 0.0]));
    assert_eq!(spot(&result, "")["hands"]["AA"]["chances"][2], 0.0);
    assert_eq!(spot(&result, "A")["hands"]["KK"]["chances"], json!([1.0, 0.0]));
    assert!(number(&result["seats"][1]["lock_cost"]) > 0.1);
}

#[test]
fn push_or_fold_costs_the_small_blind_the_difference_between_two_published_values() {
    // By b-inary/poker-cfr the small blind has -0.02798 at 10 bb in this tree, and -0.0454 by push-or-fold.
    let sizes = "--open 2.5,3,3.5,4 --isolate 2.5,3,3.5,4 --reraise 2.5,3,3.5,4";
    let tree = format!("{sizes} --calls all --max-raises 9 --commit 1 --flop checkdown");
    let result = solve(&format!("--stacks 10,10 {tree} --target 0.0003 --push-fold-cost"));
    assert!((number(&result["push_fold"][0]["cost"]) - 0.01742).abs() < 0.0005);
}

#[test]
fn what_cannot_be_solved_is_refused_with_its_cause() {
    for (flags, words) in [
        ("--stacks 20x10 --limp all --calls all", ["--tree", "let only the closing seat call"]),
        ("--stacks 9,9 --tree push-fold --open 2", ["--tree", "leave it out"]),
        ("--stacks 9,9 --open 0.5", ["--open", "more than 1"]),
        ("--stacks 9,9 --open CO=2", ["--open", "not a seat"]),
        ("--stacks 9,9 --commit 50", ["--commit", "such as 0.5"]),
        ("--stacks 9,9 --flop river", ["--flop", "checkdown"]),
        ("--stacks 9,9 --open 2 --spot R3", ["--spot", "F, C, R2, A"]),
        ("--stacks 9,9 --open 2 --lock first:R3=AA", ["--lock", "not offered"]),
        ("--stacks 9,9 --open 2 --lock first:R2=AA --lock first:A=AA", ["--lock", "AA 200%"]),
    ] {
        run(&format!("poker solve {flags}")).refuses(&words);
    }
    for (flags, note) in [
        ("--open 2,5", "--open 2.5"),
        ("--open 1200", "in big blinds"),
        ("--reraise 1.2", "--reraise 1.2` is offered in no spot"),
    ] {
        let notes = solve(&format!("--stacks 20,20 {flags}"))["notes"].to_string();
        assert!(notes.contains(note), "{notes}");
    }
}

#[test]
fn a_tree_is_saved_in_every_format_and_its_playbook_plays_it() {
    let folder = tempfile::tempdir().unwrap();
    let outs = "--out s.json --out s.csv --out s.svg --out s.png --out s.playbook";
    let result =
        run_in(folder.path(), &format!("poker solve --stacks 18,18 --tree standard --json {outs}"))
            .json();
    let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    assert_eq!(serde_json::from_str::<Value>(&read("s.json")).unwrap(), result);
    let actions: usize = list(&result["spots"]).iter().map(|spot| codes(spot).len()).sum();
    assert_eq!(read("s.csv").lines().count(), 1 + 169 * actions);
    assert!(
        svg_texts(&folder.path().join("s.svg")).iter().any(|text| text.starts_with("raise to 2 ("))
    );

    let text = read("s.playbook");
    let playbook: TreePlaybook = text.parse().unwrap();
    assert_eq!(playbook.to_string(), text);
    assert!(text.parse::<Playbook>().unwrap_err().to_string().contains("TreePlaybook"));
    assert!(text[..text.len() / 2].parse::<TreePlaybook>().is_err());
    for (name, hand) in spot(&result, "C")["hands"].as_object().unwrap() {
        let raises = |nth: &u32| {
            playbook.action("C", name.parse().unwrap(), (f64::from(*nth) + 0.5) / 1e3)
                == Ok(Code::raise_to(3.0))
        };
        assert_eq!(
            (0..1000).filter(raises).count() as f64,
            (1e3 * number(&hand["chances"][1])).round()
        );
    }
}

#[test]
fn the_trainer_asks_about_every_action_and_brings_mistakes_back_in_their_own_tree() {
    assert_snapshot!(
        "tree_train",
        piped("poker train --stacks 18,18 --tree standard --seed 3", b"what\na\nquit\n").text()
    );
    let start = |betting, history| {
        let mut request = TrainRequest::default();
        request.table.stacks = vec![18.0; 2];
        request.betting = betting;
        request.history = history;
        request.start().unwrap()
    };
    let mut training = start(Some(Betting::default()), None);
    let mut repeats = 0;
    for _ in 0..60 {
        let question = training.question(&mut |_| true).unwrap();
        assert!(training.answer_in_words("R99").is_err());
        let feedback = training.answer_in_words(&question.offers[0].name).unwrap();
        let best = feedback.actions.iter().map(|action| action.gain).fold(0.0, f64::max);
        assert_eq!(feedback.ev_lost, best);
        assert_eq!(
            feedback.verdict == Verdict::Mistake,
            best > feedback.error && feedback.actions[0].chance < 0.05
        );
        repeats += usize::from(question.again);
    }
    assert!(repeats > 5);
    let mut push_fold = start(None, Some(serde_json::to_string(training.history()).unwrap()));
    for _ in 0..30 {
        assert!(push_fold.question(&mut |_| true).unwrap().offers.is_empty());
        push_fold.answer_in_words("f").unwrap();
    }
}
