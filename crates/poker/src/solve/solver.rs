//! Trains a strategy, has it judged, and decides when to stop.

use super::goal::Goal;
use super::look::{Look, Risk, Ruling};
use super::schedule::Schedule;
use super::trainer::{self, Aim, Trainer};
use super::{Options, Solution};
use crate::cards::CLASSES;
use crate::kernel::{Chart, Kernel, Policy};
use crate::{Error, Game, HandClass, History, random};

/// The 5% chance that any bound of a solve fails, split between its own looks and its snapshots.
const LOOK_RISK: f64 = 0.045;
const SNAPSHOT_RISK: f64 = 0.005;
/// The plan is revised once in so many rounds.
pub(super) const PLAN_ROUNDS: u32 = 5;
/// The deals for the certificate of a solve that is cut short.
const PARTING_DEALS: u64 = 100_000;

/// Where a solve stands.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Progress {
    /// The deals so far.
    pub deals: u64,
    /// Whether the strategy is being judged rather than trained.
    pub judging: bool,
}

enum Stage {
    Training,
    Looking(Box<Look>),
    Done(Solution),
}

/// A solve, which can be run to its end, or stepped, looked at and dropped at any time.
///
/// It works on the current `rayon` thread pool.
pub struct Solver {
    kernel: Kernel,
    goal: Goal,
    schedule: Schedule,
    trainer: Trainer,
    stage: Stage,
    look_risk: Risk,
    snapshot_risk: Risk,
}

impl Solver {
    /// A solver that looks for an equilibrium.
    pub fn new(game: Game, options: &Options) -> Result<Self, Error> {
        Self::with(Kernel::new(game, options.method()), options, None)
    }

    /// A solver that looks for an equilibrium among the strategies that play the [top](crate::Range::top)
    /// of the preference order in every spot. Its certificate is against every reply, in order or not.
    pub fn in_order(game: Game, options: &Options) -> Result<Self, Error> {
        let mut solver = Self::new(game, options)?;
        solver.trainer.aim = Aim::InOrder;
        Ok(solver)
    }

    /// A solver that changes nothing, and certifies the strategy that goes all-in with the chances
    /// that `all_in` gives, except where it is locked.
    pub fn judging(
        game: Game,
        options: &Options,
        all_in: impl Fn(History, HandClass) -> f64,
    ) -> Result<Self, Error> {
        Self::with(Kernel::new(game, options.method()), options, Some(&all_in))
    }

    pub(super) fn with(
        kernel: Kernel,
        options: &Options,
        given: Option<&dyn Fn(History, HandClass) -> f64>,
    ) -> Result<Self, Error> {
        let table = kernel.game().table();
        options.check(table)?;
        let start = |spot| -> Chart {
            let Some(all_in) = given else { return trainer::opening(spot) };
            let mut chart = [0.0; CLASSES];
            HandClass::all()
                .for_each(|hand| chart[hand.index()] = all_in(spot, hand).clamp(0.0, 1.0) as f32);
            chart
        };
        let aim = if given.is_some() { Aim::Noise } else { Aim::Equilibrium };
        let seed = |purpose| random::derive(options.seed, &[purpose]);
        Ok(Self {
            goal: Goal::new(options, table),
            schedule: Schedule::new(options, kernel.is_exact(), given.is_none()),
            trainer: Trainer::new(kernel.game(), seed(0), aim, start),
            stage: Stage::Training,
            look_risk: Risk::new(LOOK_RISK, table.seats(), seed(1)),
            snapshot_risk: Risk::new(SNAPSHOT_RISK, table.seats(), seed(2)),
            kernel,
        })
    }

    /// Starts from the solution of a similar game. That saves training; the certificate is new.
    ///
    /// It has no effect after the first step, on a judging solver, if the seats differ in number, or
    /// heads-up, where starting afresh is instant and more accurate.
    pub fn warm_start(self, earlier: &Solution) -> Self {
        if earlier.seats.len() != self.kernel.game().table().seats() {
            return self;
        }
        let in_blinds =
            |figure: Option<f64>| figure.unwrap_or(0.0) / earlier.rate.max(f64::MIN_POSITIVE);
        self.warm_start_with(|spot, hand| {
            let hand = earlier.spot(spot)?.hand(hand);
            Some([hand.all_in, in_blinds(hand.gain), in_blinds(hand.gain_error)])
        })
    }

