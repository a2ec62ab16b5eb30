//! Chooses the results of this hand whose future is worked out. They are called *anchors*.
//!
//! Every result of push-or-fold with one or two seats in is an anchor. Pots of more seats, and the
//! smaller pots of a tree, have many more results. As many of those become anchors as there is room
//! for, and each of the rest borrows from the nearest.

use std::sync::{Arc, Mutex};

use super::results::{Results, showdowns};
use crate::betting::{Flop, Shape, Tree, TreeGame};
use crate::counting::bits;
use crate::kernel::Endings;
use crate::limits::MAX_SEATS;
use crate::{Game, Outcome, Table, Valuation};

/// What the later hands add to the ICM values, by seat and in the prizes' unit.
pub(super) type Shifts = [f64; MAX_SEATS];

/// Larger showdowns are too rare, and have too many orders, to give anchors.
const MOST_ENTRANTS: u32 = 4;
/// The same if no showdown is smaller.
const MOST_FORCED: u32 = 5;
/// The least [`distance`] that is tried between anchors, once there is no room for all.
const FIRST_RADIUS: f64 = 0.02;
/// The part of the work that a result gets, against one with a seat less in its showdown.
const MULTIWAY_PART: f64 = 0.1;

pub(super) struct Anchor {
    /// In big blinds.
    pub stacks: Vec<f64>,
    /// How much it matters: 1 for the smallest showdowns, and for pots that nobody contests.
    pub weight: f64,
}

impl Anchor {
    /// Whether it has the full weight.
    pub fn is_main(&self) -> bool {
        self.weight == 1.0
    }
}

/// How far apart two results are: the largest change in a stack, as a part of that stack and one big
/// blind. It is infinite unless the same seats are out.
pub(super) fn distance(first: &[f64], second: &[f64]) -> f64 {
    let apart = |(&a, &b): (&f64, &f64)| match (a > 0.0) == (b > 0.0) {
        true => (a - b).abs() / (a.min(b) + 1.0),
        false => f64::INFINITY,
    };
    first.iter().zip(second).map(apart).fold(0.0, f64::max)
}

/// The anchors of a hand of push-or-fold, or of a tree. Beyond those that are always taken there are
/// at most `room`.
pub(super) fn anchors(table: &Table, tree: Option<(&Tree, Flop)>, room: usize) -> Vec<Anchor> {
    let push_fold =
        Tree::new(table, &Shape::push_fold()).expect("push-or-fold is within the limits");
    let trees = [(&push_fold, Flop::Checkdown)].into_iter().chain(tree);
    let gatherer = Gatherer::default();
    let games: Vec<_> = trees
        .map(|(tree, flop)| {
            TreeGame::on_tree(Game::new(table.clone(), gatherer.clone()), tree, flop)
        })
        .collect();

    let mut weights = Vec::new();
    let mut sure = None;
    // Posting may leave several seats all-in, and then every showdown is larger.
    let fewest =
        push_fold.endings.iter().map(|ending| ending.live.count_ones()).min().unwrap_or(0).max(2);
    for entrants in fewest..=MOST_ENTRANTS.max(fewest).min(MOST_FORCED) {
        for game in &games {
            ask_for_results(game, entrants);
            weights.resize(gatherer.count(), MULTIWAY_PART.powi((entrants - fewest) as i32));
            sure.get_or_insert(weights.len());
        }
    }
    let sure = sure.unwrap_or(0);
    let stacks = std::mem::take(&mut gatherer.0.lock().expect("no valuation panicked").stacks);
    let all: Vec<_> = stacks.into_iter().zip(weights).collect();

    let radii = [0.0].into_iter().chain((0..6).map(|doubled| FIRST_RADIUS * 2f64.powi(doubled)));
    let mut kept = Vec::new();
    for radius in radii {
        kept = spread(&all, sure, radius, sure + room + 1);
        if kept.len() <= sure + room {
            break;
        }
    }
    kept
}

/// Takes the first `sure` results, and then those beyond `radius` from all before, up to `most` in all.
fn spread(all: &[(Vec<f64>, f64)], sure: usize, radius: f64, most: usize) -> Vec<Anchor> {
    let mut kept: Vec<Anchor> = Vec::new();
    for (stacks, weight) in all {
        let is_far = |other: &Anchor| distance(stacks, &other.stacks) > radius;
        if kept.len() < sure || kept.len() < most && kept.iter().all(is_far) {
            kept.push(Anchor { stacks: stacks.clone(), weight: *weight });
        }
    }
    kept
}

/// Asks a game's valuation about every ending with so many seats in, where one seat counts as two.
fn ask_for_results(game: &TreeGame, entrants: u32) {
    let endings = Endings::new(game);
    for (number, ending) in game.tree.endings.iter().enumerate() {
        if ending.live.count_ones().max(2) == entrants {
            for strengths in showdowns(&bits(ending.live).collect::<Vec<_>>()) {
                game.game.payoffs_with_bets(&ending.bets, ending.live, &strengths);
            }
            // This asks about the stacks that later betting can lead to.
            endings.get(game, number);
        }
    }
}

/// A valuation that values nothing, and notes each result that it is asked about.
#[derive(Clone, Debug, Default)]
struct Gatherer(Arc<Mutex<Results>>);

impl Gatherer {
    fn count(&self) -> usize {
        self.0.lock().expect("no valuation panicked").stacks.len()
    }
}

impl Valuation for Gatherer {
    fn value(&self, outcome: &Outcome<'_>, _: &mut [f64]) {
        if !outcome.pots().is_empty() {
            self.0.lock().expect("no valuation panicked").number(outcome.stacks());
        }
    }

    fn rate(&self, _: &Table) -> f64 {
        1.0
    }
}
