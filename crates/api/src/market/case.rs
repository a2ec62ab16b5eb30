//! Solves a market that has been read, and turns the solution into a report.

use kinkou_algebra::Rational;
use kinkou_market::{
    Answer, Competition, Expression, Findings, Irregularity, Market, Play, Rule, Solution,
    Structure,
};
use kinkou_work::InField;

use super::{
    Amount, Checks, Compete, CornerOf, Deviation, Entry, FirmReport, Formula, Gap, KeptOut, Member,
    Method, PaperRow, Plan, Report, Scope, Setting, Several, Spelling, Status, Step, Surds,
    verdict, words,
};
use crate::InputError;
use crate::fraction::fractions;

const FORMAT: &str = "kinkou-market-solution";
const VERSION: u32 = 1;

/// A market that has been checked.
pub(super) struct Case {
    pub structure: Structure,
    pub market: Market,
    pub is_symbolic: bool,
    /// What the structure was read as, if it was read.
    pub notation: Option<&'static str>,
    pub notes: Vec<String>,
    /// What each firm is known as. They keep their numbers when others are dropped.
    numbers: Vec<usize>,
}

impl From<kinkou_market::Scope> for Scope {
    fn from(scope: kinkou_market::Scope) -> Self {
        if scope == kinkou_market::Scope::Global { Self::Global } else { Self::Local }
    }
}

impl From<Competition> for Compete {
    fn from(competition: Competition) -> Self {
        if competition == Competition::Prices { Self::Prices } else { Self::Quantities }
    }
}

impl Case {
    pub fn new(structure: Structure, market: Market) -> Self {
        let numbers = (1..=structure.firms()).collect();
        Self { structure, market, is_symbolic: false, notation: None, notes: Vec::new(), numbers }
    }

    pub fn solve(&self, with_steps: bool) -> Result<Report, InputError> {
        if self.is_symbolic {
            self.in_letters(with_steps)
        } else {
            Ok(self.report(&self.solution()?, with_steps))
        }
    }

    pub fn solution(&self) -> Result<Solution, InputError> {
        kinkou_market::solve(&self.structure, &self.market).in_field("structure")
    }

    pub fn report(&self, solution: &Solution, with_steps: bool) -> Report {
        let mut report = self.empty(&solution.checks);
        report.scope = solution.scope.map(Scope::from);
        report.steps = with_steps.then(|| {
            let formula = |affine: &_| self.formula(&Rule::from(affine));
            solution.steps.iter().map(|step| self.step(step, formula)).collect()
        });
        report.entry = with_steps.then(|| self.entry()).flatten();
        self.add_findings(&mut report, &solution.findings);
        if let Some(play) = &solution.play {
            self.add_figures(&mut report, play);
        }
        let kept_out = |out: &kinkou_market::KeptOut| KeptOut {
            firm: self.numbers[out.firm],
            deterred: out.is_deterred,
            by: self.numbered(&out.by),
        };
        report.kept_out = solution.kept_out.iter().map(kept_out).collect();
        match &solution.answer {
            Answer::Irregular(why) => self.add_irregularity(&mut report, *why),
            Answer::Corner(corner)
                if solution.play.as_ref().is_none_or(|play| !play.idle().is_empty()) =>
            {
                report.status = Status::Corner;
                let failing =
                    if corner.negative.is_empty() { &corner.failing } else { &corner.negative };
                report.culprits =
                    self.numbered(&solution.play.as_ref().map_or(failing.clone(), Play::idle));
                report.reason = Some(verdict::corner(&self.structure, solution, corner));
                report.corner = Some(self.corner(corner, with_steps));
            }
            _ => {}
        }
        report.verdict = verdict::verdict(&self.structure, &self.market, solution);
        report.remarks = verdict::remarks(&self.structure, solution);
        mark_rounding(&mut report);
        report
    }

    fn in_letters(&self, with_steps: bool) -> Result<Report, InputError> {
        let solution =
            kinkou_market::solve_in_letters(&self.structure, &self.market).in_field("structure")?;
        let mut report = self.empty(&solution.checks);
        let steps = solution.steps.iter().map(|step| self.step(step, |rule| self.formula(rule)));
        report.steps = with_steps.then(|| steps.collect());
        match &solution.play {
            Ok(play) => {
                self.add_figures(&mut report, play);
                report.conditions = solution.conditions.iter().map(Amount::from).collect();
                report.scope = report.checks.passed.then(|| solution.scope.into());
                report.verdict = report.scope.map(|scope| verdict::in_letters(scope).to_owned());
            }
            Err(why) => self.add_irregularity(&mut report, *why),
        }
        Ok(report)
    }

