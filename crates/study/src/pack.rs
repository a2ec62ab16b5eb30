//! Solves a pack of playbooks over a grid of stacks, and measures what it loses between them.

use std::collections::BTreeSet;

use kinkou_algebra::grouped;
use kinkou_poker::{HandClass, Pack, Playbook, Solution, Solver, Table};
use kinkou_work::{Halt, InField, InputError, Watch};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::audit::all_in_worth;
use crate::{Estimate, Setup, check_seats, solving};

const MOST_DEPTHS: usize = 100;
/// The spots of all the playbooks together. A program that has loaded a pack holds 1.4 kB for each.
const MOST_SPOTS: usize = 200_000;
const MOST_TABLES: usize = 10_000;

/// Asks for push-or-fold playbooks in chips, over a grid of stacks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct PackRequest {
    /// 2 to 10.
    pub seats: usize,
    /// The stacks of the grid, in big blinds.
    pub depths: Vec<f64>,
    /// How many seats of a table may have another stack than the rest. By default none.
    pub uneven: usize,
    /// What every seat posts, in big blinds.
    pub ante: f64,
    /// What the big blind posts for the table.
    pub bb_ante: f64,
    /// On how many random tables to measure the loss.
    pub tables: usize,
    /// The most that any seat may be able to gain at a playbook's own table, in big blinds per hand.
    pub target: f64,
    /// For the deals and the random tables.
    pub seed: u64,
}

/// A pack, and how well it plays.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct PackResult {
    /// The number of seats.
    pub seats: usize,
    /// The stacks of the grid, from the shortest.
    pub depths: Vec<f64>,
    /// How many playbooks it has.
    pub playbooks: usize,
    /// Whether every solve met the target.
    pub converged: bool,
    /// How many tables it was tried on. Their stacks are drawn evenly from the first depth to the last.
    pub tables: usize,
    /// What a seat that plays by it loses there against the equilibrium, in big blinds per hand.
    pub loss: Option<Estimate>,
    /// The same for the best single one of its playbooks for equal stacks.
    pub single_loss: Option<Estimate>,
    /// The text of the pack.
    pub pack: String,
}

impl Default for PackRequest {
    fn default() -> Self {
        let depths = vec![2.0, 3.0, 4.0, 5.5, 7.5, 10.0, 14.0, 20.0];
        Self {
            seats: 2,
            depths,
            uneven: 0,
            ante: 0.0,
            bb_ante: 0.0,
            tables: 40,
            target: 0.001,
            seed: 0,
        }
    }
}

impl PackRequest {
    /// Checks the request, and gives the spots of all its playbooks together.
    pub fn spots(&self) -> Result<usize, InputError> {
        Ok(self.grid()?.1.len() << self.seats)
    }

