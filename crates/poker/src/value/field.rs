//! ICM for one table of a large tournament, by numerical integration.
//!
//! Malmuth and Harville's finishing order is that of a race in which each player arrives after an
//! exponential time whose rate is their stack, and the first to arrive wins. That is because, among
//! those still waiting, the next to arrive is each one with a chance in proportion to their rate.
//! So for a player with stack `s`,
//!
//! ```text
//! equity = integral over t of s * exp(-s * t) * sum over k of P(k, t) * Q(k, t)
//! ```
//!
//! where `P(k, t)` is the chance that `k` of the others at this table have arrived by time `t`, and
//! `Q(k, t)` is the mean prize for the place after those `k` and the arrivals from other tables.
//!
//! `Q` is costly and can change sharply, but it is the same after every hand. The rest is smooth,
//! so it is interpolated by polynomials through a few Chebyshev nodes. `Q` is integrated against
//! those polynomials once, finely, which leaves a weight for each node and each `k`. Valuing a hand
//! is then a short sum over the nodes.

use std::f64::consts::{PI, TAU};

use num_complex::Complex64;
use rayon::prelude::*;

use crate::limits::MAX_SEATS;

/// Time is cut into panels, each of which ends this many times later than the one before.
const GROWTH: f64 = 4.0;
/// The number of interpolation nodes in each panel.
const NODES: usize = 14;
/// Where the integral ends. By then even the smallest stack that a hand can leave has arrived.
const LAST_TIME: f64 = 1e11;
/// A chance below `exp(-NEGLIGIBLE)` is taken as zero.
const NEGLIGIBLE: f64 = 30.0;

/// A value for each number of this table's players who arrived earlier.
type ByPlace = [f64; MAX_SEATS];

#[derive(Clone, Debug)]
pub(super) struct Field {
    /// Each node's time, rising, and its weights.
    nodes: Vec<(f64, ByPlace)>,
}

/// The players at other tables, and what each place pays in excess of last place.
struct Race<'a> {
    /// Each stack, and how many have it.
    groups: Vec<(f64, usize)>,
    players: usize,
    prizes: &'a [f64],
}

/// The number of players at other tables who have arrived by some time.
struct Arrivals {
    mean: f64,
    variance: f64,
}

impl Field {
    /// `prizes` has no zeros at its end, and `chips` are those of the table.
    pub fn new(others: &[f64], prizes: &[f64], chips: f64) -> Self {
        let mut sorted = others.to_vec();
        sorted.sort_by(f64::total_cmp);
        let groups = sorted.chunk_by(|a, b| a == b).map(|run| (run[0], run.len())).collect();
        let race = Race { groups, players: others.len(), prizes };
        let first_arrival = 1.0 / (chips + others.iter().sum::<f64>());
        let later = |end: &f64| (*end < LAST_TIME).then_some(end * GROWTH);
        let ends: Vec<_> = std::iter::successors(Some(1.0 / chips), later).collect();
        let panel = |(place, &end): (usize, &f64)| match place {
            0 => race.panel(0.0, end, first_arrival),
            _ => race.panel(end / GROWTH, end, 0.0),
        };
        let mut nodes: Vec<_> = ends.par_iter().enumerate().flat_map(panel).collect();
        nodes.retain(|(_, weights)| weights.iter().any(|&weight| weight != 0.0));
        Self { nodes }
    }

    /// What each of the table's stacks can expect of the prizes.
    pub fn equities(&self, stacks: &[f64]) -> Vec<f64> {
        let count = stacks.len();
        let least = stacks.iter().copied().fold(f64::MAX, f64::min);
        let mut equities = vec![0.0; count];
        for &(time, weights) in self.nodes.iter().take_while(|node| node.0 * least < NEGLIGIBLE) {
            let mut waiting = [0.0; MAX_SEATS];
            let mut after = [weights; MAX_SEATS];
            // `after[i][k]` is the mean weight if `k` of those before `i` have arrived.
            for i in (0..count).rev() {
                waiting[i] = (-stacks[i] * time).exp();
                for k in 0..i {
                    after[i - 1][k] =
                        waiting[i] * after[i][k] + (1.0 - waiting[i]) * after[i][k + 1];
                }
            }
            let mut before = [0.0; MAX_SEATS + 1];
            before[0] = 1.0;
            for i in 0..count {
                let weight: f64 = (0..=i).map(|k| before[k] * after[i][k]).sum();
                equities[i] += stacks[i] * waiting[i] * weight;
                for k in (0..=i).rev() {
                    before[k + 1] += (1.0 - waiting[i]) * before[k];
                    before[k] *= waiting[i];
                }
            }
        }
        equities
    }
}

