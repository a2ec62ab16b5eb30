//! Combines the experts' forecasts into one, by Hedge or by logistic regression.
//!
//! Write `f[e][s]` for the chance that expert `e` gives the opponent's sign `s`. Each mixer keeps a
//! `score[e]` for every expert.
//!
//! **Hedge** takes a weighted mean of the forecasts. It trusts the experts whose best replies would
//! have been winning, and starts with less trust in those that have a penalty for complexity:
//!
//! ```text
//! weight[e]  =  exp(rate * score[e] - penalty[e])
//! score[e]  <-  decay * score[e] + gain of e's best reply
//! ```
//!
//! **Logistic regression** learns the weights together, so experts can add to each other or count
//! against a sign. With `y[s]` as 1 for the sign that was thrown and 0 for the others,
//!
//! ```text
//! weight[e]  =  WEIGHT_SCALE * (exp(score[e]) - exp(-score[e]))
//! p[s]       =  exp(sum over e of weight[e] * f[e][s]), scaled to sum to 1
//! score[e]  <-  decay * score[e] + rate * sum over s of f[e][s] * (y[s] - p[s])
//! ```
//!
//! The last sum is the derivative, by `weight[e]`, of the log-likelihood of the sign that was
//! thrown. Applying it in the exponent is the exponentiated gradient rule with weights of both
//! signs (Kivinen and Warmuth, 1997), which soon finds the few experts that matter among many.

use super::Ingredient;
use super::experts::Forecast;

/// A method of mixing. `decay` is the fraction of a score that is kept at each throw, and `rate` is
/// the learning rate.
#[derive(Clone, Copy)]
enum Kind {
    /// Weighs each expert by what the best replies to its forecasts would have won.
    Hedge { decay: f32, rate: f32 },
    /// Learns all the weights together, by exponentiated gradients.
    Logistic { decay: f32, rate: f32 },
}

/// The five mixers. Those with a short memory and a high rate follow an opponent who changes, and
/// those with a long memory and a low rate pick out a faint but steady pattern.
const KINDS: [(Ingredient, Kind); 5] = [
    (Ingredient::Hedge, Kind::Hedge { decay: 0.8, rate: 2.0 }),
    (Ingredient::Hedge, Kind::Hedge { decay: 0.95, rate: 1.0 }),
    (Ingredient::Hedge, Kind::Hedge { decay: 0.995, rate: 0.5 }),
    (Ingredient::Logistic, Kind::Logistic { decay: 1.0, rate: 0.3 }),
    (Ingredient::Logistic, Kind::Logistic { decay: 0.98, rate: 0.6 }),
];
/// The scale of a logistic weight. With a smaller one, useless experts add less noise, but a useful
/// one needs more evidence before it counts.
const WEIGHT_SCALE: f32 = 0.001;
/// The limit on the size of a logistic score. A higher one allows more confident forecasts, which
/// take longer to unlearn.
const MAX_SCORE: f32 = 9.0;
/// Below this power an exponential is taken as zero, to keep clear of subnormal numbers, whose
/// arithmetic is slow.
const MIN_EXPONENT: f32 = -30.0;
/// A score that has faded below this size is set to zero, for the same reason.
const MIN_SCORE: f32 = 1e-12;

pub(super) struct Mixer {
    kind: Kind,
    /// 1 if the experts' penalties count against them, and 0 if that ingredient is left out.
    penalty_weight: f32,
    /// One score for each expert.
    scores: Vec<f32>,
    /// The chance that it gives each of the opponent's signs.
    pub forecast: Vec<f32>,
}

pub(super) fn all(experts: usize, signs: usize, without: &[Ingredient]) -> Vec<Mixer> {
    let mixer = |kind| Mixer {
        kind,
        penalty_weight: f32::from(!without.contains(&Ingredient::Simplicity)),
        scores: vec![0.0; experts],
        forecast: vec![0.0; signs],
    };
    KINDS
        .into_iter()
        .filter(|(ingredient, _)| !without.contains(ingredient))
        .map(|(_, kind)| mixer(kind))
        .collect()
}

/// `e^power`, or zero if that is negligible.
pub(super) fn flushed_exp(power: f32) -> f32 {
    if power < MIN_EXPONENT { 0.0 } else { power.exp() }
}

pub(super) fn greatest(values: impl Iterator<Item = f32>) -> f32 {
    values.fold(f32::MIN, f32::max)
}

impl Mixer {
    /// Combines the experts' forecasts into `self.forecast`.
    pub fn mix(&mut self, experts: &[Forecast]) {
        let scored = || experts.iter().zip(&self.scores);
        let forecast = &mut self.forecast;
        forecast.fill(0.0);
        let mut add = |expert: &Forecast, trust: f32| {
            expert.counts.iter().for_each(|(sign, chance)| forecast[sign] += trust * chance);
        };
        match self.kind {
            Kind::Hedge { rate, .. } => {
                let power = |(expert, score): (&Forecast, &f32)| {
                    rate * score - self.penalty_weight * expert.penalty
                };
                let top = greatest(scored().map(power));
                let mut rest = 0.0;
                for (expert, score) in scored() {
                    let trust = flushed_exp(power((expert, score)) - top);
                    add(expert, trust);
                    rest += trust * (1.0 - expert.counts.total());
                }
                let each = rest / forecast.len() as f32;
                forecast.iter_mut().for_each(|sum| *sum += each);
            }
            Kind::Logistic { .. } => {
                for (expert, score) in scored() {
                    let grown = score.exp();
                    add(expert, WEIGHT_SCALE * (grown - 1.0 / grown));
                }
                let top = greatest(forecast.iter().copied());
                forecast.iter_mut().for_each(|sum| *sum = flushed_exp(*sum - top));
            }
        }
        let total: f32 = forecast.iter().sum();
        forecast.iter_mut().for_each(|chance| *chance /= total);
    }

    /// Updates the scores after the opponent has thrown `theirs`. `gains` is what each of the
    /// player's own signs would have got against that.
    pub fn learn(&mut self, experts: &[Forecast], theirs: usize, gains: &[f32]) {
        for (expert, score) in experts.iter().zip(&mut self.scores) {
            let next = match self.kind {
                Kind::Hedge { decay, .. } => {
                    decay * *score + expert.reply.map_or(0.0, |reply| gains[reply])
                }
                Kind::Logistic { decay, rate } => {
                    let residual = |(sign, chance): (usize, f32)| {
                        chance * (f32::from(sign == theirs) - self.forecast[sign])
                    };
                    let gradient: f32 = expert.counts.iter().map(residual).sum();
                    (decay * *score + rate * gradient).clamp(-MAX_SCORE, MAX_SCORE)
                }
            };
            *score = if next.abs() < MIN_SCORE { 0.0 } else { next };
        }
    }
}
