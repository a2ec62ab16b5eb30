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
//! found by backward induction, last decision first. With `se(r)` the standard error of `g(r)` and `z`
//! a critical value of Student's t, the bound is
//!
//! ```text
//! upper = max over r of g(r) + z * se(r)
//! ```
//!
//! The true best response is one fixed, though unknown, `r`. With the stated confidence its true gain
//! is at most its own `g(r) + z * se(r)`, and the maximum is at least that. So the bound needs no
//! correction for the number of responses, and it also covers hands whose sampled gain has the wrong
//! sign.
//!
//! Actions are sampled independently. Within one, the batches show how the hands' errors go together.
//! Where there are too few deals to keep them, the errors are taken to be perfectly correlated, which can
//! only overstate `se`. The largest figure is searched for by backward induction too, with a bonus on
//! each action for the noise that it adds to the last response found.
//!
//! Two things make it a statistical claim rather than a theorem: batch means are only nearly normal,
//! and the search is local. The tests in `coverage.rs` measure how often it holds.

use std::ops::Range;

use pulp::Arch;
use statrs::distribution::{ContinuousCDF, StudentsT};

use crate::cards::ByHand;
use crate::vectorise::Vectorise;

/// The batches of whole deals in a test, whose bound rests on their spread. More would lower the
/// critical value, but raise the fewest deals that an action needs.
pub(super) const TEST_BATCHES: usize = 32;
/// The number of responses that the search tries after the one that is best on the sample.
const SEARCH_STEPS: usize = 5;

/// What a seat would gain per hand by its best reply, in big blinds. Locked spots are left out.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Regret {
    /// The best guess.
    pub estimate: f64,
    /// A bound. All seats' bounds hold together with 95% confidence.
    pub upper: f64,
}

/// The number of standard errors that a mean's error exceeds, on one side, with probability `alpha`.
///
/// It uses the degrees of freedom of one action. A sum over actions has more, so this is conservative.
pub(super) fn critical_value(alpha: f64) -> f64 {
    let t = StudentsT::new(0.0, 1.0, (TEST_BATCHES - 1) as f64).expect("the parameters are valid");
    -t.inverse_cdf(alpha)
}

/// One action's estimate. All the figures are multiplied by the counterfactual reach.
pub(super) struct Choice<'a> {
    pub value: ByHand,
    pub half_difference: ByHand,
    /// The standard error that the hands share, and the variance that each has of its own.
    pub shared_error: ByHand,
    pub own_variance: ByHand,
    /// How each batch's shared error deviates, if that was kept, and a factor on those figures.
    pub batches: Option<(&'a [ByHand], ByHand)>,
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
pub(super) struct Decisions<'a> {
    pub decisions: Vec<Decision>,
    pub choices: Vec<Choice<'a>>,
}

/// A figure for each choice.
type Plan = Vec<ByHand>;

impl Decisions<'_> {
    /// What the best response gains, with the locks kept. `z` is the critical value.
    pub fn regret(&self, z: f64, arch: Arch) -> Regret {
        let z = z as f32;
        let played = self.played();
        let values = self.each(|choice| choice.value);
        let change_for = |scores: Plan| difference(self.respond(scores, true), &played);
        let objective =
            |change: &Plan| dot(change, &values) + z * self.variance(change, arch).sqrt();
        let mut upper = objective(&change_for(values.clone()));
        // `max` would pass over a figure that is not a number, and so certify anything.
        assert!(upper.is_finite(), "the estimates are finite");

        // Taking a choice adds noise if the strategy mostly does not take it, and else removes some.
        let sides: Plan = played.iter().map(|played| *played * -2.0 + 1.0).collect();
        let scores = |bonus: &dyn Fn(usize, &Choice<'_>) -> ByHand| -> Plan {
            let score =
                |(place, choice): (usize, &Choice<'_>)| choice.value + &bonus(place, choice);
            self.choices.iter().enumerate().map(score).collect()
        };
        // The search starts from the most that noise could add to each hand, and comes down.
        let most = |place: usize, choice: &Choice<'_>| {
            choice.variance().map(f32::sqrt) * &sides[place] * z
        };
        let mut change = change_for(scores(&most));
        for _ in 0..SEARCH_STEPS {
            let error = self.variance(&change, arch).sqrt();
            upper = upper.max(dot(&change, &values) + z * error);
            if error == 0.0 {
                break;
            }
            change = change_for(scores(&|place, choice| {
                arch.vectorise(
                    #[inline(always)]
                    || choice.added_variance(&change[place], &sides[place]) * (z / (2.0 * error)),
                )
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
    pub fn value(&self, arch: Arch) -> (f64, f64) {
        let played = self.played();
        (
            dot(&played, &self.each(|choice| choice.value)).into(),
            self.variance(&played, arch).into(),
        )
    }

    fn each(&self, figure: impl Fn(&Choice<'_>) -> ByHand) -> Plan {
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
    fn variance(&self, plan: &Plan, arch: Arch) -> f32 {
        arch.vectorise(
            #[inline(always)]
            || {
                let mut sum = 0.0;
                for (weights, choice) in plan.iter().zip(&self.choices) {
                    sum += choice.variance_with(weights);
                }
                sum
            },
        )
    }
}

impl Choice<'_> {
    /// Adds a later choice, which the others lead to with the chance `link`, as it is played.
    pub fn include(&mut self, later: &Self, link: f32) {
        let later = later.times(&(later.chances * link));
        self.value += later.value;
        self.half_difference += later.half_difference;
        self.shared_error =
            self.shared_error.zip(&later.shared_error, |a, b| (a * a + b * b).sqrt());
        self.own_variance += later.own_variance;
        self.batches = None;
    }

    pub fn times(&self, factors: &ByHand) -> Self {
        Self {
            value: self.value * factors,
            half_difference: self.half_difference * factors,
            shared_error: self.shared_error * factors,
            own_variance: self.own_variance * &factors.squared(),
            batches: self.batches.map(|(batches, own)| (batches, own * factors)),
            ..*self
        }
    }

    /// The variance of the mean of the values, each hand's with its weight.
    #[inline(always)]
    fn variance_with(&self, weights: &ByHand) -> f32 {
        let correlated = (weights.map(f32::abs) * &self.shared_error).mean();
        let mut sum = (weights.squared() * &self.own_variance * &ByHand::DEALT).mean();
        let Some((batches, factors)) = self.batches.filter(|_| correlated > 0.0) else {
            return sum + correlated * correlated;
        };
        let weights = factors * weights;
        for batch in batches {
            sum += (weights * batch).mean().powi(2);
        }
        sum
    }

    /// By hand: what taking this choice rather than leaving it adds to that variance, over the hand's
    /// chance of being dealt. `sides` is 1 where the strategy leaves it, and -1 where it takes it.
    #[inline(always)]
    fn added_variance(&self, weights: &ByHand, sides: &ByHand) -> ByHand {
        let alone = self.variance() * &ByHand::DEALT * sides;
        let parts = weights.map(f32::abs) * &self.shared_error;
        let Some((batches, factors)) = self.batches.filter(|_| parts.mean() > 0.0) else {
            let others = (parts * &ByHand::DEALT) * -1.0 + parts.mean();
            return others * &self.shared_error * sides * 2.0 + &alone;
        };
        let mut with_others = ByHand::ZERO;
        for batch in batches {
            let parts = factors * batch * weights;
            with_others += ((parts * &ByHand::DEALT) * -1.0 + parts.mean()) * batch;
        }
        with_others * &factors * 2.0 + &alone
    }

    #[inline(always)]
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
