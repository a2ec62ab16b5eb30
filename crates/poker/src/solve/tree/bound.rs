//! A seat's best response over all of its decisions together, and a bound on what it gains.
//!
//! A strategy is written as `x`: for each action and hand, the chance that the seat gets to the spot
//! and takes the action. Against fixed opponents, a response `r` gains
//!
//! ```text
//! g(r) = sum over actions and hands of P(hand) * (r - x) * value
//! ```
//!
//! where `value` is the action's counterfactual value up to the seat's next decision. The best `r` is
//! found by backward induction, last decision first. As in [`super::super::bound`], the bound is the
//! largest `g(r) + z * se(r)`, which needs no correction for the number of responses.
//!
//! Actions are sampled independently. Within one, the errors that hands share are taken to be
//! perfectly correlated, which can only overstate `se`. The largest figure is searched for by backward
//! induction too, with a bonus on each action for the noise that it adds to the last response found.

use std::ops::Range;

use super::super::Regret;
use crate::cards::ByHand;

/// The number of responses that the search tries after the one that is best on the sample.
const SEARCH_STEPS: usize = 5;

/// One action's estimate. All the figures are multiplied by the counterfactual reach.
pub(super) struct Choice {
    pub value: ByHand,
    pub half_difference: ByHand,
    /// The standard error that the hands share, and the variance that each has of its own.
    pub shared_error: ByHand,
    pub own_variance: ByHand,
    /// The chance of taking the action at its spot.
    pub chances: ByHand,
    pub is_locked: bool,
}

pub(super) struct Decision {
    /// The place of the choice that leads here, if this is not a first decision.
    pub after: Option<usize>,
    pub choices: Range<usize>,
}

/// A seat's decisions. Each comes after the one that leads to it.
#[derive(Default)]
pub(super) struct Decisions {
    pub decisions: Vec<Decision>,
    pub choices: Vec<Choice>,
}

/// A figure for each choice.
type Plan = Vec<ByHand>;

impl Decisions {
    /// What the best response gains, with the locks kept. `z` is the critical value.
    pub fn regret(&self, z: f64) -> Regret {
        let z = z as f32;
        let played = self.played();
        let values = self.each(|choice| choice.value);
        let change_for = |scores: Plan| difference(self.respond(scores, true), &played);
        let objective = |change: &Plan| dot(change, &values) + z * self.variance(change).sqrt();
        let mut upper = objective(&change_for(values.clone()));
        // `max` would pass over a figure that is not a number, and so certify anything.
        assert!(upper.is_finite(), "the estimates are finite");

        // Taking a choice adds noise if the strategy mostly does not take it, and else removes some.
        let scores = |bonus: &dyn Fn(usize, &Choice) -> ByHand| -> Plan {
            let score = |(place, choice): (usize, &Choice)| {
                choice.value + &(bonus(place, choice) * &(played[place] * -2.0 + 1.0))
            };
            self.choices.iter().enumerate().map(score).collect()
        };
        // The search starts from the most that noise could add to each hand, and comes down.
        let mut change = change_for(scores(&|_, choice| choice.variance().map(|v| z * v.sqrt())));
        for _ in 0..SEARCH_STEPS {
            let error = self.variance(&change).sqrt();
            upper = upper.max(dot(&change, &values) + z * error);
            if error == 0.0 {
                break;
            }
            change = change_for(scores(&|place, choice| {
                let parts = change[place].map(f32::abs) * &choice.shared_error;
                let others = (parts * &ByHand::DEALT) * -1.0 + parts.mean();
                let added =
                    others * &choice.shared_error * 2.0 + &(choice.variance() * &ByHand::DEALT);
                added * (z / (2.0 * error))
            }));
        }
        let upper = f64::from(upper.max(objective(&change)).max(0.0));
        Regret { estimate: self.estimate(true).min(upper), upper }
    }

