//! The strategies that go with a guess at who produces, and what they are assumed to be off the path.
//!
//! The producers follow the [formulas](crate::solve), in which the firms that are out make nothing
//! whatever they see. A firm that is out has a rule too: its best choice if it came in, given what it
//! sees and expects. Any firm acts on its rule only while that is above its *threshold*, the choice at
//! which it would just cover its fixed cost. Otherwise it stays out.

use kinkou_algebra::{Rational, Real, sum};

use super::curve::Line;
use crate::solve::{Payoffs, Slopes, Stop, expected_moves, reaction};
use crate::{Affine, Error, Market, Play, Rule, Structure};

/// Who produces.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Guess {
    /// The firms that make nothing, in order.
    pub out: Vec<usize>,
    pub deterrence: Option<Deterrence>,
}

/// Some firms scale their choices together, by just enough to keep one firm at its threshold.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Deterrence {
    pub by: Vec<usize>,
    pub of: usize,
}

pub(super) struct Profile {
    /// Quantities, or prices less costs.
    pub choices: Vec<Real>,
    pub rules: Vec<Rule>,
    pub thresholds: Vec<Real>,
    pub play: Play,
    /// The links along which a firm responds.
    responses: Structure,
    weights: Vec<Rational>,
}

impl Guess {
    pub fn sells(&self, firm: usize) -> bool {
        !self.out.contains(&firm)
    }

    fn deters(&self, firm: usize) -> bool {
        self.deterrence.as_ref().is_some_and(|deterrence| deterrence.by.contains(&firm))
    }
}

impl Profile {
    /// `None` if the guess gives no single point.
    pub fn new(
        structure: &Structure,
        market: &Market,
        guess: &Guess,
    ) -> Result<Option<Self>, Error> {
        let firms = 0..structure.firms();
        let payoffs = Payoffs::among(market, |firm| guess.sells(firm));
        // The price of a good that is not sold is no part of the demand for the others.
        let counts = |firm: usize| guess.sells(firm) || !market.is_in_prices();
        let responses =
            structure.with_only(|leader, k| counts(leader) && guess.sells(k) && !guess.deters(k));
        let Ok(slopes) = Stop::separate(Slopes::of(&responses, &payoffs))? else { return Ok(None) };
        let weights = &slopes.weights;

        // A firm's profit is its curvature times the square of its best choice. For one that is out,
        // that choice is its `share` of the room between its cost and the price at which it would sell nothing.
        let curvature = |firm: usize| match counts(firm) {
            true => &payoffs.slope * payoffs.own_slope(&weights[firm]),
            false => Payoffs::among(market, |other| other == firm || guess.sells(other)).slope,
        };
        let share = |firm: usize| {
            let steepness = if counts(firm) { curvature(firm) } else { Rational::ONE };
            Real::from(Rational::ONE / (Rational::from(2) * steepness))
        };
        let threshold =
            |firm: usize| Real::from(&market.fixed_costs[firm] / curvature(firm)).sqrt();
        let thresholds: Vec<_> = firms.clone().map(threshold).collect();
        let quantities = |choices: &[Rational]| -> Vec<Rational> {
            let sold = |(firm, quantity)| if guess.sells(firm) { quantity } else { Rational::ZERO };
            payoffs.quantities(choices).into_iter().enumerate().map(sold).collect()
        };
        let choke_price = |choices: &[Rational]| {
            &market.a - &market.b * &market.substitution * sum(quantities(choices))
        };

        // Every figure is a line in the scale of the deterring firms' choices, and so is fixed by two points.
        let nothing = |firm: usize| (!guess.sells(firm)).then_some(Rational::ZERO);
        // Against a firm without a fixed cost, each deters in proportion to its advantage.
        let advantage = |firm: usize| {
            let of = guess.deterrence.as_ref().filter(|_| guess.deters(firm))?.of;
            let lead = &market.costs[of] - &market.costs[firm];
            market.fixed_costs[of].is_zero().then(|| lead / payoffs.own_slope(&weights[firm]))
        };
        let Some(at_one) = payoffs.choices(weights, |firm| nothing(firm).or(advantage(firm)))
        else {
            return Ok(None);
        };
        let idle = |firm: usize| nothing(firm).or(guess.deters(firm).then_some(Rational::ZERO));
        let Some(at_zero) = payoffs.choices(weights, idle) else { return Ok(None) };
        let line = |zero: &Rational, one: &Rational| Line {
            constant: zero.into(),
            slope: (one - zero).into(),
        };
        let choke = line(&choke_price(&at_zero), &choke_price(&at_one));
        let entry = |firm: usize| choke.less(&Real::from(&market.costs[firm])).scaled(&share(firm));
        let scale = match &guess.deterrence {
            Some(Deterrence { of, .. }) => entry(*of).reaches(&thresholds[*of]),
            None => Some(Real::ONE),
        };
        let Some(scale) = scale else { return Ok(None) };
        let scaled = |zero: &[Rational], one: &[Rational]| -> Vec<Real> {
            zero.iter().zip(one).map(|(zero, one)| line(zero, one).at(&scale)).collect()
        };
        let choices = scaled(&at_zero, &at_one);

        let strategies = slopes.strategies(&at_one);
        let order = structure.leaders_first();
        let unmoved = choke_price(&vec![Rational::ZERO; structure.firms()]);
        let rule = |firm: usize| {
            if guess.sells(firm) {
                return Rule::through(
                    &choices[firm],
                    &choices,
                    Rule::from(&strategies[firm]).terms,
                );
            }
            let slope = |seen: usize| {
                let moves = expected_moves(structure, &order, &strategies, [firm, seen]);
                let bought = if guess.sells(seen) {
                    Rational::ZERO
                } else {
                    &market.b * &market.substitution
                };
                (seen, share(firm) * Real::from(choke_price(&moves) - bought - &unmoved))
            };
            let slopes = structure.seen_by(firm).filter(|&seen| counts(seen)).map(slope);
            Rule::through(&entry(firm).at(&scale), &choices, slopes)
        };
        let mut rules: Vec<_> = firms.clone().map(rule).collect();
        let play = market.play(scaled(&quantities(&at_zero), &quantities(&at_one)));
        // An entrant's rule counts on every good still selling after it comes in, and overstates its profit if
        // one would not. Such a firm is left out until its own deviation shows that it would come in.
        let sellers = firms.filter(|&firm| guess.sells(firm));
        let dearest = sellers.clone().map(|firm| &play.firms[firm].price).max();
        let crowd = Rational::ONE + Rational::from(sellers.count()) * &market.substitution;
        for &firm in
            guess.out.iter().filter(|&&firm| !counts(firm) && !market.fixed_costs[firm].is_zero())
        {
            let markup = entry(firm).at(&scale);
            if dearest.is_some_and(|price| {
                *price > choke.at(&scale) - Real::from(&market.substitution / &crowd) * &markup
            }) {
                rules[firm] = Rule::through(&Real::ZERO, &[], []);
            }
        }
        Ok(Some(Self { choices, rules, thresholds, play, responses, weights: slopes.weights }))
    }

