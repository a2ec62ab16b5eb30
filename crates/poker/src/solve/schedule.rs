//! How large each round is, when to look, and what the limits leave.

use std::time::{Duration, Instant};

use super::Options;
use crate::kernel::PROBABILITY_SCALE;

/// Rounds that are played however low the limits are.
const FEWEST_ROUNDS: u32 = 8;
/// Heads-up uses no deals, so its rounds are limited instead.
const MOST_EXACT_ROUNDS: u32 = 50_000;
/// The part of a limit that training may use. The rest is kept for the certificate.
const TRAINING_SHARE: f64 = 0.6;
/// After a look fails, training goes on to this many times its length.
const STRETCH: f64 = 1.5;
/// Chances are rounded to the first of these that suits the target, and after each failed look to
/// the next. Charts in steps of 5% are easier to read, and usually cost nothing that shows.
const GRAINS: [f64; 8] =
    [0.05, 0.02, 0.01, 0.005, 0.002, 0.001, 0.0001, 1.0 / PROBABILITY_SCALE as f64];

pub(super) struct Schedule {
    is_exact: bool,
    target: f64,
    max_deals: u64,
    max_time: Option<Duration>,
    started: Instant,
    /// The rounds before the first look, and their deals in multiples of the plan.
    first_rounds: u32,
    first_effort: f64,
    /// The training so far, in multiples of the plan.
    effort: f64,
    /// How many looks have failed.
    pub setbacks: u32,
    pub deals: u64,
}

impl Schedule {
    /// Unless the solver `learns`, its rounds only measure noise, and a few are enough.
    pub fn new(options: &Options, is_exact: bool, learns: bool) -> Self {
        let (first_rounds, first_effort) = match (learns, is_exact) {
            (false, _) => (20, 0.1),
            (true, true) => (600, 1.0),
            (true, false) => (50, 0.7),
        };
        Self {
            is_exact,
            target: options.target,
            max_deals: options.max_deals,
            max_time: options.max_time,
            started: Instant::now(),
            first_rounds,
            first_effort,
            effort: 0.0,
            setbacks: 0,
            deals: 0,
        }
    }

    /// Counts the rounds that a warm start saves as played, and gives their number. With more, the
    /// old strategy lingers in the average, and the looks that then fail cost more than was saved.
    pub fn skip_early_rounds(&mut self) -> u32 {
        let rounds = self.first_rounds / 5;
        self.effort = (1..=rounds).map(|round| self.first_effort * self.part(round)).sum();
        rounds
    }

    /// The effort for `round`, given the plan's total, or `None` if it is time to look instead.
    pub fn grant(&mut self, round: u32, plan: f64) -> Option<f64> {
        // Rounds are kept small enough that there are many, and that each is a short step.
        let affordable = TRAINING_SHARE * self.max_deals as f64 * self.part(round);
        let room = self.room(round);
        let most = affordable.min(4000.0 * f64::from(round)).min(200_000.0).min(0.1 * room as f64);
        let effort = (self.first_effort * self.part(round)).min(most / plan);

        let stretch = STRETCH.powi(self.setbacks as i32);
        let is_trained = f64::from(round) > stretch * f64::from(self.first_rounds)
            && (self.effort >= 0.9 * stretch * self.first_effort || self.is_exact);
        let is_out_of_room = room as f64 <= self.reserve(room, plan) + effort * plan;
        if is_trained || is_out_of_room && round > FEWEST_ROUNDS {
            return None;
        }
        self.effort += effort;
        Some(effort)
    }

    /// Whether a look that fails would leave room for more training and another look.
    pub fn allows_retraining(&self, round: u32, plan: f64) -> bool {
        let room = self.room(round);
        room as f64 > 2.0 * self.reserve(room, plan)
    }

    /// How many more deals the limits allow, less a margin for what cannot be planned.
    pub fn room(&self, round: u32) -> u64 {
        let elapsed = self.started.elapsed().as_secs_f64();
        let time_left = self.max_time.map(|limit| limit.as_secs_f64() - elapsed);
        if self.is_exact {
            let is_over = round >= MOST_EXACT_ROUNDS || time_left.is_some_and(|left| left <= 0.0);
            return if is_over { 0 } else { u64::MAX };
        }
        // The pace of the first rounds is mostly set-up, so it is tempered by a guess.
        let pace = (self.deals as f64 + 50_000.0) / (elapsed + 0.05);
        let by_time = time_left.map_or(u64::MAX, |left| (left * pace) as u64);
        (self.max_deals - self.max_deals / 20).saturating_sub(self.deals).min(by_time)
    }

    /// What chances are rounded to.
    pub fn grain(&self) -> f64 {
        let coarsest = if self.is_exact { 0.001 } else { 50.0 * self.target };
        let first = GRAINS.partition_point(|&grain| grain > coarsest);
        GRAINS[(first + self.setbacks as usize).min(GRAINS.len() - 1)]
    }

    /// The deals to report. Exact sums are not deals.
    pub fn reported(&self, extra: u64) -> u64 {
        if self.is_exact { 0 } else { self.deals + extra }
    }

    /// A round's part of the training before the first look. Later ones weigh more, so get more.
    fn part(&self, round: u32) -> f64 {
        2.0 * f64::from(round.min(self.first_rounds)) / f64::from(self.first_rounds).powi(2)
    }

    /// The deals to keep for a last look.
    fn reserve(&self, room: u64, plan: f64) -> f64 {
        plan.min((1.0 - TRAINING_SHARE) * (self.deals as f64 + room as f64))
    }
}
