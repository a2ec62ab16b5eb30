//! The sampling kernel: what each hand gains by going all-in at one spot.
//!
//! One *deal* gives cards to every seat but the deciding one ([`deal`]). The rest of the deck is
//! cut into as many boards as it holds, and on each of them all the hands that the deciding seat
//! could hold are scored at once ([`score`]) against the payoffs of that showdown ([`payoffs`]).
//! Training and judging both see the game only through [`Kernel::sample`].

mod deal;
mod heads_up;
mod holdable;
mod payoffs;
mod policy;
mod sampler;
mod score;

use std::cell::RefCell;

use heads_up::HeadsUp;
use payoffs::Payoffs;
pub(crate) use policy::{Chart, Mix, Policy, WHOLE};
use pulp::Arch;
use sampler::Sampler;
use thread_local::ThreadLocal;

use crate::cards::{CLASSES, Combo};
use crate::game::Turn;
use crate::{Game, random};

/// The most deals that are sampled in one go. Their sums are single-precision.
const PART_DEALS: u64 = 512;
/// What deals count for that needed a slip, because the cards cannot otherwise reach the spot.
/// They decide the spot's strategy if there are no others, and are lost in rounding if there are.
pub(crate) const SLIP: f64 = 1e-24;

/// A batch of deals for one spot. Jobs with different seeds are independent.
#[derive(Clone, Copy)]
pub(crate) struct Job {
    pub turn: Turn,
    pub deals: u64,
    pub seed: u64,
    /// Score only this combination, keeping its cards out of the deal.
    pub held: Option<Combo>,
}

/// Sums over deals, in big blinds. Divided by `deals` and multiplied by the history's nominal
/// reach, each is an unbiased estimate of its mean per hand played.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Tally {
    pub deals: u64,
    /// By hand: the chance of being here with it.
    pub weight: [f64; CLASSES],
    /// By hand: that chance times all-in's payoff less folding's.
    pub gain: [f64; CLASSES],
    /// The chance of being here times folding's payoff, which is 0 for a seat that cannot fold.
    pub fold: f64,
}

impl Tally {
    pub const ZERO: Self =
        Self { deals: 0, weight: [0.0; CLASSES], gain: [0.0; CLASSES], fold: 0.0 };

    pub fn add(&mut self, other: &Self) {
        self.deals += other.deals;
        self.fold += other.fold;
        self.weight.iter_mut().zip(&other.weight).for_each(|(own, other)| *own += other);
        self.gain.iter_mut().zip(&other.gain).for_each(|(own, other)| *own += other);
    }

    pub fn scale(&mut self, factor: f64) {
        self.fold *= factor;
        self.weight.iter_mut().chain(&mut self.gain).for_each(|sum| *sum *= factor);
    }

    pub fn total_weight(&self) -> f64 {
        self.weight.iter().sum()
    }
}

/// How a [`Kernel`] does its sums.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Method {
    /// Exactly for two seats; otherwise by sampling, on this processor's best instruction set.
    Best,
    /// The same, on the instructions that every processor of its family has.
    Portable,
    /// By sampling even for two seats, where the exact answer can check it.
    #[cfg(test)]
    Sampling,
}

pub(crate) struct Kernel {
    game: Game,
    arch: Arch,
    heads_up: Option<HeadsUp>,
    payoffs: ThreadLocal<RefCell<Payoffs>>,
}

impl Kernel {
    pub fn new(game: Game, method: Method) -> Self {
        let exact = game.table().seats() == 2 && matches!(method, Method::Best | Method::Portable);
        Self {
            arch: if method == Method::Portable { Arch::Scalar } else { Arch::new() },
            heads_up: exact.then(|| HeadsUp::new(&game)),
            payoffs: ThreadLocal::new(),
            game,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Whether every job gives its exact mean, as a single deal.
    pub fn is_exact(&self) -> bool {
        self.heads_up.is_some()
    }

    fn sample_part(&self, policy: &Policy, job: Job) -> Tally {
        if let Some(heads_up) = &self.heads_up {
            return heads_up.expect(policy, job);
        }
        let game = &self.game;
        let payoffs = &mut *self.payoffs.get_or(|| RefCell::new(Payoffs::new(game))).borrow_mut();
        let mut tally = self.arch.dispatch(Sampler { game, policy, job, payoffs, slips: false });
        if tally.total_weight() == 0.0 {
            tally = self.arch.dispatch(Sampler { game, policy, job, payoffs, slips: true });
            tally.scale(SLIP);
        }
        tally
    }

    /// Samples a job of any size, in parts that other threads can share.
    pub fn sample(&self, policy: &Policy, job: Job) -> Tally {
        if job.deals <= PART_DEALS || self.is_exact() {
            return self.sample_part(policy, job);
        }
        let half = |half: u64| {
            let seed = random::derive(job.seed, &[half]);
            self.sample(policy, Job { deals: (job.deals + half) / 2, seed, ..job })
        };
        let (mut first, second) = rayon::join(|| half(0), || half(1));
        first.add(&second);
        first
    }
}
