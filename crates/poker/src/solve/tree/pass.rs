//! A pass: it samples a frozen strategy in the true game, seat by seat, and bounds each one's regret.
//!
//! Only a pass that is declared a *test* before its samples are drawn may end the solve, so only
//! those spend any of the significance level. The others serve to correct the approximation.

use super::super::Regret;
use super::super::alpha_spending::AlphaSpending;
use super::super::bound::critical_value;
use super::super::stopping_rule::{COMMON_REACH, SPOT_FACTOR};
use super::allocation::Weight;
use super::approximation::Approximation;
use super::reach::reaches;
use super::seat_samples::{Frozen, Plan, SeatSamples};
use crate::kernel::tree::{Profile, TreeKernel};

/// A spot is held to the stopping rule from this reach, since the reach that is reported is worked out
/// in another way, and may come out a little higher.
const NEARLY_COMMON_REACH: f64 = 0.85 * COMMON_REACH;
/// The effort of the first pass. See [`super::allocation`].
const FIRST_EFFORT: f32 = 30.0;
/// The effort is raised until the bound is this part of what is allowed above the estimate, but by
/// no more than the second figure in one pass.
const NOISE_PART: f64 = 0.5;
const MOST_GROWTH: f64 = 4.0;
/// A spot that must meet the stopping rule on its own counts as if it had at least this reach.
const OWN_WEIGHT: f32 = 0.004;
/// A spot counts for this part of its reach by a deviation, if that is more than its own.
const DEVIATION_WEIGHT: f32 = 0.02;
/// The significance level for the bounds of a pass that is no test. They only guide the effort.
const GUIDE_ALPHA: f64 = 0.001;
/// A seat that fails a test has its samples doubled, up to this many times, if that should be enough.
const MOST_DOUBLINGS: u32 = 2;
/// The part of a bound's margin above the estimate that is left when the samples are doubled.
const MARGIN_WHEN_DOUBLED: f64 = 0.68;

/// What a solve must reach, and how hard its passes sample for that.
#[derive(Clone)]
pub(super) struct Demands {
    pub target: f64,
    pub focus: Vec<usize>,
    /// By seat.
    efforts: Vec<f32>,
    /// By spot: the weight that it has if it must meet the stopping rule on its own.
    own_weights: Vec<f32>,
}

impl Demands {
    pub fn new(kernel: &TreeKernel, target: f64, focus: &[usize]) -> Self {
        let tree = &kernel.game.tree;
        Self {
            target,
            focus: focus.to_vec(),
            efforts: vec![FIRST_EFFORT; tree.table().seats()],
            own_weights: vec![OWN_WEIGHT; tree.spots.len()],
        }
    }

    /// The largest error of a spot that is not rough.
    pub fn spot_error(&self) -> f64 {
        SPOT_FACTOR * self.target
    }

    /// Whether a spot may have to meet the stopping rule on its own. Card removal can raise its reach
    /// above the nominal one, and the solution checks every spot again.
    fn may_count(&self, frozen: &Frozen, spot: usize) -> bool {
        f64::from(frozen.reaches[spot].joint) >= COMMON_REACH / 2.5 || self.focus.contains(&spot)
    }

    /// Raises the effort wherever noise is too large a part of a bound.
    pub fn revise(&mut self, pass: &Pass) {
        let growth = |regret: Regret, allowed: f64| {
            ((regret.upper - regret.estimate) / (NOISE_PART * allowed))
                .powi(2)
                .clamp(1.0, MOST_GROWTH)
        };
        let spot_error = self.spot_error();
        for (effort, seat) in self.efforts.iter_mut().zip(&pass.seats) {
            let grown = growth(seat.regret, self.target);
            *effort *= grown as f32;
            // Samples grow as the weight to the power 2/3.
            for &(spot, regret) in &seat.spots {
                self.own_weights[spot] *=
                    (growth(regret, spot_error) / grown).max(1.0).powf(1.5) as f32;
            }
        }
    }
}

/// What a pass found for one seat.
pub(super) struct SeatBound {
    pub samples: SeatSamples,
    pub regret: Regret,
    /// The spots that must meet the stopping rule on their own, with their errors.
    spots: Vec<(usize, Regret)>,
}

impl SeatBound {
    /// The largest of the seat's bounds as a part of what is allowed, if their margins above the
    /// estimates were multiplied by `margin`.
    pub fn worst_ratio(&self, demands: &Demands, margin: f64) -> f64 {
        let bound = |regret: Regret| regret.estimate + margin * (regret.upper - regret.estimate);
        let spots = self.spots.iter().map(|&(_, regret)| bound(regret) / demands.spot_error());
        spots.fold(bound(self.regret) / demands.target, f64::max)
    }
}

