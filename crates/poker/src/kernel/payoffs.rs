//! The deciding seat's payoff as a step function of its hand's strength, remembered within a bound.
//!
//! Line up those who are in, deepest stake first. Whoever is beaten by someone before them wins
//! nothing, and how badly they are beaten changes no pot. So a showdown is described by two bits a
//! seat: beaten, level with the best so far, or the new best. That turns the 200 million finishing
//! orders of ten seats into a few hundred thousand, of which few occur.

use rustc_hash::FxHashMap;

use crate::Game;
use crate::cards::Strength;
use crate::counting::bits;
use crate::limits::MAX_SEATS;

/// The most entries in each of a thread's two memos, about 11 MB in all. A full one is emptied.
const MAX_ENTRIES: usize = 57_000;

const LEVEL: u32 = 1;
const NEW_BEST: u32 = 2;

/// A showdown among the seats seen so far, which must come deepest first.
#[derive(Clone, Copy, Default)]
pub(super) struct Showdown {
    /// Two bits for each seat, at twice its number.
    code: u32,
    best: Strength,
    /// The strength of each new best, rising.
    pub bests: [Strength; 16],
    count: usize,
}

impl Showdown {
    #[inline(always)]
    pub fn clear(&mut self) {
        self.code = 0;
        self.best = 0;
        self.count = 0;
    }

    #[inline(always)]
    pub fn add(&mut self, seat: usize, strength: Strength) {
        let level = strength >= self.best;
        let better = strength > self.best;
        self.code |= (u32::from(level) + u32::from(better)) << (2 * seat);
        self.best = self.best.max(strength);
        self.bests[self.count & 15] = strength;
        self.count += usize::from(better);
    }
}

/// From the strength `bests[rung / 2] + rung % 2` upwards, the payoff is `payoff`.
#[derive(Clone, Copy, Default)]
pub(super) struct Step {
    pub rung: u8,
    pub payoff: f32,
}

/// A payoff for the weakest hands, and the steps above it.
#[derive(Clone, Copy)]
pub(super) struct Staircase<'a> {
    pub floor: f32,
    pub steps: &'a [Step],
}

pub(super) struct Payoffs {
    pub deepest_first: Vec<usize>,
    /// By who is in and their showdown: every seat's payoff.
    outcomes: FxHashMap<u32, [f32; MAX_SEATS]>,
    /// By the deciding seat, who else is in and their showdown: the floor, and a run of `steps`.
    staircases: FxHashMap<u64, (f32, u32, u32)>,
    steps: Vec<Step>,
    /// The staircase that was last asked for, which is often the next too.
    latest: (u64, (f32, u32, u32)),
}

impl Payoffs {
    pub fn new(game: &Game) -> Self {
        Self {
            deepest_first: game.table().deepest_first(),
            outcomes: FxHashMap::default(),
            staircases: FxHashMap::default(),
            steps: Vec::new(),
            latest: (u64::MAX, Default::default()),
        }
    }

    /// A seat's payoff after a showdown among all the seats of `live`.
    #[inline(always)]
    pub fn outcome(&mut self, game: &Game, seat: usize, live: u16, showdown: &Showdown) -> f32 {
        match self.outcomes.get(&key(live, showdown)) {
            Some(payoffs) => payoffs[seat],
            None => self.learn_outcome(game, live, showdown)[seat],
        }
    }

    /// A seat's payoff when the seats of `live` have equal hands, or there is only one of them.
    #[inline(always)]
    pub fn all_level(&mut self, game: &Game, seat: usize, live: u16) -> f32 {
        let mut showdown = Showdown::default();
        bits(live).for_each(|seat| showdown.add(seat, 1));
        self.outcome(game, seat, live, &showdown)
    }

    fn with_strengths(
        &mut self,
        game: &Game,
        seat: usize,
        live: u16,
        strengths: &[Strength],
    ) -> f32 {
        let mut showdown = Showdown::default();
        let seats = self.deepest_first.iter().filter(|&seat| live >> seat & 1 == 1);
        seats.for_each(|&seat| showdown.add(seat, strengths[seat]));
        self.outcome(game, seat, live, &showdown)
    }

    /// The payoffs of `hero` if it joins a showdown among the seats of `others`.
    #[inline(always)]
    pub fn staircase(
        &mut self,
        game: &Game,
        hero: usize,
        others: u16,
        showdown: &Showdown,
    ) -> Staircase<'_> {
        let key = (hero as u64) << 32 | u64::from(key(others, showdown));
        if self.latest.0 != key {
            let entry = match self.staircases.get(&key) {
                Some(&known) => known,
                None => self.learn_staircase(game, hero, others, showdown, key),
            };
            self.latest = (key, entry);
        }
        let (floor, start, end) = self.latest.1;
        Staircase { floor, steps: &self.steps[start as usize..end as usize] }
    }

    #[cold]
    fn learn_outcome(&mut self, game: &Game, live: u16, showdown: &Showdown) -> [f32; MAX_SEATS] {
        if self.outcomes.len() == MAX_ENTRIES {
            self.outcomes.clear();
        }
        let payoffs = game.payoffs(live, &self.strengths(showdown)).map(|payoff| payoff as f32);
        self.outcomes.insert(key(live, showdown), payoffs);
        payoffs
    }

    #[cold]
    fn learn_staircase(
        &mut self,
        game: &Game,
        hero: usize,
        others: u16,
        showdown: &Showdown,
        key: u64,
    ) -> (f32, u32, u32) {
        if self.staircases.len() == MAX_ENTRIES {
            self.staircases.clear();
            self.steps.clear();
        }
        let live = others | 1 << hero;
        let mut strengths = self.strengths(showdown);
        let mut payoff_with = |payoffs: &mut Self, strength| {
            strengths[hero] = strength;
            payoffs.with_strengths(game, hero, live, &strengths)
        };
        let floor = payoff_with(self, 2);
        let start = self.steps.len();
        let mut below = floor;
        for rung in 0..2 * showdown.count as u8 {
            let payoff = payoff_with(self, 3 + Strength::from(rung));
            if payoff != std::mem::replace(&mut below, payoff) {
                self.steps.push(Step { rung, payoff });
            }
        }
        let entry = (floor, start as u32, self.steps.len() as u32);
        self.staircases.insert(key, entry);
        entry
    }

    /// Strengths that give this showdown: 1 for the beaten, and 3, 5, 7... for each new best.
    fn strengths(&self, showdown: &Showdown) -> [Strength; MAX_SEATS] {
        let mut strengths = [1; MAX_SEATS];
        let mut best = 1;
        for &seat in &self.deepest_first {
            let code = showdown.code >> (2 * seat) & 3;
            best += if code == NEW_BEST { 2 } else { 0 };
            strengths[seat] = if code >= LEVEL { best } else { 1 };
        }
        strengths
    }
}

#[inline(always)]
fn key(live: u16, showdown: &Showdown) -> u32 {
    showdown.code << MAX_SEATS | u32::from(live)
}
