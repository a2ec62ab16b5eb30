//! Evaluates the choices along one line of play, for far less work than a whole solve.
//!
//! It learns as a solve does, but on a tree that is pruned to the line, and it makes only a few spots
//! sharp. It looks at the choices after each measurement. Most are right by a wide margin, and the first
//! look shows it. There is no certificate. The error of a choice's lead over its best rival is
//!
//! ```text
//! error = sqrt((2 * se)^2 + (a * sqrt(stack / 10))^2 + (b * lead)^2)
//! ```
//!
//! where `se` is the lead's standard error and `stack` is the effective stack in big blinds, taken as at
//! least 3. The terms in `a` and `b` allow for the strategy being unfinished, and shrink from look to
//! look. They were set by comparing with full solves, which `cargo bench --bench review` repeats. In a tree
//! there is one more term for each of the two actions, which counts if it is seldom taken.

use super::Options;
use super::learning::{Kind, Learning, Step};
use super::rooms::Rooms;
use super::rounding::Frozen;
use super::sharpness::{Goal, close_within};
use crate::HandClass;
use crate::betting::{Action, Code, Pruned, Tree, TreeGame};
use crate::kernel::Kernel;

/// `a` in big blinds and `b`: after the first measurement, after a later one that took less than the next
/// figure's part of what is needed, after a larger one, and after the last.
const ALLOWANCES: [(f64, f64); 4] = [(0.15, 0.1), (0.08, 0.05), (0.04, 0.03), (0.015, 0.02)];
const LARGE_PART: f64 = 0.2;
/// The same with prizes, where the ranges take longer to settle.
const PRIZE_ALLOWANCES: [(f64, f64); 4] = [(0.6, 0.1), (0.2, 0.05), (0.08, 0.03), (0.02, 0.02)];
/// In a tree the mixes take longer to settle, and `a` and `b` are this many times as large until the last look.
const TREE_FACTOR: f64 = 1.5;
/// In a tree, the answer to an action that is taken this seldom hardly matters to anyone's regret, and so settles
/// late. The action's gain may then be off by the second figure's part of it, and by less if it is more common.
const SELDOM: f64 = 0.02;
const SELDOM_PART: f64 = 0.25;
/// Before the last look, an action that is on its way out is still taken more often.
const EARLY_SELDOM: f64 = 0.06;
/// The sampling error counts for this many standard errors, which is about 95% on both sides.
const STANDARD_ERRORS: f64 = 2.0;
/// The effective stack, in big blinds, at which `a` applies unscaled.
const REFERENCE_STACK: f64 = 10.0;
/// A shorter stack counts as this part of the reference.
const MIN_STACK_RATIO: f64 = 0.3;
/// The target that the other spots are learnt to. It also sets how sharp the line's spots get.
const TARGET: f64 = 0.004;
/// The error heads-up, in big blinds, where nothing is sampled. Strategies that are all within a tenth
/// of the default target differ in a hand's gain by about this much.
const HEADS_UP_ERROR: f64 = 0.005;
/// An action that is taken this often loses nothing at an equilibrium, so what it seems to lose is error.
const MIXED: f64 = 0.05;

/// How one action compares with a spot's others, for one hand. Figures are in big blinds.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Comparison {
    /// By action: its EV less that of the spot's first.
    pub gains: Vec<f64>,
    /// By action: how often the equilibrium takes it.
    pub chances: Vec<f64>,
    /// The action's EV less that of the best of the others.
    pub lead: f64,
    /// How far off that may be.
    pub error: f64,
    /// Two actions are close here if they are within this.
    pub close_within: f64,
}

/// A solve of a few spots on one line. Spots have their numbers in the game's own tree.
pub struct LineSolver {
    learning: Learning,
    /// By the game's number of a spot: its number in the pruned tree.
    numbers: Vec<Option<usize>>,
    draft: Option<Frozen>,
    measurements: u32,
}

impl LineSolver {
    /// Finds a rough strategy, and samples nothing yet.
    ///
    /// # Panics
    ///
    /// Unless there are spots, and each is on the way to the last.
    pub fn new(game: &TreeGame, spots: &[usize], seed: u64) -> Self {
        let last = *spots.last().expect("there are spots");
        let mut rooms = Rooms::new(game, last);
        loop {
            let pruned = rooms.prune();
            let solver = Self::on(game, &pruned, spots, seed);
            if !rooms.widen(&pruned, &solver.draft().profile.frequencies) {
                return solver;
            }
        }
    }

    /// How often a spot of the line comes up.
    pub fn reach(&self, spot: usize) -> f64 {
        self.draft().reaches[self.number(spot)].joint.into()
    }

    /// How often the action at a place is taken at a spot of the line.
    pub fn frequency(&self, spot: usize, place: usize) -> f64 {
        let first = self.tree().spots[self.number(spot)].actions.start;
        self.draft().profile.frequencies[first + place].into()
    }

    /// The chance that a spot's seat holds a hand there, before any card removal.
    pub fn held(&self, spot: usize, hand: HandClass) -> f64 {
        let own = &self.tree().spots[self.number(spot)];
        let weight = self.draft().profile.range(&own.position, own.seat)[hand.index()];
        f64::from(weight) * hand.combinations() as f64 / 1326.0
    }

    /// Takes one more measurement and learns from it, unless it has had them all.
    pub fn refine(&mut self) -> bool {
        if self.learning.schedule.is_complete {
            return false;
        }
        self.learning.measure(self.draft.take().expect("there is a draft between calls"));
        self.measurements += 1;
        self.train();
        true
    }

