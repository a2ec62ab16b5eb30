//! Learning: training and measuring in turn, until the strategy is ready to be tested.

use super::Options;
use super::approximation::Approximation;
use super::cfr::{CYCLE, Trainer};
use super::learner::{Pace, Style};
use super::measurement::{Measurement, leaves};
use super::rounding::Frozen;
use super::schedule::Schedule;
use super::sharpness::Goal;
use super::stopping_rule::StoppingRule;
use crate::cards::ByHand;
use crate::kernel::{Kernel, Noise};
use crate::random;

/// The part of the deals that are left that a full measurement may take. The rest is for the test.
const MEASURING_SHARE: f64 = 0.5;
/// After a failed test, sharpness gets this part of its samples again.
const REPEATED_EFFORT: f32 = 0.25;
/// The rounds before a measurement, and before a test.
const DRAFT_ROUNDS: u32 = CYCLE;
const FINAL_ROUNDS: u32 = 2 * CYCLE;
/// The same before a test for a sensitive goal.
const SENSITIVE_ROUNDS: u32 = 6 * CYCLE;
/// Exact rounds are cheap, so there are many, and the result is usually well within the target.
const EXACT_ROUNDS: u32 = 64 * CYCLE;
/// Training goes on while the regret in the approximate game is above this part of what the stopping rule
/// allows: before a test, and before a measurement.
pub(super) const SETTLED_PART: f32 = 0.3;
const ROUGHLY_SETTLED_PART: f32 = 2.0;
/// That is checked whenever the rounds since the last measurement have grown by this factor, and training
/// gives up when they are the second figure times those that were planned.
const ROUND_GROWTH: f32 = 1.5;
const MOST_EXTENSION: u32 = 16;
/// If a check finds more than this part of the last one's regret, the smoothing is what keeps it up, and
/// is multiplied by the second figure.
const STALLED_PART: f32 = 0.85;
const SMOOTHING_CUT: f32 = 0.75;
/// After a measurement, the rounds before it count for this part of those that are planned after it.
const REMEMBERED_PART: f32 = 0.3;
/// Negative regret is cut to this part then, so that a hand which has become playable soon is played.
const REMEMBERED_NEGATIVE_PART: f32 = 0.05;
/// A tree would take long to settle again after that. Its rounds count for this part of their number.
const TREE_REMEMBERED_PART: f32 = 0.5;
/// The smoothing in big blinds, at the default target and above. Its regret grows as its square.
const SMOOTHING: f32 = 0.024;
pub(super) const DEFAULT_TARGET: f32 = 0.001;
/// The chance of a tremble that costs nothing is this part of the target, since trembles add about a
/// third of that chance to the regret, but at most the second figure.
const TREMBLE_PART: f32 = 0.5;
const MOST_TREMBLE: f32 = 1e-3;
/// After this many failed tests, the smoothing shrinks and the rounding is finer.
pub(super) const PATIENT_TESTS: u32 = 2;

/// The kinds of game, which learn in slightly different ways.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Tree,
    PushFold,
    /// Push-or-fold with the top of the preference order.
    InOrder,
}

/// At a spot, the weight of each hand on the action at a place.
pub(super) type Weights<'a> = &'a dyn Fn(usize, usize) -> ByHand;

enum Strategy {
    Learnt(Box<Trainer>),
    /// By action: the chances that are to be judged.
    Given(Vec<ByHand>),
}

enum Stage {
    /// It began after so many rounds, and is to be checked after so many.
    Training {
        from: u32,
        until: u32,
        /// What the last check found.
        last_regret: f32,
    },
    Measuring(Box<Measurement>),
}

/// What a step came to.
pub(super) enum Step {
    Working,
    /// The strategy is ready to be measured or tested.
    Trained(Box<Frozen>),
}

pub(super) struct Learning {
    pub kernel: Kernel,
    pub approximation: Approximation,
    pub rule: StoppingRule,
    pub kind: Kind,
    /// By spot: whether the last measurement made it sharp.
    pub sharp: Vec<bool>,
    /// The samples so far, of the measurements and of the tests.
    pub deals: u64,
    pub max_deals: u64,
    /// Whether a full measurement was cut down to fit that limit.
    pub is_starved: bool,
    pub failed_tests: u32,
    pub goal: Goal,
    /// Whether the goal has had its full measurement.
    is_measured: bool,
    pub schedule: Schedule,
    /// The part of what was asked for that the last measurement took.
    pub measured_part: f64,
    strategy: Strategy,
    stage: Stage,
    seed: u64,
}

