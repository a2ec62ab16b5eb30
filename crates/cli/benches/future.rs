//! The time to look ahead and to solve endgames, and how much of ICM's error each later hand removes.
//!
//! `KINKOU_RELEASED` names the released binary, whose time on the benchmark table is the yardstick. Without
//! it, this build's is. The results are in `docs/benchmarks.md`.

mod meter;

use kinkou_api::poker::{EndgameResult, EndgameState, SolveRequest};
use serde_json::Value;

const YARDSTICK: &str = "poker solve --stacks 10,10,10,10,10,10,10,10,10 --bb-ante 1";
const SIX: &str = "poker solve --stacks 12,8,15,5,10,20 --bb-ante 1 --payouts 50,30,20";
const TEN: &str = "poker solve --stacks 12,8,25,10,6,15,9,11,14,7 --bb-ante 1 --payouts 50,30,20";
const THREE: &str =
    "poker endgame --players 3 --chips 13500 --blinds 300/600 --payouts 50,30,20 --step 300";
const FOUR: &str =
    "poker endgame --players 4 --chips 18000 --blinds 300/600 --payouts 50,30,20 --step 600";
/// One state in so many is looked ahead from. It has no factor in common with the grid's 45 steps.
const STRIDE: usize = 37;
const DEPTHS: [&str; 5] = ["0", "1", "2", "3", "6"];

fn main() {
    meter::run_if_child();
    println!(
        "| job | seconds | MB | times the yardstick | error of the values |\n|---|--:|--:|--:|--:|"
    );
    for (seats, table, depths) in [(6, SIX, &[1, 2, 3, 6][..]), (10, TEN, &[2])] {
        for depth in depths {
            let job = format!("{seats} seats, `--future {depth}`");
            timed(&job, &format!("{table} --future {depth}"), "/future/error");
        }
    }
    let three = timed("the endgame of three", THREE, "/value_error");
    depths(&EndgameResult::read(&three).unwrap());
    if std::env::args().any(|argument| argument == "four") {
        timed("the endgame of four", FOUR, "/value_error");
    }
}

/// Runs a command between two runs of the yardstick, prints its row, and gives its JSON.
fn timed(job: &str, line: &str, error: &str) -> String {
    let released = std::env::var("KINKOU_RELEASED").unwrap_or(meter::KINKOU.to_owned());
    let run = |program: &str, line: &str| {
        meter::measure(
            &[program].into_iter().chain(line.split(' ')).chain(["--json"]).collect::<Vec<_>>(),
        )
    };
    let before = run(&released, YARDSTICK).seconds;
    let meter::Cost { seconds, megabytes, output, .. } = run(meter::KINKOU, line);
    let ratio = 2.0 * seconds / (before + run(&released, YARDSTICK).seconds);
    let result: Value = serde_json::from_str(&output).unwrap();
    let error = result.pointer(error).and_then(Value::as_f64).unwrap();
    println!("| {job} | {seconds:.1} | {megabytes:.0} | {ratio:.1} | {error:.3} |");
    output
}

/// How far the seats' values are from the endgame's, by ICM and at each depth.
fn depths(endgame: &EndgameResult) {
    let states = endgame.states.iter().filter(|state| state.stacks.len() == 3);
    let states: Vec<_> = states.skip(STRIDE / 2).step_by(STRIDE).collect();
    let errors = |values: &dyn Fn(&EndgameState) -> Vec<f64>| {
        let apart = |state: &&EndgameState| {
            values(state).into_iter().zip(state.values.clone()).map(|(a, b)| (a - b).abs())
        };
        let all: Vec<_> = states.iter().flat_map(apart).collect();
        (all.iter().sum::<f64>() / all.len() as f64, all.into_iter().fold(0.0, f64::max))
    };
    let (icm, most) = errors(&|state| state.icm.clone());
    println!(
        "\n| {} states, valued by | mean error | largest | removed |\n|---|--:|--:|--:|",
        states.len()
    );
    println!("| ICM | {icm:.3} | {most:.2} | |");
    for depth in DEPTHS {
        let (mean, most) = errors(&|state| {
            let mut request = SolveRequest::default();
            request.stacks = state.stacks.clone();
            request.blinds = endgame.game.blinds;
            request.payouts = Some(endgame.game.payouts.clone());
            request.future = Some(depth.parse().unwrap());
            request.run().unwrap().seats.iter().map(|seat| seat.ev).collect()
        });
        println!(
            "| `--future {depth}` | {mean:.3} | {most:.2} | {:.0}% |",
            100.0 * (1.0 - mean / icm)
        );
    }
}
