//! Times a review of 200 nine-handed decisions beside full solves, and checks its errors.
//!
//! The results are in `docs/benchmarks.md`.

use std::time::Instant;

use kinkou_api::poker::{HandFile, ReviewRequest, SolveRequest, SolveResult, Verdict};
use kinkou_poker::{Deal, Stakes, Table};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

const TABLES: usize = 40;
const HANDS_A_TABLE: usize = 5;
/// How often the hero does the opposite of the solver.
const HERO_MISTAKE_RATE: f64 = 0.15;
/// How often an opponent goes all-in with a hand that the solver folds.
const RANDOM_PUSH_RATE: f64 = 0.03;

/// Deals a random hand at a solved table. Returns its PHH text, the hero's gain from going all-in
/// according to the full solve, and the standard error of that gain. Both are in big blinds.
fn hand(solved: &SolveResult, random: &mut Xoshiro256PlusPlus) -> Option<(String, f64, f64)> {
    let stacks = &solved.table.stacks;
    let deal = Deal::new(&Table::new(stacks, Stakes::default()).unwrap(), random.random());
    let hero = random.random_range(0..9);
    let player = |seat: usize| (seat + 2) % 9 + 1;
    let mut actions = vec![format!("d dh p{} {}", player(hero), deal.cards(hero))];
    let mut history = String::new();
    let mut bet = 1.0;
    for (seat, stack) in stacks.iter().enumerate().take(hero + 1) {
        let held = solved.spot(&history)?.hands[deal.hand(seat).index()];
        let pushes = random.random_bool(held.allin);
        let pushes = if seat == hero {
            pushes != random.random_bool(HERO_MISTAKE_RATE)
        } else {
            pushes || random.random_bool(RANDOM_PUSH_RATE)
        };
        let wager = stack - if seat == 8 { 1.0 } else { 0.0 };
        let action = match pushes {
            true if wager > bet => format!("cbr {}", std::mem::replace(&mut bet, wager).max(wager)),
            true => "cc".to_owned(),
            false => "f".to_owned(),
        };
        actions.push(format!("p{} {action}", player(seat)));
        history.push(if pushes { 'A' } else { 'F' });
    }
    let held = solved.spot(&history[..hero])?.hands[deal.hand(hero).index()];
    let text = format!(
        "variant = 'NT'\nantes = [0, 1, 0, 0, 0, 0, 0, 0, 0]\nblinds_or_straddles = [0.5, 1, 0, 0, 0, 0, 0, 0, 0]\n\
         starting_stacks = {:?}\nactions = {actions:?}\n",
        [&stacks[7..], &stacks[..7]].concat()
    );
    Some((text, held.gain? / solved.rate, held.gain_error? / solved.rate))
}

fn row(name: &str, payouts: Option<Vec<f64>>) {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(0);
    let mut review = ReviewRequest::default();
    review.payouts = payouts.clone();
    let mut solving = 0.0;
    let mut reviewing = 0.0;
    let mut judged = Vec::new();
    for _ in 0..TABLES / 2 {
        let mut truths = Vec::new();
        let mut request = SolveRequest::default();
        request.bb_ante = 1.0;
        request.payouts = payouts.clone();
        request.seed = 1;
        for _ in 0..2 {
            request.stacks = (0..9).map(|_| random.random_range(3..=25).into()).collect();
            let start = Instant::now();
            let solved = request.run().unwrap();
            solving += start.elapsed().as_secs_f64();
            truths.extend(
                std::iter::repeat_with(|| hand(&solved, &mut random)).flatten().take(HANDS_A_TABLE),
            );
        }
        review.files = (0..)
            .zip(&truths)
            .map(|(nth, truth)| HandFile::new(format!("{nth}"), &truth.0))
            .collect();
        let start = Instant::now();
        let hands = review.run(&mut |_| true).unwrap().hands;
        reviewing += start.elapsed().as_secs_f64();
        judged.extend(
            hands
                .into_iter()
                .map(|hand| (truths[hand.file.parse::<usize>().unwrap()].clone(), hand)),
        );
    }
    let mut outside = 0;
    let mut reversed = 0;
    let mut errors = Vec::new();
    for ((_, gain, error), hand) in &judged {
        let found = hand.gain.expect(&hand.reason);
        let stated = hand.error.unwrap();
        outside += usize::from((found - gain).abs() > stated.hypot(2.0 * error));
        reversed += usize::from(
            hand.verdict != Verdict::Close && found * gain < 0.0 && gain.abs() > 2.0 * error,
        );
        errors.extend((hand.verdict == Verdict::Close).then_some(stated));
    }
    errors.sort_by(f64::total_cmp);
    let ratio = reviewing / solving;
    let close = errors.len();
    let most = errors.last().unwrap_or(&0.0);
    println!(
        "| {name} | {reviewing:.1} | {solving:.1} | {ratio:.2} | {outside} | {reversed} | {close} | {most:.3} |"
    );
}

fn main() {
    println!(
        "| | 200 decisions, s | 40 solves, s | ratio | outside the error | verdicts reversed | close | their largest error |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|--:|");
    row("chip EV", None);
    row("ICM", Some(vec![30.0, 20.0, 14.0, 10.0, 8.0, 6.0, 5.0, 4.0, 3.0]));
}
