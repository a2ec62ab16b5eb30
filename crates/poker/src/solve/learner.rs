//! What one turn has learnt: its regrets, its average strategy and how noisy its deals are.
//!
//! The rule is discounted CFR (Brown and Sandholm, AAAI 2019) with the prediction of Farina, Kroer
//! and Sandholm (AAAI 2021), which counts the latest regret twice when it picks a strategy. Unlike
//! both, it treats negative regret exactly as positive: cutting it off, or discounting it harder,
//! forgets evidence and lets one round's sampling noise back into the strategy.

use crate::cards::{CLASSES, COMBOS, HandClass};
use crate::game::Turn;
use crate::kernel::{Chart, Tally};
use crate::range::preference_order;

/// Round `t` counts for `t` to these powers in the regrets and in the average strategy.
const REGRET_POWER: i32 = 2;
const AVERAGE_POWER: i32 = 3;
/// A hand whose gain is clear is made pure if it is within so many grains of that.
const PURE_GRAINS: f64 = 6.0;

type ByHand = [f64; CLASSES];

pub(super) struct Learner {
    pub turn: Turn,
    /// Deals that the plan has granted and that have not been dealt yet.
    pub credit: f64,
    /// The last round in which the turn was sampled.
    pub sampled: u32,
    visits: f64,
    regret_all_in: ByHand,
    regret_fold: ByHand,
    current: ByHand,
    average: ByHand,
    /// Running means of each hand's gain times its chance of being held, of the variance of one
    /// deal's part in that, and of a deal's weight.
    gain: ByHand,
    variance: ByHand,
    weight: f64,
    /// The variance of `gain`, as a multiple of one deal's.
    uncertainty: f64,
}

/// What sampling noise would add to the bound on a spot's regret, given that the spot is reached.
#[derive(Clone, Copy, Default)]
pub(super) struct Noise {
    pub bias: f64,
    pub variance: f64,
}

impl Learner {
    pub fn new(turn: Turn, chart: &Chart) -> Self {
        let current = chart.map(f64::from);
        let zero = [0.0; CLASSES];
        Self {
            turn,
            credit: 0.0,
            sampled: 0,
            visits: 0.0,
            regret_all_in: zero,
            regret_fold: zero,
            current,
            average: current,
            gain: zero,
            variance: zero,
            weight: 0.0,
            uncertainty: 0.0,
        }
    }

    /// Carries on as if `round` rounds had led to this chart. Each hand has its gain and that
    /// gain's error, both times the hand's chance.
    pub fn resume(&mut self, round: u32, chart: &Chart, gains: impl Iterator<Item = (f64, f64)>) {
        *self = Self { sampled: round, ..Self::new(self.turn, chart) };
        for (hand, (gain, error)) in gains.enumerate() {
            let played = self.current[hand];
            self.gain[hand] = gain;
            self.regret_all_in[hand] = (1.0 - played) * gain + played * error;
            self.regret_fold[hand] = (1.0 - played) * error - played * gain;
        }
    }

    /// The part of a sum weighted by `round ^ power` that the rounds up to the last sample make.
    fn past(&self, round: u32, power: i32) -> f64 {
        (f64::from(self.sampled) / f64::from(round)).powi(power + 1)
    }

