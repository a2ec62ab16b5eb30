//! A test: it samples a frozen strategy afresh in the true game, seat by seat, and bounds each one's
//! regret. Its samples are used for nothing else, so the strategy never depends on them.

use super::Regret;
use super::allocation::Planner;
use super::alpha_spending::AlphaSpending;
use super::approximation::Approximation;
use super::bound::critical_value;
use super::reach::COMMON_REACH;
use super::rounding::Frozen;
use super::seat_samples::SeatSamples;
use super::stopping_rule::{StoppingRule, Weight};
use crate::betting::Code;
use crate::cards::ByHand;
use crate::kernel::Kernel;

/// A spot is held to the stopping rule from this reach, since the reach that is reported is worked out
/// in another way, and may come out a little higher.
const NEARLY_COMMON_REACH: f64 = 0.85 * COMMON_REACH;
/// The model of the folded cards needs a sample of every hand, so on less than this a seat goes without.
const LEAST_MODELLING_BUDGET: u64 = 2000;
/// A seat that fails has its samples multiplied by these in turn, for as long as that should be enough.
/// They are fixed beforehand, so each of its tests is of a fixed size.
const GROWTHS: [f32; 6] = [1.25, 1.4, 1.5, 2.0, 2.0, 2.0];
/// A bound's margin above the estimate falls as about this power of the samples.
const MARGIN_POWER: f32 = 0.75;

/// What a test found for one seat.
pub(super) struct SeatBound {
    pub samples: SeatSamples,
    pub regret: Regret,
    /// The spots that must meet the stopping rule on their own, with their errors.
    spots: Vec<(usize, Regret)>,
}

impl SeatBound {
    /// The largest of the seat's bounds as a part of what is allowed, if their margins above the
    /// estimates were multiplied by `margin`.
    pub fn worst_ratio(&self, rule: &StoppingRule, margin: f64) -> f64 {
        let bound = |regret: Regret| regret.estimate + margin * (regret.upper - regret.estimate);
        let spots = self.spots.iter().map(|&(_, regret)| bound(regret) / rule.spot_error());
        spots.fold(bound(self.regret) / rule.target, f64::max)
    }
}

pub(super) struct Test {
    pub frozen: Frozen,
    /// The seats that are done.
    pub seats: Vec<SeatBound>,
    /// The samples so far.
    pub deals: u64,
    budget: u64,
    seed: u64,
    /// By spot.
    weights: Vec<Weight>,
    guesses: Vec<ByHand>,
    current: Option<SeatSamples>,
    extensions: usize,
}

impl Test {
    /// It takes about `budget` samples at most, except that every action gets a few.
    pub fn new(
        kernel: &Kernel,
        frozen: Frozen,
        rule: &StoppingRule,
        budget: u64,
        seed: u64,
    ) -> Self {
        let tree = &kernel.game.tree;
        // Any guess is sound. Where the choice is to fold or not, the fold's value serves the close
        // hands as well as their own does, and a fold that is worth just that needs no samples.
        let guess = |spot: usize| match tree.actions(spot) {
            [first, _] if first.code == Code::Fold => {
                frozen.values.actions[tree.spots[spot].actions.start]
            }
            _ => frozen.values.spots[spot],
        };
        Self {
            weights: rule.weights(tree, &frozen.reaches, &frozen.profile.frequencies),
            guesses: (0..tree.spots.len()).map(guess).collect(),
            frozen,
            seats: Vec::new(),
            deals: 0,
            budget,
            seed,
            current: None,
            extensions: 0,
        }
    }

    pub fn is_complete(&self, kernel: &Kernel) -> bool {
        self.seats.len() == kernel.game.tree.table().seats()
    }

    /// The largest of all the bounds, as a part of what is allowed. The test succeeds if it is at most 1.
    pub fn worst_ratio(&self, rule: &StoppingRule, margin: f64) -> f64 {
        self.seats.iter().map(|seat| seat.worst_ratio(rule, margin)).fold(0.0, f64::max)
    }

    /// Takes one slice of the next seat's samples.
    pub fn step(
        &mut self,
        (kernel, approximation): (&Kernel, &Approximation),
        rule: &StoppingRule,
        alpha: &mut AlphaSpending,
    ) {
        let game = &kernel.game;
        let seat = self.seats.len();
        let seats_left = (game.tree.table().seats() - seat) as u64;
        let budget = self.budget.saturating_sub(self.deals) / seats_left;
        let strategy = (&self.frozen, &self.guesses[..]);
        let mut samples = self.current.take().unwrap_or_else(|| {
            let planner = Planner {
                kernel,
                frozen: &self.frozen,
                corrections: &approximation.corrections,
                rule,
                weights: &self.weights,
                guesses: &self.guesses,
                needs: None,
                may_model: budget >= LEAST_MODELLING_BUDGET,
            };
            SeatSamples::new(&planner, seat, budget)
        });
        self.deals += samples.add_slice(kernel, strategy, self.seed);
        if samples.taken < samples.planned * 0.999 {
            self.current = Some(samples);
            return;
        }

        let z = critical_value(alpha.spend(seat));
        let regret = samples.decisions(game, &self.frozen).regret(z, kernel.arch);
        let figures = samples.spot_figures(kernel, &self.frozen, |spot| {
            rule.may_count(spot, &self.frozen.reaches[spot])
        });
        let spots = figures
            .into_iter()
            .filter(|(spot, figures)| {
                figures.reach >= NEARLY_COMMON_REACH || rule.focus.contains(spot)
            })
            .map(|(spot, figures)| (spot, figures.regret));
        let mut bound = SeatBound { samples, regret, spots: spots.collect() };
        let growths = &GROWTHS[self.extensions..];
        let least_margin = growths.iter().product::<f32>().powf(-MARGIN_POWER);
        let more = growths.first().map_or(0.0, |growth| bound.samples.taken * (growth - 1.0));
        let is_worth_extending = bound.worst_ratio(rule, 1.0) > 1.0
            && bound.worst_ratio(rule, least_margin.into()) <= 1.0
            && self.worst_ratio(rule, 1.0) <= 1.0
            && more * bound.samples.slice_size() as f32 <= budget as f32;
        if is_worth_extending {
            bound.samples.planned += more;
            self.current = Some(bound.samples);
            self.extensions += 1;
        } else {
            self.seats.push(bound);
            self.extensions = 0;
        }
    }

    /// Tightens the rule's plan wherever a bound was too high.
    pub fn revise(&self, rule: &mut StoppingRule) {
        for (seat, bound) in self.seats.iter().enumerate() {
            rule.revise(seat, bound.regret, &bound.spots);
        }
    }
}