    /// How far a firm's rule is above its threshold on the path.
    pub fn slack(&self, firm: usize) -> Real {
        let Rule { constant, terms } = &self.rules[firm];
        let moved: Real = terms.iter().map(|(seen, slope)| slope * &self.choices[*seen]).sum();
        constant + moved - &self.thresholds[firm]
    }

    /// The figures, with the pieces of the functions that hold there.
    pub fn into_play(mut self, market: &Market, guess: &Guess) -> Play {
        let payoffs = Payoffs::among(market, |firm| guess.sells(firm));
        let reactions =
            reaction::derive(&self.responses, &payoffs, &mut Vec::new()).unwrap_or_default();
        let seen: Vec<_> = match market.is_in_prices() {
            true => self.play.firms.iter().map(|firm| firm.price.clone()).collect(),
            false => self.choices.clone(),
        };
        for firm in 0..seen.len() {
            let is_at_kink = self.slack(firm).is_zero();
            let through = |terms: Vec<(usize, Real)>| Rule::through(&seen[firm], &seen, terms);
            let part = &mut self.play.firms[firm];
            if !guess.sells(firm) {
                part.strategy = (!is_at_kink).then(|| through(Vec::new()));
                part.reaction.clone_from(&part.strategy);
                continue;
            }
            part.strategy = Some(through(self.rules[firm].terms.clone()));
            if guess.deterrence.is_none() {
                let sold = |reaction: &Affine| {
                    let mut terms = Rule::from(reaction).terms;
                    terms.retain(|(other, _)| guess.sells(*other) || !market.is_in_prices());
                    through(terms)
                };
                part.reaction = reactions.get(firm).map(sold);
                part.weight = Some((&self.weights[firm]).into());
            }
        }
        self.play
    }
}