impl Race<'_> {
    /// Weights that integrate the prizes times any polynomial through the panel's Chebyshev nodes.
    /// A panel from 0 is integrated in pieces that shrink to `finest`.
    fn panel(&self, start: f64, end: f64, finest: f64) -> Vec<(f64, ByPlace)> {
        let mut moments = [[0.0; MAX_SEATS]; NODES];
        let mut top = end;
        while top > start {
            let bottom = if top > finest { (top / GROWTH).max(start) } else { 0.0 };
            // The prizes change about once in each standard deviation of the arrivals.
            let spread = self.arrivals(top).mean.min(self.players as f64 / 4.0).sqrt();
            for (time, weight) in fejer(bottom, top, 32 + (8.0 * spread) as usize) {
                let prizes = self.prizes_at(time);
                let angle = (2.0 * (time - start) / (end - start) - 1.0).acos();
                for (degree, moment) in moments.iter_mut().enumerate() {
                    let part = weight * (degree as f64 * angle).cos();
                    moment.iter_mut().zip(prizes).for_each(|(sum, prize)| *sum += part * prize);
                }
            }
            top = bottom;
        }
        let node = |angle: f64| {
            let weight = |place: usize| {
                let term = |degree: usize| moments[degree][place] * (degree as f64 * angle).cos();
                (term(0) + 2.0 * (1..NODES).map(term).sum::<f64>()) / NODES as f64
            };
            (start + (end - start) * (1.0 + angle.cos()) / 2.0, std::array::from_fn(weight))
        };
        angles(NODES).map(node).collect()
    }

    /// The mean and the variance of the number that have arrived.
    fn arrivals(&self, time: f64) -> Arrivals {
        let mut arrivals = Arrivals { mean: 0.0, variance: 0.0 };
        for &(stack, count) in &self.groups {
            let arrived = -(-stack * time).exp_m1();
            arrivals.mean += count as f64 * arrived;
            arrivals.variance += count as f64 * arrived * (1.0 - arrived);
        }
        arrivals
    }

    /// `Q(k, time)` for each `k`. The chance of each number of arrivals is found by inverting their
    /// characteristic function, which is negligible beyond a few dozen frequencies.
    fn prizes_at(&self, time: f64) -> ByPlace {
        let Arrivals { mean, variance } = self.arrivals(time);
        let reach = (8.0 * variance.sqrt() + 12.0).ceil();
        let fewest = (mean.round() - reach).max(0.0) as usize;
        let most = ((mean.round() + reach) as usize).min(self.players);
        let mut prizes = [0.0; MAX_SEATS];
        if fewest >= self.prizes.len() {
            return prizes;
        }
        let period = (most - fewest + 1) | 1;
        let turns = (1..=period / 2).map(|nth| Complex64::cis(TAU * nth as f64 / period as f64));
        let turns: Vec<_> =
            turns.take_while(|turn| variance * (1.0 - turn.re) < NEGLIGIBLE).collect();
        let mut waves: Vec<_> = turns.iter().map(|turn| turn.conj().powu(fewest as u32)).collect();
        for &(stack, count) in &self.groups {
            let waiting = (-stack * time).exp();
            for (wave, turn) in waves.iter_mut().zip(&turns) {
                *wave *= (turn * (1.0 - waiting) + waiting).powu(count as u32);
            }
        }
        for arrived in fewest..=most.min(self.prizes.len()) {
            let chance =
                (1.0 + 2.0 * waves.iter().map(|wave| wave.re).sum::<f64>()) / period as f64;
            prizes.iter_mut().zip(&self.prizes[arrived..]).for_each(|(sum, p)| *sum += chance * p);
            waves.iter_mut().zip(&turns).for_each(|(wave, turn)| *wave *= turn.conj());
        }
        prizes
    }
}

/// The angles of so many Chebyshev nodes, whose cosines rise.
fn angles(count: usize) -> impl Iterator<Item = f64> {
    (0..count).rev().map(move |nth| PI * (nth as f64 + 0.5) / count as f64)
}

/// The points and weights of Fejér's first rule of integration.
fn fejer(from: f64, to: f64, count: usize) -> impl Iterator<Item = (f64, f64)> {
    angles(count).map(move |angle| {
        let term = |k: usize| (2.0 * k as f64 * angle).cos() / (4.0 * (k * k) as f64 - 1.0);
        let weight = (1.0 - 2.0 * (1..=count / 2).map(term).sum::<f64>()) / count as f64;
        (from + (to - from) * (1.0 + angle.cos()) / 2.0, (to - from) * weight)
    })
}