    /// The same from a solution that was stored. Where it knows a spot, `earlier` gives a hand's
    /// chance of going all-in, and its gain and that gain's standard error in big blinds.
    pub fn warm_start_with(
        mut self,
        earlier: impl Fn(History, HandClass) -> Option<[f64; 3]>,
    ) -> Self {
        if self.trainer.round == 0 && self.trainer.aim != Aim::Noise && !self.kernel.is_exact() {
            self.trainer.resume(self.kernel.game(), earlier, self.schedule.skip_early_rounds());
        }
        self
    }

    /// Works to the end.
    pub fn run(mut self) -> Solution {
        while self.step().is_some() {}
        self.finish()
    }

    /// Does a slice of the work, of at most about 200,000 deals. `None` once the solve has ended.
    pub fn step(&mut self) -> Option<Progress> {
        match self.stage {
            Stage::Training => self.train(),
            Stage::Looking(_) => self.judge(),
            Stage::Done(_) => return None,
        }
        Some(Progress {
            deals: self.schedule.reported(0),
            judging: !matches!(self.stage, Stage::Training),
        })
    }

    /// The strategy as it stands, certified on at most about `deals` fresh deals.
    ///
    /// The solve goes on as if it had not been looked at.
    pub fn snapshot(&mut self, deals: u64) -> Solution {
        if let Stage::Done(solution) = &self.stage {
            return solution.clone();
        }
        self.start_plan();
        let kernel = &self.kernel;
        let average = self.average();
        let risk = &mut self.snapshot_risk;
        let mut look = Look::new(kernel, &self.goal, &self.trainer, average, deals, risk);
        while look.step(kernel, &self.goal, risk, 0, false) != Ruling::Complete {}
        look.solution(kernel, &self.goal, self.schedule.reported(look.deals()))
    }

    /// Ends the solve. If it is cut short, the strategy as it stands gets a quick certificate.
    pub fn finish(mut self) -> Solution {
        match self.stage {
            Stage::Done(solution) => solution,
            _ => self.snapshot(PARTING_DEALS),
        }
    }

    fn average(&self) -> Policy {
        self.trainer.average(self.kernel.game(), self.schedule.grain())
    }

    fn start_plan(&mut self) {
        if self.trainer.plan.total() == 0.0 {
            self.trainer.revise_plan(&self.kernel, &self.goal, &self.average());
        }
    }

    fn train(&mut self) {
        let round = self.trainer.round + 1;
        self.start_plan();
        if round.is_multiple_of(PLAN_ROUNDS) {
            self.trainer.revise_plan(&self.kernel, &self.goal, &self.average());
        }
        if let Some(effort) = self.schedule.grant(round, self.trainer.plan.total()) {
            self.schedule.deals += self.trainer.play_round(&self.kernel, effort);
        } else {
            let room = self.schedule.room(round);
            let look = Look::new(
                &self.kernel,
                &self.goal,
                &self.trainer,
                self.average(),
                room,
                &mut self.look_risk,
            );
            self.schedule.deals += look.deals();
            self.stage = Stage::Looking(Box::new(look));
        }
    }

    fn judge(&mut self) {
        let Stage::Looking(look) = &mut self.stage else { return };
        let round = self.trainer.round + 1;
        let before = look.deals();
        let may_retrain = self.trainer.aim == Aim::Equilibrium
            && self.schedule.allows_retraining(round, self.trainer.plan.total());
        let room = self.schedule.room(round);
        let ruling = look.step(&self.kernel, &self.goal, &mut self.look_risk, room, may_retrain);
        self.schedule.deals += look.deals() - before;
        match ruling {
            Ruling::Pending => {}
            Ruling::Retrain => {
                self.schedule.setbacks += 1;
                self.stage = Stage::Training;
            }
            Ruling::Complete => {
                self.stage =
                    Stage::Done(look.solution(&self.kernel, &self.goal, self.schedule.reported(0)));
            }
        }
    }
}