impl Learning {
    /// It learns from even chances. With `given`, it only measures that strategy.
    pub fn new(
        kernel: Kernel,
        options: &Options,
        (kind, goal): (Kind, Goal),
        given: Option<Weights<'_>>,
    ) -> Self {
        let game = &kernel.game;
        let target = options.target as f32;
        let smoothing = SMOOTHING * (target / DEFAULT_TARGET).sqrt().min(1.0);
        let style = Style {
            smoothing: if kernel.is_exact() || kind == Kind::InOrder { 0.0 } else { smoothing },
            tremble: (kind == Kind::Tree).then_some((TREMBLE_PART * target).min(MOST_TREMBLE)),
            in_order: kind == Kind::InOrder,
            pace: if kind == Kind::Tree && kernel.is_exact() { Pace::STEADY } else { Pace::QUICK },
        };
        let strategy = match given {
            None => {
                let mut trainer = Trainer::new(&kernel, style, |_, _| ByHand::splat(1.0));
                trainer.focus_on(&game.tree, goal.named());
                Strategy::Learnt(Box::new(trainer))
            }
            Some(weight) => {
                let chances = |spot| {
                    game.with_locks(spot, game.among_free(spot, |place| weight(spot, place)))
                };
                Strategy::Given((0..game.tree.spots.len()).flat_map(chances).collect())
            }
        };
        let mut learning = Self {
            approximation: Approximation::new(&kernel),
            rule: StoppingRule::new(&game.tree, options.target),
            kind,
            sharp: vec![false; game.tree.spots.len()],
            deals: 0,
            max_deals: options.max_deals,
            is_starved: false,
            failed_tests: 0,
            goal,
            is_measured: false,
            schedule: Schedule::default(),
            measured_part: 0.0,
            strategy,
            stage: Stage::Training { from: 0, until: 0, last_regret: f32::INFINITY },
            seed: random::derive(options.seed, &[0]),
            kernel,
        };
        learning.start_training();
        learning
    }

    /// Before the first step, starts from these chances, and saves the first measurement.
    pub fn warm_start(&mut self, weight: Weights<'_>) {
        let Strategy::Learnt(trainer) = &mut self.strategy else { return };
        if trainer.rounds == 0 && !self.kernel.is_exact() {
            **trainer = Trainer::new(&self.kernel, trainer.style, weight);
            self.schedule.skip_first();
        }
    }

    pub fn rounds(&self) -> u32 {
        match &self.strategy {
            Strategy::Learnt(trainer) => trainer.rounds,
            Strategy::Given(_) => 0,
        }
    }

    pub fn is_given(&self) -> bool {
        matches!(self.strategy, Strategy::Given(_))
    }

    /// Takes up a new goal, which needs a full measurement.
    pub fn aim_at(&mut self, goal: Goal) {
        if let Strategy::Learnt(trainer) = &mut self.strategy {
            trainer.focus_on(&self.kernel.game.tree, goal.named());
        }
        self.rule.focus = goal.named().to_vec();
        self.schedule.is_complete = false;
        self.goal = goal;
        self.is_measured = false;
        self.start_training();
    }

    /// Goes on after a failed test, with another measurement and longer training.
    pub fn go_on(&mut self) {
        self.failed_tests += 1;
        self.is_measured = true;
        if let Strategy::Learnt(trainer) = &mut self.strategy
            && self.failed_tests > PATIENT_TESTS
        {
            trainer.style.smoothing /= 2.0;
        }
        self.schedule.is_complete = false;
        self.start_training();
    }