    /// Solves every table of the grid, and then the random ones.
    pub fn run(&self, watch: Watch<'_>) -> Result<PackResult, Halt> {
        let (depths, grid) = self.grid()?;
        let mut converged = true;
        let mut solve = |stacks: &[f64], doing: String| {
            let mut setup = Setup::default();
            (setup.table.stacks, setup.table.ante, setup.table.bb_ante) =
                (stacks.to_vec(), self.ante, self.bb_ante);
            (setup.effort.target, setup.effort.seed) = (self.target, self.seed);
            let game = setup.game()?;
            let solution =
                solving::run(Solver::new(game.clone(), &setup.effort.options()?), &doing, watch)?;
            converged &= solution.converged;
            Ok::<_, Halt>((game.table().clone(), solution))
        };
        let mut playbooks = Vec::new();
        for (place, steps) in grid.iter().enumerate() {
            let stacks: Vec<_> = steps.iter().map(|&step| depths[step]).collect();
            let (table, solution) =
                solve(&stacks, format!("solving playbook {} of {}", place + 1, grid.len()))?;
            playbooks.push(Playbook::new(&table, &solution));
        }
        // What is measured is what was written, with its rounding.
        let text = Pack::new(playbooks).in_field("depths")?.to_string();
        let pack: Pack = text.parse().in_field("depths")?;
        let is_even = |book: &&Playbook| {
            (0..self.seats).all(|seat| book.table().stack(seat) == book.table().stack(0))
        };
        let singles =
            pack.playbooks().iter().filter(is_even).map(|book| Pack::new(vec![book.clone()]));
        let singles = singles.collect::<Result<Vec<_>, _>>().in_field("depths")?;

        // For the pack and then each single playbook: the sum of its losses, and of their squares.
        let mut sums = vec![[0.0; 2]; 1 + singles.len()];
        let mut random = Xoshiro256PlusPlus::seed_from_u64(self.seed);
        for place in 0..self.tables {
            let stacks: Vec<_> = (0..self.seats)
                .map(|_| random.random_range(depths[0]..=depths[depths.len() - 1]))
                .collect();
            let (table, solution) =
                solve(&stacks, format!("trying it on table {} of {}", place + 1, self.tables))?;
            for (pack, [sum, squares]) in [&pack].into_iter().chain(&singles).zip(&mut sums) {
                let loss = loss(pack, &table, &solution);
                *sum += loss;
                *squares += loss * loss;
            }
        }
        let mut losses = sums
            .iter()
            .filter(|_| self.tables > 0)
            .map(|&[sum, squares]| Estimate::from_sums(self.tables as f64, sum, squares));
        Ok(PackResult {
            seats: self.seats,
            depths,
            playbooks: grid.len(),
            converged,
            tables: self.tables,
            loss: losses.next(),
            single_loss: losses.min_by(|a, b| a.value.total_cmp(&b.value)),
            pack: text,
        })
    }

    /// The depths in order, and the tables, in which each seat has its place among those.
    fn grid(&self) -> Result<(Vec<f64>, BTreeSet<Vec<usize>>), InputError> {
        check_seats(self.seats)?;
        let mut depths = self.depths.clone();
        depths.sort_by(f64::total_cmp);
        depths.dedup();
        if !(1..=MOST_DEPTHS).contains(&depths.len())
            || !depths.iter().all(|depth| (1.0..=1000.0).contains(depth))
        {
            return Err(InputError::new(
                "depths",
                format_args!("give 1 to {MOST_DEPTHS} stacks, each of 1 to 1,000 bb"),
            ));
        } else if self.tables == 1 || self.tables > MOST_TABLES {
            return Err(InputError::new(
                "tables",
                format_args!("give 2 to {}, or 0 to measure nothing", grouped(MOST_TABLES)),
            ));
        }
        let mut grid: BTreeSet<_> = (0..depths.len()).map(|step| vec![step; self.seats]).collect();
        let mut changed = grid.clone();
        for _ in 0..self.uneven.min(self.seats) {
            for table in std::mem::take(&mut changed) {
                for (seat, step) in
                    (0..self.seats).flat_map(|seat| (0..depths.len()).map(move |step| (seat, step)))
                {
                    let mut table = table.clone();
                    table[seat] = step;
                    grid.insert(capped(table.clone()));
                    changed.insert(table);
                }
                if grid.len() << self.seats > MOST_SPOTS {
                    let most = grouped(MOST_SPOTS >> self.seats);
                    let problem = format_args!(
                        "a pack for {} seats has up to {most} playbooks; take fewer uneven seats or fewer depths",
                        self.seats
                    );
                    return Err(InputError::new("uneven", problem));
                }
            }
        }
        Ok((depths, grid))
    }
}

/// Chips that nobody can match make no difference, so the deepest stack is cut to the next.
fn capped(steps: Vec<usize>) -> Vec<usize> {
    let mut sorted = steps.clone();
    sorted.sort_unstable();
    steps.iter().map(|&step| step.min(sorted[sorted.len() - 2])).collect()
}

/// What a seat loses on average by playing the pack while the others play the equilibrium, as an audit finds it.
fn loss(pack: &Pack, table: &Table, solution: &Solution) -> f64 {
    let mut total = 0.0;
    for spot in &solution.spots {
        let range = pack.nearest(table, spot.history).range(spot.history);
        for hand in HandClass::all() {
            let all_in = range.as_ref().map_or(1.0, |range| range.weight(hand));
            total += (spot.hand(hand).all_in - all_in) * all_in_worth(solution, spot, hand).value;
        }
    }
    total / table.seats() as f64
}
