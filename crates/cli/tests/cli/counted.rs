//! What is claimed of counted games, against simulations in which the true rates are known.
//!
//! `cargo test --test cli counted:: -- --nocapture` prints the figures of `docs/janken/counted.md`.

use kinkou_api::janken::{BalanceRequest, CompareRequest, SolveRequest, SolveResult};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus as Random;

const RUNS: usize = 200;

/// By sign and then by a later sign: the first one's win rate in per cent.
struct Rates(Vec<Vec<u32>>);

impl Rates {
    fn new(signs: usize, mut rate: impl FnMut(usize, usize) -> u32) -> Self {
        Self(
            (0..signs)
                .map(|a| (0..signs).map(|b| if a < b { rate(a, b) } else { 50 }).collect())
                .collect(),
        )
    }

    fn table(&self, mut cell: impl FnMut(u32) -> String) -> SolveRequest {
        let signs = 0..self.0.len();
        let mut request = SolveRequest::default();
        request.game = signs.clone().map(|sign| format!(",s{sign}")).collect();
        for a in signs.clone() {
            request.game += &format!("\ns{a}");
            for b in signs.clone() {
                request.game +=
                    &format!(",{}", if a < b { cell(self.0[a][b]) } else { String::new() });
            }
        }
        request
    }

    fn shares(&self) -> Vec<f64> {
        shares(&self.table(|rate| format!("{rate}%")).run().unwrap())
    }

    fn played(&self, random: &mut Random, games: usize) -> SolveRequest {
        self.table(|rate| {
            let wins = (0..games).filter(|_| random.random_ratio(rate, 100)).count();
            format!("{wins}-{}-0", games - wins)
        })
    }
}

fn shares(result: &SolveResult) -> Vec<f64> {
    result.signs.iter().map(|sign| sign.probability.to_f64()).collect()
}

#[test]
fn the_intervals_cover_the_true_shares_nine_times_in_ten() {
    let mut random = Random::seed_from_u64(1);
    for (signs, lead, games) in [(3, 30, 10), (5, 10, 30), (5, 10, 1000), (8, 20, 100), (4, 45, 5)]
    {
        let mut covered = 0;
        for _ in 0..RUNS {
            let rates = Rates::new(signs, |_, _| 50 - lead + 1 + 2 * random.random_range(0..lead));
            let result = rates.played(&mut random, games).run().unwrap();
            for (sign, truth) in result.signs.iter().zip(rates.shares()) {
                let [low, high] =
                    sign.interval.as_ref().unwrap().each_ref().map(|end| end.to_f64());
                covered += usize::from((low..=high).contains(&truth));
            }
        }
        let part = covered as f64 / (RUNS * signs) as f64;
        println!(
            "{signs} signs within {lead} points of even, {games} games a pair: {part:.3} covered"
        );
        assert!(part >= 0.88, "{signs} signs, {games} games: {part}");
    }
}

/// Where every sign is surely played, no interval is helped by a share of exactly 0 or 1.
#[test]
fn the_intervals_are_no_wider_than_they_need_to_be() {
    let mut random = Random::seed_from_u64(2);
    let rates = Rates::new(3, |a, b| [70, 35, 60][a + b - 1]);
    let truth = rates.shares();
    let covered = |_| {
        let result = rates.played(&mut random, 300).run().unwrap();
        let ends = result
            .signs
            .iter()
            .map(|sign| sign.interval.as_ref().unwrap().each_ref().map(|end| end.to_f64()));
        ends.zip(&truth).filter(|([low, high], truth)| (low..=high).contains(truth)).count()
    };
    let part = (0..RUNS).map(covered).sum::<usize>() as f64 / (3 * RUNS) as f64;
    println!("a cycle of three, 300 games a pair: {part:.3} covered");
    assert!((0.87..0.93).contains(&part), "{part}");
}