    /// Does a slice of the work.
    pub fn step(&mut self) -> Step {
        let planned = self.planned_rounds();
        match (&mut self.stage, &mut self.strategy) {
            (Stage::Measuring(measurement), _) => {
                self.deals += measurement.step(&self.kernel, &mut self.approximation);
                if measurement.is_complete() {
                    self.start_training();
                }
            }
            (Stage::Training { until, .. }, Strategy::Learnt(trainer))
                if trainer.rounds < *until =>
            {
                trainer.train(&self.kernel, &self.approximation);
            }
            (&mut Stage::Training { from, last_regret, .. }, _) => {
                let draft = self.draft();
                let played = self.rounds() - from;
                if !self.may_extend() || played >= MOST_EXTENSION * planned {
                    return Step::Trained(Box::new(draft));
                }
                let allowed =
                    if self.schedule.is_complete { SETTLED_PART } else { ROUGHLY_SETTLED_PART };
                let regret = self.regret(&draft);
                if regret <= allowed {
                    return Step::Trained(Box::new(draft));
                }
                if let Strategy::Learnt(trainer) = &mut self.strategy
                    && regret > STALLED_PART * last_regret
                {
                    trainer.style.smoothing *= SMOOTHING_CUT;
                }
                let until = from + (played as f32 * ROUND_GROWTH) as u32;
                self.stage = Stage::Training { from, until, last_regret: regret };
            }
        }
        Step::Working
    }

    /// Starts the next measurement.
    pub fn measure(&mut self, draft: Frozen) {
        let Self { kernel, approximation, rule, goal, schedule, .. } = self;
        self.seed = random::derive(self.seed, &[]);
        let effort = if self.is_measured { REPEATED_EFFORT } else { 1.0 };
        let mut measurement =
            Measurement::new(kernel, approximation, draft, (rule, goal, effort), self.seed);
        let wanted = measurement.samples();
        let part = schedule.take(wanted);
        let affordable = MEASURING_SHARE * self.max_deals.saturating_sub(self.deals) as f64
            / wanted.max(1) as f64;
        self.is_starved = part > affordable && !kernel.is_exact();
        schedule.is_complete |= self.is_starved || kernel.is_exact();
        self.measured_part = part;
        let is_full = schedule.is_complete && !self.is_starved;
        let is_sharp = |&in_goal: &bool| is_full && (in_goal || kernel.is_exact());
        self.sharp = measurement.in_goal.iter().map(is_sharp).collect();
        measurement.cut(part.min(affordable));
        self.stage = Stage::Measuring(Box::new(measurement));
    }

    /// The strategy as it stands, not yet rounded.
    pub fn draft(&self) -> Frozen {
        let game = (&self.kernel, &self.approximation);
        match &self.strategy {
            Strategy::Learnt(trainer) => {
                Frozen::draft(game, &trainer.average(), self.rule.target as f32)
            }
            Strategy::Given(chances) => {
                Frozen::new(game, chances.clone(), &vec![ByHand::splat(1.0); chances.len()])
            }
        }
    }

    /// The variance of an action's corrected value.
    pub fn variance(&self, frozen: &Frozen, action: usize) -> ByHand {
        self.approximation.corrections.variance(action, || {
            let leaves = leaves(&self.kernel, frozen, action, f32::INFINITY);
            if leaves.is_fixed() { Noise::NONE } else { leaves.noise() }
        })
    }

    /// The average strategy by action, if one is being learnt.
    pub fn average(&self) -> Option<Vec<ByHand>> {
        match &self.strategy {
            Strategy::Learnt(trainer) => Some(trainer.average()),
            Strategy::Given(_) => None,
        }
    }

    /// Whether training goes on until the strategy has settled. An exact test is as quick as that check.
    fn may_extend(&self) -> bool {
        !(self.is_given()
            || self.kind == Kind::InOrder
            || self.is_starved
            || self.kernel.is_exact())
    }

    fn planned_rounds(&self) -> u32 {
        let rounds = match self.schedule.is_complete {
            true if self.kernel.is_exact() => EXACT_ROUNDS,
            true if self.goal.is_sensitive(&self.kernel.game) && !self.is_starved => {
                SENSITIVE_ROUNDS
            }
            true => FINAL_ROUNDS,
            false => DRAFT_ROUNDS,
        };
        rounds << self.failed_tests.min(8)
    }

    fn start_training(&mut self) {
        let planned = self.planned_rounds();
        let from = self.rounds();
        if let Strategy::Learnt(trainer) = &mut self.strategy {
            match self.kind {
                Kind::Tree => trainer.forget(TREE_REMEMBERED_PART * from as f32, 1.0),
                _ => trainer.forget(REMEMBERED_PART * planned as f32, REMEMBERED_NEGATIVE_PART),
            }
        }
        self.stage = Stage::Training { from, until: from + planned, last_regret: f32::INFINITY };
    }

    pub fn regret(&self, frozen: &Frozen) -> f32 {
        self.rule.ratio_in_approximation(&self.kernel.game, frozen, &frozen.values)
    }
}
