//! The main loop for a tree, as a state machine that can be stepped.
//!
//! It trains for some rounds, makes a pass, and corrects the approximation by it. Each time round it
//! trains for longer, and samples harder wherever noise kept a bound high.

use std::time::Instant;

use super::super::alpha_spending::AlphaSpending;
use super::super::solver::{SNAPSHOT_ALPHA, SOLVE_ALPHA};
use super::super::{Options, Progress};
use super::TreeSolution;
use super::approximation::Approximation;
use super::cfr::{CYCLE, Trainer};
use super::pass::{Demands, Pass};
use super::rounding::freeze;
use crate::betting::TreeGame;
use crate::cards::{ByHand, CLASSES};
use crate::kernel::tree::{Profile, TreeKernel};
use crate::{Error, HandClass, random};

/// The rounds before the first pass, and the factor by which their total grows for each later one.
const FIRST_ROUNDS: u32 = 3 * CYCLE;
const ROUND_GROWTH: f64 = 1.6;
/// A solve that has not converged after this many rounds stops, and says so.
const MOST_ROUNDS: u32 = 40_000;
/// Every pass from this one on is a test. So is an earlier one, if the pass before it missed the
/// target by less than this factor.
const FIRST_TEST: u32 = 3;
const TEST_RATIO: f64 = 2.0;
/// The passes of a solver that only judges. They raise the effort until the noise is small.
const JUDGING_PASSES: u32 = 5;
/// The samples for the certificate of a solve that is cut short, beyond the few for every action.
const CUT_SHORT_DEALS: u64 = 100_000;

enum Strategy {
    Learnt(Box<Trainer>),
    /// By action: the chances that are to be judged.
    Given(Vec<ByHand>),
}

enum Stage {
    Training { until: u32 },
    Sampling { pass: Box<Pass>, is_last: bool },
    Done(TreeSolution),
}

/// A solve of a betting tree, which can be run to its end, or stepped and dropped at any time.
///
/// It works on the current `rayon` thread pool.
pub struct TreeSolver {
    kernel: TreeKernel,
    approximation: Approximation,
    strategy: Strategy,
    demands: Demands,
    stage: Stage,
    alpha: AlphaSpending,
    seed: u64,
    deals: u64,
    max_deals: u64,
    deadline: Option<Instant>,
    passes: u32,
    /// The samples of the last pass, and its worst bound as a part of what is allowed.
    last_deals: u64,
    last_ratio: f64,
}

impl TreeSolver {
    /// A solver that looks for an equilibrium. The spots of `focus` are held to the target however
    /// rare they are. It stands in for the `focus` of the options, which is for push-or-fold.
    pub fn new(game: TreeGame, options: &Options, focus: &[usize]) -> Result<Self, Error> {
        Self::with(game, options, focus, |kernel| {
            Strategy::Learnt(Box::new(Trainer::new(kernel, focus, options.target)))
        })
    }

    /// A solver that changes nothing, and certifies a strategy. For a spot's number, the place of one
    /// of its actions and a hand, `weight` gives a number in proportion to that action's chance. Locks
    /// are kept.
    pub fn judging(
        game: TreeGame,
        options: &Options,
        weight: impl Fn(usize, usize, HandClass) -> f64,
    ) -> Result<Self, Error> {
        let chances = |spot: usize| {
            let actions = game.tree.spots[spot].actions.clone();
            let weights = |(place, action)| match game.locked(action) {
                Some(_) => ByHand::ZERO,
                None => ByHand::from_fn(|hand| weight(spot, place, hand) as f32).at_least(0.0),
            };
            let mut weights: Vec<_> = actions.clone().enumerate().map(weights).collect();
            // A hand without any weight takes the first action that is free.
            for hand in (0..CLASSES)
                .filter(|&hand| weights.iter().all(|w| w[hand] == 0.0))
                .collect::<Vec<_>>()
            {
                game.free_actions(spot)
                    .take(1)
                    .for_each(|action| weights[action - actions.start][hand] = 1.0);
            }
            let total = weights.iter().fold(ByHand::ZERO, |sum, weights| sum + weights);
            game.with_locks(spot, weights.iter().map(|weights| weights.over(&total)).collect())
        };
        let given = (0..game.tree.spots.len()).flat_map(chances).collect();
        Self::with(game, options, &[], |_| Strategy::Given(given))
    }

    fn with(
        game: TreeGame,
        options: &Options,
        focus: &[usize],
        strategy: impl FnOnce(&TreeKernel) -> Strategy,
    ) -> Result<Self, Error> {
        options.check(game.tree.table())?;
        if let Some(spot) = focus.iter().find(|&&spot| spot >= game.tree.spots.len()) {
            return Err(Error::NoSuchSpot(spot.to_string()));
        }
        let deadline = options.max_time.and_then(|time| Instant::now().checked_add(time));
        let kernel = TreeKernel::new(game, options.method());
        Ok(Self {
            approximation: Approximation::new(&kernel),
            strategy: strategy(&kernel),
            demands: Demands::new(&kernel, options.target, focus),
            stage: Stage::Training { until: FIRST_ROUNDS },
            alpha: AlphaSpending::new(SOLVE_ALPHA, kernel.game.tree.table().seats(), options.seed),
            seed: options.seed,
            deals: 0,
            max_deals: options.max_deals,
            deadline,
            passes: 0,
            last_deals: 0,
            last_ratio: f64::INFINITY,
            kernel,
        })
    }

