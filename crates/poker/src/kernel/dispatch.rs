//! The entry to the kernel: it sends each job to the exact heads-up sums or to the sampler.
//!
//! A large job is halved until its parts are small, and the parts may run on any thread. Each
//! half's seed is derived from its parent's, and the halves are added in a fixed order, so the
//! result does not depend on the number of threads.
//!
//! Some spots cannot be reached with the cards that there are, as when three seats have gone all-in
//! with ranges of aces only. Such a spot still needs a strategy. If no deal of a part reaches the
//! spot, the part is dealt again with *trembles*: a seat that has no cards left for its action
//! takes it with any hand, as if by mistake.

use std::cell::RefCell;

use pulp::Arch;
use thread_local::ThreadLocal;

use super::heads_up::HeadsUp;
use super::payoffs::PayoffCache;
use super::sampler::Sampler;
use super::{Job, Policy, Tally};
use crate::{Game, random};

/// The most deals that are sampled in one part. It is a tuned value. A part is summed in single
/// precision, so larger parts lose more to rounding, while smaller ones repeat the set-up more
/// often.
const PART_DEALS: u64 = 512;
/// The factor on the weight of deals that needed a tremble. It is so small that those deals are
/// lost in rounding if the spot has any others, and decide its strategy only if it has none.
const TREMBLE_WEIGHT: f64 = 1e-24;

/// A weight below this comes only from deals that needed a tremble. It is halfway, on a logarithmic
/// scale, between their weight and that of an ordinary deal.
pub(crate) fn tremble_threshold() -> f64 {
    TREMBLE_WEIGHT.sqrt()
}

/// How a [`Kernel`] does its sums.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Method {
    /// Exactly for two seats; otherwise by sampling, on this processor's best instruction set.
    Best,
    /// The same, but using only the instructions that every processor of this architecture has.
    Portable,
    /// By sampling even for two seats, where the exact answer can check it.
    #[cfg(test)]
    Sampling,
}

/// A game, with the tables and caches that sampling it needs.
pub(crate) struct Kernel {
    game: Game,
    arch: Arch,
    heads_up: Option<HeadsUp>,
    payoffs: ThreadLocal<RefCell<PayoffCache>>,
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

    /// Whether every job returns its exact expectation, which is then counted as a single deal.
    pub fn is_exact(&self) -> bool {
        self.heads_up.is_some()
    }

    fn sample_part(&self, policy: &Policy, job: Job) -> Tally {
        if let Some(heads_up) = &self.heads_up {
            return heads_up.expect(policy, job);
        }
        let game = &self.game;
        let payoffs =
            &mut *self.payoffs.get_or(|| RefCell::new(PayoffCache::new(game))).borrow_mut();
        let mut tally = self.arch.dispatch(Sampler { game, policy, job, payoffs, trembles: false });
        if tally.total_weight() == 0.0 {
            tally = self.arch.dispatch(Sampler { game, policy, job, payoffs, trembles: true });
            tally.scale(TREMBLE_WEIGHT);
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
