//! The stopping rule: what a certificate has to show for a solve to have converged.
//!
//! For every seat:
//!
//! ```text
//! bound on the seat's regret <= target
//! bound on a spot's regret   <= 20 * target, in each spot that is common or in focus
//! ```
//!
//! A seat's regret is per hand dealt, so it says little about a spot that seldom comes up. The
//! second condition is per visit, and makes sure that the charts which people will read are good in
//! themselves. Locked spots count for neither.

use super::estimate::{SeatEstimate, SpotEstimate};
use super::{Options, Regret};
use crate::kernel::Policy;
use crate::{Game, History, Table};

/// A spot is common if it comes up at least this often. It is part of what `converged` promises.
pub(super) const COMMON_REACH: f64 = 0.001;
/// A spot's error may be this many times the target. It is part of what `converged` promises.
pub(super) const SPOT_FACTOR: f64 = 20.0;
/// The `margin` that takes a bound as it is.
pub(super) const FULL_MARGIN: f64 = 1.0;

/// The part of a spot's allowed error that the allocation leaves to sampling noise. It is a tuned
/// value: a lower one costs more deals at first, and a higher one leaves more rough spots to double.
const SPOT_NOISE_SHARE: f64 = 0.45;
/// The same for a spot in focus. It is tuned lower, trading deals for a more precise chart.
const FOCUS_NOISE_SHARE: f64 = 0.15;
/// A spot is allocated deals as a common one from this nominal reach, since its measured reach may
/// come out higher. The factor is a tuned value: a lower one spends deals on more spots that will
/// turn out not to count.
const NEARLY_COMMON_REACH: f64 = 0.7 * COMMON_REACH;
/// A spot matters to an earlier one if it follows that more often than this. It is a tuned value: a
/// lower one spends deals on more of the later seats' strategies.
const OFTEN_FOLLOWS: f64 = 0.02;

pub(super) struct StoppingRule {
    /// The most regret that a seat may have, in big blinds per hand.
    pub target: f64,
    /// Spots that are held to the rule however rare they are.
    pub focus: Vec<History>,
    /// Each seat's spot when nobody has gone all-in before it. These are the charts that are read
    /// most, so they are allocated deals even if an earlier seat's wide range makes them rare.
    first_in: Vec<History>,
}

impl StoppingRule {
    pub fn new(options: &Options, table: &Table) -> Self {
        Self { target: options.target, focus: options.focus.clone(), first_in: table.first_in() }
    }

    /// The largest error that a spot may have without being rough, in big blinds per visit.
    pub fn spot_error(&self) -> f64 {
        SPOT_FACTOR * self.target
    }

    /// Whether a seat and its spots are all within what is allowed.
    pub fn is_met(&self, game: &Game, seat: &SeatEstimate) -> bool {
        self.worst_ratio(game, seat, FULL_MARGIN) <= 1.0
    }

    /// The largest ratio of a bound to what is allowed for it, over a seat and its spots.
    ///
    /// Each bound's distance from its estimate is first multiplied by `margin`. A value below 1
    /// forecasts the bound that a larger sample would give.
    pub fn worst_ratio(&self, game: &Game, seat: &SeatEstimate, margin: f64) -> f64 {
        let spots = seat.spots.iter().map(|spot| self.spot_ratio(game, spot, margin));
        spots.fold(with_margin(seat.regret, margin) / self.target, f64::max)
    }

    /// The same ratio for one spot. It is zero if the rule does not apply to the spot.
    pub fn spot_ratio(&self, game: &Game, spot: &SpotEstimate, margin: f64) -> f64 {
        let applies = game.is_free(spot.turn)
            && (spot.reach >= COMMON_REACH || self.focus.contains(&spot.turn.history));
        if applies { with_margin(spot.regret, margin) / self.spot_error() } else { 0.0 }
    }

    /// How much sampling noise the allocation should allow in a spot's own error.
    ///
    /// It is `None` if that error does not matter. It matters if the spot may turn out to be common,
    /// or if it is, leads to or often follows a spot that is in focus or first in.
    pub fn spot_noise(&self, policy: &Policy, spot: History, reach: f64) -> Option<f64> {
        let leads_to = |a: History, b: History| a.seat() < b.seat() && b.before(a.seat()) == a;
        let matters_to = |&focus: &History| {
            spot == focus
                || leads_to(spot, focus)
                || leads_to(focus, spot) && policy.chance_after(focus, spot) > OFTEN_FOLLOWS
        };
        if self.focus.contains(&spot) {
            Some(FOCUS_NOISE_SHARE * self.spot_error())
        } else {
            (reach > NEARLY_COMMON_REACH || self.focus.iter().chain(&self.first_in).any(matters_to))
                .then(|| SPOT_NOISE_SHARE * self.spot_error())
        }
    }
}

/// The estimate plus `margin` times the distance from it to the bound.
fn with_margin(Regret { estimate, upper }: Regret, margin: f64) -> f64 {
    upper - (1.0 - margin) * (upper - estimate)
}
