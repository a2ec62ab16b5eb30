//! The main loop, as a state machine that can be stepped.
//!
//! It learns, tests the strategy, and goes on learning if the test fails. That makes the first-in spots
//! sharp. While a spot in focus is not, it does the same for one [`Goal`] after another: the common spots
//! against one opponent, the common multiway ones, and last the rare spots in focus. All but the last are
//! met in the same way whatever is in focus, and a spot in focus keeps the chart and the gains of the goal
//! that made it sharp. So what is shown of a common spot does not depend on which others were asked for.
//! A tree with raises goes straight to the last goal.

use std::time::Duration;

use kinkou_work::now;

use super::alpha_spending::AlphaSpending;
use super::bound::TEST_BATCHES;
use super::certification::Test;
use super::learning::{Kind, Learning, Step, Weights};
use super::rounding::Frozen;
use super::sharpness::Goal;
use super::{Options, SpotSolution, TreeSolution};
use crate::betting::TreeGame;
use crate::cards::ByHand;
use crate::kernel::Kernel;
use crate::{Error, HandClass, random};

/// The significance level for the solver's own tests. With the next, it makes up the 5% chance that any
/// bound of a solve is wrong. It has most of that because its bounds decide when the solve ends, and a
/// higher level makes them tighter.
const SOLVE_ALPHA: f64 = 0.045;
/// The significance level for all the snapshots that a caller takes.
const SNAPSHOT_ALPHA: f64 = 0.005;
/// A solve that has not converged after this many rounds stops, and says so.
const MOST_ROUNDS: u32 = 40_000;
/// The most tests of a strategy that cannot change. They raise the effort until the noise is small.
const MOST_JUDGING_TESTS: u32 = 4;
/// The samples for the certificate of a solve that is cut short are as many as it has had, but within
/// these. More would give a tighter bound, and a longer wait after cancelling.
const CUT_SHORT_DEALS: std::ops::RangeInclusive<u64> = 10_000..=100_000;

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
    Learning,
    Testing(Box<Test>),
    Done(TreeSolution),
}

/// A solve of a betting tree, which can be run to its end, or stepped and dropped at any time.
///
/// It works on the current `rayon` thread pool.
pub struct TreeSolver {
    pub(super) learning: Learning,
    stage: Stage,
    focus: Vec<usize>,
    /// Whether the common spots against one opponent are to be sharp.
    sharp: bool,
    /// The solution that met the last goal, if there is a further one, and the spots that it settles.
    earlier: Option<(TreeSolution, Vec<usize>)>,
    solve_alpha: AlphaSpending,
    snapshot_alpha: AlphaSpending,
    deadline: Option<Duration>,
}

impl TreeSolver {
    /// A solver that looks for an equilibrium. The spots of `focus` are made sharp, and held to the
    /// target however rare they are. It stands in for the `focus` of the options, which is for
    /// push-or-fold.
    pub fn new(game: TreeGame, options: &Options, focus: &[usize]) -> Result<Self, Error> {
        Self::with(Kernel::new(game, options.method()), options, (Kind::Tree, focus), None)
    }

    /// A solver that changes nothing, and certifies a strategy. For a spot's number, the place of one
    /// of its actions and a hand, `weight` gives a number in proportion to that action's chance. Locks
    /// are kept.
    pub fn judging(
        game: TreeGame,
        options: &Options,
        weight: impl Fn(usize, usize, HandClass) -> f64,
    ) -> Result<Self, Error> {
        let weights = |spot, place| ByHand::from_fn(|hand| weight(spot, place, hand) as f32);
        Self::with(Kernel::new(game, options.method()), options, (Kind::Tree, &[]), Some(&weights))
    }

