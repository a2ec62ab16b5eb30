//! The correction of the EVs to their known sum.
//!
//! A corrected figure looks right even if the sampling behind it is wrong, so the EVs are tested before
//! the correction too.

use kinkou_poker::{ChipEv, Game, Icm, Outcome, Solution, Table, Valuation};

use crate::tables::{Setup, assert_near, solve, stacks};

/// Another valuation, except that it does not declare a constant sum, so its EVs are not corrected.
#[derive(Debug)]
struct Uncorrected<V>(V);

impl<V: Valuation> Valuation for Uncorrected<V> {
    fn value(&self, outcome: &Outcome<'_>, values: &mut [f64]) {
        self.0.value(outcome, values);
    }

    fn rate(&self, table: &Table) -> f64 {
        self.0.rate(table)
    }

    fn folding_ends_interest(&self) -> bool {
        self.0.folding_ends_interest()
    }
}

fn uncorrected(setup: &Setup) -> Game {
    match &setup.prizes {
        Some(prizes) => Game::new(setup.table(), Uncorrected(Icm::new(prizes).unwrap())),
        None => Game::new(setup.table(), Uncorrected(ChipEv)),
    }
}

/// How far the EVs' sum is above the prize pool, or above zero in chip EV.
fn excess(setup: &Setup, solution: &Solution) -> f64 {
    let total = setup.prizes.as_ref().map_or(0.0, |prizes| prizes.iter().sum());
    solution.seats.iter().map(|seat| seat.ev).sum::<f64>() - total
}

/// The variance of the sum of uncorrected EVs, whose seats are sampled independently.
fn variance(solution: &Solution) -> f64 {
    solution.seats.iter().map(|seat| seat.ev_error.powi(2)).sum()
}

/// Each solve's excess, in its own standard errors, should be a draw from a standard normal
/// distribution, or at worst from Student's t with the 31 degrees of freedom of one spot.
#[test]
fn uncorrected_evs_sum_to_the_total_within_their_errors() {
    const SEEDS: u64 = 8;
    let chips = [
        stacks(&[10.0; 3]),
        stacks(&[3.0, 11.0, 0.4, 9.0]).antes(0.2, 0.0),
        stacks(&[10.0; 6]).antes(0.0, 1.0),
    ];
    let prizes = [
        stacks(&[8.0, 3.0, 12.0]).prizes(&[65.0, 35.0]),
        stacks(&[9.0, 4.0, 13.0, 6.0, 7.0]).antes(0.1, 0.0).prizes(&[50.0, 30.0, 20.0]),
        stacks(&[2.0, 6.0, 20.0, 12.0]).antes(0.0, 1.0).prizes(&[1.0; 3]),
    ];
    for (kind, setups) in [("chip EV", chips), ("ICM", prizes)] {
        let mut scores = Vec::new();
        for (table, setup) in (0..).zip(&setups) {
            for seed in table * SEEDS..(table + 1) * SEEDS {
                let solution = solve(uncorrected(setup), |options| {
                    options.target = 0.003;
                    options.seed = seed;
                });
                scores.push(excess(setup, &solution) / variance(&solution).sqrt());
            }
        }
        let count = scores.len() as f64;
        let largest = scores.iter().map(|score| score.abs()).fold(0.0, f64::max);
        let pooled = scores.iter().sum::<f64>() / count.sqrt();
        let spread = (scores.iter().map(|score| score * score).sum::<f64>() / count).sqrt();
        println!("{kind}: largest {largest:.2}, pooled {pooled:.2}, root mean square {spread:.2}");
        // Student's t passes 4.5 about once in 10,000 draws, so once in 400 sets of 24.
        assert!(largest < 4.5, "{kind}: {scores:?}");
        // A bias that is too small to show in one solve adds up here. A standard normal passes 3.5
        // about once in 2,000 draws.
        assert!(pooled.abs() < 3.5, "{kind}: {scores:?}");
        // Errors that were overstated would pass the checks above too easily. The root mean square
        // of 24 normal draws has a standard deviation of 0.14, and this allows 3.5 of those.
        assert_near(spread, 1.0, 0.5, kind);
    }
}

/// Heads-up nothing is sampled, so only rounding is left.
#[test]
fn uncorrected_evs_sum_to_the_total_exactly_heads_up() {
    for setup in [stacks(&[10.0; 2]), stacks(&[12.0, 7.0]).antes(0.1, 1.0).prizes(&[65.0, 35.0])] {
        assert_near(excess(&setup, &solve(uncorrected(&setup), |_| {})), 0.0, 1e-5, &setup);
    }
}

#[test]
fn the_correction_gives_evs_their_exact_sum() {
    for setup in (100..140).map(|seed| Setup::awkward(seed, 7)) {
        let solution = solve(setup.game(), |options| options.max_deals = 20_000);
        assert_near(excess(&setup, &solution), 0.0, 1e-9, &setup);
    }
}

#[test]
fn the_correction_shares_out_the_excess_by_variance() {
    let setup = stacks(&[9.0, 4.0, 13.0, 6.0]).prizes(&[50.0, 30.0, 20.0]);
    let raw = solve(uncorrected(&setup), |_| {});
    let corrected = setup.solve();
    assert!(raw.spots == corrected.spots, "the correction changed more than the EVs");
    for (before, after) in raw.seats.iter().zip(&corrected.seats) {
        let share = before.ev_error.powi(2) / variance(&raw);
        assert_near(after.ev, before.ev - share * excess(&setup, &raw), 1e-9, "EV");
        assert_near(after.ev_error, before.ev_error * (1.0 - share).sqrt(), 1e-9, "its error");
    }
}