    /// A report that has no answer in it yet.
    fn empty(&self, checks: &kinkou_market::Checks) -> Report {
        let shown = |quantities: &Option<Vec<Rational>>| {
            quantities.as_ref().filter(|_| !checks.forms_agree).map(fractions)
        };
        Report {
            format: FORMAT,
            version: VERSION,
            market: self.setting(),
            status: Status::Regular,
            scope: None,
            exact: true,
            reason: None,
            culprits: Vec::new(),
            price: None,
            total_output: None,
            consumer_surplus: None,
            welfare: None,
            firms: None,
            surds: None,
            conditions: Vec::new(),
            kept_out: Vec::new(),
            method: None,
            deviation: None,
            several: None,
            no_pure_equilibrium: None,
            verdict: None,
            remarks: Vec::new(),
            paper: self.paper_row(),
            corner: None,
            checks: Checks {
                passed: checks.passed(),
                forms_agree: checks.forms_agree,
                first_order_conditions: checks.first_order,
                best_replies: checks.best_replies,
                by_strategies: shown(&checks.by_strategies),
                by_reactions: shown(&checks.by_reactions),
            },
            steps: None,
            entry: None,
            notes: self.notes.clone(),
        }
    }

    fn add_irregularity(&self, report: &mut Report, why: Irregularity) {
        report.status = Status::Irregular;
        report.culprits = self.numbered(&[why.firm]);
        report.reason = Some(words::irregular(&self.structure, self.market.competition(), why));
    }

    fn add_figures<Value>(&self, report: &mut Report, play: &Play<Value>)
    where
        for<'a> &'a Value: Into<Amount>,
    {
        let firms = play.firms.iter().enumerate().map(|(firm, part)| {
            let others =
                part.reaction.iter().flat_map(|reaction| &reaction.terms).map(|(other, _)| *other);
            let unseen =
                others.filter(|&other| self.structure.seen_by(firm).all(|seen| seen != other));
            FirmReport {
                quantity: (&part.quantity).into(),
                price: (&part.price).into(),
                profit: (&part.profit).into(),
                weight: part.weight.as_ref().map(Into::into),
                reaction: part.reaction.as_ref().map(|rule| self.formula(rule)),
                forecasts: self.numbered(&Vec::from_iter(unseen)),
                strategy: part.strategy.as_ref().map(|rule| self.formula(rule)),
            }
        });
        report.firms = Some(firms.collect());
        report.price = Some((&play.price).into());
        report.total_output = Some((&play.total_output).into());
        report.consumer_surplus = Some((&play.consumer_surplus).into());
        report.welfare = Some((&play.welfare).into());
    }

    fn add_findings(&self, report: &mut Report, findings: &Findings) {
        report.method = findings.method.map(|method| match method {
            kinkou_market::Method::BackwardInduction => Method::BackwardInduction,
            _ => Method::KeptStrategies,
        });
        report.deviation = findings.deviation.as_ref().map(|found| Deviation {
            firm: self.numbers[found.firm],
            choice: (&found.choice).into(),
            profit: (&found.profit).into(),
        });
        report.several = findings.several.as_ref().map(|found| Several {
            firms: self.numbered(&found.firms),
            others: found
                .others
                .iter()
                .map(|other| other.iter().map(Amount::from).collect())
                .collect(),
        });
        report.no_pure_equilibrium = findings.gap.as_ref().map(|found| Gap {
            firms: self.numbered(&found.firms),
            after: found.after.as_ref().map(|totals| totals.each_ref().map(Amount::from)),
        });
    }

    fn entry(&self) -> Option<Entry> {
        let found = kinkou_market::entry(&self.structure, &self.market)?;
        let plan = |plan: &kinkou_market::Plan| Plan {
            quantity: (&plan.quantity).into(),
            profit: (&plan.profit).into(),
        };
        Some(Entry {
            incumbent: self.numbers[found.incumbent],
            entrant: self.numbers[found.entrant],
            break_even: (&found.break_even).into(),
            limit: (&found.limit).into(),
            alone: (&found.alone).into(),
            keeping_out: plan(&found.keeping_out),
            letting_in: found.letting_in.as_ref().map(plan),
        })
    }

