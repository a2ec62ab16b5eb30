//! Exact solving beside lrs and lrsnash, floating point beside HiGHS, the census beside nauty, and long logs.
//!
//! The results are in `docs/benchmarks.md`.

mod lrsnash;
mod meter;

use std::fs;
use std::path::Path;

use kinkou_algebra::{Rational, parse};
use kinkou_api::janken::SolveRequest;
use meter::{Cost, KINKOU, best_of_three, measure};
use rand::{RngExt, SeedableRng};
use serde_json::Value;

type Table = Vec<Vec<i64>>;

fn main() {
    meter::run_if_child();
    let folder = tempfile::tempdir().unwrap();
    println!("| work | seconds | CPU seconds | MB | peer | its seconds | ratio |");
    println!("|---|--:|--:|--:|---|--:|--:|");
    for (kind, is_symmetric) in [("matchups", true), ("payoffs", false)] {
        compare_with_lrs(folder.path(), kind, &table(100, is_symmetric));
    }
    for (kind, is_symmetric) in [("matchups", true), ("payoffs", false)] {
        compare_with_highs(folder.path(), kind, &table(1000, is_symmetric));
    }
    for signs in [4, 8, 10, 12] {
        for (kind, most) in [("below 100", 100), ("of 0, 1 or 2", 3)] {
            compare_with_lrsnash(folder.path(), signs, kind, most);
        }
    }
    for signs in [2, 4, 6, 8] {
        compare_many_with_lrsnash(folder.path(), signs);
    }
    for games in [1_000_000, 10_000_000] {
        read_a_log(folder.path(), games);
    }
    let census = best_of_three(&[KINKOU, "janken", "census", "10", "--json"]);
    let nauty = best_of_three(&["nauty-gentourng", "-u", "10"]);
    assert!(census.output.contains("\"games\":9733056") && nauty.output.contains("9733056"));
    row("`census 10`", &census, "`nauty-gentourng -u 10`", nauty.cpu_seconds);
}

/// Prints a row of the table. The ratio is of Kinkou's CPU time, on all its threads and with reading and writing, to the peer's time.
fn row(work: &str, Cost { seconds, cpu_seconds, megabytes, .. }: &Cost, peer: &str, theirs: f64) {
    println!(
        "| {work} | {seconds:.3} | {cpu_seconds:.3} | {megabytes:.0} | {peer} | {theirs:.3} | {:.2} |",
        cpu_seconds / theirs
    );
}

fn table(signs: usize, is_symmetric: bool) -> Table {
    let mut random = rand_xoshiro::Xoshiro256PlusPlus::seed_from_u64(1);
    let all: Table =
        (0..signs).map(|_| (0..signs).map(|_| random.random_range(-100..=100)).collect()).collect();
    let entry = |a: usize, b: usize| {
        if is_symmetric { a.cmp(&b) as i64 * all[a.min(b)][a.max(b)] } else { all[a][b] }
    };
    (0..signs).map(|a| (0..signs).map(|b| entry(a, b)).collect()).collect()
}

fn lines(rows: impl Iterator<Item = Vec<i64>>, separator: &str) -> String {
    rows.map(|row| row.iter().map(i64::to_string).collect::<Vec<_>>().join(separator) + "\n")
        .collect()
}

fn solve(path: &Path, table: &Table) -> (Cost, Value) {
    fs::write(path, lines(table.iter().cloned(), ",")).unwrap();
    let cost = best_of_three(&[KINKOU, "janken", "solve", path.to_str().unwrap(), "--json"]);
    let result: Value = serde_json::from_str(&cost.output).unwrap();
    assert_eq!(result["checked"], true);
    (cost, result)
}

/// lrs gets the row player's program alone, in the form that needs no first phase.
fn compare_with_lrs(folder: &Path, kind: &str, table: &Table) {
    let (cost, result) = solve(&folder.join("table.csv"), table);
    let signs = table.len();
    // This is above every entry, so subtracting it makes all the payoffs negative.
    let ceiling = 101;
    let replies = (0..signs)
        .map(|reply| [1].into_iter().chain(table.iter().map(|row| row[reply] - ceiling)).collect());
    let program = format!(
        "H-representation\nnonnegative\nbegin\n{signs} {} integer\n{}end\nmaximize 0{}\nlponly\n",
        signs + 1,
        lines(replies, " "),
        " 1".repeat(signs)
    );
    let path = folder.join("table.ine");
    fs::write(&path, program).unwrap();
    let lrs = best_of_three(&["lrs", path.to_str().unwrap()]);
    let size = lrs.output.rsplit_once("*Obj=").unwrap().1.split_whitespace().next().unwrap();
    let value = Rational::from(ceiling) - Rational::ONE / size.parse::<Rational>().unwrap();
    assert_eq!(result["value"], value.to_string());
    row(&format!("100 signs, {kind}, exact"), &cost, "`lrs`", lrs.cpu_seconds);
}

