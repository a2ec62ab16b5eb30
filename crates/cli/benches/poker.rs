//! The time to a certified 0.001 bb, beside textbook sampled CFR on the same threads.

mod meter;

use std::time::Instant;

use kinkou_poker::{ChipEv, Game, Options, Solver, Stakes, Table};
use kinkou_poker_oracle::{Cfr, Rules, Strategy};
use serde_json::Value;

const TARGET: f64 = 0.001;
const SEEDS: usize = 5;
/// The deals after which the baseline reaches the target on the benchmark table.
const BASELINE_DEALS: f64 = 600e6;
const FINAL_TABLE: &str =
    "--stacks 12,8,25,10,6,15,9,11,14 --bb-ante 1 --payouts 30,20,14,10,8,6,5,4,3";

fn main() {
    meter::serve();
    let threads = rayon::current_num_threads();
    println!("{threads} threads; the median of {SEEDS} seeds, and the most memory of any\n");
    println!("| table | seconds | CPU seconds | deals | MB | baseline seconds | ratio |");
    println!("|---|--:|--:|--:|--:|--:|--:|");
    for seats in [2, 3, 4, 6, 9, 10] {
        let baseline = matches!(seats, 3 | 4).then(|| baseline_seconds(seats));
        row(&format!("{seats} seats of 10 bb"), &equal_stacks(seats), baseline);
    }
    row("final table, ICM", FINAL_TABLE, None);
    let pace = baseline_pace();
    row("benchmark table", &(equal_stacks(9) + " --bb-ante 1"), Some(BASELINE_DEALS / pace));
    println!(
        "\nOn the benchmark table the baseline plays {:.2} million deals a second.",
        pace / 1e6
    );
}

fn equal_stacks(seats: usize) -> String {
    format!("--stacks {}", vec!["10"; seats].join(","))
}

fn row(name: &str, flags: &str, baseline: Option<f64>) {
    let mut runs: Vec<_> = (0..SEEDS).map(|seed| solve(flags, seed)).collect();
    runs.sort_by(|a, b| a.0.seconds.total_cmp(&b.0.seconds));
    let megabytes = runs.iter().map(|run| run.0.megabytes).fold(0.0, f64::max);
    let (meter::Cost { seconds, cpu_seconds, .. }, deals) = &runs[SEEDS / 2];
    let beside = baseline.map_or(" | ".to_owned(), |b| format!("{b:.1} | {:.0}", b / seconds));
    let deals = kinkou_render::grouped(*deals);
    println!("| {name} | {seconds:.2} | {cpu_seconds:.2} | {deals} | {megabytes:.0} | {beside} |");
}

/// Runs the whole command, and checks its certificate.
fn solve(flags: &str, seed: usize) -> (meter::Cost, u64) {
    let flags = format!("poker solve --json --seed {seed} --target {TARGET} {flags}");
    let cost =
        meter::measure(&[meter::KINKOU].into_iter().chain(flags.split(' ')).collect::<Vec<_>>());
    let result: Value = serde_json::from_str(&cost.output).unwrap();
    for seat in result["seats"].as_array().unwrap() {
        assert!(seat["regret"]["upper"].as_f64().unwrap() <= TARGET, "{flags}");
    }
    (cost, result["deals"].as_u64().unwrap())
}

/// The baseline's deals a second on the benchmark table, once its ranges have settled.
fn baseline_pace() -> f64 {
    let rules = Rules::new(&[10.0; 9], 0.5, 0.0, 1.0, None);
    let mut cfr = Cfr::new(&rules, 0);
    let (settled, start) = (cfr.train_to(10_000_000), Instant::now());
    (cfr.train_to(20_000_000) - settled) as f64 / start.elapsed().as_secs_f64()
}

/// How long the baseline trains before its regret is within the target. Judging it is not timed,
/// and an estimate will do, so it is spared the certificate that the solver has to give.
fn baseline_seconds(seats: usize) -> f64 {
    let stacks = vec![10.0; seats];
    let rules = Rules::new(&stacks, 0.5, 0.0, 0.0, None);
    let (mut cfr, mut deals, mut seconds) = (Cfr::new(&rules, 0), 4_000_000, 0.0);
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
    (options.target, options.max_deals) = (TARGET / 10.0, 3_000_000);
    let judge = Solver::judging(game, &options, |history, hand| {
        strategy.all_in(&history.to_string(), hand.index())
    });
    judge.unwrap().run().seats.iter().map(|seat| seat.regret.estimate).fold(0.0, f64::max)
}