    fn numbered(&self, firms: &[usize]) -> Vec<usize> {
        firms.iter().map(|&firm| self.numbers[firm]).collect()
    }

    fn setting(&self) -> Setting<Amount> {
        let amount = |number: &Rational, letter: Expression| {
            if self.is_symbolic { Amount::Letters(letter) } else { number.into() }
        };
        let member = |(firm, cost): (usize, &Rational)| Member {
            number: self.numbers[firm],
            name: self.structure.name(firm),
            cost: amount(cost, Expression::cost(firm)),
            fixed: (&self.market.fixed_costs()[firm]).into(),
            sees: self.numbered(&Vec::from_iter(self.structure.seen_by(firm))),
        };
        let [a, b] = self.market.demand();
        Setting {
            links: self.structure.to_string(),
            demand: [amount(a, Expression::a()), amount(b, Expression::b())],
            substitution: self.market.substitution().into(),
            compete: self.market.competition().into(),
            members: self.market.costs().iter().enumerate().map(member).collect(),
            notation: self.notation,
        }
    }

    fn paper_row(&self) -> Option<PaperRow> {
        let found = kinkou_market::paper_row(&self.structure).filter(|_| self.market.is_plain())?;
        Some(PaperRow {
            row: found.row,
            links: found.structure.to_string(),
            numbers: found.places.map(|place| place + 1),
            quantities: found.quantities.map(|digits| format!("0.{digits:04}")),
        })
    }

    fn formula<Value>(&self, rule: &Rule<Value>) -> Formula<Amount>
    where
        for<'a> &'a Value: Into<Amount>,
    {
        let terms = rule.terms.iter().map(|(firm, slope)| (self.numbers[*firm], slope.into()));
        Formula { constant: (&rule.constant).into(), terms: terms.collect() }
    }

    fn step<Function>(
        &self,
        step: &kinkou_market::Step<Function>,
        formula: impl Fn(&Function) -> Formula<Amount>,
    ) -> Step<Amount> {
        Step {
            firm: self.numbers[step.firm],
            replies: step
                .replies
                .iter()
                .map(|(k, reply)| (self.numbers[*k], formula(reply)))
                .collect(),
            margin: formula(&step.margin),
            marginal_profit: formula(&step.marginal_profit),
            reaction: step.reaction.as_ref().map(formula),
        }
    }

    fn corner(&self, corner: &kinkou_market::Corner, with_steps: bool) -> CornerOf<Report> {
        let remainder = corner.remainder.as_ref().map(|rest| {
            let case = Self {
                numbers: self.numbered(&corner.kept),
                ..Self::new(rest.structure.clone(), rest.market.clone())
            };
            Box::new(Report { paper: None, ..case.report(&rest.solution, with_steps) })
        });
        CornerOf {
            dropped: self.numbered(&corner.dropped),
            priced_out: self.numbered(&corner.priced_out),
            remainder,
        }
    }
}

/// Says whether any figure is irrational, and gives the surds.
fn mark_rounding(report: &mut Report) {
    let firms = report.firms.as_deref().unwrap_or_default();
    let formulas = firms.iter().flat_map(|firm| firm.reaction.iter().chain(&firm.strategy));
    let mut amounts = (firms.iter().flat_map(|firm| [&firm.quantity, &firm.profit]))
        .chain(formulas.flat_map(|formula| formula.terms.values().chain([&formula.constant])))
        .chain(report.deviation.iter().flat_map(|found| [&found.choice, &found.profit]))
        .chain(report.several.iter().flat_map(|found| found.others.iter().flatten()))
        .chain(report.no_pure_equilibrium.iter().flat_map(|gap| gap.after.iter().flatten()));
    report.exact = amounts.all(|amount| amount.fraction().is_some());
    report.surds = (!report.exact).then(|| Surds {
        price: report.price.as_ref().and_then(|price| price.surd(Spelling::Plain)),
        quantities: firms.iter().map(|firm| firm.quantity.surd(Spelling::Plain)).collect(),
        profits: firms.iter().map(|firm| firm.profit.surd(Spelling::Plain)).collect(),
    });
}