pub(super) struct Pass {
    pub frozen: Frozen,
    pub is_test: bool,
    /// The seats that are done.
    pub seats: Vec<SeatBound>,
    /// The samples so far.
    pub deals: u64,
    budget: u64,
    seed: u64,
    weights: Vec<Weight>,
    current: Option<SeatSamples>,
    doublings: u32,
}

impl Pass {
    /// The pass takes about `budget` samples at most, except that every action gets a few.
    pub fn new(
        (kernel, approximation): (&TreeKernel, &Approximation),
        profile: Profile,
        demands: &Demands,
        budget: u64,
        (seed, is_test): (u64, bool),
    ) -> Self {
        let values = approximation.values(kernel, &profile);
        let reaches = reaches(&kernel.game.tree, &profile.frequencies);
        let frozen = Frozen { profile, values, reaches };
        let tree = &kernel.game.tree;
        let mut weights: Vec<Weight> = Vec::with_capacity(tree.spots.len());
        for (spot, reach) in frozen.reaches.iter().enumerate() {
            let own =
                if demands.may_count(&frozen, spot) { demands.own_weights[spot] } else { 0.0 };
            // A spot's error depends on the same seat's later spots too.
            let inherited = tree.spots[spot].earlier_action().map_or(0.0, |earlier| {
                weights[tree.actions[earlier].spot].for_spot
                    * frozen.profile.frequencies[earlier]
                    * reach.link
            });
            let for_seat = reach.counterfactual.max(DEVIATION_WEIGHT * reach.deviation);
            weights.push(Weight { for_seat, for_spot: own.max(inherited) });
        }
        Self {
            frozen,
            is_test,
            seats: Vec::new(),
            deals: 0,
            budget,
            seed,
            weights,
            current: None,
            doublings: 0,
        }
    }

    pub fn is_complete(&self, kernel: &TreeKernel) -> bool {
        self.seats.len() == kernel.game.tree.table().seats()
    }

    /// The largest of all the bounds, as a part of what is allowed. The pass succeeds if it is at most 1.
    pub fn worst_ratio(&self, demands: &Demands, margin: f64) -> f64 {
        self.seats.iter().map(|seat| seat.worst_ratio(demands, margin)).fold(0.0, f64::max)
    }

    /// Takes one slice of the next seat's samples.
    pub fn step(&mut self, kernel: &TreeKernel, demands: &Demands, alpha: &mut AlphaSpending) {
        let game = &kernel.game;
        let seat = self.seats.len();
        let seats_left = (game.tree.table().seats() - seat) as u64;
        let budget = self.budget.saturating_sub(self.deals) / seats_left;
        let mut samples = self.current.take().unwrap_or_else(|| {
            let effort = demands.efforts[seat];
            let plan =
                Plan { weights: &self.weights, effort, target: demands.target as f32, budget };
            SeatSamples::new(kernel, &self.frozen, seat, plan)
        });
        samples.add_slice(kernel, &self.frozen, self.seed);
        self.deals += samples.slice_size();
        if samples.slices < samples.planned_slices {
            self.current = Some(samples);
            return;
        }

        let z = critical_value(if self.is_test { alpha.spend(seat) } else { GUIDE_ALPHA });
        let regret = samples.decisions(game, &self.frozen).regret(z);
        let figures =
            samples.spot_figures(game, &self.frozen, |spot| demands.may_count(&self.frozen, spot));
        let spots = figures
            .into_iter()
            .filter(|(spot, figures)| {
                figures.reach >= NEARLY_COMMON_REACH || demands.focus.contains(spot)
            })
            .map(|(spot, figures)| (spot, figures.regret));
        let mut bound = SeatBound { samples, regret, spots: spots.collect() };
        let is_worth_doubling = self.is_test
            && self.doublings < MOST_DOUBLINGS
            && bound.worst_ratio(demands, 1.0) > 1.0
            && bound.worst_ratio(demands, MARGIN_WHEN_DOUBLED) <= 1.0
            && self.worst_ratio(demands, 1.0) <= 1.0
            && bound.samples.slices * bound.samples.slice_size() <= budget;
        if is_worth_doubling {
            bound.samples.planned_slices *= 2;
            self.current = Some(bound.samples);
            self.doublings += 1;
        } else {
            self.seats.push(bound);
            self.doublings = 0;
        }
    }

    /// Takes what the pass has measured into the approximation.
    pub fn correct(&self, kernel: &TreeKernel, approximation: &mut Approximation) {
        let values = &self.frozen.values;
        for SeatBound { samples, .. } in &self.seats {
            for (item, estimate) in samples.items.iter().zip(&samples.estimates) {
                let Some(action) = item.action else { continue };
                let expected =
                    values.actions[action] - &values.spots[kernel.game.tree.actions[action].spot];
                approximation.corrections.update(action, estimate, item.noise, &expected);
            }
        }
    }
}
