//! How sure the equilibrium of counted games is.
//!
//! It draws many tables that the games could have come from, and solves each in floating point. A sign's
//! shares in those give its interval and its chance of being played.
//!
//! The same tables show which pair matters. The part of the shares' variance that moves with a pair's rate
//! is what knowing that rate would remove, and `k` more games after `n` settle `k / (k + n + 2)` of the rate.

use kinkou_algebra::checkpoint;
use rand::SeedableRng;
use rand_distr::{Distribution, Gamma};
use rand_xoshiro::Xoshiro256PlusPlus;
use rayon::prelude::*;

use super::Counts;
use crate::game::pairs;
use crate::lp::solve_game;

/// With more signs, solving the tables would take minutes.
const MOST_SIGNS: usize = 200;
/// An interval leaves out this part of the tables at each end.
const TAIL: f64 = 0.05;
/// A smaller share is rounding error.
const LEAST_SHARE: f64 = 1e-7;
/// The fewest games that are worth advising.
const LEAST_BATCH: f64 = 10.0;

/// What the noise in counted games does to their equilibrium.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Doubt {
    /// How many tables were drawn.
    pub tables: usize,
    /// By sign: a 90% interval for its share.
    pub intervals: Vec<[f64; 2]>,
    /// By sign: in how many of the tables it is played.
    pub played: Vec<usize>,
    /// As many games as a pair has on average.
    pub batch: u64,
    /// The pairs for which so many more games would help, the most helpful first. Each has the part of the
    /// shares' variance that they would remove.
    pub helpful: Vec<((usize, usize), f64)>,
}

/// One table that the games could have come from.
struct Drawn {
    /// By pair: the lower sign's lead.
    leads: Vec<f32>,
    shares: Vec<f64>,
}

/// `None` beyond 200 signs.
pub fn doubt(counts: &Counts, seed: u64) -> Option<Doubt> {
    let signs = counts.signs();
    let tables = match signs {
        ..=30 => 2000,
        31..=100 => 1000,
        101..=MOST_SIGNS => 400,
        _ => return None,
    };
    let weights: Vec<_> = pairs(signs).map(|(a, b)| counts.record(a, b).weights()).collect();
    let mut seeds = Xoshiro256PlusPlus::seed_from_u64(seed);
    let streams: Vec<_> = (0..tables).map(|_| Xoshiro256PlusPlus::from_rng(&mut seeds)).collect();
    let drawn: Vec<_> =
        streams.into_par_iter().map(|stream| draw(signs, &weights, stream)).collect();

    let interval = |sign: usize| {
        let mut shares: Vec<_> = drawn.iter().map(|table| table.shares[sign]).collect();
        shares.sort_by(f64::total_cmp);
        let tail = (TAIL * tables as f64) as usize;
        [shares[tail - 1], shares[tables - tail]]
    };
    let played = |sign: usize| drawn.iter().filter(|table| table.shares[sign] > 0.0).count();
    let batch =
        (counts.games().to_f64().value() / weights.len().max(1) as f64).round().max(LEAST_BATCH);
    let settled = weights.iter().map(|weights| batch / (batch + weights.iter().sum::<f64>()));
    let removed =
        explained(&drawn).into_iter().zip(settled).map(|(explained, settled)| explained * settled);
    let mut helpful: Vec<_> =
        pairs(signs).zip(removed).filter(|(_, removed)| *removed > 0.0).collect();
    helpful.sort_by(|a, b| b.1.total_cmp(&a.1));
    Some(Doubt {
        tables,
        intervals: (0..signs).map(interval).collect(),
        played: (0..signs).map(played).collect(),
        batch: batch as u64,
        helpful,
    })
}

fn draw(signs: usize, weights: &[[f64; 3]], mut random: Xoshiro256PlusPlus) -> Drawn {
    checkpoint();
    let mut table = vec![vec![0.0; signs]; signs];
    let mut leads = Vec::with_capacity(weights.len());
    for ((a, b), weights) in pairs(signs).zip(weights) {
        // There is no such distribution for a weight of 0, which a pair without draws has.
        let [wins, losses, draws] = weights
            .map(|weight| Gamma::new(weight, 1.0).map_or(0.0, |gamma| gamma.sample(&mut random)));
        let lead = (wins - losses) / (wins + losses + draws) / 2.0;
        (table[a][b], table[b][a]) = (lead, -lead);
        leads.push(lead as f32);
    }
    let [shares, _] = solve_game(&table);
    Drawn {
        leads,
        shares: shares
            .into_iter()
            .map(|share| if share < LEAST_SHARE { 0.0 } else { share })
            .collect(),
    }
}

/// By pair: the part of the shares' variance that a straight line in its lead explains, beyond what chance would.
fn explained(drawn: &[Drawn]) -> Vec<f64> {
    let count = drawn.len() as f64;
    let signs = drawn[0].shares.len();
    let means: Vec<_> = (0..signs)
        .map(|sign| drawn.iter().map(|table| table.shares[sign]).sum::<f64>() / count)
        .collect();
    let squares = drawn.iter().flat_map(|table| {
        table.shares.iter().zip(&means).map(|(share, mean)| (share - mean).powi(2))
    });
    let total: f64 = squares.sum();
    let of_pair = |pair: usize| {
        let mean = drawn.iter().map(|table| f64::from(table.leads[pair])).sum::<f64>() / count;
        let mut products = vec![0.0; signs];
        let mut squares = 0.0;
        for table in drawn {
            let lead = f64::from(table.leads[pair]) - mean;
            squares += lead * lead;
            products
                .iter_mut()
                .zip(&table.shares)
                .for_each(|(product, share)| *product += lead * share);
        }
        products.iter().map(|product| product * product).sum::<f64>() / squares / total
            - 1.0 / count
    };
    // With no variance there is nothing to explain.
    let pairs = if total > LEAST_SHARE { drawn[0].leads.len() } else { 0 };
    (0..pairs).into_par_iter().map(of_pair).collect()
}
