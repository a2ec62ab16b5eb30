//! Puts signs on a clock, with as few pairs wrong as can be.
//!
//! Who beats whom depends only on the order of the diameters that signs stand on, and on which end
//! each has. With `k` diameters in use, a new sign has `4k` different places: their `2k` ends, which
//! get even numbers here, and the gaps between those.

use rand::SeedableRng;
use rand::seq::SliceRandom;

use crate::Outcomes;
use crate::game::pairs;

/// Up to this many signs the search always runs to its end. Up to the next it gets so many steps.
const ALWAYS_EXACT: usize = 12;
const SOMETIMES_EXACT: usize = 20;
const STEPS: u64 = 1_000_000;

/// The signs on a clock. One beats another if it is ahead of it by less than half the way round.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clock {
    /// The number of marks.
    pub marks: usize,
    /// By sign: its mark, from 0.
    pub positions: Vec<usize>,
    /// The pairs that the clock gets wrong, the lower sign first.
    pub warps: Vec<(usize, usize)>,
    /// Whether no clock has fewer warps, and none with as few has fewer marks.
    pub is_minimal: bool,
}

/// Some of the signs, each with its place.
#[derive(Clone, Default)]
struct Layout {
    placed: Vec<(usize, usize)>,
    diameters: usize,
    warps: usize,
}

/// What the sign at one mark gets against the sign at another.
pub(crate) fn on_the_clock(own: usize, other: usize, marks: usize) -> i8 {
    let ahead = (own + marks - other) % marks;
    let behind = (other + marks - own) % marks;
    behind.cmp(&ahead) as i8
}

/// Finds the fewest warps, and then the smallest clock.
pub fn clock(game: &Outcomes) -> Clock {
    let signs = game.signs();
    let mut search =
        Search { game, order: Vec::new(), floors: vec![0; signs + 1], best: guess(game), steps: 0 };
    // A layout without warps is the only one, so it has the smallest clock too.
    let is_minimal = search.best.warps == 0 || signs <= SOMETIMES_EXACT && search.prove();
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
    /// By place: the pairs that would be wrong if the sign stood there.
    fn costs(&self, game: &Outcomes, sign: usize) -> Vec<usize> {
        let half = 2 * self.diameters;
        let round = 4 * self.diameters;
        let mut steps = vec![0isize; round.max(1)];
        let mut cost = self.placed.len() as isize;
        let mut spare = |from: usize, length: usize| {
            let (from, to) = (from % round, (from + length) % round);
            steps[from] -= 1;
            steps[to] += 1;
            cost -= isize::from(to < from);
        };
        for &(other, place) in &self.placed {
            match game.0[sign][other] {
                1 => spare(place + 1, half - 1),
                -1 => spare(place + half + 1, half - 1),
                _ => [place, place + half].into_iter().for_each(|end| spare(end, 1)),
            }
        }
        let running = |step: isize| {
            cost += step;
            cost as usize
        };
        steps.into_iter().map(running).collect()
    }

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

    /// At the place with the fewest warps, on a diameter that is in use if that is no worse.
    fn with_best(&self, game: &Outcomes, sign: usize) -> Self {
        let costs = self.costs(game, sign);
        let place = (0..costs.len()).min_by_key(|&place| (costs[place], place % 2)).unwrap_or(0);
        self.with(sign, place, costs[place])
    }

    /// The size of the smallest clock for it, and the mark of each end of a diameter.
    ///
    /// An odd clock has marks at alternate ends of its diameters, so it needs an idle one between two
    /// that are used at the same end, and cannot have one that is used at both.
    fn marks(&self) -> (usize, Vec<usize>) {
        let count = self.diameters;
        let mut used = vec![false; 2 * self.diameters];
        self.placed.iter().for_each(|&(_, place)| used[place / 2] = true);
        if (0..count).any(|end| used[end] && used[end + count]) {
            return (2 * count, (0..2 * count).collect());
        }
        let mut at = Vec::new();
        let mut halves = usize::from(!used[0]);
        for end in 0..2 * count {
            at.push(halves / 2);
            halves += 1 + usize::from(used[end] == used[(end + 1) % (2 * count)]);
        }
        (halves / 2, at)
    }

    fn rank(&self) -> (usize, usize) {
        (self.warps, self.marks().0)
    }
}

/// Places signs greedily in several orders, and moves one at a time while that helps.
fn guess(game: &Outcomes) -> Layout {
    let mut random = rand_xoshiro::Xoshiro256PlusPlus::seed_from_u64(0);
    let mut order = Vec::from_iter(0..game.signs());
    // Once two signs that do not tie are placed, a game that fits leaves no choice for the others.
    if let Some((a, b)) = pairs(game.signs()).find(|&(a, b)| game.0[a][b] != 0) {
        order.swap(0, a);
        order.swap(1, b);
    }
    let mut best: Option<Layout> = None;
    for _ in 0..(200_000 / game.signs().pow(2)).clamp(1, 100) {
        let mut layout =
            order.iter().fold(Layout::default(), |layout, &sign| layout.with_best(game, sign));
        while layout.warps > 0 {
            let before = layout.warps;
            layout = order
                .iter()
                .fold(layout, |layout, &sign| layout.without(game, sign).with_best(game, sign));
            if layout.warps + before / 1000 >= before {
                break;
            }
        }
        best = best.into_iter().chain([layout]).min_by_key(Layout::rank);
        if best.as_ref().is_some_and(|best| best.warps == 0) {
            break;
        }
        order.shuffle(&mut random);
    }
    best.unwrap_or_default()
}

/// Branch and bound, in which the fewest warps of each tail of the signs bound the next search.
struct Search<'a> {
    game: &'a Outcomes,
    order: Vec<usize>,
    /// By place in the order: the fewest warps among the signs from there on.
    floors: Vec<usize>,
    best: Layout,
    steps: u64,
}

impl Search<'_> {
    /// Says whether it got to the end.
    fn prove(&mut self) -> bool {
        let signs = self.game.signs();
        let whole = self.best.clone();
        self.order = whole.placed.iter().map(|&(sign, _)| sign).collect();
        self.steps = if signs <= ALWAYS_EXACT { u64::MAX } else { STEPS };
        for first in (0..signs).rev() {
            self.best = self.order[..first]
                .iter()
                .fold(whole.clone(), |rest, &sign| rest.without(self.game, sign));
            self.extend(&Layout::default(), first, first == 0);
            self.floors[first] = self.best.warps;
            if self.steps == 0 {
                self.best = if first == 0 { self.best.clone() } else { whole };
                return false;
            }
        }
        true
    }

    /// Only for the whole game does the size of the clock matter. It cannot shrink as signs are added.
    fn extend(&mut self, layout: &Layout, next: usize, wants_clock: bool) {
        self.steps = self.steps.saturating_sub(1);
        let all: Vec<_> =
            self.order[next..].iter().map(|&sign| layout.costs(self.game, sign)).collect();
        let least = |costs: &Vec<usize>| costs.iter().copied().min().unwrap_or(0);
        let floor = layout.warps + all.iter().map(least).sum::<usize>() + self.floors[next];
        let is_hopeless = match floor.cmp(&self.best.warps) {
            std::cmp::Ordering::Equal if wants_clock && next > 0 => {
                layout.marks().0 >= self.best.marks().0
            }
            std::cmp::Ordering::Equal => !wants_clock,
            order => order.is_gt(),
        };
        if is_hopeless || self.steps == 0 {
            return;
        }
        let Some(costs) = all.first() else { return self.best = layout.clone() };
        let others = floor - least(costs) - self.floors[next] + self.floors[next + 1];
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
