//! How far the gains of single hands differ from seed to seed, in the spots that are made sharp.
//!
//! The results are in `docs/benchmarks.md`.

use kinkou_poker::{
    ChipEv, Game, HandClass, History, Icm, Options, Solution, Solver, Stakes, Table,
};

/// The seeds are compared three at a time, in this many groups.
const GROUPS: u64 = 2;
/// Only the hands within this many big blinds of a decision count, in spots that come up this often.
const NEAR: f64 = 0.5;
const COMMON: f64 = 0.001;

fn main() {
    let table = |stacks: &[f64]| {
        let mut stakes = Stakes::default();
        stakes.bb_ante = 1.0;
        Table::new(stacks, stakes).unwrap()
    };
    let prizes = Icm::new(&[30.0, 20.0, 14.0, 10.0, 8.0, 6.0, 5.0, 4.0, 3.0]).unwrap();
    let stacks = [12.0, 8.0, 25.0, 10.0, 6.0, 15.0, 9.0, 11.0, 14.0];
    println!("| table | all-ins | spots | deviation | largest difference | spots beyond close |");
    println!("|---|--:|--:|--:|--:|--:|");
    rows("benchmark table", &Game::new(table(&[10.0; 9]), ChipEv));
    rows("final table, ICM", &Game::new(table(&stacks), prizes));
}

fn rows(name: &str, game: &Game) {
    let solve = |seed, focus: &[History]| {
        let mut options = Options::default();
        options.seed = seed;
        options.focus = focus.to_vec();
        Solver::new(game.clone(), &options).unwrap().run()
    };
    let spots = solve(0, &[]).spots;
    let common: Vec<_> =
        spots.iter().filter(|spot| spot.reach >= COMMON).map(|spot| spot.history).collect();
    let solutions: Vec<_> = (0..3 * GROUPS).map(|seed| solve(seed, &common)).collect();
    for (all_ins, label) in ["0", "1", "2 or more"].into_iter().enumerate() {
        let mut squares = Vec::new();
        let mut differences = Vec::new();
        for &spot in common.iter().filter(|spot| spot.all_in().count().min(2) == all_ins) {
            for group in solutions.chunks(3) {
                let near = HandClass::all().filter_map(|hand| gains(group, spot, hand));
                let mut largest = 0.0;
                for [a, b, c] in near {
                    largest = (a.max(b).max(c) - a.min(b).min(c)).max(largest);
                    squares.push(((a - b).powi(2) + (b - c).powi(2) + (c - a).powi(2)) / 6.0);
                }
                differences.push((largest, spot.close_within()));
            }
        }
        let deviation = (squares.iter().sum::<f64>() / squares.len() as f64).sqrt();
        let largest = differences.iter().map(|pair| pair.0).fold(0.0, f64::max);
        let beyond = differences.iter().filter(|(found, close)| found > close).count();
        let spots = differences.len();
        println!("| {name} | {label} | {spots} | {deviation:.4} | {largest:.3} | {beyond} |");
    }
}

/// A hand's gain in big blinds in each of three solutions, if it is near a decision.
fn gains(solutions: &[Solution], spot: History, hand: HandClass) -> Option<[f64; 3]> {
    let gain = |nth: usize| Some(solutions[nth].spot(spot)?.hand(hand).gain? / solutions[nth].rate);
    let gains = [gain(0)?, gain(1)?, gain(2)?];
    (gains.iter().sum::<f64>().abs() < 3.0 * NEAR).then_some(gains)
}
