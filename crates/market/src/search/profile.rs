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

/// A market in which only the firms of a guess sell.
struct Guessed<'a> {
    structure: &'a Structure,
    market: &'a Market,
    guess: &'a Guess,
    payoffs: Payoffs<'a>,
    slopes: Slopes,
}

/// The choices on the path. Each is a line in the *scale* of the deterring firms' choices, so two points fix it.
struct Path {
    at_zero: Vec<Rational>,
    at_one: Vec<Rational>,
    /// The choke price, as a line in the scale.
    choke: Line,
    /// The scale that holds the deterred firm at its threshold. It is 1 if none is deterred.
    scale: Real,
}

impl Path {
    /// Some figures at the path's scale, from what they are at 0 and at 1.
    fn scaled(&self, at_zero: &[Rational], at_one: &[Rational]) -> Vec<Real> {
        at_zero.iter().zip(at_one).map(|(zero, one)| line(zero, one).at(&self.scale)).collect()
    }
}

fn line(at_zero: &Rational, at_one: &Rational) -> Line {
    Line { constant: at_zero.into(), slope: (at_one - at_zero).into() }
}

/// Whether a firm's choice is a part of the demand for the others. The price of a good that is not sold is not.
fn is_in_demand(market: &Market, guess: &Guess, firm: usize) -> bool {
    guess.sells(firm) || !market.is_in_prices()
}

