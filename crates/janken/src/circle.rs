//! Puts a game's signs on a clock, so that the clock gets as few pairs wrong as possible.
//!
//! On a clock of `m` marks, the sign at mark `a` beats the sign at mark `b` if
//!
//! ```text
//! 0 < (a - b) mod m < m / 2
//! ```
//!
//! Signs on the same mark or on opposite marks tie. A pair for which the clock and the game
//! disagree is a *warp*. The aim is the fewest warps, and then the fewest marks.
//!
//! Who beats whom depends only on the order of the diameters that the signs stand on, and on which
//! end of its diameter each has. So the search is over such layouts, and the marks are worked out
//! afterwards. With `k` diameters in use, a new sign has `4k` different *places*. They are numbered
//! round the clock: even numbers for the `2k` ends, and odd numbers for the gaps between them.
//!
//! A local search finds a good layout first. Branch and bound then places the signs one at a time,
//! and abandons a partial layout that cannot improve on the best. Its lower bound is the sum of
//!
//! - the warps among the signs that are placed;
//! - for each other sign, the fewest warps that it could have with those;
//! - the fewest warps that the other signs could have among themselves.
//!
//! These count different pairs, so their sum is a true bound. The third is known because the search
//! is run on the last sign alone, then on the last two, and so on (Russian doll search).

use kinkou_algebra::checkpoint;
use rand::SeedableRng;
use rand::seq::SliceRandom;

use crate::Outcomes;
use crate::game::pairs;

/// Up to this many signs, branch and bound always runs to its end. This and the next two are tuned
/// values, which trade time against how often the result is proved minimal.
const MAX_SIGNS_UNCAPPED: usize = 12;
/// Beyond this many signs, branch and bound is not tried.
const MAX_SIGNS_SEARCHED: usize = 20;
/// Between those two sizes, it stops after this many partial layouts.
const MAX_STEPS: u64 = 1_000_000;
/// The local search starts this many times, divided by the square of the number of signs. This and
/// the next two are tuned values, which trade time against the quality of its layout.
const RESTART_BUDGET: usize = 200_000;
/// The most times that it starts, however small the game.
const MAX_RESTARTS: usize = 100;
/// A run of the local search ends when a pass removes no more than one in this many of its warps.
const STALL_DIVISOR: usize = 1000;

/// The signs on a clock. One beats another if it is ahead of it by less than half the way round.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clock {
    /// The number of marks.
    pub marks: usize,
    /// Each sign's mark, counted from 0.
    pub positions: Vec<usize>,
    /// The pairs that the clock gets wrong, the lower sign first.
    pub warps: Vec<(usize, usize)>,
    /// Whether no clock has fewer warps, and none with as few has fewer marks.
    pub is_minimal: bool,
}

/// An arrangement of some of the signs.
#[derive(Clone, Default)]
struct Layout {
    /// Each sign with its place. Places are even, since a sign stands at an end of a diameter.
    placed: Vec<(usize, usize)>,
    diameters: usize,
    warps: usize,
}

/// The result for the sign at `own` against the sign at `other`: 1, 0 or -1 for a win, a tie or a
/// loss.
pub(crate) fn on_the_clock(own: usize, other: usize, marks: usize) -> i8 {
    let ahead = (own + marks - other) % marks;
    let behind = (other + marks - own) % marks;
    behind.cmp(&ahead) as i8
}

impl Clock {
    /// The signs at marks that were given. It is minimal if the `best` clock is, and is no better.
    pub fn at(game: &Outcomes, marks: usize, positions: Vec<usize>, best: &Self) -> Self {
        let is_warp = |&(a, b): &(usize, usize)| {
            game.0[a][b] != on_the_clock(positions[a], positions[b], marks)
        };
        let warps: Vec<_> = pairs(game.signs()).filter(is_warp).collect();
        let is_minimal = best.is_minimal && (warps.len(), marks) == (best.warps.len(), best.marks);
        Self { marks, positions, warps, is_minimal }
    }
}

