//! The entry to the kernel.

use std::cell::RefCell;

use pulp::Arch;
use thread_local::ThreadLocal;

use super::heads_up::HeadsUp;
use super::payoffs::Payoffs;
use super::sampler::Sampler;
use super::{Job, Policy, Tally};
use crate::{Game, random};

/// The most deals that are sampled in one go. Their sums are single-precision.
const PART_DEALS: u64 = 512;
/// What deals count for that needed a slip, because the cards cannot otherwise reach the spot.
/// They decide the spot's strategy if there are no others, and are lost in rounding if there are.
pub(crate) const SLIP: f64 = 1e-24;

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