    pub(super) fn with(
        kernel: Kernel,
        options: &Options,
        (kind, focus): (Kind, &[usize]),
        given: Option<Weights<'_>>,
    ) -> Result<Self, Error> {
        let tree = &kernel.game.tree;
        options.check(tree.table())?;
        if let Some(spot) = focus.iter().find(|&&spot| spot >= tree.spots.len()) {
            return Err(Error::NoSuchSpot(spot.to_string()));
        }
        let seats = tree.table().seats();
        let spending =
            |alpha, name| AlphaSpending::new(alpha, seats, random::derive(options.seed, &[name]));
        Ok(Self {
            stage: Stage::Learning,
            focus: focus.to_vec(),
            sharp: options.sharp,
            earlier: None,
            solve_alpha: spending(SOLVE_ALPHA, 1),
            snapshot_alpha: spending(SNAPSHOT_ALPHA, 2),
            deadline: options.max_time.and_then(|time| now().checked_add(time)),
            learning: Learning::new(kernel, options, (kind, Goal::FirstIn), given),
        })
    }

    /// The game that is being solved.
    pub fn game(&self) -> &TreeGame {
        &self.learning.kernel.game
    }

    /// Works to the end.
    pub fn run(mut self) -> TreeSolution {
        while self.step().is_some() {}
        self.finish()
    }

    /// Does a slice of the work. `None` once the solve has ended.
    pub fn step(&mut self) -> Option<Progress> {
        let is_late = self.deadline.is_some_and(|deadline| now() >= deadline);
        let learning = &mut self.learning;
        match &mut self.stage {
            Stage::Done(_) => return None,
            _ if is_late => self.stage = Stage::Done(self.cut_short()),
            Stage::Learning => match learning.step() {
                Step::Working => {}
                Step::Trained(draft) if !learning.schedule.is_complete => learning.measure(*draft),
                Step::Trained(draft) => self.start_test(*draft),
            },
            Stage::Testing(test) if !test.is_complete(&learning.kernel) => {
                let before = test.deals;
                let game = (&learning.kernel, &learning.approximation);
                test.step(game, &learning.rule, &mut self.solve_alpha);
                learning.deals += test.deals - before;
            }
            Stage::Testing(_) => self.end_test(),
        }
        let judging = matches!(self.stage, Stage::Testing(_) | Stage::Done(_));
        Some(Progress { deals: self.learning.deals, judging })
    }

    /// Ends the solve. If it is cut short, the strategy as it stands gets a quick certificate.
    pub fn finish(mut self) -> TreeSolution {
        match self.stage {
            Stage::Done(solution) => solution,
            _ => self.cut_short(),
        }
    }

    /// The strategy as it stands, certified on about `deals` samples with a share of the significance
    /// level that the solve's own tests do not use. It leaves the solve as it was.
    pub(super) fn snapshot(&mut self, deals: u64) -> TreeSolution {
        let learning = &self.learning;
        match (&self.stage, &self.earlier) {
            (Stage::Done(solution), _) => return solution.clone(),
            (_, Some((solution, _))) => {
                let is_met = self.focus.iter().all(|&spot| !solution.spots[spot].rough);
                return TreeSolution {
                    converged: is_met,
                    deals: learning.deals,
                    ..solution.clone()
                };
            }
            _ => {}
        }
        let Learning { kernel, approximation, rule, .. } = learning;
        let alpha = &mut self.snapshot_alpha;
        let frozen = learning.rounded(learning.draft());
        let mut test = Test::new(kernel, frozen, rule, deals, alpha.fresh_seed());
        while !test.is_complete(kernel) {
            test.step((kernel, approximation), rule, alpha);
        }
        self.solution(&test, learning.deals + test.deals)
    }

    fn cut_short(&mut self) -> TreeSolution {
        self.stage = Stage::Learning;
        self.snapshot(self.learning.deals.clamp(*CUT_SHORT_DEALS.start(), *CUT_SHORT_DEALS.end()))
    }

    fn solution(&self, test: &Test, deals: u64) -> TreeSolution {
        let mut solution = TreeSolution::new(&self.learning, test, deals);
        if let Some((earlier, settled)) = &self.earlier {
            settled.iter().for_each(|&spot| solution.spots[spot].keep(&earlier.spots[spot]));
        }
        solution.converged &= self.focus.iter().all(|&spot| !solution.spots[spot].rough);
        solution
    }