/// Finds the fewest warps, and then the smallest clock.
pub fn clock(game: &Outcomes) -> Clock {
    let signs = game.signs();
    let mut search = Search {
        game,
        order: Vec::new(),
        suffix_warps: vec![0; signs + 1],
        best: local_search(game),
        steps_left: 0,
    };
    // A game that fits without warps has only one such layout, so its clock is the smallest too.
    let is_minimal = search.best.warps == 0 || signs <= MAX_SIGNS_SEARCHED && search.prove();
    let (marks, at) = search.best.marks();
    let mut positions = vec![0; signs];
    search.best.placed.iter().for_each(|&(sign, place)| positions[sign] = at[place / 2]);
    let positions: Vec<_> =
        positions.iter().map(|at| (at + marks - positions[0]) % marks).collect();
    let is_wrong =
        |&(a, b): &(usize, usize)| on_the_clock(positions[a], positions[b], marks) != game.0[a][b];
    Clock { marks, warps: pairs(signs).filter(is_wrong).collect(), positions, is_minimal }
}

impl Layout {
    /// For each place, how many warps a new sign there would have with the signs that are placed.
    ///
    /// Every pair starts as wrong. Each placed sign then takes one off over the arc where its pair
    /// would be right. The arcs are recorded as differences, and summed in one pass.
    fn costs(&self, game: &Outcomes, sign: usize) -> Vec<usize> {
        checkpoint();
        let half = 2 * self.diameters;
        let round = 4 * self.diameters;
        let mut differences = vec![0isize; round.max(1)];
        let mut cost = self.placed.len() as isize;
        let mut mark_right = |from: usize, length: usize| {
            let to = (from + length) % round;
            let from = from % round;
            differences[from] -= 1;
            differences[to] += 1;
            cost -= isize::from(to < from);
        };
        for &(other, place) in &self.placed {
            match game.0[sign][other] {
                1 => mark_right(place + 1, half - 1),
                -1 => mark_right(place + half + 1, half - 1),
                _ => [place, place + half].into_iter().for_each(|end| mark_right(end, 1)),
            }
        }
        let running = |step: isize| {
            cost += step;
            cost as usize
        };
        differences.into_iter().map(running).collect()
    }

    /// Adds a sign at a place where it has `cost` warps. A gap becomes a new diameter, and the
    /// places are renumbered to make room for it.
    fn with(&self, sign: usize, place: usize, cost: usize) -> Self {
        let half = 2 * self.diameters;
        let mut next = self.clone();
        next.placed.push((sign, place));
        next.warps += cost;
        if self.placed.is_empty() {
            next.diameters = 1;
        } else if place % 2 == 1 {
            let gap = place % half;
            for (_, at) in &mut next.placed {
                let within = *at % half;
                *at = *at / half * (half + 2)
                    + within
                    + usize::from(within >= gap)
                    + usize::from(within > gap);
            }
            next.diameters += 1;
        }
        next
    }

    /// Removes a sign, and its diameter too if no other sign stands on it.
    fn without(&self, game: &Outcomes, sign: usize) -> Self {
        let half = 2 * self.diameters;
        let mut next = self.clone();
        let at = self.placed.iter().position(|&(other, _)| other == sign).expect("it is placed");
        let place = next.placed.swap_remove(at).1;
        next.warps -= next.costs(game, sign)[place];
        if next.placed.iter().all(|(_, at)| at % half != place % half) {
            for (_, at) in &mut next.placed {
                *at = *at / half * (half - 2) + *at % half
                    - if *at % half > place % half { 2 } else { 0 };
            }
            next.diameters -= 1;
        }
        next
    }

    /// Adds a sign where it has the fewest warps, preferring a diameter that is already in use.
    fn with_best(&self, game: &Outcomes, sign: usize) -> Self {
        let costs = self.costs(game, sign);
        let place = (0..costs.len()).min_by_key(|&place| (costs[place], place % 2)).unwrap_or(0);
        self.with(sign, place, costs[place])
    }

    /// The size of the smallest clock for this layout, and the mark of each end of a diameter.
    ///
    /// If some diameter is used at both ends, the clock must be even, and has a mark for every end.
    /// Otherwise it can be odd. Counted in half marks, an odd clock alternates between marks and
    /// the points opposite them. A used end must be on a mark and an unused end opposite one, so
    /// neighbouring ends are one half mark apart if just one is used, and otherwise two.
    fn marks(&self) -> (usize, Vec<usize>) {
        let count = self.diameters;
        let mut used = vec![false; 2 * self.diameters];
        self.placed.iter().for_each(|&(_, place)| used[place / 2] = true);
        if (0..count).any(|end| used[end] && used[end + count]) {
            return (2 * count, (0..2 * count).collect());
        }
        let mut at = Vec::new();
        let mut half_marks = usize::from(!used[0]);
        for end in 0..2 * count {
            at.push(half_marks / 2);
            half_marks += 1 + usize::from(used[end] == used[(end + 1) % (2 * count)]);
        }
        (half_marks / 2, at)
    }

