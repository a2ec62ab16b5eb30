//! Values the results of a hand by a few more hands of equilibrium play, and then by ICM.
//!
//! A six-handed table has about 150 results, so three hands would take millions of solves. Instead each
//! anchor has a *budget*, which is about how many solves it may spend on each later hand, and hands it on
//! to its own results in proportion to their chances.
//!
//! - A result whose share is a whole solve or more is valued in the same way.
//! - The others are sampled in proportion to their chances, so that none is left out on average.
//! - A hand is solved under ICM first, which gives those chances. If the results that were valued then
//!   cover most of its play, it is solved again under their values.
//!
//! The error that is reported is an estimate, and no bound: `2 * √(the main anchors' mean variance from sampling)`, plus
//! `√hands` times the most by which the approximate game misses a seat's EV in this hand.

use kinkou_work::{Halt, Watch, report};
use rand::RngExt;

use super::anchors::{Anchor, Shifts, anchors};
use super::next_hand::next_order;
use super::quick::{Layout, Payoffs, Play};
use super::results::key;
use super::steps::in_steps;
use super::values::FutureValues;
use crate::counting::choose;
use crate::random::stream;
use crate::tree::TreeGame;
use crate::{Game, Options, Solver, Stakes, Table, Tournament, Valuation};

/// The rounds of a later hand's first solve, and of its second.
const FIRST_ROUNDS: std::ops::Range<u32> = 1..15;
const SECOND_ROUNDS: std::ops::Range<u32> = 6..18;
/// In big blinds.
const SMOOTHING: f32 = 0.1;
/// A hand is solved again if the results that were valued have this chance together.
const ENOUGH_PLAY: f64 = 0.8;
/// The least budget of an anchor with weight 1. With less, sampling would add more error than it removes.
const LEAST_BUDGET: f64 = 8.0;
/// The most. Beyond it, sampling adds less error than the approximate game does.
const MOST_BUDGET: f64 = 1_000.0;
/// An anchor whose budget is below this gets one later hand only.
const TOO_SMALL: f64 = 2.0;
/// The target of the full solve that measures the approximate game's error, in big blinds.
const CHECK_TARGET: f64 = 0.002;

/// How much work to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Care {
    /// For a table that a person studies.
    Full,
    /// For one of many tables.
    Rough,
}

/// How much a look ahead may do. The figures keep a table of six within seconds.
struct Allowance {
    /// The room for anchors, as [`anchors`] takes it.
    anchors: usize,
    /// The solves for each later hand, over all the anchors, at six seats.
    solves: f64,
}

impl Care {
    fn allowance(self, hands: usize) -> Allowance {
        match self {
            Self::Rough => Allowance { anchors: 60, solves: 2_500.0 },
            Self::Full if hands <= 2 => Allowance { anchors: 600, solves: 16_000.0 },
            Self::Full => Allowance { anchors: 600, solves: 80_000.0 / (hands - 1) as f64 },
        }
    }
}

/// The hands to look at.
#[derive(Clone, Debug)]
pub struct Horizon {
    /// By later hand: its blinds and antes, in this hand's big blinds.
    pub stakes: Vec<Stakes>,
    /// How much work to do.
    pub care: Care,
    /// The seed for sampling the unlikely results.
    pub seed: u64,
}

/// What the solves of one look ahead share.
struct Lookahead<'a> {
    table: &'a Table,
    icm: &'a Tournament,
    /// What a big blind is worth, in prizes.
    rate: f64,
    horizon: &'a Horizon,
}

/// What the later hands add to the ICM values of a result.
#[derive(Clone, Copy, Default)]
struct Finding {
    shifts: Shifts,
    /// Of a seat's shift, on average.
    variance: f64,
    solves: u64,
}

