//! Decides how many samples each of a seat's actions gets, in a test and in a measurement.
//!
//! A test needs only what keeps the bounds low, which [`super::forecast`] works out. A
//! measurement also meets the needs of [`super::sharpness`].

use rayon::prelude::*;

use super::approximation::Values;
use super::bound::TEST_BATCHES;
use super::corrections::{Corrections, Knowledge};
use super::forecast::{self, Counts, Demand};
use super::reach::Reach;
use super::rounding::Frozen;
use super::sharpness::Need;
use super::stopping_rule::{StoppingRule, Weight};
use crate::betting::TreeGame;
use crate::cards::ByHand;
use crate::kernel::{Kernel, Leaves, Noise, Samples};
use crate::vectorise::Vectorise;

/// The batches of whole deals in a measurement. Few and long ones spread the quasi-random draws better.
const MEASURING_BATCHES: usize = 8;
/// In a test every hand gets this many residual samples, and this many more for each big blind of noise
/// that the action adds to its seat's EV.
const LEAST_RESIDUALS: f32 = 1.0;
const EV_RESIDUALS: f32 = 30.0;
/// The scale of the model of the folded cards is measured on this part of a test's residual samples.
const PILOT_PART: f32 = 0.05;
/// No count in a measurement goes above this, since one action is a single step of the solve.
const MOST_MEASURING_DEALS: f32 = 1e6;
/// The same for what sharpness alone asks of an action's whole deals, and of one hand's residual.
const MOST_SHARP_DEALS: f32 = 2e5;
const MOST_SHARP_RESIDUALS: f32 = 2e4;
/// An action that is measured gets at least this many deals.
const LEAST_DEALS: f32 = 32.0;
/// A measurement takes this part of the deals that are needed, since the earlier ones count too.
const FRESH_PART: f32 = 0.65;
/// It plans for this multiple of the bound that a test plans for.
const MEASURING_SLACK: f32 = 1.1;
/// The samples for a range's edge, for each unit of influence and big blind of noise: whole deals, and
/// the residuals of each hand there.
const EDGE_DEALS: f32 = 3000.0;
const EDGE_RESIDUALS: f32 = 750.0;
/// A hand may be at the edge if its margin is within this many big blinds and standard errors.
const EDGE_MARGIN: f32 = 0.02;
const EDGE_ERRORS: f32 = 2.5;
/// In a sharp spot, the hands within this many big blinds of a decision are measured in full.
const SHARP_MARGIN: f32 = 0.55;
/// Their residuals are left unsampled if the model is within this many of the spot's standard errors. It
/// is the same for every seed, so a few samples would add more noise than they took bias away.
const MODEL_ERRORS: f32 = 2.0;
/// The scale of the model moves every hand alike, so in a sharp spot it gets this many times the samples
/// of one hand.
const PILOT_FACTOR: f32 = 2.0;
/// A leaf is worth modelling if its size times its spot's weight is this part of the target, or its
/// size times its spot's influence is the second figure.
const MODELLED_PART: f32 = 0.25;
const MODELLED_INFLUENCE: f32 = 0.01;
/// A spot that must meet the rule on its own is modelled as if it had at least this reach.
const MODELLED_REACH: f32 = 0.004;
/// Stands for a margin that nothing can cross, in big blinds.
const WIDE: f32 = 1e4;

/// What the samples are planned from.
pub(super) struct Planner<'a> {
    pub kernel: &'a Kernel,
    pub frozen: &'a Frozen,
    pub corrections: &'a Corrections,
    pub rule: &'a StoppingRule,
    /// By spot.
    pub weights: &'a [Weight],
    pub guesses: &'a [ByHand],
    /// For a measurement: what sharpness needs. It is `None` for a test.
    pub needs: Option<&'a [Need]>,
    /// Whether the model of the folded cards may be used. It needs a sample of every hand in a test.
    pub may_model: bool,
}

/// One action, or the way to a seat's first decision, with what its samples depend on.
pub(super) struct Item {
    pub action: Option<usize>,
    pub least_modelled: f32,
    /// The noise that its leaves suggest. It is `None` if no sample could show anything.
    pub guess: Option<Noise>,
    known: Knowledge,
    pub demand: Demand,
    /// What the stopping rule asks for.
    counts: Counts,
}

