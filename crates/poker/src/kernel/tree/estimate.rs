//! The entry to the kernel for trees: it estimates all the leaves of an action, and adds them up.
//!
//! Each batch and each modelled leaf has a seed of its own, and they are added in a fixed order, so
//! the result does not depend on the number of threads.

use std::cell::RefCell;

use pulp::Arch;
use rayon::prelude::*;
use thread_local::ThreadLocal;

use super::super::Method;
use super::super::payoffs::PayoffCache;
use super::folded_cards::FoldedCards;
use super::whole_deals::{BATCHES, WholeDeals};
use super::{Endings, Leaves, Profile};
use crate::betting::TreeGame;
use crate::cards::ByHand;
use crate::random;

/// Batches go to other threads only in groups of about this many deals. It changes no result.
const SHARED_DEALS: u64 = 256;

/// A game on a tree, with the tables and caches that sampling it needs.
pub(crate) struct TreeKernel {
    pub game: TreeGame,
    pub endings: Endings,
    pub arch: Arch,
    payoffs: ThreadLocal<RefCell<PayoffCache>>,
}

/// How much to sample for one action.
pub(crate) struct Samples {
    /// The whole deals in each batch.
    pub deals: u64,
    /// By hand: the samples of the residual.
    pub residuals: ByHand,
}

impl Samples {
    pub fn total(&self) -> u64 {
        self.deals * BATCHES as u64 + self.residuals.iter().sum::<f32>() as u64
    }
}

/// An estimate of an action's weight and excess, as [`super::leaves`] defines them.
#[derive(Clone)]
pub(crate) struct Estimate {
    /// At modelled leaves this is the model's, which is within about 1%. No seat's bound rests on it.
    pub weight: ByHand,
    /// It has no bias.
    pub excess: ByHand,
    /// The part of `excess` that was sampled one hand at a time, and its variance.
    pub residual: ByHand,
    pub own_variance: ByHand,
    /// The variance from whole deals, which all the hands share. Their errors are not independent.
    pub shared_variance: ByHand,
    /// Adding this to `excess` gives the estimate from one half of the samples, and taking it away
    /// gives that from the other.
    pub half_difference: ByHand,
}

impl Estimate {
    const ZERO: Self = Self {
        weight: ByHand::ZERO,
        excess: ByHand::ZERO,
        residual: ByHand::ZERO,
        own_variance: ByHand::ZERO,
        shared_variance: ByHand::ZERO,
        half_difference: ByHand::ZERO,
    };

    /// Becomes a weighted mean with an independent estimate, which has the weight `share`.
    pub fn merge(&mut self, other: &Self, share: f32) {
        let mix = |own: &mut ByHand, other: &ByHand, power: i32| {
            *own = *own * (1.0 - share).powi(power) + &(*other * share.powi(power));
        };
        mix(&mut self.weight, &other.weight, 1);
        mix(&mut self.excess, &other.excess, 1);
        mix(&mut self.residual, &other.residual, 1);
        mix(&mut self.half_difference, &other.half_difference, 1);
        mix(&mut self.own_variance, &other.own_variance, 2);
        mix(&mut self.shared_variance, &other.shared_variance, 2);
    }
}

impl TreeKernel {
    pub fn new(game: TreeGame, method: Method) -> Self {
        Self {
            endings: Endings::new(&game),
            arch: if method == Method::Portable { Arch::Scalar } else { Arch::new() },
            payoffs: ThreadLocal::new(),
            game,
        }
    }

    /// Whether nothing is sampled, because no folded cards can matter.
    pub fn is_exact(&self) -> bool {
        self.game.tree.table().seats() == 2
    }

    /// See [`Leaves::new`].
    pub fn leaves<'a>(
        &'a self,
        profile: &'a Profile,
        guesses: &'a [ByHand],
        (hero, action): (usize, Option<usize>),
        least_modelled: f32,
    ) -> Leaves<'a> {
        Leaves::new((&self.game, &self.endings), profile, guesses, (hero, action), least_modelled)
    }

    pub fn estimate(&self, leaves: &Leaves<'_>, samples: &Samples, seed: u64) -> Estimate {
        let mut estimate = Estimate::ZERO;
        self.add_modelled(leaves, &samples.residuals, seed, &mut estimate);
        if !leaves.dealt.is_empty() {
            self.add_dealt(leaves, samples.deals.max(1), seed, &mut estimate);
        }
        estimate
    }

    fn add_modelled(&self, leaves: &Leaves<'_>, samples: &ByHand, seed: u64, sum: &mut Estimate) {
        let total = leaves.residual_size().max(f32::MIN_POSITIVE);
        let part = |(place, leaf): (usize, &super::leaves::Leaf<'_>)| {
            let samples = *samples * (leaf.size() / total).min(1.0);
            let stream = random::stream(seed, &[0, place as u64]);
            self.arch.dispatch(FoldedCards { leaves, leaf, samples, stream })
        };
        let parts: Vec<_> = leaves.modelled.par_iter().enumerate().map(part).collect();
        for (part, leaf) in parts.iter().zip(&leaves.modelled) {
            sum.weight.add_times(&part.weight, leaf.chance);
            sum.excess.add_times(&(part.excess + &part.residual), leaf.chance);
            sum.residual.add_times(&part.residual, leaf.chance);
            sum.half_difference.add_times(&part.half_difference, leaf.chance);
            sum.own_variance.add_times(&part.variance, leaf.chance * leaf.chance);
        }
    }

    fn add_dealt(&self, leaves: &Leaves<'_>, deals: u64, seed: u64, sum: &mut Estimate) {
        let game = &self.game.game;
        let batch = |nth: usize| {
            let payoffs =
                &mut *self.payoffs.get_or(|| RefCell::new(PayoffCache::new(game))).borrow_mut();
            let stream = random::stream(seed, &[1, nth as u64]);
            self.arch.dispatch(WholeDeals { game, leaves, payoffs, deals, stream })
        };
        let together = SHARED_DEALS.div_ceil(deals) as usize;
        let batches: Vec<_> =
            (0..BATCHES).into_par_iter().with_min_len(together).map(batch).collect();
        let share = 1.0 / BATCHES as f32;
        let mean = batches.iter().fold(ByHand::ZERO, |sum, batch| sum + &batch.excess) * share;
        sum.excess += mean;
        for (nth, batch) in batches.iter().enumerate() {
            let deviation = batch.excess - &mean;
            sum.weight.add_times(&batch.weight, share);
            sum.half_difference.add_times(&deviation, if nth % 2 == 0 { share } else { -share });
            sum.shared_variance.add_times(&deviation.squared(), share / (BATCHES - 1) as f32);
        }
    }
}
