//! Two ways to weigh the experts into one forecast, each at several paces.

use super::Ingredient;
use super::experts::Experts;

/// `kept` is the part of a score that each throw leaves.
#[derive(Clone, Copy)]
enum Kind {
    /// By what the replies to each would have won.
    Hedge { kept: f32, eagerness: f32 },
    /// By weights that are learnt together, so that experts can add to each other or count against.
    Logistic { kept: f32, rate: f32 },
}

const KINDS: [(Ingredient, Kind); 5] = [
    (Ingredient::Hedge, Kind::Hedge { kept: 0.8, eagerness: 2.0 }),
    (Ingredient::Hedge, Kind::Hedge { kept: 0.95, eagerness: 1.0 }),
    (Ingredient::Hedge, Kind::Hedge { kept: 0.995, eagerness: 0.5 }),
    (Ingredient::Logistic, Kind::Logistic { kept: 1.0, rate: 0.02 }),
    (Ingredient::Logistic, Kind::Logistic { kept: 0.99, rate: 0.1 }),
];

pub(super) struct Mixer {
    kind: Kind,
    /// By expert.
    scores: Vec<f32>,
    /// By expert: its recent squared gradients, which slow a logistic weight down, as in AdaGrad.
    strains: Vec<f32>,
    forecast: Vec<f32>,
}

pub(super) fn all(experts: usize, signs: usize, without: &[Ingredient]) -> Vec<Mixer> {
    let mixer = |kind| Mixer {
        kind,
        scores: vec![0.0; experts],
        strains: vec![1.0; experts],
        forecast: vec![0.0; signs],
    };
    KINDS
        .into_iter()
        .filter(|(ingredient, _)| !without.contains(ingredient))
        .map(|(_, kind)| mixer(kind))
        .collect()
}

/// `e^power`, kept clear of the subnormal numbers, which are slow.
pub(super) fn weight(power: f32) -> f32 {
    if power < -30.0 { 0.0 } else { power.exp() }
}

pub(super) fn greatest(values: impl Iterator<Item = f32>) -> f32 {
    values.fold(f32::MIN, f32::max)
}

impl Mixer {
    /// Each sign's chance.
    pub fn forecast(&mut self, experts: &Experts) -> &[f32] {
        let (top, mut rest) = (greatest(self.scores.iter().copied()), 0.0);
        self.forecast.fill(0.0);
        for (expert, &score) in experts.forecasts.iter().zip(&self.scores) {
            let trust = match self.kind {
                Kind::Logistic { .. } => score,
                Kind::Hedge { eagerness, .. } => weight(eagerness * (score - top)),
            };
            expert.counts.iter().for_each(|(sign, chance)| self.forecast[sign] += trust * chance);
            rest += trust * (1.0 - expert.counts.total());
        }
        let (top, each) =
            (greatest(self.forecast.iter().copied()), rest / self.forecast.len() as f32);
        for sum in &mut self.forecast {
            *sum = if let Kind::Logistic { .. } = self.kind {
                weight(*sum - top)
            } else {
                *sum + each
            };
        }
        let total: f32 = self.forecast.iter().sum();
        self.forecast.iter_mut().for_each(|chance| *chance /= total);
        &self.forecast
    }

    /// `gains` is what each of its own signs would have got.
    pub fn learn(&mut self, experts: &Experts, theirs: usize, gains: &[f32]) {
        for ((expert, score), strain) in
            experts.forecasts.iter().zip(&mut self.scores).zip(&mut self.strains)
        {
            let next = match self.kind {
                Kind::Hedge { kept, .. } => {
                    kept * *score + expert.reply.map_or(0.0, |reply| gains[reply])
                }
                Kind::Logistic { kept, rate } => {
                    let surprise = |(sign, chance): (usize, f32)| {
                        chance * (f32::from(sign == theirs) - self.forecast[sign])
                    };
                    let slope: f32 = expert.counts.iter().map(surprise).sum();
                    *strain = (0.999 * *strain + slope * slope).max(1.0);
                    kept * *score + rate * slope / strain.sqrt()
                }
            };
            *score = if next.abs() < 1e-12 { 0.0 } else { next };
        }
    }
}