#[test]
fn a_change_is_seldom_advised_on_noise_and_mostly_when_it_is_real() {
    let mut random = Random::seed_from_u64(3);
    let even = Rates::new(5, |a, b| if (b - a) % 2 == 1 { 60 } else { 40 });
    let strong = Rates::new(5, |a, b| even.0[a][b] + if a == 0 { 10 } else { 0 });
    let mut alarms = |rates: &Rates| {
        let mut counts = [0; 2];
        for _ in 0..RUNS {
            let (mut balance, mut compare) = (BalanceRequest::default(), CompareRequest::default());
            (compare.old, compare.new) =
                (even.played(&mut random, 200), rates.played(&mut random, 200));
            balance.game = compare.new.clone();
            let (balance, compare) = (balance.run().unwrap(), compare.run().unwrap());
            counts[0] += usize::from(
                balance.handicaps.iter().any(|sign| sign.noise.as_ref().unwrap().clear),
            );
            let changes = compare
                .signs
                .iter()
                .map(|sign| &sign.noise)
                .chain(compare.matchups.iter().map(|pair| &pair.noise));
            counts[1] += usize::from(changes.flatten().any(|noise| noise.clear));
        }
        counts
    };
    let (on_noise, on_a_fault) = (alarms(&even), alarms(&strong));
    println!(
        "of {RUNS} runs, balance and compare see a change in {on_noise:?} with none, and in {on_a_fault:?} with one"
    );
    assert!(on_noise.iter().all(|&count| count <= RUNS * 8 / 100), "{on_noise:?}");
    assert!(on_a_fault.iter().all(|&count| count >= RUNS * 80 / 100), "{on_a_fault:?}");
}

#[test]
fn the_advised_pair_helps_more_than_another_would() {
    let mut random = Random::seed_from_u64(4);
    let mut errors = [0.0; 2];
    for _ in 0..RUNS {
        let rates = Rates::new(5, |_, _| 21 + 2 * random.random_range(0..30));
        let so_far = rates.played(&mut random, 20);
        let Some(best) = so_far.run().unwrap().counted.unwrap().play_more.into_iter().next() else {
            continue;
        };
        let advised = best.signs.map(|name| name[1..].parse::<usize>().unwrap());
        let first = random.random_range(0..5);
        for (error, [a, b]) in
            errors.iter_mut().zip([advised, [first, (first + random.random_range(1..5)) % 5]])
        {
            // The pair now has 100 games, at just its true rate.
            let (a, b) = (a.min(b), a.max(b));
            let mut cells: Vec<Vec<_>> = so_far
                .game
                .lines()
                .map(|line| line.split(',').map(str::to_owned).collect())
                .collect();
            cells[a + 1][b + 1] = format!("{}-{}-0", rates.0[a][b], 100 - rates.0[a][b]);
            let mut more = SolveRequest::default();
            more.game = Vec::from_iter(cells.iter().map(|line| line.join(","))).join("\n");
            *error += shares(&more.run().unwrap())
                .iter()
                .zip(rates.shares())
                .map(|(found, truth)| (found - truth).powi(2))
                .sum::<f64>();
        }
    }
    println!(
        "knowing the advised pair leaves {:.2} of the squared error that a random one leaves",
        errors[0] / errors[1]
    );
    assert!(errors[0] < 0.85 * errors[1], "{errors:?}");
}

#[test]
fn one_sign_that_is_too_strong_is_no_reason_to_change_the_others() {
    let strong = Rates::new(5, |a, b| [40, 60][(b - a) % 2] + if a == 0 { 10 } else { 0 });
    let mut balance = BalanceRequest::default();
    balance.game = strong.table(|rate| format!("{}-{}-0", 100 * rate, 100 * (100 - rate)));
    let handicaps = balance.run().unwrap().handicaps;
    let advice = handicaps
        .iter()
        .map(|sign| (sign.advised.as_ref().unwrap().to_f64(), sign.noise.as_ref().unwrap().clear));
    assert_eq!(
        Vec::from_iter(advice),
        [(-0.1, true), (0.0, false), (0.0, false), (0.0, false), (0.0, false)]
    );
}
