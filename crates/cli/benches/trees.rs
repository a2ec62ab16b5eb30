//! The time and memory to certify betting trees, beside push-or-fold on the benchmark table.
//!
//! `KINKOU_RELEASED` names the released binary, whose time on that table is the yardstick. Without it,
//! this build's is. The results are in `docs/benchmarks.md`.

mod meter;

use std::time::Instant;

use kinkou_poker::tree::{Flop, Shape, TreeGame, TreeSolver};
use kinkou_poker::{ChipEv, Game, Icm, Options, Stakes, Table};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use serde::Deserialize;

const TARGET: f64 = 0.002;
const SEEDS: usize = 5;
const RANDOM_TABLES: u64 = 100;
const YARDSTICK: &str = "--stacks 10,10,10,10,10,10,10,10,10 --bb-ante 1";
const NINE_SEATS: &str = "--stacks 20,20,20,20,20,20,20,20,20 --bb-ante 1 --tree standard";

#[derive(Deserialize)]
struct Outcome {
    converged: bool,
    deals: u64,
}

fn main() {
    meter::run_if_child();
    let released = std::env::var("KINKOU_RELEASED").unwrap_or(meter::KINKOU.to_owned());
    let rows = [
        ("push-or-fold, released", &*released, YARDSTICK.to_owned(), SEEDS),
        ("push-or-fold, this build", meter::KINKOU, YARDSTICK.to_owned(), SEEDS),
        ("9 seats of 20 bb, standard tree", meter::KINKOU, NINE_SEATS.to_owned(), SEEDS),
        ("the same with `--calls all`", meter::KINKOU, format!("{NINE_SEATS} --calls all"), 1),
    ];
    // The rows take turns, so that all meet the same load on the machine.
    let mut runs: Vec<Vec<_>> = rows.iter().map(|_| Vec::new()).collect();
    for seed in 0..SEEDS {
        for ((_, program, flags, _), runs) in
            rows.iter().zip(&mut runs).filter(|(row, _)| seed < row.3)
        {
            runs.push(solve(program, flags, seed));
        }
    }
    runs.iter_mut().for_each(|runs| runs.sort_by(|a, b| a.0.seconds.total_cmp(&b.0.seconds)));
    println!("| table | seconds | CPU seconds | deals | MB | ratio |\n|---|--:|--:|--:|--:|--:|");
    for ((name, ..), own) in rows.iter().zip(&runs) {
        let (meter::Cost { seconds, cpu_seconds, .. }, deals) = &own[own.len() / 2];
        let megabytes = own.iter().map(|run| run.0.megabytes).fold(0.0, f64::max);
        let ratio = seconds / runs[0][SEEDS / 2].0.seconds;
        let deals = kinkou_algebra::grouped(*deals);
        println!(
            "| {name} | {seconds:.2} | {cpu_seconds:.2} | {deals} | {megabytes:.0} | {ratio:.2} |"
        );
    }
    random_tables();
}

/// Runs the whole command, and checks that it was certified.
fn solve(program: &str, flags: &str, seed: usize) -> (meter::Cost, u64) {
    let flags = format!("poker solve --json --seed {seed} {flags}");
    let mut cost =
        meter::measure(&[program].into_iter().chain(flags.split(' ')).collect::<Vec<_>>());
    let outcome: Outcome = serde_json::from_str(&std::mem::take(&mut cost.output)).unwrap();
    assert!(outcome.converged, "{flags}");
    (cost, outcome.deals)
}

/// Tables of 2 to 10 seats and 8 to 40 bb. Every other one has prizes.
fn random_tables() {
    let mut options = Options::default();
    options.target = TARGET;
    let mut results = [Vec::new(), Vec::new()];
    for seed in 0..RANDOM_TABLES {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let seats = random.random_range(2..=10);
        let stacks: Vec<_> =
            (0..seats).map(|_| f64::from(random.random_range(16..=80)) / 2.0).collect();
        let mut stakes = Stakes::default();
        [stakes.ante, stakes.bb_ante] =
            [[0.0, 0.0], [0.125, 0.0], [0.0, 1.0]][random.random_range(0..3)];
        let table = Table::new(&stacks, stakes).unwrap();
        let fall: f64 = [0.6, 0.8, 1.0][random.random_range(0..3)];
        let prizes: Vec<_> =
            (0..random.random_range(1..seats)).map(|place| fall.powi(place)).collect();
        let has_prizes = seed % 2 == 1;
        let game = if has_prizes {
            Game::new(table, Icm::new(&prizes).unwrap())
        } else {
            Game::new(table, ChipEv)
        };
        let start = Instant::now();
        let game = TreeGame::new(game, &Shape::default(), Flop::Realised).unwrap();
        let solution = TreeSolver::new(game, &options, &[]).unwrap().run();
        if !solution.converged {
            let prizes = has_prizes.then_some(prizes);
            println!(
                "Not converged, with a bound of {:.4}: {stacks:?}, {stakes:?}, {prizes:?}",
                solution.regret()
            );
        }
        results[usize::from(has_prizes)].push((start.elapsed().as_secs_f64(), solution.converged));
    }
    println!(
        "\n| tables | solved | reached the target | median seconds | slowest |\n|---|--:|--:|--:|--:|"
    );
    for (name, mut runs) in ["chip EV", "prizes"].into_iter().zip(results) {
        runs.sort_by(|a, b| a.0.total_cmp(&b.0));
        let converged = runs.iter().filter(|run| run.1).count();
        let count = runs.len();
        println!(
            "| {name} | {count} | {converged} | {:.2} | {:.1} |",
            runs[count / 2].0,
            runs[count - 1].0
        );
    }
}
