//! The entry to the kernel: it estimates all the leaves of an action, and adds them up.
//!
//! Each batch and each modelled leaf has a seed of its own, and they are added in a fixed order, so
//! the result does not depend on the number of threads.

use std::cell::RefCell;

use rayon::prelude::*;

use super::folded_cards::FoldedCards;
use super::payoffs::PayoffCache;
use super::whole_deals::WholeDeals;
use super::{Kernel, Leaves};
use crate::cards::ByHand;
use crate::random;
use crate::vectorise::Vectorise;

/// Batches go to other threads only in groups of about this many deals. It changes no result.
const SHARED_DEALS: u64 = 256;

/// An estimate keeps its batches' deviations if each has this many deals.
const LEAST_KEPT_DEALS: u64 = 4;

/// How much to sample for one action.
pub(crate) struct Samples {
    /// The independent batches of whole deals, whose spread gives the variance. It is even.
    pub batches: usize,
    /// The whole deals in each batch.
    pub deals: u64,
    /// Whether the estimate keeps its batches. Very small ones are not worth their memory.
    pub keeps_batches: bool,
    /// The samples that measure the scale of the model of the folded cards.
    pub pilot: f32,
    /// By hand: the samples of the residual.
    pub residuals: ByHand,
}

impl Samples {
    /// `deals` is their total, which is rounded up to whole batches.
    pub fn new(batches: usize, deals: f32, pilot: f32, residuals: ByHand) -> Self {
        let deals = (deals / batches as f32).ceil() as u64;
        Self { batches, deals, keeps_batches: deals >= LEAST_KEPT_DEALS, pilot, residuals }
    }

    pub fn whole_deals(&self) -> u64 {
        self.deals * self.batches as u64
    }

    pub fn total(&self) -> u64 {
        self.whole_deals() + (self.pilot + self.residuals.iter().sum::<f32>()) as u64
    }

    /// A part of them, with at least a deal in each batch.
    pub fn times(&self, part: f32) -> Self {
        Self {
            deals: (self.deals as f32 * part).ceil() as u64,
            pilot: self.pilot * part,
            residuals: self.residuals * part,
            ..*self
        }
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
    /// About how large the residual is, before any sample of it.
    pub model_error: f32,
    /// The variance from whole deals, which all the hands share. Their errors are not independent.
    pub shared_variance: ByHand,
    /// How each batch deviates from the mean, scaled so that the squares sum to that variance. It is
    /// empty unless the batches are kept.
    pub deviations: Vec<ByHand>,
    /// Adding this to `excess` gives the estimate from one half of the samples, and taking it away
    /// gives that from the other.
    pub half_difference: ByHand,
}

impl Estimate {
    pub const ZERO: Self = Self {
        weight: ByHand::ZERO,
        excess: ByHand::ZERO,
        residual: ByHand::ZERO,
        own_variance: ByHand::ZERO,
        model_error: 0.0,
        shared_variance: ByHand::ZERO,
        deviations: Vec::new(),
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
        self.deviations
            .iter_mut()
            .zip(&other.deviations)
            .for_each(|(own, other)| mix(own, other, 1));
        mix(&mut self.own_variance, &other.own_variance, 2);
        mix(&mut self.shared_variance, &other.shared_variance, 2);
    }
}

impl Kernel {
    pub fn estimate(&self, leaves: &Leaves<'_>, samples: &Samples, seed: u64) -> Estimate {
        let mut estimate = Estimate::ZERO;
        self.add_modelled(leaves, samples, seed, &mut estimate);
        if !leaves.dealt.is_empty() {
            self.add_dealt(leaves, samples, seed, &mut estimate);
        }
        estimate
    }

    fn add_modelled(&self, leaves: &Leaves<'_>, samples: &Samples, seed: u64, sum: &mut Estimate) {
        let total = leaves.residual_size().max(f32::MIN_POSITIVE);
        let part = |(place, leaf): (usize, &super::leaves::Leaf<'_>)| {
            let share = (leaf.size() / total).min(1.0);
            let pilot = (samples.pilot * share) as usize;
            let samples = samples.residuals * share;
            let stream = random::stream(seed, &[0, place as u64]);
            self.arch.run(FoldedCards { leaves, leaf, samples, pilot, stream })
        };
        let parts: Vec<_> = leaves.modelled.par_iter().enumerate().map(part).collect();
        for (part, leaf) in parts.iter().zip(&leaves.modelled) {
            sum.weight.add_times(&part.weight, leaf.chance);
            sum.excess.add_times(&(part.excess + &part.residual), leaf.chance);
            sum.residual.add_times(&part.residual, leaf.chance);
            sum.half_difference.add_times(&part.half_difference, leaf.chance);
            sum.model_error += part.model_error * leaf.chance;
            sum.own_variance.add_times(&part.variance, leaf.chance * leaf.chance);
        }
    }

    fn add_dealt(&self, leaves: &Leaves<'_>, samples: &Samples, seed: u64, sum: &mut Estimate) {
        let deals = samples.deals.max(1);
        let game = &self.game.game;
        let batch = |nth: usize| {
            let payoffs =
                &mut *self.payoffs.get_or(|| RefCell::new(PayoffCache::new(game))).borrow_mut();
            let stream = random::stream(seed, &[1, nth as u64]);
            self.arch.run(WholeDeals { game, leaves, payoffs, deals, stream })
        };
        let together = SHARED_DEALS.div_ceil(deals) as usize;
        let batches: Vec<_> =
            (0..samples.batches).into_par_iter().with_min_len(together).map(batch).collect();
        let share = 1.0 / samples.batches as f32;
        let mean = batches.iter().fold(ByHand::ZERO, |sum, batch| sum + &batch.excess) * share;
        sum.excess += mean;
        for (nth, batch) in batches.iter().enumerate() {
            let deviation = batch.excess - &mean;
            sum.weight.add_times(&batch.weight, share);
            sum.half_difference.add_times(&deviation, if nth % 2 == 0 { share } else { -share });
            let scaled = deviation * (share / (samples.batches - 1) as f32).sqrt();
            sum.shared_variance += scaled.squared();
            sum.deviations.extend(samples.keeps_batches.then_some(scaled));
        }
    }
}
