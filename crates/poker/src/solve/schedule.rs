//! The schedule of a solve: how large each training round is, when to certify, and what is left of
//! the limits on deals and time.
//!
//! Training is measured in multiples of the allocation, that is, of the deals that one
//! certification pass takes. Before the first pass there are `R` rounds, of which round `t` gets
//! `2 * t / R^2` of that training: later rounds weigh more in the averages, so they are given more
//! deals. After each failed pass, training goes on until it is half as long again, and the strategy
//! is rounded more finely. If a limit comes near, training stops early enough to leave deals for a
//! last pass.
//!
//! The constants here are tuned values unless they say otherwise. They change how long a solve
//! takes and how far it gets within a limit, but not whether its bounds hold.

use std::time::{Duration, Instant};

use super::Options;
use crate::kernel::PROBABILITY_SCALE;

/// The length of the training before the first certification pass.
#[derive(Clone, Copy)]
struct FirstTraining {
    rounds: u32,
    /// Its deals, as a multiple of the allocation.
    multiple: f64,
}

/// For a sampled solve. More would make the first pass fail less often, and slow down the solves
/// that would have passed anyway.
const SAMPLED_TRAINING: FirstTraining = FirstTraining { rounds: 50, multiple: 0.7 };
/// Exact rounds are cheap, so there are many, and the result is usually well within the target.
const EXACT_TRAINING: FirstTraining = FirstTraining { rounds: 600, multiple: 1.0 };
/// A given strategy needs only enough rounds to measure its noise.
const NOISE_MEASUREMENT: FirstTraining = FirstTraining { rounds: 20, multiple: 0.1 };
/// After a pass fails, training goes on to this many times its length. A larger factor wastes fewer
/// passes, and overshoots further.
const TRAINING_GROWTH: f64 = 1.5;
/// Training is long enough at this part of its planned deals. A higher value adds rounds whenever
/// the caps below have made some of them smaller than planned.
const ENOUGH_TRAINING: f64 = 0.9;
/// A warm start skips one in this many of the first rounds. If it skips more, the old strategy
/// lingers in the average, and the passes that then fail cost more than was saved.
const WARM_START_DIVISOR: u32 = 5;

/// Rounds that are played however low the limits are, so that there is a strategy to certify.
const MIN_ROUNDS: u32 = 8;
/// Exact sums use no deals, so this limits them instead, in case the target is out of reach.
const MAX_EXACT_ROUNDS: u32 = 50_000;
/// Round `t` has at most `t` times this many deals. A higher cap spends more on the early rounds,
/// whose strategies are poor and count for little.
const ROUND_DEALS_GROWTH: f64 = 4000.0;
/// The most deals in any round. It sets how long one step of the solver can take.
const MAX_ROUND_DEALS: f64 = 200_000.0;
/// The largest part of the remaining budget that one round may take, so that several more fit.
const MAX_ROUND_SHARE: f64 = 0.1;

/// The part of a limit that training may use if the certificate needs the rest. A higher share gives
/// a better strategy with a looser bound.
const TRAINING_SHARE: f64 = 0.6;
/// Training resumes after a failed pass only if the budget is more than this many times the reserve
/// for the next pass. At 2, it can have at least as many deals as that pass.
const RETRAINING_RESERVES: f64 = 2.0;
/// One in this many of the allowed deals is held back for work that cannot be planned, such as the
/// tests of rare hands. Holding back fewer risks passing the limit.
const UNPLANNED_DIVISOR: u64 = 20;
/// The first rounds' time is mostly set-up, so the measured pace is blended with a guess of this
/// many deals in this many seconds. A heavier guess is steadier, but slower to suit the machine.
const PRIOR_DEALS: f64 = 50_000.0;
const PRIOR_SECONDS: f64 = 0.05;

/// Chances are rounded to the first of these that suits the target, and after each failed pass to
/// the next. Charts in steps of 5% are easier to read, and usually cost no measurable regret.
const ROUNDING_STEPS: [f64; 8] =
    [0.05, 0.02, 0.01, 0.005, 0.002, 0.001, 0.0001, 1.0 / PROBABILITY_SCALE as f64];
/// A step suits the target if it is at most this many times it, which allows 5% at the default.
const STEP_PER_TARGET: f64 = 50.0;
/// The coarsest step for an exact solve, whose mixed hands are known more precisely.
const EXACT_STEP: f64 = 0.001;

pub(super) struct Schedule {
    is_exact: bool,
    target: f64,
    max_deals: u64,
    max_time: Option<Duration>,
    started: Instant,
    first: FirstTraining,
    /// The training so far, as a multiple of the allocation.
    trained: f64,
    /// How many certification passes have sent the solver back to training.
    pub failed_passes: u32,
    /// The deals so far, in training and in certification.
    pub deals: u64,
}