/// HiGHS gets the quicker of its two methods, and is timed without starting Python or reading the table.
fn compare_with_highs(folder: &Path, kind: &str, table: &Table) {
    let path = folder.join("table.csv");
    let (cost, result) = solve(&path, table);
    let [value, gap] =
        ["value", "gap"].map(|key| parse(result[key].as_str().unwrap()).unwrap().to_f64().value());
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/highs.py");
    let highs = |method: &'static str| {
        let printed = measure(&["python3", script, path.to_str().unwrap(), method]).output;
        let figures: Vec<f64> =
            printed.split_whitespace().map(|figure| figure.parse().unwrap()).collect();
        assert!((figures[0] - value).abs() < 1e-6, "{printed} against {value}");
        (figures[1], method)
    };
    let (seconds, method) = ["highs-ds", "highs-ipm"]
        .map(highs)
        .into_iter()
        .min_by(|a, b| a.0.total_cmp(&b.0))
        .unwrap();
    row(
        &format!("1,000 signs, {kind}, gap {gap:.0e}"),
        &cost,
        &format!("scipy's `{method}`"),
        seconds,
    );
}

/// The times are totals over five games, whose equilibria must agree.
fn compare_with_lrsnash(folder: &Path, signs: usize, kind: &str, most: i64) {
    let mut random = rand_xoshiro::Xoshiro256PlusPlus::seed_from_u64(1);
    let [ours, theirs] =
        ["pairs.tsv", "pairs.txt"].map(|name| folder.join(name).to_str().unwrap().to_owned());
    let mut total = Cost { seconds: 0.0, cpu_seconds: 0.0, megabytes: 0.0, output: String::new() };
    let mut peer_seconds = 0.0;
    for _ in 0..5 {
        let game = lrsnash::Game::random(&mut random, [signs; 2], most);
        fs::write(&ours, game.for_kinkou()).unwrap();
        fs::write(&theirs, game.for_lrsnash()).unwrap();
        let cost = best_of_three(&[KINKOU, "janken", "solve", &ours, "--as", "pairs", "--json"]);
        let peer = best_of_three(&["lrsnash", &theirs]);
        assert_eq!(
            lrsnash::of_kinkou(&serde_json::from_str(&cost.output).unwrap()),
            lrsnash::of_lrsnash(&peer.output)
        );
        total.seconds += cost.seconds;
        total.cpu_seconds += cost.cpu_seconds;
        total.megabytes = total.megabytes.max(cost.megabytes);
        peer_seconds += peer.cpu_seconds;
    }
    row(
        &format!("five {signs} x {signs} games, payoffs {kind}"),
        &total,
        "`lrsnash`",
        peer_seconds,
    );
}

/// A small game takes less time than starting either program. So here each solves 500 in one process, on one
/// thread, with reading and writing. Every second game is degenerate.
fn compare_many_with_lrsnash(folder: &Path, signs: usize) {
    let mut random = rand_xoshiro::Xoshiro256PlusPlus::seed_from_u64(1);
    let (mut requests, mut command) = (Vec::new(), vec!["lrsnash".to_owned()]);
    for (place, most) in [100, 3].into_iter().cycle().take(500).enumerate() {
        let game = lrsnash::Game::random(&mut random, [signs; 2], most);
        let mut request = SolveRequest::default();
        (request.game, request.meaning) = (game.for_kinkou(), Some("pairs".to_owned()));
        requests.push(request);
        command.push(folder.join(format!("{place}.txt")).to_str().unwrap().to_owned());
        fs::write(&command[place + 1], game.for_lrsnash()).unwrap();
    }
    let pool = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    let solve_all = |_| {
        let start = std::time::Instant::now();
        let json = |request: &SolveRequest| serde_json::to_string(&request.run().unwrap()).unwrap();
        std::hint::black_box(pool.install(|| Vec::from_iter(requests.iter().map(json))));
        start.elapsed().as_secs_f64()
    };
    let seconds = (0..3).map(solve_all).fold(f64::MAX, f64::min);
    let peer = best_of_three(&Vec::from_iter(command.iter().map(String::as_str)));
    let cost = Cost { seconds, cpu_seconds: seconds, megabytes: f64::NAN, output: String::new() };
    row(
        &format!("500 games of {signs} x {signs}, in one process"),
        &cost,
        "`lrsnash`",
        peer.cpu_seconds,
    );
}

/// A log of 20 signs, beside awk counting its lines by pair and result.
fn read_a_log(folder: &Path, games: usize) {
    let mut random = rand_xoshiro::Xoshiro256PlusPlus::seed_from_u64(1);
    let line = |game: usize| {
        let sign = random.random_range(0..20);
        let opponent = (sign + random.random_range(1..20)) % 20;
        format!(
            "{game},2025-01-02,Deck {sign},Deck {opponent},{}\n",
            ["W", "L"][random.random_range(0..2)]
        )
    };
    let path = folder.join("log.csv").to_str().unwrap().to_owned();
    fs::write(
        &path,
        "id,date,deck,opponent,result\n".to_owned() + &(0..games).map(line).collect::<String>(),
    )
    .unwrap();
    let cost = best_of_three(&[KINKOU, "janken", "solve", &path, "--json"]);
    assert!(cost.output.contains(&format!("\"games\":{games},")));
    let awk = best_of_three(&["awk", "-F,", "{ count[$3, $4, $5]++ }", &path]);
    row(
        &format!("a log of {games} games, with intervals"),
        &cost,
        "`awk`, which only counts",
        awk.cpu_seconds,
    );
}
