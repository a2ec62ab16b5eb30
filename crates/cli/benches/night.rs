//! Times the review of a night's 1,000 hands beside the yardstick, measures the memory for a large file, and checks
//! the decisions in trees against full solves.
//!
//! The results are in `docs/benchmarks.md`.

mod dealer;
mod meter;

use std::fs;
use std::path::Path;

use dealer::Tournament;
use meter::{KINKOU, measure};
use rand::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus;
use serde_json::Value;

/// Each tournament's seats, hands, and whether it has bounties. The first two have no prizes.
const NIGHT: [(usize, u64, bool); 5] =
    [(9, 300, false), (8, 200, false), (9, 250, false), (8, 150, true), (6, 100, false)];
const TOURNAMENTS: &str = "tournament | payouts | left
3 | 900, 600, 400, 250x6, 60x36 | 60
4 | 900, 600, 400, 250x6, 60x36 | 120
5 | 65, 35 | 6
";
/// The copies of the night in the large file.
const COPIES: u64 = 90;
const CHECKED_HANDS: usize = 40;

fn deal_night(first_number: u64) -> Vec<dealer::Dealt> {
    let random = &mut Xoshiro256PlusPlus::seed_from_u64(0);
    let mut hands = Vec::new();
    for (number, (seats, count, has_bounties)) in (1..).zip(NIGHT) {
        let tournament = Tournament { number, seats, has_bounties, hero_stacks: 4..35 };
        for _ in 0..count {
            hands.push(tournament.deal(first_number + hands.len() as u64, random));
        }
    }
    hands
}

fn write(folder: &Path, name: &str, text: String) -> String {
    fs::write(folder.join(name), text).unwrap();
    folder.join(name).display().to_string()
}

/// The gains of a hand's actions at one decision, from a full solve of the same game.
fn solved_gains(hand: &Value, decision: &Value) -> Vec<f64> {
    let listed = |key: &str, mark: &str| {
        hand[key].as_array().unwrap().iter().map(Value::to_string).collect::<Vec<_>>().join(mark)
    };
    let history = decision["history"].as_str().unwrap();
    let mut flags = vec![
        format!("--stacks={}", listed("stacks", "; ")),
        format!("--blinds={}", listed("blinds", "/")),
        format!("--ante={}", hand["ante"]),
        format!("--spot={}", if history.is_empty() { "first" } else { history }),
    ];
    for (flag, key) in [("line", "tree_line"), ("payouts", "payouts"), ("field", "field")] {
        flags.extend(hand[key].as_str().map(|text| format!("--{flag}={text}")));
    }
    let lock = |lock: &Value| {
        format!("--lock={}={}", lock["spots"].as_str().unwrap(), lock["range"].as_str().unwrap())
    };
    flags.extend(hand["locks"].as_array().unwrap().iter().map(lock));
    let output = std::process::Command::new(KINKOU)
        .args(["poker", "solve", "--json", "--seed=1"])
        .args(flags)
        .output();
    let solved: Value = serde_json::from_slice(&output.unwrap().stdout).unwrap();
    let spot =
        solved["spots"].as_array().unwrap().iter().find(|spot| spot["history"] == history).unwrap();
    let gains = spot["hands"][hand["hand"].as_str().unwrap()]["gains"].as_array().unwrap();
    gains.iter().map(|gain| gain.as_f64().unwrap() / solved["rate"].as_f64().unwrap()).collect()
}

