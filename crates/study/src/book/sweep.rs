//! Solves a table at one depth after another. Each depth can be saved, so a sweep can be resumed.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use kinkou_poker::future::Care;
use kinkou_poker::{History, Solver};
use kinkou_work::{Halt, InputError, Watch};

use super::{BookResult, Depth, Fit, chart, fit};
use crate::{Future, Setup, solving};

const FORMAT: &str = "kinkou-poker-book";
const VERSION: u32 = 1;
/// A table with at most this many spots, which is one of up to four seats, has them all charted.
const FEW_SPOTS: usize = 14;

/// Which depths a book covers, and what it shows of them.
pub struct BookOptions {
    /// The number of seats, which all have the same stack.
    pub seats: usize,
    /// The depths in big blinds, from the shallowest. There is at least one.
    pub stacks: Vec<f64>,
    /// The span that was asked for, whose end need not be one of the depths.
    pub span: RangeInclusive<f64>,
    /// From each depth to the next.
    pub step: f64,
    /// Chart every spot. Otherwise a large table has those that face one all-in or none.
    pub all_spots: bool,
    /// Fit a Power Number grid, and try it on other tables.
    pub fit: bool,
}

/// A sweep under way.
pub struct Sweep {
    /// Everything but the stacks.
    setup: Setup,
    options: BookOptions,
    focus: Vec<History>,
    /// Each stack, with its depth once that has been solved or restored.
    depths: Vec<(f64, Option<Depth>)>,
}

/// Checks the setup at the deepest of the stacks, and solves nothing yet.
pub fn start_sweep(setup: Setup, options: BookOptions) -> Result<Sweep, InputError> {
    if setup.ahead.horizon() == Some(Future::All) {
        let field = if setup.ahead.endgame.is_some() { "endgame" } else { "future" };
        return Err(InputError::new(
            field,
            "each depth would be another endgame; give a number of hands as the future",
        ));
    }
    let deepest = setup.with_stacks(vec![options.stacks[options.stacks.len() - 1]; options.seats]);
    let game = deepest.game().map_err(|error| error.renamed("stacks", "to"))?;
    solving::check_at_stake(&game)?;
    let focus = deepest.options(game.table())?.focus;
    let depths = options.stacks.iter().map(|&stack| (stack, None)).collect();
    Ok(Sweep { setup, options, focus, depths })
}

impl Sweep {
    /// The depths that have been neither solved nor restored, in big blinds.
    pub fn missing(&self) -> Vec<f64> {
        self.depths.iter().filter(|depth| depth.1.is_none()).map(|depth| depth.0).collect()
    }

    /// Takes a missing depth from the JSON that an earlier run of the same sweep saved.
    pub fn restore(&mut self, stack: f64, json: &str) -> Result<(), InputError> {
        let Some(place) = self.depths.iter().position(|depth| depth.0 == stack) else {
            return Err(InputError::new("saved", format_args!("{stack} is not one of the depths")));
        };
        let setup = self.at(stack);
        self.depths[place].1 = Some(Depth::read(json, &setup, stack, &setup.table.build()?)?);
        Ok(())
    }

    /// Solves the shallowest missing depth, if there is one. Each is solved on its own, so it has the
    /// charts that a solve of that table shows.
    pub fn solve_next(&mut self, watch: Watch<'_>) -> Result<Option<&Depth>, Halt> {
        let Some(place) = self.depths.iter().position(|depth| depth.1.is_none()) else {
            return Ok(None);
        };
        let stack = self.depths[place].0;
        let setup = self.at(stack);
        let game = setup.game_ahead(Care::Full, watch)?;
        let mut options = setup.effort.options()?;
        options.focus = self.focus.clone();
        options.focus.retain(|&spot| game.table().check_spot(spot).is_ok());
        options.sharp = self.focus.is_empty() || self.options.all_spots;
        let solver = Solver::new(game, &options);
        let doing = format!("solving {stack} bb, depth {} of {}", place + 1, self.depths.len());
        let solution = solving::run(solver, &doing, watch)?;
        Ok(Some(self.depths[place].1.insert(Depth::new(setup, stack, &solution))))
    }

    /// Solves what is still missing, and makes the charts.
    pub fn finish(mut self, watch: Watch<'_>) -> Result<BookResult, Halt> {
        while self.solve_next(watch)?.is_some() {}
        let depths: Vec<_> = self.depths.iter().filter_map(|depth| depth.1.as_ref()).collect();
        let deepest = self.at(depths[depths.len() - 1].stack());
        let table = deepest.table.build()?;
        let mut spots = BTreeSet::new();
        for depth in &depths {
            spots.extend(self.at(depth.stack()).table.build()?.spots());
        }
        let is_charted = |spot: &History| match self.focus.is_empty() {
            _ if self.options.all_spots => true,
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
            fit: self.options.fit.then(|| self.fit(&depths, watch)).transpose()?,
            notes: self.setup.notes(),
        })
    }

    fn fit(&self, depths: &[&Depth], watch: Watch<'_>) -> Result<Fit, Halt> {
        let stacks = fit::useful_span(&self.options.span, self.options.step);
        fit::fit(&self.setup, self.options.seats, stacks, depths, watch)
    }

    /// The table at one depth.
    fn at(&self, stack: f64) -> Setup {
        self.setup.with_stacks(vec![stack; self.options.seats])
    }
}
