//! The solver's main loop, as a state machine that can be stepped.
//!
//! It trains until the [`Schedule`] calls for a [`CertificationPass`]. A pass that fails sends it
//! back to training, and one that completes becomes the solution. Each step does a bounded amount
//! of work, so a caller can show progress, take a snapshot or stop at any time. A snapshot is a
//! pass of its own, with separate seeds and a separate share of the significance level, so it
//! leaves the solve as it was.

use super::alpha_spending::AlphaSpending;
use super::certification::{CertificationPass, PassStatus};
use super::cfr::{self, REALLOCATION_ROUNDS, Trainer, TrainingMode};
use super::schedule::Schedule;
use super::stopping_rule::StoppingRule;
use super::{Options, Solution};
use crate::cards::CLASSES;
use crate::kernel::{Chart, Kernel, Policy};
use crate::{Error, Game, HandClass, History, random};

/// The significance level for the solver's own certification passes. With the next, it makes up the
/// 5% chance that any bound of a solve is wrong. It has most of that because its bounds decide when
/// the solve ends, and a higher level makes them tighter.
pub(super) const SOLVE_ALPHA: f64 = 0.045;
/// The significance level for all the snapshots that a caller takes.
pub(super) const SNAPSHOT_ALPHA: f64 = 0.005;
/// The deals for the certificate of a solve that is cut short. It is a tuned value: more would give
/// a tighter bound, and a longer wait after cancelling.
const CUT_SHORT_DEALS: u64 = 100_000;

/// Where a solve stands.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Progress {
    /// The deals so far.
    pub deals: u64,
    /// Whether the strategy is being certified rather than trained.
    pub judging: bool,
}

enum Stage {
    Training,
    Certifying(Box<CertificationPass>),
    Done(Solution),
}

/// A solve, which can be run to its end, or stepped, inspected and dropped at any time.
///
/// It works on the current `rayon` thread pool.
pub struct Solver {
    kernel: Kernel,
    rule: StoppingRule,
    schedule: Schedule,
    trainer: Trainer,
    stage: Stage,
    solve_alpha: AlphaSpending,
    snapshot_alpha: AlphaSpending,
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
        solver.trainer.mode = TrainingMode::InOrder;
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

