//! The fewest pairs whose winner must be swapped so that no sign is useless.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::Outcomes;
use crate::game::pairs;

/// Up to this many signs the search always runs to its end. Beyond, it stops after about so many
/// comparisons of two signs.
const ALWAYS_EXACT: usize = 8;
const EFFORT: usize = 300_000_000;

type Pair = (usize, usize);

/// What the search found. Ties are left as they are.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reversals {
    /// The best set that was found, each as the present winner and loser. `None` if none was.
    pub pairs: Option<Vec<(usize, usize)>>,
    /// Whether that is final: no smaller set will do, or if none was found, there is none.
    pub is_proven: bool,
    /// No set that is smaller than this will do.
    pub at_least: usize,
}

struct Search {
    outcomes: Vec<Vec<i8>>,
    /// By two signs: against how many the first does better than the second.
    leads: Vec<Vec<i16>>,
    /// By winner and loser in the game as it was given: whether the pair may not be reversed now.
    fixed: Vec<Vec<bool>>,
    effort: usize,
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
        effort: 0,
    };
    let known = search.wander(game);
    search.effort = if signs <= ALWAYS_EXACT { usize::MAX } else { EFFORT };
    let decided = pairs(signs).filter(|&(a, b)| game.0[a][b] != 0).count();
    let limit = known.as_ref().map_or(decided + 1, Vec::len);
    for most in 0..limit {
        if let Some(mut found) = search.within(most) {
            found.sort_unstable();
            return Reversals { pairs: Some(found), is_proven: true, at_least: most };
        } else if search.effort == 0 {
            return Reversals { pairs: known, is_proven: false, at_least: most };
        }
    }
    Reversals { pairs: known, is_proven: true, at_least: limit }
}

impl Search {
    fn signs(&self) -> std::ops::Range<usize> {
        0..self.outcomes.len()
    }

    fn is_replaced(&self, worse: usize, better: usize) -> bool {
        self.leads[worse][better] == 0 && self.leads[better][worse] > 0
    }

    /// Each useless sign with each sign that replaces it.
    fn faults(&mut self) -> Vec<Pair> {
        self.effort = self.effort.saturating_sub(self.signs().len().pow(2) + 50);
        let all = self.signs().flat_map(|a| self.signs().map(move |b| (a, b)));
        all.filter(|&(worse, better)| self.is_replaced(worse, better)).collect()
    }

    /// Gives how many faults its two signs then have a part in.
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
        self.effort = self.effort.saturating_sub(8 * self.signs().len());
        let part = |sign| {
            self.signs()
                .filter(|&other| self.is_replaced(sign, other) || self.is_replaced(other, sign))
                .count()
        };
        part(a) + part(b)
    }

    /// The reversals that could help to mend a fault: a loss of the worse sign, or a win of the better.
    fn remedies(&self, (worse, better): Pair) -> Vec<Pair> {
        let all = self.signs().flat_map(|other| [(other, worse), (better, other)]);
        let mut open: Vec<_> =
            all.filter(|&(a, b)| self.outcomes[a][b] == 1 && !self.fixed[a][b]).collect();
        open.sort_unstable();
        open.dedup();
        open
    }

    /// Tries every way to mend the fault that has the fewest. Leaves the game as it found it.
    fn within(&mut self, most: usize) -> Option<Vec<Pair>> {
        let faults = self.faults();
        // Faults that share no sign need a sign each to be touched, and a reversal touches two.
        let mut taken = vec![false; self.signs().len()];
        let apart = faults.iter().filter(|&&(a, b)| {
            let is_apart = !taken[a] && !taken[b];
            (taken[a], taken[b]) = (taken[a] || is_apart, taken[b] || is_apart);
            is_apart
        });
        if apart.count().div_ceil(2) > most || self.effort == 0 {
            return None;
        }
        let Some(remedies) =
            faults.iter().take(8).map(|&fault| self.remedies(fault)).min_by_key(Vec::len)
        else {
            return Some(Vec::new());
        };
        let mut attempt = |&(a, b): &Pair| {
            self.fixed[a][b] = true;
            self.fixed[b][a] = true;
            self.reverse((a, b));
            let rest = self.within(most - 1);
            self.reverse((a, b));
            rest.map(|rest| [rest, vec![(a, b)]].concat())
        };
        let found = remedies.iter().find_map(&mut attempt);
        remedies.iter().for_each(|&(a, b)| (self.fixed[a][b], self.fixed[b][a]) = (false, false));
        found
    }

    /// Mends faults greedily, with some luck, again and again, and keeps the shortest set that works.
    fn wander(&mut self, game: &Outcomes) -> Option<Vec<Pair>> {
        let mut random = rand_xoshiro::Xoshiro256PlusPlus::seed_from_u64(0);
        let (mut best, signs): (Option<Vec<Pair>>, _) = (None, game.signs());
        let changed = |search: &Self| -> Vec<Pair> {
            let all = pairs(signs).filter(|&(a, b)| search.outcomes[a][b] != game.0[a][b]);
            all.map(|(a, b)| if game.0[a][b] == 1 { (a, b) } else { (b, a) }).collect()
        };
        self.effort = EFFORT / 3;
        for _ in 0..20 * signs {
            for _ in 0..4 * signs + 20 {
                let Some(&fault) = self.faults().choose(&mut random) else { break };
                let remedies = self.remedies(fault);
                let cost = |&pair: &Pair| {
                    let after = self.reverse(pair) as f64;
                    let before = self.reverse(pair) as f64;
                    ((after - before + 1.5 * random.random::<f64>()) * 1e3) as i64
                };
                let Some(best) = remedies.into_iter().min_by_key(cost) else { break };
                self.reverse(best);
            }
            if self.faults().is_empty() {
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
            if self.effort == 0 || best.as_ref().is_some_and(|best| best.len() < 2) {
                break;
            }
        }
        best
    }
}
