//! The time to a certified 0.001 bb, beside textbook sampled CFR on the same threads.
//!
//! `KINKOU_RELEASED` names the released binary, whose time on the benchmark table is the yardstick.
//! Without it, this build's is. The results are in `docs/benchmarks.md`.

mod meter;

use std::time::Instant;

use kinkou_poker::{ChipEv, Game, Options, Solver, Stakes, Table};
use kinkou_poker_oracle::{Cfr, Rules, Strategy};
use serde_json::Value;

const TARGET: f64 = 0.001;
const SEEDS: usize = 5;
/// The deals after which the baseline reaches the target on the benchmark table.
const BASELINE_DEALS: f64 = 600e6;
/// The baseline trains on this many deals before its pace is measured, so that its ranges settle.
const WARM_UP_DEALS: u64 = 10_000_000;
/// The deals in each measurement of its pace.
const TIMED_DEALS: u64 = 2_000_000;
const BENCHMARK_TABLE: &str = "--stacks 10x9 --bb-ante 1";
const SHORT_TABLE: &str = "--stacks 3x10 --bb-ante 1";
const BOUNTY_TABLE: &str = "--stacks 12,8,25,10,6,15,9,11,14 --bb-ante 1 --field 20x291 \
                            --payouts 900,600,400,250x6,60x36 --bounties 25 --progressive";
const FINAL_TABLE: &str =
    "--stacks 12,8,25,10,6,15,9,11,14 --bb-ante 1 --payouts 30,20,14,10,8,6,5,4,3";

fn main() {
    meter::run_if_child();
    let threads = rayon::current_num_threads();
    println!("{threads} threads; the median of {SEEDS} seeds, and the most memory of any\n");
    println!("| table | seconds | CPU seconds | deals | MB | baseline seconds | ratio |");
    println!("|---|--:|--:|--:|--:|--:|--:|");
    for seats in [2, 3, 4, 6, 9, 10] {
        let baseline = matches!(seats, 3 | 4).then(|| baseline_seconds(seats));
        row(&format!("{seats} seats of 10 bb"), &equal_stacks(seats), baseline);
    }
    let (runs, pace) = alternate_with_baseline(BENCHMARK_TABLE);
    print_row("benchmark table", runs, Some(BASELINE_DEALS / pace));
    println!(
        "\nOn the benchmark table the baseline plays {:.2} million deals a second.",
        pace / 1e6
    );
    let (together, apart) = scaling(BENCHMARK_TABLE);
    println!(
        "Two threads solve it in {together:.2} s. Two one-thread runs at once take {apart:.2} s a \
         solve, so the threads give {:.0}% of that.",
        100.0 * apart / together
    );
    beside_released();
}

/// Times the tables that people bring. Each run follows one of the yardstick's, so that both meet the same
/// load on the machine.
fn beside_released() {
    let released = std::env::var("KINKOU_RELEASED").unwrap_or(meter::KINKOU.to_owned());
    println!(
        "\n| table | seconds | deals | MB | yardstick seconds | ratio |\n|---|--:|--:|--:|--:|--:|"
    );
    let tables = [
        ("benchmark table", BENCHMARK_TABLE.to_owned()),
        ("the same, against one all-in", format!("{BENCHMARK_TABLE} --hero BB --vs BTN")),
        ("final table, ICM", FINAL_TABLE.to_owned()),
        ("10 seats of 3 bb", SHORT_TABLE.to_owned()),
        ("progressive bounties, 300 left", BOUNTY_TABLE.to_owned()),
    ];
    for (name, flags) in tables {
        let pair =
            |seed| (solve_with(&released, BENCHMARK_TABLE, seed).0.seconds, solve(&flags, seed));
        let mut pairs: Vec<_> = (0..SEEDS).map(pair).collect();
        pairs.sort_by(|a, b| (a.1.0.seconds / a.0).total_cmp(&(b.1.0.seconds / b.0)));
        let (yardstick, (meter::Cost { seconds, megabytes, .. }, deals)) = &pairs[SEEDS / 2];
        let deals = kinkou_algebra::grouped(*deals);
        let ratio = seconds / yardstick;
        println!(
            "| {name} | {seconds:.2} | {deals} | {megabytes:.0} | {yardstick:.2} | {ratio:.2} |"
        );
    }
}