    /// The best guess at what the best response gains. It is the mean of the response that is best on
    /// the sample, which is too high, and those chosen on one half and scored on the other, too low.
    pub fn estimate(&self, keeps_locks: bool) -> f64 {
        let played = self.played();
        let half = |sign: f32| self.each(|choice| choice.value + &(choice.half_difference * sign));
        let gain = |sign: f32| {
            dot(&difference(self.respond(half(sign), keeps_locks), &played), &half(-sign))
        };
        f64::from((gain(0.0) + (gain(1.0) + gain(-1.0)) / 2.0).max(0.0) / 2.0)
    }

    /// The strategy's own value, and that figure's variance.
    pub fn value(&self) -> (f64, f64) {
        let played = self.played();
        (dot(&played, &self.each(|choice| choice.value)).into(), self.variance(&played).into())
    }

    fn each(&self, figure: impl Fn(&Choice) -> ByHand) -> Plan {
        self.choices.iter().map(figure).collect()
    }

    fn played(&self) -> Plan {
        self.in_sequence(self.each(|choice| choice.chances))
    }

    /// Multiplies the chances at each spot by the chance of getting there.
    fn in_sequence(&self, mut chances: Plan) -> Plan {
        for Decision { after, choices } in &self.decisions {
            if let Some(before) = after.map(|after| chances[after]) {
                chances[choices.clone()]
                    .iter_mut()
                    .for_each(|chances| *chances = *chances * &before);
            }
        }
        chances
    }

    /// The response with the highest total score.
    fn respond(&self, mut scores: Plan, keeps_locks: bool) -> Plan {
        let mut response = vec![ByHand::ZERO; scores.len()];
        for Decision { after, choices } in self.decisions.iter().rev() {
            let is_locked = |place: &usize| keeps_locks && self.choices[*place].is_locked;
            let mut left = ByHand::splat(1.0);
            for place in choices.clone().filter(is_locked) {
                response[place] = self.choices[place].chances;
                left = (left - &response[place]).at_least(0.0);
            }
            let free = choices.clone().filter(|place| !is_locked(place));
            let best =
                free.clone().fold(ByHand::splat(f32::MIN), |best, place| best.max(&scores[place]));
            for place in free {
                response[place] =
                    scores[place].zip(&best, |score, best| f32::from(score == best)) * &left;
                left = left - &response[place];
            }
            if let Some(after) = *after {
                let value =
                    super::approximation::mix(&response[choices.clone()], &scores[choices.clone()]);
                scores[after] += value;
            }
        }
        self.in_sequence(response)
    }

    /// The variance of the sum of the values, each with its weight in `plan`.
    fn variance(&self, plan: &Plan) -> f32 {
        let variance = |(weights, choice): (&ByHand, &Choice)| {
            let shared = (weights.map(f32::abs) * &choice.shared_error).mean();
            shared * shared + (weights.squared() * &choice.own_variance * &ByHand::DEALT).mean()
        };
        plan.iter().zip(&self.choices).map(variance).sum()
    }
}

impl Choice {
    /// Adds a later choice, which the others lead to with the chance `link`, as it is played.
    pub fn include(&mut self, later: &Self, link: f32) {
        let later = later.times(&(later.chances * link));
        self.value += later.value;
        self.half_difference += later.half_difference;
        self.shared_error =
            self.shared_error.zip(&later.shared_error, |a, b| (a * a + b * b).sqrt());
        self.own_variance += later.own_variance;
    }

    pub fn times(&self, factors: &ByHand) -> Self {
        Self {
            value: self.value * factors,
            half_difference: self.half_difference * factors,
            shared_error: self.shared_error * factors,
            own_variance: self.own_variance * &factors.squared(),
            ..*self
        }
    }

    fn variance(&self) -> ByHand {
        self.shared_error.squared() + &self.own_variance
    }
}

fn difference(mut response: Plan, played: &Plan) -> Plan {
    response.iter_mut().zip(played).for_each(|(response, played)| *response = *response - played);
    response
}

fn dot(weights: &Plan, values: &Plan) -> f32 {
    weights.iter().zip(values).map(|(weights, values)| (*weights * values).mean()).sum()
}
