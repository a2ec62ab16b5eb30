//! Makes the flop model of `kinkou-poker`, and prints how well it fits.
//!
//! ```text
//! cargo run --release -p kinkou-flop-fit [FLOPS [TALLIES]]
//! ```
//!
//! The [`dealer`] deals each of the [`situations`] into [`buckets`], the [`solver`] finds how to
//! play them, a [`tally`] records what each starting hand then makes against each other, and
//! [`fit`] reduces the tallies to a few [`surface`]s. It is seeded, and runs on one thread.
//!
//! Fewer `FLOPS` give a rougher model sooner. `TALLIES` names a file that keeps the solver's
//! results: if it exists, only the fit is done again.

mod buckets;
mod dealer;
mod equities;
mod fit;
mod hands;
mod lanes;
mod report;
mod situations;
mod solver;
mod surface;
mod tally;
mod tree;

use std::error::Error;
use std::fs;
use std::path::Path;

use rand::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::fit::{Seat, fit};
use crate::hands::{all_in_equities, combos_by_hand};
use crate::situations::{SITUATIONS, weights};
use crate::solver::Solver;
use crate::surface::Matchup;
use crate::tally::{TARGETS, Tally};
use crate::tree::{RATIOS, SIZES, STACKS, Tree};

const MODEL: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../poker/src/flop/model.bin");
/// The model's file counts in these parts of 1.
const UNITS: f32 = 2048.0;

/// The bets, as shares of the pot.
const BETS: [f32; SIZES] = [1.0 / 3.0, 0.75];
const FLOPS: usize = 1000;
/// The passes over the training deals.
const PASSES: usize = 1;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let flops = arguments.first().map_or(Ok(FLOPS), |text| text.parse());
    let flops = flops.ok().filter(|&flops| flops >= 10).ok_or("FLOPS must be 10 or more")?;
    let kept = arguments.get(1).map(Path::new);

    let equities = all_in_equities(&mut Xoshiro256PlusPlus::seed_from_u64(1));
    let tallies = match kept.filter(|path| path.exists()) {
        Some(path) => fs::read(path)?,
        None => solve(flops, &equities),
    };
    if tallies.len() != 2 * SITUATIONS.len() * Tally::BYTES {
        return Err("TALLIES was not written by this program; name a new file".into());
    }
    if let Some(path) = kept.filter(|path| !path.exists()) {
        fs::write(path, &tallies)?;
    }

    let seats = seats(&tallies);
    let pairs = Matchup::all(&equities);
    let mut random = Xoshiro256PlusPlus::seed_from_u64(3);
    let surfaces: Vec<Vec<f32>> =
        (0..RATIOS * TARGETS).map(|column| fit(&seats, column, &pairs, &mut random)).collect();

    let numbers = STACKS.iter().chain(surfaces.iter().flatten());
    let bytes = numbers.flat_map(|number| ((number * UNITS).round() as i16).to_le_bytes());
    fs::write(MODEL, bytes.collect::<Vec<u8>>())?;
    report::print(&seats, &surfaces, &pairs);
    Ok(())
}

/// Solves every situation, and gives the tallies of each one's two players.
fn solve(flops: usize, equities: &[f32]) -> Vec<u8> {
    let tree = Tree::new(STACKS, BETS);
    let all_deals = dealer::deal(flops, equities, &mut Xoshiro256PlusPlus::seed_from_u64(2));
    let mut tallies = Vec::new();
    for (situation, deals) in SITUATIONS.iter().zip(all_deals) {
        eprintln!("solving {} deals: {}", deals.training.len(), situation.name);
        let solver = Solver::solve(&tree, buckets::BUCKETS, &deals.training, PASSES);
        for measuring in &deals.measuring {
            tallies.extend(Tally::of(&solver, &tree, measuring).bytes());
        }
    }
    tallies
}

fn seats(tallies: &[u8]) -> Vec<Seat> {
    let combos = combos_by_hand();
    let seat = |(seat, bytes): (usize, &[u8])| {
        let situation = &SITUATIONS[seat / 2];
        let weights = weights(situation.ranges[seat % 2]);
        let range = combos.iter().map(|combos| weights[combos[0].index()]).collect();
        Seat { situation, player: seat % 2, range, tally: Tally::from_bytes(bytes) }
    };
    tallies.chunks(Tally::BYTES).enumerate().map(seat).collect()
}
