//! Turns a solution into a result.

use kinkou_algebra::Rational;
use kinkou_market::{Affine, Answer, Equilibrium, Market, Solution, Structure};

use super::{
    Checks, Corner, Firm, Formula, Member, Scope, Setting, SolveResult, Status, Step, words,
};
use crate::InputError;
use crate::fraction::fractions;
use kinkou_work::InField;

const FORMAT: &str = "kinkou-market-solution";
const VERSION: u32 = 1;

/// A market that has been checked.
pub(super) struct Case {
    pub structure: Structure,
    pub market: Market,
    /// What the structure was read as, if it was read.
    pub notation: Option<&'static str>,
    pub notes: Vec<String>,
    /// What each firm is known as. They keep their numbers when others are dropped.
    numbers: Vec<usize>,
}

impl Case {
    pub fn new(structure: Structure, market: Market) -> Self {
        let numbers = (1..=structure.firms()).collect();
        Self { structure, market, notation: None, notes: Vec::new(), numbers }
    }

    pub fn solve(&self, with_steps: bool) -> Result<SolveResult, InputError> {
        Ok(self.result(&self.solution()?, with_steps))
    }

    pub fn solution(&self) -> Result<Solution, InputError> {
        kinkou_market::solve(&self.structure, &self.market).in_field("structure")
    }

    pub fn result(&self, solution: &Solution, with_steps: bool) -> SolveResult {
        let (status, culprits, found) = match &solution.answer {
            Answer::Regular(found) => (Status::Regular, Vec::new(), Some(found)),
            Answer::Irregular(why) => (Status::Irregular, self.numbered([why.firm]), None),
            Answer::Corner(corner) => {
                (Status::Corner, self.numbered(corner.negative.clone()), None)
            }
        };
        let outcome = found.map(|found| &found.outcome);
        SolveResult {
            format: FORMAT,
            version: VERSION,
            market: self.setting(),
            status,
            scope: solution.scope.map(|scope| match scope {
                kinkou_market::Scope::Global => Scope::Global,
                kinkou_market::Scope::Local => Scope::Local,
            }),
            reason: words::reason(&self.structure, &solution.answer),
            culprits,
            price: outcome.map(|outcome| (&outcome.price).into()),
            total_output: outcome.map(|outcome| (&outcome.total_output).into()),
            consumer_surplus: outcome.map(|outcome| (&outcome.consumer_surplus).into()),
            welfare: outcome.map(|outcome| (&outcome.welfare).into()),
            firms: found
                .map(|found| (0..self.numbers.len()).map(|i| self.firm(found, i)).collect()),
            corner: self.corner(&solution.answer, with_steps),
            checks: checks(&solution.checks),
            steps: with_steps.then(|| solution.steps.iter().map(|step| self.step(step)).collect()),
            notes: self.notes.clone(),
        }
    }

    fn numbered(&self, firms: impl IntoIterator<Item = usize>) -> Vec<usize> {
        firms.into_iter().map(|firm| self.numbers[firm]).collect()
    }

    fn setting(&self) -> Setting {
        let member = |(firm, cost): (usize, &Rational)| Member {
            number: self.numbers[firm],
            name: self.structure.name(firm),
            cost: cost.into(),
            sees: self.numbered(self.structure.seen_by(firm)),
        };
        Setting {
            links: self.structure.to_string(),
            demand: self.market.demand().map(Into::into),
            members: self.market.costs().iter().enumerate().map(member).collect(),
            notation: self.notation,
        }
    }

    fn formula(&self, affine: &Affine) -> Formula {
        let terms = affine.terms().map(|(firm, slope)| (self.numbers[firm], slope.into()));
        Formula { constant: (&affine.constant).into(), terms: terms.collect() }
    }

    fn firm(&self, found: &Equilibrium, firm: usize) -> Firm {
        let others = found.reactions[firm].terms().map(|(other, _)| other);
        let unseen = others.filter(|&other| self.structure.seen_by(firm).all(|seen| seen != other));
        Firm {
            quantity: (&found.outcome.quantities[firm]).into(),
            profit: (&found.outcome.profits[firm]).into(),
            weight: (&found.weights[firm]).into(),
            reaction: self.formula(&found.reactions[firm]),
            forecasts: self.numbered(unseen),
            strategy: self.formula(&found.strategies[firm]),
        }
    }

    fn step(&self, step: &kinkou_market::Step) -> Step {
        let replies = step.replies.iter().map(|(k, reply)| (self.numbers[*k], self.formula(reply)));
        Step {
            firm: self.numbers[step.firm],
            replies: replies.collect(),
            margin: self.formula(&step.margin),
            marginal_profit: self.formula(&step.marginal_profit),
            reaction: step.reaction.as_ref().map(|reaction| self.formula(reaction)),
        }
    }

    fn corner(&self, answer: &Answer, with_steps: bool) -> Option<Corner> {
        let Answer::Corner(corner) = answer else { return None };
        let remainder = corner.remainder.as_ref().map(|rest| {
            let structure = rest.structure.clone();
            let market = rest.market.clone();
            let case = Self {
                numbers: self.numbered(corner.kept.clone()),
                ..Self::new(structure, market)
            };
            Box::new(case.result(&rest.solution, with_steps))
        });
        Some(Corner {
            dropped: self.numbered(corner.dropped.clone()),
            priced_out: self.numbered(corner.priced_out.clone()),
            remainder,
        })
    }
}

fn checks(checks: &kinkou_market::Checks) -> Checks {
    let shown = |quantities: &Option<Vec<Rational>>| {
        quantities.as_ref().filter(|_| !checks.forms_agree).map(fractions)
    };
    Checks {
        passed: checks.passed(),
        forms_agree: checks.forms_agree,
        first_order_conditions: checks.first_order,
        by_strategies: shown(&checks.by_strategies),
        by_reactions: shown(&checks.by_reactions),
    }
}