impl Guessed<'_> {
    fn is_in_demand(&self, firm: usize) -> bool {
        is_in_demand(self.market, self.guess, firm)
    }

    /// Before its fixed cost, a firm earns this times the square of its best choice.
    fn curvature(&self, firm: usize) -> Rational {
        match self.is_in_demand(firm) {
            true => &self.payoffs.slope * self.payoffs.own_slope(&self.slopes.weights[firm]),
            false => {
                Payoffs::among(self.market, |other| other == firm || self.guess.sells(other)).slope
            }
        }
    }

    /// `√(F / curvature)`.
    fn threshold(&self, firm: usize) -> Real {
        Real::from(&self.market.fixed_costs[firm] / self.curvature(firm)).sqrt()
    }

    /// How far an entrant's best choice rises with the choke price.
    fn entry_slope(&self, firm: usize) -> Real {
        let steepness = if self.is_in_demand(firm) { self.curvature(firm) } else { Rational::ONE };
        Real::from(Rational::ONE / (Rational::from(2) * steepness))
    }

    /// An entrant's best choice, `entry_slope * (choke price - cost)`.
    fn entry(&self, firm: usize, choke: &Line) -> Line {
        choke.less(&Real::from(&self.market.costs[firm])).scaled(&self.entry_slope(firm))
    }

    fn quantities(&self, choices: &[Rational]) -> Vec<Rational> {
        let sold =
            |(firm, quantity)| if self.guess.sells(firm) { quantity } else { Rational::ZERO };
        self.payoffs.quantities(choices).into_iter().enumerate().map(sold).collect()
    }

    /// The price at which a firm that is out would just sell nothing: `a - b*G*Q`.
    fn choke_price(&self, choices: &[Rational]) -> Rational {
        let Market { a, b, substitution, .. } = self.market;
        a - b * substitution * sum(self.quantities(choices))
    }

    /// `None` if the guess gives no single point.
    fn path(&self) -> Option<Path> {
        let Self { market, guess, payoffs, slopes, .. } = self;
        // The firms that are out choose nothing, and those that deter choose as `deterring` says.
        let choices = |deterring: &dyn Fn(usize) -> Option<Rational>| {
            payoffs.choices(&slopes.weights, |firm| match guess.sells(firm) {
                true => deterring(firm).filter(|_| guess.deters(firm)),
                false => Some(Rational::ZERO),
            })
        };
        // Against a firm without a fixed cost, each deters in proportion to its advantage in cost.
        let at_one = choices(&|firm| {
            let of = guess.deterrence.as_ref().filter(|_| guess.deters(firm))?.of;
            let advantage = &market.costs[of] - &market.costs[firm];
            market.fixed_costs[of]
                .is_zero()
                .then(|| advantage / payoffs.own_slope(&slopes.weights[firm]))
        })?;
        let at_zero = choices(&|_| Some(Rational::ZERO))?;
        let choke = line(&self.choke_price(&at_zero), &self.choke_price(&at_one));
        let scale = match &guess.deterrence {
            Some(Deterrence { of, .. }) => self.entry(*of, &choke).reaches(&self.threshold(*of))?,
            None => Real::ONE,
        };
        Some(Path { at_zero, at_one, choke, scale })
    }

    /// Every firm's rule, through the `choices` on the path.
    fn rules(&self, path: &Path, choices: &[Real], play: &Play) -> Vec<Rule> {
        let Self { structure, market, guess, .. } = *self;
        let strategies = self.slopes.strategies(&path.at_one);
        let order = structure.leaders_first();
        let unmoved = self.choke_price(&vec![Rational::ZERO; structure.firms()]);
        // How an entrant's best choice moves with a choice that it sees, and with the replies that it then expects.
        let slope = |firm: usize, seen: usize| {
            let moves = expected_moves(structure, &order, &strategies, [firm, seen]);
            let bought =
                if guess.sells(seen) { Rational::ZERO } else { &market.b * &market.substitution };
            (
                seen,
                self.entry_slope(firm) * Real::from(self.choke_price(&moves) - bought - &unmoved),
            )
        };
        let rule = |firm: usize| {
            if guess.sells(firm) {
                Rule::through(&choices[firm], choices, Rule::from(&strategies[firm]).terms)
            } else if self.is_overstated(firm, path, play) {
                Rule::through(&Real::ZERO, &[], [])
            } else {
                let seen = structure.seen_by(firm).filter(|&seen| self.is_in_demand(seen));
                let entry = self.entry(firm, &path.choke).at(&path.scale);
                Rule::through(&entry, choices, seen.map(|seen| slope(firm, seen)))
            }
        };
        (0..structure.firms()).map(rule).collect()
    }

    /// Whether, in prices, an entrant with a fixed cost would drive some good out. Its rule counts on all of them
    /// still selling, so it is then left out until its own deviation shows that it would come in.
    ///
    /// Its best price is its markup `m` below the choke price. Among `n` sellers, that lowers the choke price by
    /// `m * G / (1 + n*G)`, and a good that is dearer than that no longer sells.
    fn is_overstated(&self, firm: usize, path: &Path, play: &Play) -> bool {
        let Self { market, guess, .. } = *self;
        if self.is_in_demand(firm) || market.fixed_costs[firm].is_zero() {
            return false;
        }
        let mut sellers = (0..play.firms.len()).filter(|&firm| guess.sells(firm));
        let g = &market.substitution;
        let passed_on = g / (Rational::ONE + Rational::from(sellers.clone().count()) * g);
        let markup = self.entry(firm, &path.choke).at(&path.scale);
        let lowered = path.choke.at(&path.scale) - Real::from(passed_on) * markup;
        sellers.any(|seller| play.firms[seller].price > lowered)
    }
}

impl Profile {
    /// `None` if the guess gives no single point.
    pub fn new(
        structure: &Structure,
        market: &Market,
        guess: &Guess,
    ) -> Result<Option<Self>, Error> {
        let payoffs = Payoffs::among(market, |firm| guess.sells(firm));
        let responses = structure.with_only(|leader, follower| {
            is_in_demand(market, guess, leader) && guess.sells(follower) && !guess.deters(follower)
        });
        let Ok(slopes) = Stop::separate(Slopes::of(&responses, &payoffs))? else { return Ok(None) };
        let guessed = Guessed { structure, market, guess, payoffs, slopes };
        let Some(path) = guessed.path() else { return Ok(None) };
        let choices = path.scaled(&path.at_zero, &path.at_one);
        let play = market.play(
            path.scaled(&guessed.quantities(&path.at_zero), &guessed.quantities(&path.at_one)),
        );
        Ok(Some(Self {
            rules: guessed.rules(&path, &choices, &play),
            thresholds: (0..structure.firms()).map(|firm| guessed.threshold(firm)).collect(),
            choices,
            play,
            responses,
            weights: guessed.slopes.weights,
        }))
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