fn check_trees(hands: &[Value]) {
    let mut in_trees: Vec<_> = hands
        .iter()
        .filter(|hand| hand["tree_line"].is_string() && hand["bounties"] == serde_json::json!([]))
        .collect();
    // Those with the least to choose between their actions are the likeliest to be wrong.
    in_trees.retain(|hand| hand["error"].as_f64().unwrap() < 0.25);
    in_trees.sort_by_key(|hand| hand["line"].as_u64());
    let mut outside = 0;
    let mut reversed = 0;
    let mut largest: f64 = 0.0;
    for hand in in_trees.iter().step_by(in_trees.len() / CHECKED_HANDS).take(CHECKED_HANDS) {
        let decision = hand["decisions"].as_array().unwrap().last().unwrap();
        let actions = decision["actions"].as_array().unwrap();
        let played =
            actions.iter().position(|action| action["offer"] == decision["played"]).unwrap();
        let lead =
            |mut gains: Vec<f64>| gains.remove(played) - gains.into_iter().fold(f64::MIN, f64::max);
        let found = lead(actions.iter().map(|action| action["gain"].as_f64().unwrap()).collect());
        let solved = lead(solved_gains(hand, decision));
        let error = decision["error"].as_f64().unwrap();
        outside += usize::from((found - solved).abs() > error.hypot(0.03));
        reversed += usize::from(
            decision["verdict"] != "close" && found * solved < 0.0 && solved.abs() > 0.03,
        );
        largest = largest.max((found - solved).abs());
    }
    println!(
        "Of {CHECKED_HANDS} decisions in trees, {outside} are outside their error and {reversed} are reversed. The largest difference is {largest:.3} bb."
    );
}

fn main() {
    meter::run_if_child();
    let folder = tempfile::tempdir().unwrap();
    let dealt = deal_night(1);
    let night = write(folder.path(), "night.txt", dealt.iter().map(|hand| &*hand.text).collect());
    let terms = write(folder.path(), "tournaments.txt", TOURNAMENTS.to_owned());
    let short: Vec<_> =
        dealt.iter().filter(|hand| hand.decisions.iter().any(|&stack| stack <= 25.0)).collect();
    let decisions =
        short.iter().flat_map(|hand| &hand.decisions).filter(|&&stack| stack <= 25.0).count();
    let small = short.iter().filter(|hand| hand.has_small_bet).count();
    println!(
        "{decisions} decisions at 25 bb or less, in {} hands, of which {small} have a limp or a small raise.",
        short.len()
    );

    let released = std::env::var("KINKOU_RELEASED").unwrap_or_else(|_| KINKOU.to_owned());
    let yardstick = || {
        measure(&[
            &released,
            "poker",
            "solve",
            "--stacks=10,10,10,10,10,10,10,10,10",
            "--bb-ante=1",
            "--json",
        ])
        .seconds
    };
    println!(
        "| night | judged | in trees | seconds | MB | times the yardstick |\n|---|--:|--:|--:|--:|--:|"
    );
    let mut hands = Vec::new();
    for (name, flags) in [("in chips", vec![]), ("half with prizes", vec!["--tournaments", &terms])]
    {
        let mut times = vec![yardstick(), yardstick()];
        let cost = measure(&[&[KINKOU, "poker", "review", &night, "--json"], &flags[..]].concat());
        times.push(yardstick());
        times.sort_by(f64::total_cmp);
        let review: Value = serde_json::from_str(&cost.output).unwrap();
        hands.clone_from(review["hands"].as_array().unwrap());
        let in_trees: usize = hands
            .iter()
            .filter(|hand| hand["tree_line"].is_string())
            .map(|hand| hand["decisions"].as_array().unwrap().len())
            .sum();
        println!(
            "| {name} | {} | {in_trees} | {:.1} | {:.0} | {:.0} |",
            review["decisions"],
            cost.seconds,
            cost.megabytes,
            cost.seconds / times[1]
        );
    }

    let text: String =
        (0..COPIES).flat_map(|copy| deal_night(1000 * copy)).map(|hand| hand.text).collect();
    let megabytes = text.len() as f64 / 1e6;
    let large = write(folder.path(), "large.txt", text);
    for (name, program) in [("This build", KINKOU), ("The yardstick's", &released)] {
        let cost = measure(&[program, "poker", "review", &large, "--json", "--max-stack=0.1"]);
        println!(
            "{name} reads {megabytes:.0} MB in {:.1} s and {:.0} MB.",
            cost.seconds, cost.megabytes
        );
    }
    check_trees(&hands);
}