    /// The game that is being solved.
    pub fn game(&self) -> &TreeGame {
        &self.kernel.game
    }

    /// Works to the end.
    pub fn run(mut self) -> TreeSolution {
        while self.step().is_some() {}
        self.finish()
    }

    /// Does a slice of the work. `None` once the solve has ended.
    pub fn step(&mut self) -> Option<Progress> {
        let is_late = self.deadline.is_some_and(|deadline| Instant::now() >= deadline);
        match (&mut self.stage, &mut self.strategy) {
            (Stage::Done(_), _) => return None,
            _ if is_late => self.stage = Stage::Done(self.snapshot()),
            (Stage::Training { until }, Strategy::Learnt(trainer)) if trainer.rounds < *until => {
                trainer.train(&self.kernel, &self.approximation)
            }
            (Stage::Training { .. }, _) => self.start_pass(),
            (Stage::Sampling { pass, .. }, _) if !pass.is_complete(&self.kernel) => {
                let before = pass.deals;
                pass.step(&self.kernel, &self.demands, &mut self.alpha);
                self.deals += pass.deals - before;
            }
            (Stage::Sampling { .. }, _) => self.end_pass(),
        }
        let judging = matches!(&self.stage, Stage::Sampling { pass, .. } if pass.is_test);
        Some(Progress { deals: self.deals, judging })
    }

    /// Ends the solve. If it is cut short, the strategy as it stands gets a quick certificate.
    pub fn finish(mut self) -> TreeSolution {
        match self.stage {
            Stage::Done(solution) => solution,
            _ => self.snapshot(),
        }
    }

    fn rounds(&self) -> u32 {
        match &self.strategy {
            Strategy::Learnt(trainer) => trainer.rounds,
            Strategy::Given(_) => 0,
        }
    }

    /// Charts are rounded to 5%. A tight target makes the step finer, and so do many failed tests.
    fn rounding_step(&self) -> f32 {
        match (self.demands.target < 0.001, self.passes > FIRST_TEST + 3) {
            (false, false) => 0.05,
            (true, true) => 0.001,
            _ => 0.01,
        }
    }

    fn profile(&self) -> Profile {
        match &self.strategy {
            Strategy::Learnt(trainer) => {
                let rounding = (self.rounding_step(), self.demands.target as f32);
                freeze(&self.kernel, &self.approximation, &trainer.average(), rounding)
            }
            Strategy::Given(chances) => Profile::new(
                &self.kernel.game.tree,
                chances.clone(),
                &vec![ByHand::splat(1.0); chances.len()],
            ),
        }
    }

    fn start_pass(&mut self) {
        self.passes += 1;
        let left = self.max_deals.saturating_sub(self.deals);
        let is_last = match self.strategy {
            Strategy::Learnt(_) => self.rounds() >= MOST_ROUNDS,
            Strategy::Given(_) => self.passes == JUDGING_PASSES || self.kernel.is_exact(),
        };
        // The last pass should have at least as many samples as this one would.
        let is_last = is_last || !self.kernel.is_exact() && left <= 4 * self.last_deals.max(1);
        let is_test = is_last
            || self.passes >= FIRST_TEST
            || self.last_ratio < TEST_RATIO
            || self.kernel.is_exact();
        // A pass rounds its counts up, so the last one leaves room for that.
        let budget = if is_last { left - left / 8 } else { left / 2 };
        let seed = self.alpha.fresh_seed();
        let pass = Pass::new(
            (&self.kernel, &self.approximation),
            self.profile(),
            &self.demands,
            budget,
            (seed, is_test),
        );
        self.stage = Stage::Sampling { pass: Box::new(pass), is_last };
    }

    fn end_pass(&mut self) {
        let until = (f64::from(self.rounds()) * ROUND_GROWTH) as u32;
        let Stage::Sampling { pass, is_last } =
            std::mem::replace(&mut self.stage, Stage::Training { until })
        else {
            return;
        };
        pass.correct(&self.kernel, &mut self.approximation);
        self.last_ratio = pass.worst_ratio(&self.demands, 1.0);
        self.last_deals = pass.deals;
        // The gains that are shown rest on the corrections, which one pass leaves rough.
        if is_last || pass.is_test && self.last_ratio <= 1.0 && self.passes > 1 {
            let solution = TreeSolution::new(
                &self.kernel,
                &self.approximation,
                &self.demands,
                &pass,
                self.deals,
            );
            if solution.converged || is_last {
                self.stage = Stage::Done(solution);
                return;
            }
        }
        self.demands.revise(&pass);
    }

    /// Certifies the strategy as it stands on few samples, with a share of the significance level that
    /// the solve's own tests do not use.
    fn snapshot(&mut self) -> TreeSolution {
        self.stage = Stage::Training { until: 0 };
        let seats = self.kernel.game.tree.table().seats();
        let alpha = &mut AlphaSpending::new(SNAPSHOT_ALPHA, seats, random::derive(self.seed, &[1]));
        let test = (alpha.fresh_seed(), true);
        let mut pass = Pass::new(
            (&self.kernel, &self.approximation),
            self.profile(),
            &self.demands,
            CUT_SHORT_DEALS,
            test,
        );
        while !pass.is_complete(&self.kernel) {
            pass.step(&self.kernel, &self.demands, alpha);
        }
        pass.correct(&self.kernel, &mut self.approximation);
        TreeSolution::new(
            &self.kernel,
            &self.approximation,
            &self.demands,
            &pass,
            self.deals + pass.deals,
        )
    }
}
