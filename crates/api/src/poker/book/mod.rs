//! A sweep over the stack depth, and the charts that sum it up.

mod chart;
mod depth;
mod fit;

use std::collections::BTreeSet;

pub use chart::{BookHand, BookResult, BookSpot};
pub use depth::Depth;
pub use fit::Fit;
use kinkou_poker::{History, Solver};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{SolveRequest, solving};
use crate::{Halt, InputError, Watch};

const FORMAT: &str = "kinkou-poker-book";
const VERSION: u32 = 1;
const MOST_DEPTHS: usize = 200;
/// Up to so many spots, all are charted.
const FEW_SPOTS: usize = 14;

/// Asks for a table to be solved at every depth of equal stacks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct BookRequest {
    /// Everything but the stacks. The spots that it asks for are refined and charted.
    pub table: SolveRequest,
    /// 2 to 10.
    pub seats: usize,
    /// The first depth, in big blinds.
    pub from: f64,
    /// No depth is beyond this.
    pub to: f64,
    /// From each depth to the next.
    pub step: f64,
    /// Chart every spot. Otherwise a large table has those that face one all-in or none.
    pub all_spots: bool,
    /// Fit a Power Number grid, and try it on other tables.
    pub fit: bool,
}

impl Default for BookRequest {
    fn default() -> Self {
        let table = SolveRequest::default();
        Self { table, seats: 2, from: 1.0, to: 20.0, step: 0.5, all_spots: false, fit: false }
    }
}

/// A sweep under way.
pub struct Sweep {
    request: BookRequest,
    focus: Vec<History>,
    depths: Vec<(f64, Option<Depth>)>,
}

impl BookRequest {
    /// Checks the request, and does none of the work yet.
    pub fn start(&self) -> Result<Sweep, InputError> {
        solving::check_seats(self.seats)?;
        if !self.table.stacks.is_empty() {
            return Err(InputError::new("stacks", "a sweep sets the stacks; give only the seats"));
        }
        let stacks = self.stacks()?;
        let deepest = self.at(stacks[stacks.len() - 1]);
        let game = deepest.game().map_err(|error| error.renamed("stacks", "to"))?;
        solving::check_at_stake(&game)?;
        let focus = deepest.options(game.table())?.focus;
        let depths = stacks.into_iter().map(|stack| (stack, None)).collect();
        Ok(Sweep { request: self.clone(), focus, depths })
    }

    fn stacks(&self) -> Result<Vec<f64>, InputError> {
        let from = self.from;
        let to = self.to;
        let step = self.step;
        for (field, size, least) in [("from", from, 0.01), ("to", to, from), ("step", step, 0.01)] {
            if !(least..=10_000.0).contains(&size) {
                let problem = format_args!("it is {size:?}, and must be from {least} to 10000 bb");
                return Err(InputError::new(field, problem));
            }
        }
        let count = ((to - from) / step + 1e-9) as usize + 1;
        if count > MOST_DEPTHS {
            let problem =
                format_args!("that makes {count} depths, and a sweep has up to {MOST_DEPTHS}");
            return Err(InputError::new("step", problem));
        }
        Ok((0..count).map(|nth| ((from + nth as f64 * step) * 1e6).round() / 1e6).collect())
    }

    fn at(&self, stack: f64) -> SolveRequest {
        self.table.at(vec![stack; self.seats])
    }
}

impl Sweep {
    /// The depths that have been neither solved nor restored, in big blinds.
    pub fn missing(&self) -> Vec<f64> {
        self.depths.iter().filter(|depth| depth.1.is_none()).map(|depth| depth.0).collect()
    }

    /// Takes a missing depth from the JSON that an earlier run of the same sweep saved.
    pub fn restore(&mut self, stack: f64, json: &str) -> Result<(), InputError> {
        let Some((_, slot)) = self.depths.iter_mut().find(|depth| depth.0 == stack) else {
            return Err(InputError::new("saved", format_args!("{stack} is not one of the depths")));
        };
        let request = self.request.at(stack);
        *slot = Some(Depth::read(json, &request, stack, &request.table()?)?);
        Ok(())
    }

    /// Solves the shallowest missing depth, if there is one. It starts from the depth below in its
    /// saved form, so a sweep that is resumed ends as it would have.
    pub fn solve_next(&mut self, watch: Watch<'_>) -> Result<Option<&Depth>, Halt> {
        let Some(place) = self.depths.iter().position(|depth| depth.1.is_none()) else {
            return Ok(None);
        };
        let stack = self.depths[place].0;
        let request = self.request.at(stack);
        let game = request.game()?;
        let mut options = request.effort()?;
        options.focus = self.focus.clone();
        options.focus.retain(|&spot| game.table().check_spot(spot).is_ok());
        let mut solver = Solver::new(game, &options);
        if let Some((_, Some(below))) = self.depths[..place].last() {
            solver =
                solver.map(|cold| cold.warm_start_with(|spot, hand| below.spot(spot)?.hand(hand)));
        }
        let doing = format!("solving {stack} bb, depth {} of {}", place + 1, self.depths.len());
        let solution = solving::run(solver, &doing, watch)?;
        Ok(Some(self.depths[place].1.insert(Depth::new(request, stack, &solution))))
    }

    /// Solves what is still missing, and makes the charts.
    pub fn finish(mut self, watch: Watch<'_>) -> Result<BookResult, Halt> {
        while self.solve_next(watch)?.is_some() {}
        let depths: Vec<_> = self.depths.iter().filter_map(|depth| depth.1.as_ref()).collect();
        let deepest = self.request.at(depths[depths.len() - 1].stack());
        let table = deepest.table()?;
        let mut spots = BTreeSet::new();
        for depth in &depths {
            spots.extend(self.request.at(depth.stack()).table()?.spots());
        }
        let is_charted = |spot: &History| match self.focus.is_empty() {
            _ if self.request.all_spots => true,
            true => spots.len() <= FEW_SPOTS || spot.all_in().count() <= 1,
            false => self.focus.contains(spot),
        };
        Ok(BookResult {
            format: FORMAT,
            version: VERSION,
            table: deepest.stakes(),
            depths: depths.iter().map(|depth| depth.stack()).collect(),
            converged: depths.iter().all(|depth| depth.converged),
            regret: depths.iter().map(|depth| depth.regret).fold(0.0, f64::max),
            deals: depths.iter().fold(0, |sum, depth| depth.deals.saturating_add(sum)),
            charts: (0..).zip(&spots).filter(|(_, spot)| is_charted(spot)).map(|x| x.0).collect(),
            spots: spots.iter().map(|&spot| chart::spot(&table, spot, &depths)).collect(),
            fit: self.request.fit.then(|| fit::fit(&self.request, &depths, watch)).transpose()?,
        })
    }
}
