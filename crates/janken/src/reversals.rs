//! Finds the fewest pairs whose winner must be swapped so that no sign is useless.
//!
//! Let `leads[a][b]` be the number of opponents against which sign `a` does better than sign `b`.
//! Then `b` dominates `a`, and makes it useless, exactly if
//!
//! ```text
//! leads[a][b] = 0    and    leads[b][a] > 0
//! ```
//!
//! Reversing a pair changes only its two signs' results, so the counts are updated in linear time.
//!
//! A randomised local search finds some set of reversals first. An exact search then tries for a
//! set of 0, 1, 2 and more reversals, up to the size of that one (iterative deepening). It picks
//! one domination and branches on the reversals that could end it: a loss of the worse sign, or a
//! win of the better. Every solution contains one of those, so none is missed. A reversal that has
//! been tried is forbidden in the later branches, so no set is tried twice.
//!
//! Dominations that share no sign each need one of their own signs changed, and a reversal changes
//! two signs. So `d` such dominations need at least `d / 2` reversals, which prunes the search.
//!
//! Work is counted in rough comparisons of two signs and not in seconds, so the answer is the same
//! on every machine.

use kinkou_algebra::checkpoint;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::Outcomes;
use crate::game::pairs;

/// Up to this many signs the exact search always runs to its end. This and the budgets are tuned
/// values, which trade time against how often the answer is proved.
const MAX_SIGNS_UNCAPPED: usize = 8;
/// The work that the exact search may do on a larger game.
const BUDGET: usize = 300_000_000;
/// The work after which the local search does not start again.
const LOCAL_SEARCH_BUDGET: usize = BUDGET / 3;
/// The work that is charged for listing the dominations, beyond one for every two signs.
const SCAN_OVERHEAD: usize = 50;
/// The work that is charged for a reversal, for each sign of the game.
const REVERSAL_COST_PER_SIGN: usize = 8;
/// The exact search branches on whichever of this many dominations has the fewest candidates. It is
/// a tuned value: looking at more narrows the tree, but slows each step.
const BRANCHING_SAMPLE: usize = 8;

/// How many runs the local search makes for each sign. This and the next two are tuned values,
/// which trade time against the chance of finding a small set.
const RESTARTS_PER_SIGN: usize = 20;
/// How many reversals one run may make for each sign.
const MOVES_PER_SIGN: usize = 4;
/// How many more it may make, whatever the size of the game.
const EXTRA_MOVES: usize = 20;
/// The most random noise that is added to a move's cost, which is counted in dominations. It is a
/// tuned value: above 1 a slightly worse move can win, which varies the runs but makes them less
/// greedy.
const NOISE: f64 = 1.5;
/// Costs are multiplied by this and compared as integers.
const COST_RESOLUTION: f64 = 1e3;

type Pair = (usize, usize);

/// What the search found. Ties are left as they are.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reversals {
    /// The smallest set that was found, each pair as its present winner and loser. `None` if no set
    /// was found.
    pub pairs: Option<Vec<(usize, usize)>>,
    /// Whether the search proved its answer: that no smaller set works or, if `pairs` is `None`,
    /// that no set works at all.
    pub is_proven: bool,
    /// A lower bound on the size of any set that works.
    pub at_least: usize,
}

struct Search {
    outcomes: Vec<Vec<i8>>,
    /// `leads[a][b]` is the number of opponents against which `a` does better than `b`.
    leads: Vec<Vec<i16>>,
    /// The pairs that may not be reversed in this branch, because they have been already or an
    /// earlier branch tried them.
    fixed: Vec<Vec<bool>>,
    /// The work that is left.
    budget: usize,
}

/// Looks for the fewest reversals.
pub fn reversals(game: &Outcomes) -> Reversals {
    let signs = game.signs();
    let lead = |a: &Vec<i8>, b: &Vec<i8>| a.iter().zip(b).filter(|(a, b)| a > b).count() as i16;
    let leads = game.0.iter().map(|a| game.0.iter().map(|b| lead(a, b)).collect()).collect();
    let mut search = Search {
        outcomes: game.0.clone(),
        leads,
        fixed: vec![vec![false; signs]; signs],
        budget: 0,
    };
    let known = search.local_search(game);
    search.budget = if signs <= MAX_SIGNS_UNCAPPED { usize::MAX } else { BUDGET };
    let decided = pairs(signs).filter(|&(a, b)| game.0[a][b] != 0).count();
    let limit = known.as_ref().map_or(decided + 1, Vec::len);
    for most in 0..limit {
        if let Some(mut found) = search.search_within(most) {
            found.sort_unstable();
            return Reversals { pairs: Some(found), is_proven: true, at_least: most };
        } else if search.budget == 0 {
            return Reversals { pairs: known, is_proven: false, at_least: most };
        }
    }
    Reversals { pairs: known, is_proven: true, at_least: limit }
}

impl Search {
    fn signs(&self) -> std::ops::Range<usize> {
        0..self.outcomes.len()
    }

    fn is_dominated(&self, worse: usize, better: usize) -> bool {
        self.leads[worse][better] == 0 && self.leads[better][worse] > 0
    }

