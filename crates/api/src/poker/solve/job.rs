//! Runs a solve, all at once or step by step.

use std::fmt;

use kinkou_poker::Solver;
use kinkou_work::{Halt, InputError, Watch};
use schemars::JsonSchema;
use serde::Serialize;

use super::report::Report;
use super::{SolveRequest, SolveResult};

/// Where a solve stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Progress {
    /// The deals so far.
    pub deals: u64,
    /// Whether the strategy is being judged rather than trained.
    pub judging: bool,
}

impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let stage = if self.judging { "judging" } else { "training" };
        write!(f, "{stage}, {} deals", kinkou_algebra::grouped(self.deals))
    }
}

/// A solve under way. Step it, look at it at any time, and drop it to cancel it.
pub struct SolveJob {
    solver: Solver,
    report: Report,
}

impl SolveRequest {
    /// Checks the request, and does none of the work yet.
    pub fn start(&self) -> Result<SolveJob, InputError> {
        let setup = self.setup();
        let game = setup.game()?;
        let solver = setup.solver(&game)?;
        Ok(SolveJob { solver, report: Report::new(setup, &game)? })
    }

    /// Answers the request.
    pub fn run(&self) -> Result<SolveResult, InputError> {
        let SolveJob { solver, report } = self.start()?;
        Ok(report.result(solver.run()))
    }
}

impl SolveJob {
    /// Before the first step, starts from the result for a similar table of as many seats.
    pub fn warm_start(self, earlier: &SolveResult) -> Self {
        Self { solver: self.solver.warm_start(&earlier.solution), ..self }
    }

    /// Does a short slice of the work. `None` once the solve has ended.
    pub fn step(&mut self) -> Option<Progress> {
        self.solver.step().map(|now| Progress { deals: now.deals, judging: now.judging })
    }

    /// The strategy as it stands, certified on about `deals` fresh deals.
    pub fn snapshot(&mut self, deals: u64) -> SolveResult {
        self.report.result(self.solver.snapshot(deals))
    }

    /// Does whatever work is left.
    pub fn run(mut self, watch: Watch<'_>) -> Result<SolveResult, Halt> {
        while let Some(now) = self.step() {
            kinkou_work::report(watch, &now.to_string())?;
        }
        Ok(self.finish())
    }

    /// Ends the solve. If that cuts it short, the strategy as it stands gets a quick certificate.
    pub fn finish(self) -> SolveResult {
        self.report.result(self.solver.finish())
    }
}
