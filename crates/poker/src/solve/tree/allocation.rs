//! Decides how many samples each action gets in a pass.
//!
//! Noise raises the bound only where it could change a decision. A hand's *margin* at an action is how
//! far that action's value would have to move to do so. A hand with no margin adds about its share of
//! the noise to the bound, `weight * noise / sqrt(n)`, and the total is least for the work when
//!
//! ```text
//! n = effort * (weight * noise / target) ^ (2/3)
//! ```
//!
//! A hand with a margin needs only enough samples to bring the noise well below it.

use super::approximation::Values;
use super::reach::Reach;
use crate::betting::TreeGame;
use crate::cards::{ByHand, CLASSES};
use crate::kernel::tree::{BATCHES, Noise, Samples};

/// A hand is clear of the noise of whole deals when its margin is this many standard errors.
const CLEAR_ERRORS: f32 = 4.0;
/// The same for its residual. The bound adds about four standard errors for any one hand, and a few
/// samples with long tails may show twice the usual spread, so this is far higher.
const CLEAR_RESIDUAL_ERRORS: f32 = 14.0;
/// A residual sample takes about half as long as a whole deal, so it gets `2 ^ (2/3)` times as many.
const RESIDUAL_BARGAIN: f32 = 1.6;
/// Every hand gets this many residual samples, and this many more times the action's weight. Those
/// are for the seats' EVs, to which every hand adds noise.
const LEAST_RESIDUALS: f32 = 1.0;
const EV_RESIDUALS: f32 = 24.0;
/// No count goes above this, however small the target is.
const MOST_DEALS: u64 = 1 << 32;
/// Stands for a margin that nothing can cross, in big blinds.
const WIDE: f32 = 1e4;

/// The margins of a seat's actions, in the order of `spots`, which are all of that seat's.
pub(super) fn margins(
    game: &TreeGame,
    spots: &[usize],
    values: &Values,
    reaches: &[Reach],
) -> Vec<ByHand> {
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

/// How much a spot matters.
#[derive(Clone, Copy)]
pub(super) struct Weight {
    /// For its seat's bound, to which every hand counts by its chance of being dealt.
    pub for_seat: f32,
    /// For its own error, to which a hand counts by its part in the range that gets there.
    pub for_spot: f32,
}

/// The samples for an action, at a spot that its seat gets to with `range`. `scale` is the effort over
/// `target ^ (2/3)`.
pub(super) fn samples(
    weight: Weight,
    range: &ByHand,
    noise: Noise,
    margins: &ByHand,
    scale: f32,
) -> Samples {
    let weights = (*range * weight.for_spot).at_least(weight.for_seat);
    let worthwhile = |weight: f32, noise: f32| scale * (weight * noise).powi(2).cbrt();
    let mut samples = Samples { deals: 0, residuals: ByHand::ZERO };
    if noise.deal > 0.0 {
        // Some hand may be nearer than the approximation shows, so one always counts.
        let one_hand = weights.mean() / CLASSES as f32;
        let is_worthwhile = |&deals: &u64| {
            let all = (deals * BATCHES as u64) as f32;
            let near = CLEAR_ERRORS * noise.deal / all.sqrt();
            let close =
                margins.zip(&weights, |margin, weight| if margin < near { weight } else { 0.0 });
            all <= worthwhile(close.mean() + one_hand, noise.deal)
        };
        let counts = std::iter::successors(Some(2), |deals: &u64| deals.checked_add(deals / 2));
        samples.deals = counts
            .take_while(|&deals| deals < MOST_DEALS)
            .take_while(is_worthwhile)
            .last()
            .unwrap_or(1);
    }
    if noise.residual > 0.0 {
        let most = (weights * &ByHand::DEALT)
            .map(|weight| RESIDUAL_BARGAIN * worthwhile(weight, noise.residual));
        let enough = ByHand::splat((CLEAR_RESIDUAL_ERRORS * noise.residual).powi(2))
            .over(&margins.squared().at_least(1e-12));
        samples.residuals = enough.min(&most).min(&ByHand::splat(MOST_DEALS as f32))
            + (LEAST_RESIDUALS + EV_RESIDUALS * weight.for_seat);
    }
    samples
}
