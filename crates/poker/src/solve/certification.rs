//! A certification pass: it freezes a strategy and tests, seat by seat, whether the solver may
//! stop.
//!
//! Each seat's spots are sampled with the numbers of deals that the allocation asks for. If the
//! seat then meets the stopping rule, the pass moves on to the next. If it does not, the cause is
//! either sampling noise or real regret. Where noise is the likely cause, the sample is doubled and
//! tested again. Otherwise the pass is abandoned for more training. If more training is not
//! possible, the seat keeps the bound that it has, and the solution will say that it has not
//! converged.
//!
//! The constants here only choose between sampling and training. They change how long a solve
//! takes, but not whether its bounds hold.

use std::collections::VecDeque;

use super::Solution;
use super::alpha_spending::AlphaSpending;
use super::best_response::SeatSamples;
use super::bound::BATCHES;
use super::cfr::{Trainer, TrainingMode};
use super::estimate::SeatEstimate;
use super::rare_hands::{self, HandTest};
use super::spot_samples::TurnDeals;
use super::stopping_rule::StoppingRule;
use crate::game::Turn;
use crate::kernel::{Kernel, Policy};
use crate::{Game, random};

/// The part of a bound's margin that would be left after three more doublings of the sample. A
/// standard error falls with the square root of the sample size, and `1 / sqrt(8)` is about 0.35.
const MARGIN_AFTER_THREE_DOUBLINGS: f64 = 0.35;
/// An optimistic guess at the true regret is the estimate less 30% of the margin. It is a tuned
/// value: further below zero, more noisy samples are doubled and fewer go back to training.
const OPTIMISTIC_MARGIN: f64 = -0.3;
/// While training can go on, a sample is doubled if the optimistic guess is below this part of what
/// is allowed. It is a tuned value: a higher one risks spending deals on a strategy that will fail,
/// and a lower one risks retraining a strategy that would have passed.
const MAX_OPTIMISTIC_RATIO: f64 = 0.4;
/// The same when training cannot go on. More deals are then the only way to pass, so they are tried
/// unless failure is nearly certain. It is a tuned value too.
const MAX_OPTIMISTIC_RATIO_WITHOUT_TRAINING: f64 = 0.9;

/// What the solver should do after a step of a pass.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum PassStatus {
    /// The pass has more work to do.
    Pending,
    /// A seat is unlikely to meet the stopping rule without more training.
    Retrain,
    /// Every seat has its estimate, whether or not that meets the stopping rule.
    Complete,
}

pub(super) struct CertificationPass {
    policy: Policy,
    seed: u64,
    deals: u64,
    /// For each seat that has not been started: the deals that its turns are to have.
    waiting: VecDeque<Vec<TurnDeals>>,
    /// The tests that corrected the strategy's rare hands before it was frozen.
    hand_tests: Vec<HandTest>,
    /// The seat that is being sampled.
    current: Option<SeatSamples>,
    /// The seats that are done, in acting order.
    finished: Vec<SeatEstimate>,
}

impl CertificationPass {
    /// Corrects the rare hands of `policy` and freezes it. Each turn gets the deals that the
    /// trainer's allocation asks for, scaled down if they would come to more than `budget`.
    pub fn new(
        kernel: &Kernel,
        rule: &StoppingRule,
        trainer: &Trainer,
        mut policy: Policy,
        budget: u64,
        alpha: &mut AlphaSpending,
    ) -> Self {
        let table = kernel.game().table();
        let allocation = &trainer.allocation;
        let hand_tests = match trainer.mode {
            TrainingMode::Equilibrium => {
                rare_hands::correct(kernel, &mut policy, &rule.focus, alpha.fresh_seed())
            }
            _ => Vec::new(),
        };
        let test_deals: u64 = hand_tests.iter().map(HandTest::deals).sum();
        // Every turn gets a deal for each batch, however small the budget is.
        let fewest = BATCHES as u64;
        let shared = budget.saturating_sub(test_deals + fewest * table.turns().count() as u64);
        let scale =
            if kernel.is_exact() { 0.0 } else { (shared as f64 / allocation.total()).min(1.0) };
        let share = |turn: Turn| {
            let deals = fewest.max((scale * allocation.deals(turn.history)) as u64);
            TurnDeals { turn, deals }
        };
        let waiting =
            (0..table.seats()).map(|seat| trainer.turns(seat).map(share).collect()).collect();
        Self {
            policy,
            seed: alpha.fresh_seed(),
            deals: test_deals,
            waiting,
            hand_tests,
            current: None,
            finished: Vec::new(),
        }
    }

    /// The deals used so far.
    pub fn deals(&self) -> u64 {
        self.deals
    }

    /// Does a slice of the work. A seat's sample is doubled only if that fits within `budget`
    /// beside the deals that the later seats are still to have.
    pub fn step(
        &mut self,
        kernel: &Kernel,
        rule: &StoppingRule,
        alpha: &mut AlphaSpending,
        budget: u64,
        may_retrain: bool,
    ) -> PassStatus {
        let game = kernel.game();
        let seat = self.finished.len();
        let next = || Some(SeatSamples::new(self.waiting.pop_front()?, self.seed));
        let Some(mut samples) = self.current.take().or_else(next) else {
            return PassStatus::Complete;
        };
        let used = samples.step(kernel, &self.policy);
        self.deals += used;
        if !samples.is_complete() {
            self.current = Some(samples);
            return PassStatus::Pending;
        }

        let mut estimate = samples.estimate(game, &self.policy, || alpha.spend(seat));
        if !rule.is_met(game, &estimate) {
            let reserved: u64 = self.waiting.iter().flatten().map(|turn| turn.deals).sum();
            let spare = budget.saturating_sub(used + reserved);
            if more_deals_may_pass(game, rule, &estimate, may_retrain)
                && samples.double(game, rule, &estimate, spare)
            {
                self.current = Some(samples);
                return PassStatus::Pending;
            }
            if may_retrain {
                return PassStatus::Retrain;
            }
        }
        rare_hands::use_more_precise_gains(&mut estimate.spots, &self.hand_tests);
        let seed = random::derive(self.seed, &[]);
        self.deals +=
            rare_hands::estimate_missing_gains(kernel, &self.policy, &mut estimate.spots, seed);
        self.finished.push(estimate);
        PassStatus::Pending
    }

    /// The result of a complete pass. `deals` is the number to report for the whole solve.
    pub fn solution(&self, kernel: &Kernel, rule: &StoppingRule, deals: u64) -> Solution {
        Solution::new(kernel, rule, &self.policy, &self.finished, deals)
    }
}

/// Whether a seat that misses the stopping rule is worth a larger sample. It is if three more
/// doublings should bring its bounds low enough, or if the sample is so noisy that the true regret
/// could well be far below the target.
fn more_deals_may_pass(
    game: &Game,
    rule: &StoppingRule,
    seat: &SeatEstimate,
    may_retrain: bool,
) -> bool {
    let max_optimistic_ratio =
        if may_retrain { MAX_OPTIMISTIC_RATIO } else { MAX_OPTIMISTIC_RATIO_WITHOUT_TRAINING };
    rule.worst_ratio(game, seat, MARGIN_AFTER_THREE_DOUBLINGS) <= 1.0
        || rule.worst_ratio(game, seat, OPTIMISTIC_MARGIN) < max_optimistic_ratio
}
