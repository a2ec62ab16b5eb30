//! Fits a Power Number grid to a sweep, and tests it on tables that the sweep did not have.

use std::ops::RangeInclusive;

use kinkou_poker::future::Care;
use kinkou_poker::{HandClass, PowerNumbers, Solution, Solver, Table};
use kinkou_work::{Halt, Watch};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use schemars::JsonSchema;
use serde::Serialize;

use super::Depth;
use crate::audit::all_in_worth;
use crate::{Estimate, Setup, power, solving};

/// How many random tables a new grid is tested on.
const TEST_TABLES: usize = 20;
/// Below this many big blinds nobody folds to an all-in, so a Power Number says little. A grid that
/// is fitted there too does worse at every ordinary table.
const SHALLOWEST: f64 = 4.0;

/// A new grid, and what it loses at tables that it was not fitted to. Losses are against the
/// equilibrium, in big blinds per hand, and are means over the seats and the tables.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Fit {
    /// The grid, as the text that an audit or a look-up takes.
    pub numbers: String,
    /// How many tables it was tried on. Their stacks are unequal, and drawn from the span that was fitted.
    pub tables: usize,
    /// At how many it lost less than the traditional grid.
    pub better_at: usize,
    /// What it loses.
    pub loss: f64,
    /// What the traditional grid loses.
    pub traditional_loss: f64,
    /// The difference between the two.
    pub saved: Estimate,
}

/// The part of a sweep's span to fit: all but the shallowest depths, if that leaves more than one.
pub(super) fn useful_span(span: &RangeInclusive<f64>, step: f64) -> RangeInclusive<f64> {
    match *span.end() > SHALLOWEST + step {
        true => span.start().max(SHALLOWEST)..=*span.end(),
        false => span.clone(),
    }
}

pub(super) fn fit(
    setup: &Setup,
    seats: usize,
    span: RangeInclusive<f64>,
    depths: &[&Depth],
    watch: Watch<'_>,
) -> Result<Fit, Halt> {
    let traditional = PowerNumbers::default();
    let mut spots = Vec::new();
    for depth in depths.iter().filter(|depth| depth.stack() >= *span.start()) {
        let table = setup.with_stacks(vec![depth.stack(); seats]).table.build()?;
        for (history, number, _) in power::spots(&table, &traditional) {
            let spot = depth.spot(history).expect("a depth has every spot");
            let worth = |hand: HandClass| {
                let gain = spot.hand(hand).map_or(0.0, |figures| figures[1]);
                f64::from(spot.reach) * gain
            };
            spots.push((number, HandClass::all().map(worth).collect()));
        }
    }
    let grid = PowerNumbers::fit(&spots);

    let mut random = Xoshiro256PlusPlus::seed_from_u64(setup.effort.seed);
    let mut losses = Vec::new();
    for nth in 1..=TEST_TABLES {
        let stacks = (0..seats).map(|_| random.random_range(span.clone()));
        let other = setup.with_stacks(stacks);
        let game = other.game_ahead(Care::Rough, watch)?;
        let options = other.effort.options()?;
        let doing = format!("trying the grid on table {nth} of {TEST_TABLES}");
        let solution = solving::run(Solver::new(game.clone(), &options), &doing, watch)?;
        losses.push([&grid, &traditional].map(|grid| loss(game.table(), &solution, grid)));
    }
    let sum = |figure: &dyn Fn([f64; 2]) -> f64| losses.iter().copied().map(figure).sum::<f64>();
    Ok(Fit {
        numbers: grid.to_string(),
        tables: TEST_TABLES,
        better_at: losses.iter().filter(|[new, old]| new < old).count(),
        loss: sum(&|[new, _]| new) / TEST_TABLES as f64,
        traditional_loss: sum(&|[_, old]| old) / TEST_TABLES as f64,
        saved: Estimate::from_sums(
            TEST_TABLES as f64,
            sum(&|[new, old]| old - new),
            sum(&|[new, old]| (old - new).powi(2)),
        ),
    })
}

/// What a grid loses against the equilibrium, as a mean over the seats.
fn loss(table: &Table, solution: &Solution, grid: &PowerNumbers) -> f64 {
    let mut total = 0.0;
    for (history, _, range) in power::spots(table, grid) {
        let spot = solution.spot(history).expect("the table was solved");
        for hand in HandClass::all() {
            total += (spot.hand(hand).all_in - range.weight(hand))
                * all_in_worth(solution, spot, hand).value;
        }
    }
    total / table.seats() as f64
}