/// Returns the mean seconds per solve on two threads, and the same when two one-thread solves run
/// at once.
fn scaling(flags: &str) -> (f64, f64) {
    let mut together = 0.0;
    let mut apart = 0.0;
    for seed in 0..2 * SEEDS {
        together += solve(&format!("{flags} --threads 2"), seed).0.seconds;
        let alone = || solve(&format!("{flags} --threads 1"), seed).0.seconds;
        apart += std::thread::scope(|scope| {
            let other = scope.spawn(alone);
            // Halved once for the mean of the two times, and again because they did two solves.
            (alone() + other.join().unwrap()) / 4.0
        });
    }
    (together / (2 * SEEDS) as f64, apart / (2 * SEEDS) as f64)
}

fn equal_stacks(seats: usize) -> String {
    format!("--stacks {}", vec!["10"; seats].join(","))
}

fn row(name: &str, flags: &str, baseline: Option<f64>) {
    print_row(name, (0..SEEDS).map(|seed| solve(flags, seed)).collect(), baseline);
}

fn print_row(name: &str, mut runs: Vec<(meter::Cost, u64)>, baseline: Option<f64>) {
    runs.sort_by(|a, b| a.0.seconds.total_cmp(&b.0.seconds));
    let megabytes = runs.iter().map(|run| run.0.megabytes).fold(0.0, f64::max);
    let (meter::Cost { seconds, cpu_seconds, .. }, deals) = &runs[SEEDS / 2];
    let beside = baseline.map_or(" | ".to_owned(), |b| format!("{b:.1} | {:.0}", b / seconds));
    let deals = kinkou_algebra::grouped(*deals);
    println!("| {name} | {seconds:.2} | {cpu_seconds:.2} | {deals} | {megabytes:.0} | {beside} |");
}

fn solve(flags: &str, seed: usize) -> (meter::Cost, u64) {
    solve_with(meter::KINKOU, flags, seed)
}

/// Runs the whole command, and checks its certificate.
fn solve_with(program: &str, flags: &str, seed: usize) -> (meter::Cost, u64) {
    let flags = format!("poker solve --json --seed {seed} --target {TARGET} {flags}");
    let cost = meter::measure(&[program].into_iter().chain(flags.split(' ')).collect::<Vec<_>>());
    let result: Value = serde_json::from_str(&cost.output).unwrap();
    for seat in result["seats"].as_array().unwrap() {
        assert!(seat["regret"]["upper"].as_f64().unwrap() <= TARGET, "{flags}");
    }
    (cost, result["deals"].as_u64().unwrap())
}

/// Solves the benchmark table once for each seed, and measures the baseline's median deals a second
/// on it. The solver and the baseline take turns, so that both meet the same load on the machine.
fn alternate_with_baseline(flags: &str) -> (Vec<(meter::Cost, u64)>, f64) {
    let rules = Rules::new(&[10.0; 9], 0.5, 0.0, 1.0, None);
    let mut cfr = Cfr::new(&rules, 0);
    let mut deals = cfr.train_to(WARM_UP_DEALS);
    let mut runs = Vec::new();
    let mut paces = Vec::new();
    for seed in 0..SEEDS {
        runs.push(solve(flags, seed));
        let before = deals;
        let start = Instant::now();
        deals = cfr.train_to(before + TIMED_DEALS);
        paces.push((deals - before) as f64 / start.elapsed().as_secs_f64());
    }
    paces.sort_by(f64::total_cmp);
    (runs, paces[SEEDS / 2])
}

/// How long the baseline trains before its regret is within the target. Judging it is not timed,
/// and an estimate will do, so it is spared the certificate that the solver has to give.
fn baseline_seconds(seats: usize) -> f64 {
    let stacks = vec![10.0; seats];
    let rules = Rules::new(&stacks, 0.5, 0.0, 0.0, None);
    let mut cfr = Cfr::new(&rules, 0);
    let mut deals = 4_000_000;
    let mut seconds = 0.0;
    loop {
        let start = Instant::now();
        deals = cfr.train_to(deals + deals / 8);
        seconds += start.elapsed().as_secs_f64();
        if regret(&stacks, &cfr.average()) <= TARGET {
            return seconds;
        }
    }
}

fn regret(stacks: &[f64], strategy: &Strategy) -> f64 {
    let game = Game::new(Table::new(stacks, Stakes::default()).unwrap(), ChipEv);
    let mut options = Options::default();
    options.target = TARGET / 10.0;
    options.max_deals = 3_000_000;
    let judge = Solver::judging(game, &options, |history, hand| {
        strategy.all_in(&history.to_string(), hand.index())
    });
    judge.unwrap().run().seats.iter().map(|seat| seat.regret.estimate).fold(0.0, f64::max)
}