    fn warps_then_marks(&self) -> (usize, usize) {
        (self.warps, self.marks().0)
    }
}

/// Places the signs greedily, then moves one at a time to its best place while that helps. It does
/// so for several orders of the signs, and keeps the best layout.
fn local_search(game: &Outcomes) -> Layout {
    let mut random = rand_xoshiro::Xoshiro256PlusPlus::seed_from_u64(0);
    let mut order = Vec::from_iter(0..game.signs());
    // Once two signs that do not tie are placed, a game that fits leaves no choice for the others.
    if let Some((a, b)) = pairs(game.signs()).find(|&(a, b)| game.0[a][b] != 0) {
        order.swap(0, a);
        order.swap(1, b);
    }
    let mut best: Option<Layout> = None;
    for _ in 0..(RESTART_BUDGET / game.signs().pow(2)).clamp(1, MAX_RESTARTS) {
        let mut layout =
            order.iter().fold(Layout::default(), |layout, &sign| layout.with_best(game, sign));
        while layout.warps > 0 {
            let before = layout.warps;
            layout = order
                .iter()
                .fold(layout, |layout, &sign| layout.without(game, sign).with_best(game, sign));
            if layout.warps + before / STALL_DIVISOR >= before {
                break;
            }
        }
        best = best.into_iter().chain([layout]).min_by_key(Layout::warps_then_marks);
        if best.as_ref().is_some_and(|best| best.warps == 0) {
            break;
        }
        order.shuffle(&mut random);
    }
    best.unwrap_or_default()
}

/// The state of the branch and bound.
struct Search<'a> {
    game: &'a Outcomes,
    /// The order in which the signs are placed.
    order: Vec<usize>,
    /// For each `i`, the fewest warps among the signs `order[i..]`, or zero until that is known.
    suffix_warps: Vec<usize>,
    best: Layout,
    steps_left: u64,
}

impl Search<'_> {
    /// Improves `best` until it is minimal. Returns false if the steps ran out first.
    fn prove(&mut self) -> bool {
        let signs = self.game.signs();
        let whole = self.best.clone();
        self.order = whole.placed.iter().map(|&(sign, _)| sign).collect();
        self.steps_left = if signs <= MAX_SIGNS_UNCAPPED { u64::MAX } else { MAX_STEPS };
        for first in (0..signs).rev() {
            self.best = self.order[..first]
                .iter()
                .fold(whole.clone(), |rest, &sign| rest.without(self.game, sign));
            self.extend(&Layout::default(), first, first == 0);
            self.suffix_warps[first] = self.best.warps;
            if self.steps_left == 0 {
                self.best = if first == 0 { self.best.clone() } else { whole };
                return false;
            }
        }
        true
    }

    /// Tries each promising place for the sign `order[next]`, and goes on to the signs after it.
    ///
    /// With `wants_clock`, which is only for the whole game, ties in warps are broken by the size
    /// of the clock. Adding a sign never shrinks the clock, so a partial layout's size is a lower
    /// bound.
    fn extend(&mut self, layout: &Layout, next: usize, wants_clock: bool) {
        self.steps_left = self.steps_left.saturating_sub(1);
        let all: Vec<_> =
            self.order[next..].iter().map(|&sign| layout.costs(self.game, sign)).collect();
        let least = |costs: &Vec<usize>| costs.iter().copied().min().unwrap_or(0);
        let lower_bound =
            layout.warps + all.iter().map(least).sum::<usize>() + self.suffix_warps[next];
        let is_pruned = match lower_bound.cmp(&self.best.warps) {
            std::cmp::Ordering::Equal if wants_clock && next > 0 => {
                layout.marks().0 >= self.best.marks().0
            }
            std::cmp::Ordering::Equal => !wants_clock,
            order => order.is_gt(),
        };
        if is_pruned || self.steps_left == 0 {
            return;
        }
        let Some(costs) = all.first() else { return self.best = layout.clone() };
        let others =
            lower_bound - least(costs) - self.suffix_warps[next] + self.suffix_warps[next + 1];
        let mut places = Vec::from_iter(0..costs.len());
        places.sort_by_key(|&place| costs[place]);
        for place in places {
            if others + costs[place] <= self.best.warps {
                self.extend(
                    &layout.with(self.order[next], place, costs[place]),
                    next + 1,
                    wants_clock,
                );
            }
        }
    }
}