    /// Every pair of a useless sign and a sign that dominates it.
    fn dominations(&mut self) -> Vec<Pair> {
        checkpoint();
        self.budget = self.budget.saturating_sub(self.signs().len().pow(2) + SCAN_OVERHEAD);
        let all = self.signs().flat_map(|a| self.signs().map(move |b| (a, b)));
        all.filter(|&(worse, better)| self.is_dominated(worse, better)).collect()
    }

    /// Swaps the winner of a pair. Returns the number of dominations that each of its two signs is
    /// then part of, added together.
    fn reverse(&mut self, (a, b): Pair) -> usize {
        for (sign, against) in [(a, b), (b, a)] {
            let old = self.outcomes[sign][against];
            for other in self.signs().filter(|&other| other != sign) {
                let theirs = self.outcomes[other][against];
                self.leads[sign][other] += i16::from(-old > theirs) - i16::from(old > theirs);
                self.leads[other][sign] += i16::from(theirs > -old) - i16::from(theirs > old);
            }
            self.outcomes[sign][against] = -old;
        }
        self.budget = self.budget.saturating_sub(REVERSAL_COST_PER_SIGN * self.signs().len());
        let involving = |sign| {
            self.signs()
                .filter(|&other| self.is_dominated(sign, other) || self.is_dominated(other, sign))
                .count()
        };
        involving(a) + involving(b)
    }

    /// The reversals that could end a domination: a loss of the worse sign, or a win of the better.
    fn candidate_reversals(&self, (worse, better): Pair) -> Vec<Pair> {
        let all = self.signs().flat_map(|other| [(other, worse), (better, other)]);
        let mut open: Vec<_> =
            all.filter(|&(a, b)| self.outcomes[a][b] == 1 && !self.fixed[a][b]).collect();
        open.sort_unstable();
        open.dedup();
        open
    }

    /// Looks for a set of at most `most` reversals that leaves no sign useless. The game is left as
    /// it was found.
    fn search_within(&mut self, most: usize) -> Option<Vec<Pair>> {
        let dominations = self.dominations();
        // A greedy set of dominations that share no sign gives the lower bound.
        let mut taken = vec![false; self.signs().len()];
        let disjoint = dominations.iter().filter(|&&(a, b)| {
            let is_disjoint = !taken[a] && !taken[b];
            taken[a] |= is_disjoint;
            taken[b] |= is_disjoint;
            is_disjoint
        });
        if disjoint.count().div_ceil(2) > most || self.budget == 0 {
            return None;
        }
        let Some(candidates) = dominations
            .iter()
            .take(BRANCHING_SAMPLE)
            .map(|&domination| self.candidate_reversals(domination))
            .min_by_key(Vec::len)
        else {
            return Some(Vec::new());
        };
        let mut attempt = |&(a, b): &Pair| {
            self.fixed[a][b] = true;
            self.fixed[b][a] = true;
            self.reverse((a, b));
            let rest = self.search_within(most - 1);
            self.reverse((a, b));
            rest.map(|rest| [rest, vec![(a, b)]].concat())
        };
        let found = candidates.iter().find_map(&mut attempt);
        for &(a, b) in &candidates {
            self.fixed[a][b] = false;
            self.fixed[b][a] = false;
        }
        found
    }

    /// Makes many runs, and returns the smallest set that worked. A run repeatedly picks a random
    /// domination and makes the reversal for it that looks best, with some noise.
    fn local_search(&mut self, game: &Outcomes) -> Option<Vec<Pair>> {
        let mut random = rand_xoshiro::Xoshiro256PlusPlus::seed_from_u64(0);
        let mut best: Option<Vec<Pair>> = None;
        let signs = game.signs();
        let changed = |search: &Self| -> Vec<Pair> {
            let all = pairs(signs).filter(|&(a, b)| search.outcomes[a][b] != game.0[a][b]);
            all.map(|(a, b)| if game.0[a][b] == 1 { (a, b) } else { (b, a) }).collect()
        };
        self.budget = LOCAL_SEARCH_BUDGET;
        for _ in 0..RESTARTS_PER_SIGN * signs {
            for _ in 0..MOVES_PER_SIGN * signs + EXTRA_MOVES {
                let Some(&domination) = self.dominations().choose(&mut random) else { break };
                let candidates = self.candidate_reversals(domination);
                let cost = |&pair: &Pair| {
                    let after = self.reverse(pair) as f64;
                    let before = self.reverse(pair) as f64;
                    ((after - before + NOISE * random.random::<f64>()) * COST_RESOLUTION) as i64
                };
                let Some(best) = candidates.into_iter().min_by_key(cost) else { break };
                self.reverse(best);
            }
            // The run succeeded. Undo each reversal that turns out not to be needed.
            if self.dominations().is_empty() {
                for pair in changed(self) {
                    if self.reverse(pair) > 0 {
                        self.reverse(pair);
                    }
                }
                best = best.into_iter().chain([changed(self)]).min_by_key(Vec::len);
            }
            for pair in changed(self) {
                self.reverse(pair);
            }
            if self.budget == 0 || best.as_ref().is_some_and(|best| best.len() < 2) {
                break;
            }
        }
        best
    }
}