/// Values the results of push-or-fold at `table`, or of a game on a tree there. There must be a later hand.
pub fn look_ahead(
    table: &Table,
    tree: Option<&TreeGame>,
    icm: Tournament,
    horizon: &Horizon,
    watch: Watch<'_>,
) -> Result<FutureValues, Halt> {
    let hands = horizon.stakes.len();
    let allowance = horizon.care.allowance(hands);
    let anchors = anchors(table, tree.map(|game| (&game.tree, game.flop)), allowance.anchors);
    let weight: f64 = anchors.iter().map(|anchor| anchor.weight).sum();
    let solves = allowance.solves / cost(table.seats(), icm.elsewhere()).max(1.0);
    let budget = (solves / weight).clamp(LEAST_BUDGET, MOST_BUDGET);

    let lookahead = Lookahead { table, icm: &icm, rate: icm.rate(table), horizon };
    let value = |anchor: usize| lookahead.value(&anchors[anchor], budget * anchors[anchor].weight);
    let found = in_steps(anchors.len(), 3, "looking ahead", watch, value)?;

    let main = anchors.iter().zip(&found).filter(|(anchor, _)| anchor.is_main());
    let variances: Vec<_> = main.map(|(_, found)| found.variance).collect();
    let variance = variances.iter().sum::<f64>() / variances.len().max(1) as f64;
    let error =
        2.0 * variance.sqrt() + (hands as f64).sqrt() * lookahead.error_of_one_hand(watch)?;
    let solves = found.iter().map(|found| found.solves).sum();
    let shifts =
        anchors.into_iter().zip(found).map(|(anchor, found)| (anchor.stacks, found.shifts));
    Ok(FutureValues::at_anchors(icm, shifts.collect(), error, solves))
}