    fn start_test(&mut self, draft: Frozen) {
        let Learning { kernel, rule, deals, max_deals, .. } = &self.learning;
        let mut frozen = self.learning.rounded(draft);
        if let Some((earlier, settled)) = &self.earlier {
            let chances = |&spot: &usize| {
                let actions = kernel.game.tree.spots[spot].actions.clone();
                actions.zip(earlier.spots[spot].actions.iter().map(|action| action.chances()))
            };
            frozen.overwrite(&kernel.game, settled.iter().flat_map(chances));
        }
        // A test rounds its counts up, so it leaves room for that.
        let room = (kernel.game.tree.actions.len() * TEST_BATCHES / 2) as u64;
        let left = max_deals.saturating_sub(deals + room);
        let seed = self.solve_alpha.fresh_seed();
        self.stage =
            Stage::Testing(Box::new(Test::new(kernel, frozen, rule, left - left / 8, seed)));
    }

    fn end_test(&mut self) {
        let Stage::Testing(test) = std::mem::replace(&mut self.stage, Stage::Learning) else {
            return;
        };
        let is_last = self.is_last(&test);
        let has_passed = test.worst_ratio(&self.learning.rule, 1.0) <= 1.0;
        if is_last || has_passed {
            let solution = self.solution(&test, self.learning.deals);
            let is_met =
                has_passed && !solution.spots.iter().any(SpotSolution::is_rough_and_common);
            match self.next_goal(&solution).filter(|_| is_met && !self.learning.is_starved) {
                Some(goal) => return self.take_up(goal, solution),
                None if is_met || is_last => return self.stage = Stage::Done(solution),
                None => {}
            }
        }
        test.revise(&mut self.learning.rule);
        self.learning.go_on();
    }

    /// Whether more work would be in vain, or would pass a limit.
    fn is_last(&self, test: &Test) -> bool {
        let learning = &self.learning;
        let is_fixed = learning.is_given() || learning.kind == Kind::InOrder;
        let is_hopeless = learning.kernel.is_exact()
            || learning.failed_tests + 1 >= MOST_JUDGING_TESTS
            || test.worst_ratio(&learning.rule, -1.0) > 1.0;
        is_fixed && is_hopeless
            || learning.rounds() >= MOST_ROUNDS
            || learning.is_starved
            || learning.max_deals.saturating_sub(learning.deals) < 2 * test.deals
    }

    fn next_goal(&self, solution: &TreeSolution) -> Option<Goal> {
        let is_open = |&spot: &usize| !solution.spots[spot].sharp || solution.spots[spot].rough;
        let open: Vec<_> = self.focus.iter().copied().filter(is_open).collect();
        // A tree has too many common spots to make them all sharp for the sake of one.
        let is_direct = solution.exact || self.learning.kind == Kind::Tree;
        match self.learning.goal {
            Goal::FirstIn if self.sharp && !solution.exact => Some(Goal::AgainstOne),
            Goal::Spots(_) => None,
            _ if open.is_empty() => None,
            Goal::FirstIn if !is_direct => Some(Goal::AgainstOne),
            Goal::AgainstOne if !is_direct => Some(Goal::Multiway),
            _ => Some(Goal::Spots(open)),
        }
    }

    fn take_up(&mut self, goal: Goal, solution: TreeSolution) {
        let is_settled = |&spot: &usize| solution.spots[spot].sharp && !solution.spots[spot].rough;
        // A tree may have many equilibria, and charts from two of them need not fit together.
        let keeps_all = self.sharp && self.learning.kind != Kind::Tree;
        let is_wanted = |spot: &usize| keeps_all || self.focus.contains(spot);
        let settled = (0..solution.spots.len()).filter(is_wanted).filter(is_settled).collect();
        self.earlier = Some((solution, settled));
        self.learning.aim_at(goal);
    }
}