    /// Refines until each choice is clearly right, or until what it loses is known well. A choice is a
    /// spot, and the place of an action there.
    pub fn settle(&mut self, choices: &[(usize, usize)], hand: HandClass) {
        while self.refine() {
            let is_settled = |&(spot, place): &(usize, usize)| {
                let Comparison { lead, error, close_within, .. } = self.compare(spot, place, hand);
                let clear = error + close_within;
                // A clear mistake gets a second measurement, to find what it lost.
                lead > clear || lead < -clear && self.measurements > 1
            };
            if choices.iter().all(is_settled) {
                return;
            }
        }
    }

    /// Compares the action at a place with the spot's others, as things stand.
    pub fn compare(&self, spot: usize, place: usize, hand: HandClass) -> Comparison {
        let Self { learning, .. } = self;
        let draft = self.draft();
        let spot = self.number(spot);
        let actions = self.tree().spots[spot].actions.clone();
        let value = |action: usize| f64::from(draft.values.actions[action][hand.index()]);
        let taken = actions.start + place;
        let others = actions.clone().filter(|&other| other != taken);
        let rival =
            others.max_by(|&a, &b| value(a).total_cmp(&value(b))).expect("it is a decision");
        let lead = value(taken) - value(rival);
        let error = if learning.kernel.is_exact() {
            HEADS_UP_ERROR
        } else {
            let variance = |action| f64::from(learning.variance(draft, action)[hand.index()]);
            let (absolute, relative) = self.allowances();
            let stack = effective_stack(self.tree(), spot);
            (STANDARD_ERRORS * (variance(taken) + variance(rival)).sqrt())
                .hypot(absolute * (stack / REFERENCE_STACK).max(MIN_STACK_RATIO).sqrt())
                .hypot(relative * lead)
                .hypot(self.doubt(taken, hand))
                .hypot(self.doubt(rival, hand))
        };
        let chances: Vec<f64> = actions
            .clone()
            .map(|action| draft.profile.chances[action][hand.index()].into())
            .collect();
        Comparison {
            gains: actions.clone().map(|action| value(action) - value(actions.start)).collect(),
            error: if chances[place] >= MIXED { error.max(-lead) } else { error },
            chances,
            lead,
            close_within: close_within(self.tree(), spot),
        }
    }

    fn on(game: &TreeGame, pruned: &Pruned, spots: &[usize], seed: u64) -> Self {
        let options = Options { target: TARGET, seed, ..Options::default() };
        let is_small = |action: &Action| matches!(action.code, Code::Call | Code::Raise(_));
        let kind =
            if pruned.tree.actions.iter().any(is_small) { Kind::Tree } else { Kind::PushFold };
        let focus: Vec<_> =
            spots.iter().map(|&spot| pruned.spots[spot].expect("it is on the line")).collect();
        let kernel = Kernel::new(game.on(pruned), options.method());
        let mut learning =
            Learning::new(kernel, &options, (kind, Goal::Spots(focus.clone())), None);
        learning.rule.focus = focus;
        let mut solver =
            Self { learning, numbers: pruned.spots.clone(), draft: None, measurements: 0 };
        solver.train();
        solver
    }

    fn train(&mut self) {
        while self.draft.is_none() {
            if let Step::Trained(draft) = self.learning.step() {
                self.draft = Some(*draft);
            }
        }
    }

    /// What an action's value may be off by because it is seldom taken.
    fn doubt(&self, action: usize, hand: HandClass) -> f64 {
        let Frozen { profile, values, .. } = self.draft();
        let own = &self.tree().actions[action];
        if self.learning.kind != Kind::Tree || own.next().is_none() {
            return 0.0;
        }
        let first = self.tree().spots[own.spot].actions.start;
        let gain = values.actions[action][hand.index()] - values.actions[first][hand.index()];
        let seldom = if self.learning.schedule.is_complete { SELDOM } else { EARLY_SELDOM };
        SELDOM_PART * (seldom / f64::from(profile.frequencies[action])).min(1.0) * f64::from(gain)
    }

    fn allowances(&self) -> (f64, f64) {
        let Learning { kernel, kind, schedule, measured_part, .. } = &self.learning;
        let has_prizes = !kernel.game.game.valuation().folding_ends_interest();
        let look = match self.measurements {
            _ if schedule.is_complete => 3,
            0 | 1 => 0,
            _ => 1 + usize::from(*measured_part >= LARGE_PART),
        };
        let (absolute, relative) =
            if has_prizes { PRIZE_ALLOWANCES[look] } else { ALLOWANCES[look] };
        let factor = if *kind == Kind::Tree && !schedule.is_complete { TREE_FACTOR } else { 1.0 };
        (factor * absolute, factor * relative)
    }

    fn tree(&self) -> &Tree {
        &self.learning.kernel.game.tree
    }

    fn draft(&self) -> &Frozen {
        self.draft.as_ref().expect("there is a draft between calls")
    }

    fn number(&self, spot: usize) -> usize {
        self.numbers[spot].expect("the spot is on the line")
    }
}

/// The stack of a spot's seat, or the largest of those still in against it if that is smaller.
fn effective_stack(tree: &Tree, spot: usize) -> f64 {
    let table = tree.table();
    let own = &tree.spots[spot];
    let others = (0..table.seats()).filter(|&seat| seat != own.seat && own.position.is_live(seat));
    others.map(|seat| table.stack(seat)).fold(0.0, f64::max).min(table.stack(own.seat))
}