impl Schedule {
    /// `learns` is false if the strategy is given, so that the rounds only measure its noise.
    pub fn new(options: &Options, is_exact: bool, learns: bool) -> Self {
        let first = match (learns, is_exact) {
            (false, _) => NOISE_MEASUREMENT,
            (true, true) => EXACT_TRAINING,
            (true, false) => SAMPLED_TRAINING,
        };
        Self {
            is_exact,
            target: options.target,
            max_deals: options.max_deals,
            max_time: options.max_time,
            started: Instant::now(),
            first,
            trained: 0.0,
            failed_passes: 0,
            deals: 0,
        }
    }

    /// Counts the rounds that a warm start saves as played, and returns their number.
    pub fn skip_early_rounds(&mut self) -> u32 {
        let rounds = self.first.rounds / WARM_START_DIVISOR;
        self.trained =
            (1..=rounds).map(|round| self.first.multiple * self.round_share(round)).sum();
        rounds
    }

    /// The size of `round` as a multiple of the allocation, whose total is `allocated`. It is
    /// `None` if it is time for a certification pass instead.
    pub fn next_round(&mut self, round: u32, allocated: f64) -> Option<f64> {
        // Rounds are kept small enough that there are many, and that each is a short step.
        let affordable = TRAINING_SHARE * self.max_deals as f64 * self.round_share(round);
        let budget = self.budget(round);
        let most = affordable
            .min(ROUND_DEALS_GROWTH * f64::from(round))
            .min(MAX_ROUND_DEALS)
            .min(MAX_ROUND_SHARE * budget as f64);
        let multiple = (self.first.multiple * self.round_share(round)).min(most / allocated);

        let growth = TRAINING_GROWTH.powi(self.failed_passes as i32);
        let is_trained = f64::from(round) > growth * f64::from(self.first.rounds)
            && (self.trained >= ENOUGH_TRAINING * growth * self.first.multiple || self.is_exact);
        let is_out_of_budget =
            budget as f64 <= self.reserve(budget, allocated) + multiple * allocated;
        if is_trained || is_out_of_budget && round > MIN_ROUNDS {
            return None;
        }
        self.trained += multiple;
        Some(multiple)
    }

    /// Whether the limits leave enough for more training and another pass, should this pass fail.
    pub fn allows_retraining(&self, round: u32, allocated: f64) -> bool {
        let budget = self.budget(round);
        budget as f64 > RETRAINING_RESERVES * self.reserve(budget, allocated)
    }

    /// How many more deals the limits allow. A limit on time is converted at the pace so far.
    pub fn budget(&self, round: u32) -> u64 {
        let elapsed = self.started.elapsed().as_secs_f64();
        let time_left = self.max_time.map(|limit| limit.as_secs_f64() - elapsed);
        if self.is_exact {
            let is_over = round >= MAX_EXACT_ROUNDS || time_left.is_some_and(|left| left <= 0.0);
            return if is_over { 0 } else { u64::MAX };
        }
        let pace = (self.deals as f64 + PRIOR_DEALS) / (elapsed + PRIOR_SECONDS);
        let by_time = time_left.map_or(u64::MAX, |left| (left * pace) as u64);
        (self.max_deals - self.max_deals / UNPLANNED_DIVISOR)
            .saturating_sub(self.deals)
            .min(by_time)
    }

    /// The step to which the average strategy's chances are rounded.
    pub fn rounding_step(&self) -> f64 {
        let coarsest = if self.is_exact { EXACT_STEP } else { STEP_PER_TARGET * self.target };
        let first = ROUNDING_STEPS.partition_point(|&step| step > coarsest);
        ROUNDING_STEPS[(first + self.failed_passes as usize).min(ROUNDING_STEPS.len() - 1)]
    }

    /// The deals to report, with `extra` ones from a snapshot. It is 0 if the sums are exact.
    pub fn reported(&self, extra: u64) -> u64 {
        if self.is_exact { 0 } else { self.deals + extra }
    }

    /// A round's share of the training before the first pass. Rounds after that keep the last
    /// share.
    fn round_share(&self, round: u32) -> f64 {
        2.0 * f64::from(round.min(self.first.rounds)) / f64::from(self.first.rounds).powi(2)
    }

    /// The deals to keep for a last pass: the whole allocation, or the part of the limit that is
    /// not for training if that is less.
    fn reserve(&self, budget: u64, allocated: f64) -> f64 {
        allocated.min((1.0 - TRAINING_SHARE) * (self.deals as f64 + budget as f64))
    }
}