impl Lookahead<'_> {
    fn value(&self, anchor: &Anchor, budget: f64) -> Finding {
        let stakes = &self.horizon.stakes;
        self.after(&anchor.stacks, if budget < TOO_SMALL { &stakes[..1] } else { stakes }, budget)
    }

    /// The most by which the approximate game misses a seat's EV, in this hand under ICM.
    fn error_of_one_hand(&self, watch: Watch<'_>) -> Result<f64, Halt> {
        if self.rate == 0.0 {
            return Ok(0.0);
        }
        let table = self.table;
        let options =
            Options { target: CHECK_TARGET, seed: self.horizon.seed, ..Options::default() };
        let game = Game::new(table.clone(), self.icm.clone());
        let mut solver = Solver::new(game.clone(), &options).expect("the options are valid");
        while solver.step().is_some() {
            report(watch, "checking the later hands' game")?;
        }
        let solved = solver.finish();
        let stacks: Vec<_> = (0..table.seats()).map(|seat| table.stack(seat)).collect();
        let quick = self.play(&stacks, &[table.stakes()], 1.0);
        let miss =
            |seat: usize| (game.worth(seat) + quick.shifts[seat] - solved.seats[seat].ev).abs();
        Ok((0..table.seats()).map(miss).fold(0.0, f64::max))
    }

    /// Plays hands at these `stakes`, after one that ended with these `stacks`.
    fn after(&self, stacks: &[f64], stakes: &[Stakes], budget: f64) -> Finding {
        let order = next_order(stacks);
        let seated: Vec<_> = order.iter().map(|&seat| stacks[seat]).collect();
        let found = self.play(&seated, stakes, budget);
        let mut shifts = Shifts::default();
        order.iter().zip(found.shifts).for_each(|(&seat, shift)| shifts[seat] = shift);
        Finding { shifts, ..found }
    }

    /// The same for stacks that are in acting order.
    fn play(&self, stacks: &[f64], stakes: &[Stakes], budget: f64) -> Finding {
        kinkou_algebra::checkpoint();
        if stacks.len() < 2 || self.rate == 0.0 {
            return Finding::default();
        }
        let Some(table) = Table::new(stacks, stakes[0]).ok().filter(Layout::fits) else {
            // The hand is left to ICM. It would have moved each seat by about a quarter of a big blind.
            let variance = (self.rate * stakes[0].big_blind / 4.0).powi(2);
            return Finding { variance, ..Finding::default() };
        };
        let layout = Layout::new(&table);
        let results: Vec<Vec<_>> = (layout.results.iter())
            .map(|result| result.iter().map(|stack| stack * stakes[0].big_blind).collect())
            .collect();
        let before = self.icm.prizes(stacks, |seat| stacks[seat]);
        let change = |result: &Vec<f64>| {
            let mut change = Shifts::default();
            let after = self.icm.prizes(result, |seat| stacks[seat]);
            (0..stacks.len()).for_each(|seat| change[seat] = after[seat] - before[seat]);
            change
        };
        let mut changes: Vec<_> = results.iter().map(change).collect();
        let mut play = Play::new(&layout);
        play.improve(&self.payoffs(&changes), &[], FIRST_ROUNDS, SMOOTHING);
        let mut chances = play.chances();

        let mut found = Finding { solves: 1, ..Finding::default() };
        if stakes.len() > 1 {
            let deeper = |result: usize, budget| self.after(&results[result], &stakes[1..], budget);
            let (likely, unlikely): (Vec<_>, Vec<_>) =
                (0..results.len()).partition(|&result| budget * chances[result] >= 1.0);
            for &result in &likely {
                let later = deeper(result, budget * chances[result]);
                add(&mut changes[result], &later.shifts, 1.0);
                found.variance += chances[result].powi(2) * later.variance;
                found.solves += later.solves;
            }
            if likely.iter().map(|&result| chances[result]).sum::<f64>() >= ENOUGH_PLAY {
                play.improve(&self.payoffs(&changes), &[], SECOND_ROUNDS, SMOOTHING);
                chances = play.chances();
            }
            for (result, weight) in self.draw(stacks, &unlikely, &chances, budget) {
                let later = deeper(result, 1.0);
                add(&mut found.shifts, &later.shifts, weight);
                found.variance += weight.powi(2) * self.mean_square(&later.shifts);
                found.solves += later.solves;
            }
        }
        changes
            .iter()
            .zip(chances)
            .for_each(|(change, chance)| add(&mut found.shifts, change, chance));
        found
    }

    /// Draws one of these results for every `1 / budget` of their chance, at even intervals from a random
    /// start. Each comes with the chance that it stands for.
    fn draw(
        &self,
        stacks: &[f64],
        results: &[usize],
        chances: &[f64],
        budget: f64,
    ) -> Vec<(usize, f64)> {
        let mut due: f64 = stream(self.horizon.seed, &key(stacks).map(|part| part as u64)).random();
        let draw = |&result: &usize| {
            due += budget * chances[result];
            let times = due.floor();
            due -= times;
            (times > 0.0).then_some((result, times / budget))
        };
        results.iter().filter_map(draw).collect()
    }

    fn payoffs(&self, changes: &[Shifts]) -> Vec<Payoffs> {
        changes.iter().map(|change| change.map(|change| (change / self.rate) as f32)).collect()
    }

    fn mean_square(&self, shifts: &Shifts) -> f64 {
        shifts.iter().map(|shift| shift * shift).sum::<f64>() / self.table.seats() as f64
    }
}

fn add(sums: &mut Shifts, more: &Shifts, weight: f64) {
    sums.iter_mut().zip(more).for_each(|(sum, more)| *sum += weight * more);
}

/// About how long a later hand takes to solve, against one of six seats at a final table.
fn cost(seats: usize, elsewhere: usize) -> f64 {
    let endings = |seats: usize| (1..=3).map(|all_in| choose(seats, all_in)).sum::<usize>() as f64;
    let players = (seats + elsewhere).min(Tournament::EXACT_PLAYERS);
    // ICM's work doubles with each player, and matches the solve's at about nine.
    endings(seats) / endings(6) * (0.9 + 2f64.powi(players as i32 - 9))
}
