//! Solves 200 seeded random tables, and has the plain oracle judge every tenth.
//!
//! The results are in `docs/benchmarks.md`.

use std::time::Instant;

use kinkou_algebra::grouped;
use kinkou_api::poker::{SolveRequest, SolveResult};
use kinkou_poker_oracle::{Rules, Strategy, judge};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

const TABLES: u64 = 200;
const ORACLE_DEALS: u64 = 4_000_000;
/// The benchmark fails if an EV differs from the oracle's by this many standard errors.
const MOST_STANDARD_ERRORS: f64 = 4.5;
const KINDS: [&str; 4] = ["chip EV", "steep prizes", "gentle prizes", "satellite"];

fn table(seed: u64) -> (usize, SolveRequest) {
    let mut random = rand_xoshiro::Xoshiro256PlusPlus::seed_from_u64(seed);
    let seats: i32 = random.random_range(2..=10);
    let kind = random.random_range(0..KINDS.len());
    let mut request = SolveRequest::default();
    // Half of the stacks are spread evenly by size and half by its logarithm, so both ends come up.
    let stack = |_| match random.random_bool(0.5) {
        true => random.random_range(0.3..=40.0),
        false => random.random_range(0.3f64.ln()..=40f64.ln()).exp(),
    };
    request.stacks = (0..seats).map(stack).map(|stack| (10.0 * stack).round() / 10.0).collect();
    (request.ante, request.bb_ante) =
        *[(0.0, 0.0), (0.125, 0.0), (0.0, 1.0)].choose(&mut random).unwrap();
    let paid = random.random_range(1..seats);
    let prizes = |ratio: f64| Some((0..paid).map(|place| 100.0 * ratio.powi(place)).collect());
    request.payouts = [None, prizes(0.5), prizes(0.8), prizes(1.0)][kind].clone();
    (kind, request)
}

fn flags(request: &SolveRequest) -> String {
    let list = |numbers: &[f64]| {
        let rounded = numbers.iter().map(|number| ((number * 1e6).round() / 1e6).to_string());
        rounded.collect::<Vec<_>>().join(",")
    };
    let SolveRequest { stacks, ante, bb_ante, payouts, .. } = request;
    let prizes = payouts.as_ref().map(|prizes| format!(" --payouts {}", list(prizes)));
    let prizes = prizes.unwrap_or_default();
    format!("--stacks {} --ante {ante} --bb-ante {bb_ante}{prizes}", list(stacks))
}

/// The most that the oracle finds any seat to gain on deals that did not choose its reply, and the
/// largest gap between its EVs and the solver's, in standard errors.
fn oracle(request: &SolveRequest, result: &SolveResult) -> (f64, f64) {
    let SolveRequest { stacks, ante, bb_ante, payouts, .. } = request;
    let rules = Rules::new(stacks, 0.5, *ante, *bb_ante, payouts.as_deref());
    let strategy = Strategy::from_fn(stacks.len(), |history, hand| {
        result.spot(history).map_or(1.0, |spot| spot.hands[hand].allin)
    });
    let found = judge(&rules, &strategy, ORACLE_DEALS, 1);
    let gap = |seat: usize| {
        let ours = &result.seats[seat];
        let theirs = found.ev(seat);
        (ours.ev - theirs.value()).abs() / (ours.ev_error.hypot(theirs.error()) + 1e-6)
    };
    let most = |figure: &dyn Fn(usize) -> f64| (0..stacks.len()).map(figure).fold(0.0, f64::max);
    (most(&|seat| found.regret(seat).0), most(&gap))
}

fn main() {
    let mut runs = Vec::new();
    let mut judged = Vec::new();
    for seed in 0..TABLES {
        let (kind, request) = table(seed);
        let start = Instant::now();
        let result = request.run().unwrap();
        runs.push((
            start.elapsed().as_secs_f64(),
            kind,
            result.converged,
            result.deals,
            flags(&request),
        ));
        judged.extend((seed % 10 == 0).then(|| oracle(&request, &result)));
    }
    runs.sort_by(|a, b| a.0.total_cmp(&b.0));
    println!(
        "| tables | solved | reached the target | median seconds | slowest |\n|---|--:|--:|--:|--:|"
    );
    for (kind, name) in KINDS.iter().enumerate() {
        let own: Vec<_> = runs.iter().filter(|run| run.1 == kind).collect();
        let count = own.len();
        let reached = own.iter().filter(|run| run.2).count();
        println!(
            "| {name} | {count} | {reached} | {:.2} | {:.1} |",
            own[count / 2].0,
            own[count - 1].0
        );
    }
    println!("\nThe slowest, and any that missed the target:");
    for (place, (seconds, _, converged, deals, flags)) in runs.iter().rev().enumerate() {
        if place < 5 || !converged {
            println!("{seconds:.1} s, {} deals, converged: {converged}: {flags}", grouped(*deals));
        }
    }
    let (regret, gap) = judged.iter().fold((0.0f64, 0.0f64), |a, b| (a.0.max(b.0), a.1.max(b.1)));
    println!(
        "\nThe oracle judged {} of them. No seat gained more than {regret:.5} bb, and no EV was off by more \
         than {gap:.1} standard errors.",
        judged.len()
    );
    assert!(runs.iter().all(|run| run.2) && gap < MOST_STANDARD_ERRORS);
}