impl Planner<'_> {
    /// The actions of `spots` in order, which are all of a seat's. A test has the start after them.
    pub fn items(&self, seat: usize, spots: &[usize]) -> Vec<Item> {
        let Frozen { values, reaches, .. } = self.frozen;
        let game = &self.kernel.game;
        let actions = spots.iter().flat_map(|&spot| game.tree.spots[spot].actions.clone());
        let mut all: Vec<_> =
            actions.map(Some).zip(margins(game, spots, values, reaches)).collect();
        if self.needs.is_none() {
            // Nothing is decided before the first decision, so every hand is far from one.
            all.push((None, ByHand::splat(WIDE)));
        }
        let mut items: Vec<_> =
            all.par_iter().map(|(action, margins)| self.item(seat, *action, margins)).collect();
        let demands: Vec<_> = items.iter().map(|item| &item.demand).collect();
        let slack = if self.needs.is_some() { MEASURING_SLACK } else { 1.0 };
        let counts = self.kernel.arch.vectorise(
            #[inline(always)]
            || forecast::counts(&demands, self.rule.planned(seat) * slack),
        );
        items.iter_mut().zip(counts).for_each(|(item, counts)| item.counts = counts);
        items
    }

    fn item(&self, seat: usize, action: Option<usize>, margins: &ByHand) -> Item {
        let Self { kernel, frozen, .. } = self;
        let tree = &kernel.game.tree;
        let spot = action.map(|action| tree.actions[action].spot);
        let weight =
            spot.map_or(Weight { for_seat: 1.0, for_spot: 0.0 }, |spot| self.weights[spot]);
        let reach = weight.for_seat.max(if weight.for_spot > 0.0 { MODELLED_REACH } else { 0.0 });
        let influence = self.needs.zip(spot).map_or(0.0, |(needs, spot)| needs[spot].influence);
        let least_modelled = match self.may_model {
            true => (MODELLED_PART * self.rule.target as f32 / reach)
                .min(MODELLED_INFLUENCE / influence),
            false => f32::INFINITY,
        };
        let leaves =
            Leaves::new(kernel, &frozen.profile, self.guesses, (seat, action), least_modelled);
        let is_known =
            if self.needs.is_some() { leaves.is_fixed() } else { leaves.is_as_guessed() };
        let guess = (!is_known).then(|| leaves.noise());
        let known = self.corrections.knowledge(action, guess.unwrap_or(Noise::NONE));
        let for_spot = spot
            .filter(|_| weight.for_spot > 0.0)
            .map(|spot| frozen.profile.range(&tree.spots[spot].position, seat) * weight.for_spot);
        let demand = Demand {
            for_seat: weight.for_seat,
            for_spot,
            margins: *margins,
            noise: known.noise,
            learnt: self.needs.is_none().then_some(known.variance),
        };
        let counts = Counts { deals: 0.0, residuals: 0.0 };
        Item { action, least_modelled, guess, known, demand, counts }
    }
}

impl Item {
    pub fn for_testing(&self) -> Option<Samples> {
        let guess = self.guess?;
        let mut residuals = ByHand::ZERO;
        if guess.residual > 0.0 {
            let least = LEAST_RESIDUALS + EV_RESIDUALS * self.demand.for_seat * guess.residual;
            residuals = self.demand.residuals(self.counts) + least;
        }
        let pilot = PILOT_PART * residuals.iter().sum::<f32>();
        Some(Samples::new(TEST_BATCHES, self.counts.deals, pilot, residuals))
    }

    /// It is `None` if the action is known well enough.
    pub fn for_measuring(&self, need: Need) -> Option<Samples> {
        let guess = self.guess?;
        let Knowledge { noise, variance, residual_samples, is_measured } = &self.known;
        let for_error = |noise: f32| need.error.map_or(0.0, |error| (noise / error).powi(2));
        let margins = &self.demand.margins;
        let sharp = for_error(noise.deal).max(EDGE_DEALS * need.influence * noise.deal);
        let deals = FRESH_PART * sharp.min(MOST_SHARP_DEALS).max(self.counts.deals);
        if *is_measured && guess.residual == 0.0 && guess.deal > 0.0 && deals < LEAST_DEALS {
            return None;
        }

        let in_full = for_error(noise.residual);
        let is_model_enough =
            residual_samples.map(|known| f32::from(known * MODEL_ERRORS.powi(2) >= in_full));
        let near = margins.map(|margin| if margin < SHARP_MARGIN { in_full } else { 0.0 });
        let at_edge = EDGE_RESIDUALS * need.influence * noise.residual;
        let edges = margins.zip(variance, |margin, variance| {
            if margin < EDGE_MARGIN + EDGE_ERRORS * variance.sqrt() { at_edge } else { 0.0 }
        });
        let sharp = (near * &is_model_enough.complement()).max(&edges);
        let residuals = self
            .demand
            .residuals(self.counts)
            .max(&sharp.min(&ByHand::splat(MOST_SHARP_RESIDUALS)));
        let residuals = residuals.min(&ByHand::splat(MOST_MEASURING_DEALS));
        let pilot =
            residuals.largest().max(PILOT_FACTOR * in_full).max(at_edge).min(MOST_SHARP_RESIDUALS);
        // The first measurement of an action shows how large its residual could be.
        let residuals = (residuals - residual_samples).at_least(0.0) * f32::from(*is_measured);
        let deals =
            if guess.deal > 0.0 { deals.clamp(LEAST_DEALS, MOST_MEASURING_DEALS) } else { 0.0 };
        Some(Samples::new(MEASURING_BATCHES, deals, pilot, residuals))
    }
}

/// The margins of a seat's actions, in the order of `spots`, which are all of that seat's.
fn margins(game: &TreeGame, spots: &[usize], values: &Values, reaches: &[Reach]) -> Vec<ByHand> {
    // By action: what it costs to go that way, and the least that it costs to go another way.
    let mut costs: rustc_hash::FxHashMap<usize, [ByHand; 2]> = Default::default();
    let mut margins = Vec::new();
    for &spot in spots {
        let own = &game.tree.spots[spot];
        let link = reaches[spot].link;
        let [entry, exit] = match own.earlier_action().filter(|_| link > 0.0) {
            Some(earlier) => {
                costs[&earlier].map(|cost| (cost * link.recip()).min(&ByHand::splat(WIDE)))
            }
            None => [ByHand::ZERO, ByHand::splat(WIDE)],
        };
        for action in own.actions.clone() {
            let others = own.actions.clone().filter(|&other| other != action);
            let rival =
                others.fold(ByHand::splat(-WIDE), |best, other| best.max(&values.actions[other]));
            let lead = values.actions[action] - &rival;
            let entry = entry + &(lead * -1.0).at_least(0.0);
            let exit = exit.min(&lead.at_least(0.0));
            margins.push(entry.max(&exit));
            costs.insert(action, [entry, exit]);
        }
    }
    margins
}
