//! One look: a frozen strategy, judged seat by seat until it passes or clearly will not.

use std::collections::VecDeque;

use super::bound::BATCHES;
use super::goal::Goal;
use super::probe::Inquiry;
use super::trainer::{Aim, Trainer};
use super::trial::{Trial, Verdict};
use super::{Solution, probe};
use crate::game::Turn;
use crate::kernel::{Kernel, Policy};
use crate::random;

/// Shares a chance of failure among all seats and however many verdicts each of them gets.
pub(super) struct Risk {
    per_seat: f64,
    /// By seat: the verdicts so far.
    verdicts: Vec<u32>,
    seed: u64,
}

impl Risk {
    pub fn new(total: f64, seats: usize, seed: u64) -> Self {
        Self { per_seat: total / seats as f64, verdicts: vec![0; seats], seed }
    }

    /// The shares are 1/3, 1/6, 1/10, 1/15 and so on, which sum to 1.
    fn spend(&mut self, seat: usize) -> f64 {
        self.verdicts[seat] += 1;
        let nth = f64::from(self.verdicts[seat]);
        self.per_seat * 2.0 / ((nth + 1.0) * (nth + 2.0))
    }

    fn fresh_seed(&mut self) -> u64 {
        self.seed = random::derive(self.seed, &[]);
        self.seed
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Ruling {
    Pending,
    /// A seat will not pass without more training.
    Retrain,
    /// Every seat has a verdict, good enough or not.
    Complete,
}

pub(super) struct Look {
    policy: Policy,
    seed: u64,
    deals: u64,
    /// The deals of each turn, for the seats that are still to be judged.
    waiting: VecDeque<Vec<(Turn, u64)>>,
    inquiries: Vec<Inquiry>,
    trial: Option<Trial>,
    verdicts: Vec<Verdict>,
}

impl Look {
    /// Gives each turn the deals that the trainer's plan wants for it, or its share of `room`.
    pub fn new(
        kernel: &Kernel,
        goal: &Goal,
        trainer: &Trainer,
        mut policy: Policy,
        room: u64,
        risk: &mut Risk,
    ) -> Self {
        let table = kernel.game().table();
        let inquiries = match trainer.aim {
            Aim::Equilibrium => probe::settle(kernel, &mut policy, &goal.focus, risk.fresh_seed()),
            _ => Vec::new(),
        };
        let guarded: u64 = inquiries.iter().map(Inquiry::deals).sum();
        let fewest = BATCHES as u64;
        let shared = room.saturating_sub(guarded + fewest * table.turns().count() as u64);
        let scale =
            if kernel.is_exact() { 0.0 } else { (shared as f64 / trainer.plan.total()).min(1.0) };
        let share =
            |turn: Turn| (turn, fewest.max((scale * trainer.plan.deals(turn.history)) as u64));
        let waiting =
            (0..table.seats()).map(|seat| trainer.turns(seat).map(share).collect()).collect();
        Self {
            policy,
            seed: risk.fresh_seed(),
            deals: guarded,
            waiting,
            inquiries,
            trial: None,
            verdicts: Vec::new(),
        }
    }

    /// The deals used so far.
    pub fn deals(&self) -> u64 {
        self.deals
    }

    /// Does a slice of the work. A seat gets more deals than it was granted only within `room`.
    pub fn step(
        &mut self,
        kernel: &Kernel,
        goal: &Goal,
        risk: &mut Risk,
        room: u64,
        may_retrain: bool,
    ) -> Ruling {
        let game = kernel.game();
        let seat = self.verdicts.len();
        let next = || Some(Trial::new(self.waiting.pop_front()?.into_iter(), self.seed));
        let Some(mut trial) = self.trial.take().or_else(next) else { return Ruling::Complete };
        let used = trial.step(kernel, &self.policy);
        self.deals += used;
        if !trial.is_complete() {
            self.trial = Some(trial);
            return Ruling::Pending;
        }

        let mut verdict = trial.verdict(game, &self.policy, || risk.spend(seat));
        if !goal.is_met(game, &verdict) {
            let promised: u64 = self.waiting.iter().flatten().map(|(_, deals)| deals).sum();
            // Go on if three more doublings should do it, or if the sample is too small to say.
            let is_promising = goal.shortfall(game, &verdict, 0.35) <= 1.0
                || goal.shortfall(game, &verdict, -0.3) < if may_retrain { 0.4 } else { 0.9 };
            if is_promising
                && trial.extend(game, goal, &verdict, room.saturating_sub(used + promised))
            {
                self.trial = Some(trial);
                return Ruling::Pending;
            }
            if may_retrain {
                return Ruling::Retrain;
            }
        }
        probe::sharpen(&mut verdict.findings, &self.inquiries);
        self.deals += probe::fill_gaps(
            kernel,
            &self.policy,
            &mut verdict.findings,
            random::derive(self.seed, &[]),
        );
        self.verdicts.push(verdict);
        Ruling::Pending
    }

    pub fn solution(&self, kernel: &Kernel, goal: &Goal, deals: u64) -> Solution {
        Solution::new(kernel, goal, &self.policy, &self.verdicts, deals)
    }
}