    /// With a `given` strategy, the solver certifies that instead of training its own.
    pub(super) fn with(
        kernel: Kernel,
        options: &Options,
        given: Option<&dyn Fn(History, HandClass) -> f64>,
    ) -> Result<Self, Error> {
        let table = kernel.game().table();
        options.check(table)?;
        let start = |spot| -> Chart {
            let Some(all_in) = given else { return cfr::initial_chart(spot) };
            let mut chart = [0.0; CLASSES];
            HandClass::all()
                .for_each(|hand| chart[hand.index()] = all_in(spot, hand).clamp(0.0, 1.0) as f32);
            chart
        };
        let mode =
            if given.is_some() { TrainingMode::MeasureNoise } else { TrainingMode::Equilibrium };
        let seed = |purpose| random::derive(options.seed, &[purpose]);
        Ok(Self {
            rule: StoppingRule::new(options, table),
            schedule: Schedule::new(options, kernel.is_exact(), given.is_none()),
            trainer: Trainer::new(kernel.game(), seed(0), mode, start),
            stage: Stage::Training,
            solve_alpha: AlphaSpending::new(SOLVE_ALPHA, table.seats(), seed(1)),
            snapshot_alpha: AlphaSpending::new(SNAPSHOT_ALPHA, table.seats(), seed(2)),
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
        if self.trainer.round == 0
            && self.trainer.mode != TrainingMode::MeasureNoise
            && !self.kernel.is_exact()
        {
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
            Stage::Certifying(_) => self.certify(),
            Stage::Done(_) => return None,
        }
        Some(Progress {
            deals: self.schedule.reported(0),
            judging: !matches!(self.stage, Stage::Training),
        })
    }

    /// The strategy as it stands, certified on at most about `deals` fresh deals.
    ///
    /// Taking a snapshot does not change how the solve goes on.
    pub fn snapshot(&mut self, deals: u64) -> Solution {
        if let Stage::Done(solution) = &self.stage {
            return solution.clone();
        }
        self.ensure_allocation();
        let average = self.average();
        let kernel = &self.kernel;
        let alpha = &mut self.snapshot_alpha;
        let mut pass =
            CertificationPass::new(kernel, &self.rule, &self.trainer, average, deals, alpha);
        // A snapshot has no budget for doubling a sample, and never goes back to training.
        while pass.step(kernel, &self.rule, alpha, 0, false) != PassStatus::Complete {}
        pass.solution(kernel, &self.rule, self.schedule.reported(pass.deals()))
    }

    /// Ends the solve. If it is cut short, the strategy as it stands gets a quick certificate.
    pub fn finish(mut self) -> Solution {
        match self.stage {
            Stage::Done(solution) => solution,
            _ => self.snapshot(CUT_SHORT_DEALS),
        }
    }

    /// The average strategy as it stands, before its rare hands are corrected.
    fn average(&self) -> Policy {
        self.trainer.average(self.kernel.game(), self.schedule.rounding_step())
    }

    /// Makes the first allocation, if there is none yet.
    fn ensure_allocation(&mut self) {
        if self.trainer.allocation.total() == 0.0 {
            self.trainer.revise_allocation(&self.kernel, &self.rule, &self.average());
        }
    }

    /// Plays one round, or starts a certification pass if it is time for one.
    fn train(&mut self) {
        let round = self.trainer.round + 1;
        self.ensure_allocation();
        if round.is_multiple_of(REALLOCATION_ROUNDS) {
            self.trainer.revise_allocation(&self.kernel, &self.rule, &self.average());
        }
        if let Some(multiple) = self.schedule.next_round(round, self.trainer.allocation.total()) {
            self.schedule.deals += self.trainer.play_round(&self.kernel, multiple);
        } else {
            let budget = self.schedule.budget(round);
            let pass = CertificationPass::new(
                &self.kernel,
                &self.rule,
                &self.trainer,
                self.average(),
                budget,
                &mut self.solve_alpha,
            );
            self.schedule.deals += pass.deals();
            self.stage = Stage::Certifying(Box::new(pass));
        }
    }

    /// Does one step of the current certification pass, and acts on its status.
    fn certify(&mut self) {
        let Stage::Certifying(pass) = &mut self.stage else { return };
        let round = self.trainer.round + 1;
        let before = pass.deals();
        let may_retrain = self.trainer.mode == TrainingMode::Equilibrium
            && self.schedule.allows_retraining(round, self.trainer.allocation.total());
        let budget = self.schedule.budget(round);
        let status =
            pass.step(&self.kernel, &self.rule, &mut self.solve_alpha, budget, may_retrain);
        self.schedule.deals += pass.deals() - before;
        match status {
            PassStatus::Pending => {}
            PassStatus::Retrain => {
                self.schedule.failed_passes += 1;
                self.stage = Stage::Training;
            }
            PassStatus::Complete => {
                self.stage =
                    Stage::Done(pass.solution(&self.kernel, &self.rule, self.schedule.reported(0)));
            }
        }
    }
}

/// Tests of the trained strategy before its rare hands are corrected. In chip EV a solution goes
/// all-in with aces everywhere even if training does not, so it cannot show whether training works.
#[cfg(test)]
mod tests {
    use super::super::spot_samples::{SpotSamples, TurnDeals};
    use super::*;
    use crate::{ChipEv, SpotResult, Stakes, Table};

    const ACES: usize = HandClass::ACES.index();
    /// Training has seen a spot if its weighted deals there are worth this many equal ones. The
    /// rarest spots get about 40, of which few may leave cards for aces.
    const SEEN_DEALS: f64 = 100.0;

    fn solved(stacks: &[f64], options: &Options) -> (Solver, Solution) {
        let table = Table::new(stacks, Stakes { bb_ante: 1.0, ..Stakes::default() }).unwrap();
        let mut solver = Solver::new(Game::new(table, ChipEv), options).unwrap();
        while solver.step().is_some() {}
        let solution = solver.snapshot(0);
        (solver, solution)
    }

    /// The spots in which the correction changed what aces do.
    fn corrected<'a>(trained: &Policy, solution: &'a Solution) -> Vec<&'a SpotResult> {
        let differs =
            |spot: &&SpotResult| spot.hands[ACES].all_in != trained[spot.history].all_in(ACES);
        let spots: Vec<_> = solution.spots.iter().filter(differs).collect();
        println!("aces were corrected in {} of {} spots", spots.len(), solution.spots.len());
        spots
    }

    #[test]
    fn training_alone_goes_all_in_with_aces_in_every_spot_that_it_has_seen() {
        let tables: [&[f64]; 3] = [&[10.0; 4], &[12.0, 8.0, 25.0, 3.0, 6.0, 15.0], &[10.0; 9]];
        for (stacks, seed) in tables.into_iter().flat_map(|table| [(table, 1), (table, 2)]) {
            let (solver, solution) = solved(stacks, &Options { seed, ..Options::default() });
            let trained = solver.average();
            let mut unseen_reach = 0.0;
            for minimiser in solver.trainer.minimisers().filter(|m| m.turn.is_spot) {
                let turn = minimiser.turn;
                if minimiser.effective_deals() < SEEN_DEALS {
                    unseen_reach += solution.spot(turn.history).unwrap().reach;
                    continue;
                }
                let case = (stacks, seed, turn.history);
                assert_eq!(trained[turn.history].all_in(ACES), 1.0, "{case:?}");

                // These are a spot's ordinary deals, which give aces no special treatment.
                let mut samples = SpotSamples::new(TurnDeals { turn, deals: 256 });
                samples.sample(&solver.kernel, &trained, samples.due, seed);
                let gain = samples.estimate(&trained).0.gains[ACES].unwrap();
                assert!(gain.mean > 3.0 * gain.error, "{case:?}: {} ± {}", gain.mean, gain.error);
            }
            // The spots that were passed over are together rarer than one common spot, and the
            // correction is needed in at most one spot in a hundred.
            assert!(unseen_reach < 0.001, "{stacks:?}: {unseen_reach}");
            assert!(corrected(&trained, &solution).len() <= solution.spots.len() / 100);
        }
    }

    #[test]
    fn after_hardly_any_training_it_is_the_correction_that_keeps_aces() {
        for seed in 0..4 {
            let options = Options { max_deals: 1, seed, ..Options::default() };
            let (solver, solution) = solved(&[10.0; 8], &options);
            assert!(!corrected(&solver.average(), &solution).is_empty());
            assert!(solution.spots.iter().all(|spot| spot.hands[ACES].all_in == 1.0));
        }
    }
}
