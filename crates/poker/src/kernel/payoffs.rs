//! The hero's payoff as a step function of its hand's strength, with a cache of bounded size.
//!
//! Once the opponents' hands and the board are known, the hero's payoff changes only where its
//! strength ties with or passes an opponent's. Working out those steps needs the valuation, which
//! may be slow, so they are cached by a short description of the showdown.
//!
//! List the seats that are in, deepest stack first. A seat that is beaten by one before it wins
//! nothing, because the deeper seat contests every pot that it does, and how badly it is beaten
//! changes no pot. So two bits for each seat describe the showdown: beaten, tied with the best so
//! far, or the new best. That turns the 200 million finishing orders of ten seats into a few
//! hundred thousand descriptions, of which few occur.

use rustc_hash::FxHashMap;

use crate::Game;
use crate::cards::Strength;
use crate::game::Ticks;
use crate::limits::MAX_SEATS;

/// The most entries in each of a thread's two caches, which take about 11 MB together. A full cache
/// is emptied. The number is just under 57,344, the most that a hash table of 65,536 buckets holds
/// before it doubles in size.
const MAX_ENTRIES: usize = 57_000;

/// A seat's two bits in a showdown's code. They are 0 if it is beaten.
const TIED: u32 = 1;
const NEW_BEST: u32 = 2;

/// A showdown among the seats seen so far, which must come deepest first.
#[derive(Clone, Copy, Default)]
pub(super) struct Showdown {
    /// Two bits for each seat, starting at bit `2 * seat`.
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
        let tied = strength >= self.best;
        let better = strength > self.best;
        self.code |= (u32::from(tied) + u32::from(better)) << (2 * seat);
        self.best = self.best.max(strength);
        self.bests[self.count & 15] = strength;
        self.count += usize::from(better);
    }
}

/// One step of the hero's payoff, which is `payoff` from the strength
/// `bests[threshold / 2] + threshold % 2` upwards. So an even threshold means tying with one of the
/// showdown's best hands, and the next odd one means beating it.
#[derive(Clone, Copy, Default)]
pub(super) struct Step {
    pub threshold: u8,
    pub payoff: f32,
}

/// A payoff for the weakest hands, and the steps above it.
#[derive(Clone, Copy)]
pub(super) struct StepFunction<'a> {
    pub floor: f32,
    pub steps: &'a [Step],
}

/// A step function as it is cached: its floor, and where its steps are in [`PayoffCache::steps`].
#[derive(Clone, Copy, Default)]
struct CachedSteps {
    floor: f32,
    start: u32,
    end: u32,
}

/// One thread's cache of payoffs, in big blinds.
pub(super) struct PayoffCache {
    pub deepest_first: Vec<usize>,
    /// The number of the ending that is being scored, and its bets.
    ending: usize,
    bets: [Ticks; MAX_SEATS],
    /// By who is in and their showdown: every seat's payoff.
    outcomes: FxHashMap<u64, [f32; MAX_SEATS]>,
    /// By the hero's seat, who else is in and their showdown: the hero's step function.
    step_functions: FxHashMap<u64, CachedSteps>,
    steps: Vec<Step>,
    /// The step function that was asked for last, which is often the next one too.
    latest_key: u64,
    latest: CachedSteps,
}

impl PayoffCache {
    pub fn new(game: &Game) -> Self {
        Self {
            deepest_first: game.table().deepest_first(),
            ending: 0,
            bets: [0; MAX_SEATS],
            outcomes: FxHashMap::default(),
            step_functions: FxHashMap::default(),
            steps: Vec::new(),
            latest_key: u64::MAX,
            latest: CachedSteps::default(),
        }
    }

    /// Gives the bets of the showdowns that follow.
    pub fn set_ending(&mut self, number: usize, bets: [Ticks; MAX_SEATS]) {
        self.ending = number;
        self.bets = bets;
    }

    /// The bits of a key are the ending's number, four for the hero's seat, the showdown and who is in.
    #[inline(always)]
    fn key(&self, hero: usize, live: u16, showdown: &Showdown) -> u64 {
        ((self.ending << 4 | hero) as u64) << 32
            | u64::from(showdown.code << MAX_SEATS | u32::from(live))
    }

    /// A seat's payoff after a showdown among all the seats of `live`.
    #[inline(always)]
    pub fn outcome(&mut self, game: &Game, seat: usize, live: u16, showdown: &Showdown) -> f32 {
        match self.outcomes.get(&self.key(0, live, showdown)) {
            Some(payoffs) => payoffs[seat],
            None => self.compute_outcome(game, live, showdown)[seat],
        }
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
    pub fn step_function(
        &mut self,
        game: &Game,
        hero: usize,
        others: u16,
        showdown: &Showdown,
    ) -> StepFunction<'_> {
        let key = self.key(hero, others, showdown);
        if self.latest_key != key {
            self.latest = match self.step_functions.get(&key) {
                Some(&known) => known,
                None => self.compute_step_function(game, hero, others, showdown, key),
            };
            self.latest_key = key;
        }
        let CachedSteps { floor, start, end } = self.latest;
        StepFunction { floor, steps: &self.steps[start as usize..end as usize] }
    }

    #[cold]
    fn compute_outcome(&mut self, game: &Game, live: u16, showdown: &Showdown) -> [f32; MAX_SEATS] {
        if self.outcomes.len() == MAX_ENTRIES {
            self.outcomes.clear();
        }
        let payoffs = game.payoffs_with_bets(&self.bets, live, &self.strengths(showdown));
        let payoffs = payoffs.map(|payoff| payoff as f32);
        self.outcomes.insert(self.key(0, live, showdown), payoffs);
        payoffs
    }

    #[cold]
    fn compute_step_function(
        &mut self,
        game: &Game,
        hero: usize,
        others: u16,
        showdown: &Showdown,
        key: u64,
    ) -> CachedSteps {
        if self.step_functions.len() == MAX_ENTRIES {
            self.step_functions.clear();
            self.steps.clear();
        }
        let live = others | 1 << hero;
        let mut strengths = self.strengths(showdown);
        let mut payoff_with = |payoffs: &mut Self, strength| {
            strengths[hero] = strength;
            payoffs.with_strengths(game, hero, live, &strengths)
        };
        // The opponents' best hands have strengths 3, 5, 7 and so on. So 2 loses to all of them,
        // and counting up from 3 ties with and then beats each in turn.
        let floor = payoff_with(self, 2);
        let start = self.steps.len();
        let mut below = floor;
        for threshold in 0..2 * showdown.count as u8 {
            let payoff = payoff_with(self, 3 + Strength::from(threshold));
            if payoff != std::mem::replace(&mut below, payoff) {
                self.steps.push(Step { threshold, payoff });
            }
        }
        let entry = CachedSteps { floor, start: start as u32, end: self.steps.len() as u32 };
        self.step_functions.insert(key, entry);
        entry
    }

    /// Strengths that give this showdown: 1 for the beaten, and 3, 5, 7... for each new best.
    fn strengths(&self, showdown: &Showdown) -> [Strength; MAX_SEATS] {
        let mut strengths = [1; MAX_SEATS];
        let mut best = 1;
        for &seat in &self.deepest_first {
            let code = showdown.code >> (2 * seat) & 3;
            best += if code == NEW_BEST { 2 } else { 0 };
            strengths[seat] = if code >= TIED { best } else { 1 };
        }
        strengths
    }
}