    /// Matches regrets on two samples. `emphasis` is how often the spot comes up now, relative to
    /// how often it does on average. `in_order`, it plays the top of the preference order instead,
    /// as far down as has gained most.
    pub fn learn(
        &mut self,
        round: u32,
        [first, second]: &[Tally; 2],
        emphasis: f64,
        in_order: bool,
    ) {
        let kept = self.past(round, REGRET_POWER);
        let fresh = 1.0 - self.past(round, AVERAGE_POWER);
        let step = emphasis * (1.0 - kept) / (first.deals + second.deals) as f64;
        let mut leads = [0.0; CLASSES];
        for (hand, lead) in leads.iter_mut().enumerate() {
            let gain = step * (first.gain[hand] + second.gain[hand]);
            let played = self.current[hand];
            let new_all_in = (1.0 - played) * gain;
            let new_fold = -played * gain;
            self.regret_all_in[hand] = kept * self.regret_all_in[hand] + new_all_in;
            self.regret_fold[hand] = kept * self.regret_fold[hand] + new_fold;
            let all_in = (self.regret_all_in[hand] + new_all_in).max(0.0);
            let fold = (self.regret_fold[hand] + new_fold).max(0.0);
            self.current[hand] =
                if all_in + fold > 0.0 { all_in / (all_in + fold) } else { played };
            *lead = self.regret_all_in[hand] - self.regret_fold[hand] + gain;
        }
        if in_order {
            let mut sum = 0.0;
            let mut best = (0.0, 0);
            for (count, hand) in (1..).zip(preference_order()) {
                sum += leads[hand.index()];
                best = if sum > best.0 { (sum, count) } else { best };
            }
            for (place, hand) in preference_order().iter().enumerate() {
                self.current[hand.index()] = (place < best.1).into();
            }
        }
        self.average
            .iter_mut()
            .zip(self.current)
            .for_each(|(mean, now)| *mean += fresh * (now - *mean));
    }

    /// The part of all combinations that the average strategy plays.
    pub fn average_share(&self) -> f64 {
        let played = |hand: HandClass| self.average[hand.index()] * hand.combinations() as f64;
        HandClass::all().map(played).sum::<f64>() / COMBOS as f64
    }

    /// Measures gains and noise on two independent samples of equal size, and closes the round.
    pub fn observe(&mut self, round: u32, [first, second]: &[Tally; 2]) {
        let deals = (first.deals + second.deals) as f64;
        let fresh = 1.0 - self.past(round, REGRET_POWER);
        self.sampled = round;
        self.visits = self.visits + 1.0;
        let settle = 2.0 / (self.visits + 1.0);
        self.weight +=
            settle * ((first.total_weight() + second.total_weight()) / deals - self.weight);
        self.uncertainty = (1.0 - fresh).powi(2) * self.uncertainty + fresh * fresh / deals;
        for (hand, (a, b)) in first.gain.iter().zip(&second.gain).enumerate() {
            self.gain[hand] += fresh * ((a + b) / deals - self.gain[hand]);
            self.variance[hand] += settle * ((a - b) * (a - b) / deals - self.variance[hand]);
        }
    }

    pub fn current(&self) -> Chart {
        self.current.map(|chance| chance as f32)
    }

    /// The average strategy in multiples of `grain`, without what early rounds left of clear errors.
    pub fn average(&self, grain: f64) -> Chart {
        std::array::from_fn(|hand| {
            let chance = self.average[hand];
            let gain = self.gain[hand];
            let favoured = if gain > 0.0 { 1.0 } else { 0.0 };
            let clear = gain * gain > self.variance[hand] * self.uncertainty;
            if clear && (chance - favoured).abs() < PURE_GRAINS * grain {
                return favoured as f32;
            }
            ((chance / grain).round() * grain) as f32
        })
    }

    /// A forecast for a sample of so many deals. `None` before the turn's first sample.
    pub fn noise(&self, deals: f64) -> Option<Noise> {
        /// Makes the bias that of normal noise where gains are spread evenly around zero.
        const BIAS: f64 = 0.156;
        /// What each hand's variance, and each two hands' product of errors, add. Found by trial.
        const ALONE: f64 = 0.5;
        const TOGETHER: f64 = 0.1;
        let mut bias = 0.0;
        let mut variances = 0.0;
        let mut errors = 0.0;
        for (gain, variance) in self.gain.iter().zip(&self.variance) {
            // Only hands within three errors of indifference count, and their gains are uncertain.
            let blurred = variance * (1.0 / deals + self.uncertainty);
            let near = (1.0 - gain * gain / (9.0 * blurred)).max(0.0).powi(2);
            bias += near * variance / deals / blurred.sqrt().max(f64::MIN_POSITIVE);
            variances += near * variance / deals;
            errors += near * (variance / deals).sqrt();
        }
        (self.weight > 0.0).then(|| Noise {
            bias: BIAS * bias / self.weight,
            variance: ALONE * (variances + TOGETHER * errors * errors) / self.weight.powi(2),
        })
    }
}
