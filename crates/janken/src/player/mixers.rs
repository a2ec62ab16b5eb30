//! Two ways to weigh the experts into one forecast, each at several paces.

use super::Ingredient;
use super::experts::Forecast;

/// `kept` is the part of a score that each throw leaves.
#[derive(Clone, Copy)]
enum Kind {
    /// By what the replies to each would have won.
    Hedge { kept: f32, eagerness: f32 },
    /// By weights that are learnt together, so that experts can add to each other or count against.
    /// They grow by the exponentiated gradient rule with both signs (Kivinen and Warmuth, 1997),
    /// which soon finds the few experts that matter among many.
    Logistic { kept: f32, rate: f32 },
}

const KINDS: [(Ingredient, Kind); 5] = [
    (Ingredient::Hedge, Kind::Hedge { kept: 0.8, eagerness: 2.0 }),
    (Ingredient::Hedge, Kind::Hedge { kept: 0.95, eagerness: 1.0 }),
    (Ingredient::Hedge, Kind::Hedge { kept: 0.995, eagerness: 0.5 }),
    (Ingredient::Logistic, Kind::Logistic { kept: 1.0, rate: 0.3 }),
    (Ingredient::Logistic, Kind::Logistic { kept: 0.98, rate: 0.6 }),
];
/// A logistic weight is `SEED * (e^score - e^-score)`, and its score stays within `MOST`.
const SEED: f32 = 0.001;
const MOST: f32 = 9.0;

pub(super) struct Mixer {
    kind: Kind,
    /// How much an expert's cost counts against it.
    thrift: f32,
    /// By expert.
    scores: Vec<f32>,
    /// Each sign's chance.
    pub forecast: Vec<f32>,
}

pub(super) fn all(experts: usize, signs: usize, without: &[Ingredient]) -> Vec<Mixer> {
    let mixer = |kind| Mixer {
        kind,
        thrift: f32::from(!without.contains(&Ingredient::Simplicity)),
        scores: vec![0.0; experts],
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
    pub fn weigh(&mut self, experts: &[Forecast]) {
        let scored = || experts.iter().zip(&self.scores);
        let forecast = &mut self.forecast;
        forecast.fill(0.0);
        let mut add = |expert: &Forecast, trust: f32| {
            expert.counts.iter().for_each(|(sign, chance)| forecast[sign] += trust * chance);
        };
        match self.kind {
            Kind::Hedge { eagerness, .. } => {
                let power = |(expert, score): (&Forecast, &f32)| {
                    eagerness * score - self.thrift * expert.cost
                };
                let top = greatest(scored().map(power));
                let mut rest = 0.0;
                for (expert, score) in scored() {
                    let trust = weight(power((expert, score)) - top);
                    add(expert, trust);
                    rest += trust * (1.0 - expert.counts.total());
                }
                let each = rest / forecast.len() as f32;
                forecast.iter_mut().for_each(|sum| *sum += each);
            }
            Kind::Logistic { .. } => {
                for (expert, score) in scored() {
                    let grown = score.exp();
                    add(expert, SEED * (grown - 1.0 / grown));
                }
                let top = greatest(forecast.iter().copied());
                forecast.iter_mut().for_each(|sum| *sum = weight(*sum - top));
            }
        }
        let total: f32 = forecast.iter().sum();
        forecast.iter_mut().for_each(|chance| *chance /= total);
    }

    /// `gains` is what each of its own signs would have got.
    pub fn learn(&mut self, experts: &[Forecast], theirs: usize, gains: &[f32]) {
        for (expert, score) in experts.iter().zip(&mut self.scores) {
            let next = match self.kind {
                Kind::Hedge { kept, .. } => {
                    kept * *score + expert.reply.map_or(0.0, |reply| gains[reply])
                }
                Kind::Logistic { kept, rate } => {
                    let surprise = |(sign, chance): (usize, f32)| {
                        chance * (f32::from(sign == theirs) - self.forecast[sign])
                    };
                    let slope: f32 = expert.counts.iter().map(surprise).sum();
                    (kept * *score + rate * slope).clamp(-MOST, MOST)
                }
            };
            *score = if next.abs() < 1e-12 { 0.0 } else { next };
        }
    }
}
