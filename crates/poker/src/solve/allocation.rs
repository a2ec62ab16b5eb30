//! Allocates deals among the turns, so that the certificate reaches its target with few of them.
//!
//! Even for a perfect strategy, sampling noise keeps a seat's bound above zero. If spot `s` has
//! reach `r_s` and gets `n_s` deals, the forecast for that part of the bound is
//!
//! ```text
//! sum of r_s * b_s / n_s  +  z * sqrt(sum of r_s^2 * v_s / n_s)
//! ```
//!
//! where `b_s` and `v_s` are the bias and the variance for a single deal, as measured in training,
//! and `z` is the bound's critical value. For a given total of deals, the first sum is least when
//! `n_s` is proportional to `sqrt(r_s * b_s)`, as in Neyman allocation. Those proportions are
//! scaled until the whole forecast fits within the seat's target. A spot then gets more if its own
//! error has to be small, or if it is below a floor.
//!
//! Training shares out its deals in the same proportions. The allocation only decides where the
//! work goes: no bound depends on the forecast being right.

use super::regret_minimiser::{Noise, RegretMinimiser};
use super::stopping_rule::StoppingRule;
use crate::History;
use crate::kernel::{Kernel, Policy};

/// The fewest deals for a turn, which is two for each batch. It is a tuned value: more would improve
/// the charts of spots that almost never come up, of which a large table has hundreds.
const MIN_DEALS: f64 = 64.0;
/// The most deals for a turn. It only keeps the sums finite when the target is out of reach.
const MAX_DEALS: f64 = 1e15;
/// The cap on a solved sample size, which likewise only keeps it finite.
const MAX_SAMPLE_SIZE: f64 = 1e30;
/// A typical critical value for a seat's bound. It is about that of a first test at nine seats.
const SEAT_Z: f64 = 3.2;
/// The critical value for a spot's one-sided 95% bound, rounded.
const SPOT_Z: f64 = 1.7;
/// The part of a seat's target that is left to noise, the rest being for true regret. It is a tuned
/// value: a lower one costs more deals in every pass, and a higher one makes more passes fail.
const SEAT_NOISE_SHARE: f64 = 0.7;

/// EVs and reaches need deals even where regret does not, so the table has a floor on its deals,
/// which is shared equally among the seats and by reach among their turns. It is this number over
/// the target. Like the next two, it is a tuned value that trades time for the precision of EVs.
const FLOOR_TIMES_TARGET: f64 = 200.0;
/// The most that the target can raise the floor to, which it reaches at the default target.
const MAX_TARGET_FLOOR: f64 = 2e5;
/// The floor is also at least this part of the whole allocation.
const FLOOR_SHARE: f64 = 0.2;

pub(super) struct Allocation {
    /// By history.
    deals: Vec<f64>,
    /// By history.
    reach: Vec<f64>,
}

/// A spot's terms in the forecast: `r_s`, `b_s` and `v_s`.
struct SpotNoise {
    reach: f64,
    bias: f64,
    variance: f64,
}

impl SpotNoise {
    /// What the spot's deals are proportional to. It is never zero, so that it can be divided by.
    fn proportion(&self) -> f64 {
        (self.reach * self.bias).sqrt().max(f64::MIN_POSITIVE)
    }
}

impl Allocation {
    pub fn new(seats: usize) -> Self {
        Self { deals: vec![0.0; 1 << seats], reach: vec![0.0; 1 << seats] }
    }

    /// The deals that a turn gets in one certification pass.
    pub fn deals(&self, history: History) -> f64 {
        self.deals[history.index()]
    }

    /// A turn's nominal reach under the average strategy, as of the last revision.
    pub fn reach(&self, history: History) -> f64 {
        self.reach[history.index()]
    }

    /// The deals of a whole pass. It is zero before the first revision.
    pub fn total(&self) -> f64 {
        self.deals.iter().sum()
    }

    /// Moves the deals of one seat's turns towards what their measured noise now calls for.
    pub fn revise(
        &mut self,
        kernel: &Kernel,
        rule: &StoppingRule,
        average: &Policy,
        seat: &[RegretMinimiser],
    ) {
        let noise = |minimiser: &RegretMinimiser| {
            let history = minimiser.turn.history;
            let deals = self.deals(history).max(MIN_DEALS);
            let noise = minimiser.noise(deals).filter(|_| kernel.game().is_free(minimiser.turn));
            let Noise { bias, variance } = noise.unwrap_or_default();
            let reach = average.nominal_reach(history);
            SpotNoise { reach, bias: bias * deals, variance: variance * deals }
        };
        let spots: Vec<_> = seat.iter().map(noise).collect();
        let bias: f64 = spots.iter().map(|s| s.reach * s.bias / s.proportion()).sum();
        let variance: f64 =
            spots.iter().map(|s| s.reach * s.reach * s.variance / s.proportion()).sum();
        let scale = sample_size(bias, variance, SEAT_Z, SEAT_NOISE_SHARE * rule.target);

        let table_floor = (FLOOR_TIMES_TARGET / rule.target)
            .min(MAX_TARGET_FLOOR)
            .max(FLOOR_SHARE * self.total());
        let seat_floor = table_floor / kernel.game().table().seats() as f64;
        for (minimiser, spot) in seat.iter().zip(&spots) {
            let history = minimiser.turn.history;
            let for_seat = scale * spot.proportion();
            let for_spot = rule
                .spot_noise(average, history, spot.reach)
                .map_or(0.0, |allowed| sample_size(spot.bias, spot.variance, SPOT_Z, allowed));
            let floor = seat_floor * if rule.focus.contains(&history) { 1.0 } else { spot.reach };
            let wanted = for_seat.max(for_spot).max(floor).clamp(MIN_DEALS, MAX_DEALS);
            // The geometric mean with the old number damps the noise in the forecast itself.
            let deals = &mut self.deals[history.index()];
            *deals = if *deals == 0.0 { wanted } else { (wanted * *deals).sqrt() };
            self.reach[history.index()] = spot.reach;
        }
    }
}

/// The `n` at which `bias / n + z * sqrt(variance / n)` equals `allowed`. The equation is a
/// quadratic in `sqrt(n)`.
fn sample_size(bias: f64, variance: f64, z: f64, allowed: f64) -> f64 {
    let spread = z * variance.sqrt();
    let root = (spread + (spread * spread + 4.0 * bias * allowed).sqrt()) / (2.0 * allowed);
    root.powi(2).min(MAX_SAMPLE_SIZE)
}
