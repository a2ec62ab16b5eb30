//! What a user asks of a betting tree, and the work that answers it.

use kinkou_poker::future::Care;
use kinkou_poker::tree::TreeSolver;
use kinkou_study::{Betting, TREE_TARGET, check_no_locks, push_fold_costs, run_tree};
use kinkou_work::{Halt, InputError, Watch};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::TreeResult;
use super::report::Report;
use crate::poker::SolveRequest;
use crate::poker::future::Beside;

/// Asks for a table's equilibrium with limps, small raises and calls.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct TreeRequest {
    /// The table. Its `spots` may be in words, such as `BB vs CO raise`. A lock's `spots` may end in
    /// an action's code, as in `FF:R2`, and without one it locks the all-in.
    /// Its `target` is used as it is; the command line's default for a tree is 0.002.
    pub table: SolveRequest,
    /// The tree. By default it is the standard one.
    pub betting: Betting,
    /// Also find what each seat loses by playing only push-or-fold, which takes a solve for each.
    pub push_fold_cost: bool,
}

impl Default for TreeRequest {
    fn default() -> Self {
        let table = SolveRequest { target: TREE_TARGET, ..SolveRequest::default() };
        Self { table, betting: Betting::default(), push_fold_cost: false }
    }
}

impl TreeRequest {
    /// Checks the request without solving it, and gives the number of spots in its tree.
    pub fn size(&self) -> Result<usize, InputError> {
        Ok(self.report()?.game.tree().spots().len())
    }

    /// Answers the request.
    pub fn run(&self, watch: Watch<'_>) -> Result<TreeResult, Halt> {
        let mut report = self.report()?;
        let options = report.setup.effort.options()?;
        let solve = |game, doing, watch: Watch<'_>| {
            run_tree(TreeSolver::new(game, &options, &report.focus), doing, watch)
        };
        let foresight = report.setup.foresee(Some(&report.game), Care::Full, watch)?;
        let values = foresight.as_ref().map(|found| found.values.clone());
        let mut game = report.game.clone();
        if let Some(foresight) = foresight {
            let by_icm = solve(game.clone(), "by ICM: ", watch)?;
            game = game.revalued(foresight.values.clone());
            report.beside = Some(Beside { foresight, game: report.game.game().clone(), by_icm });
        }
        let solution = solve(game, "", watch)?;
        let costs = match self.push_fold_cost {
            true => push_fold_costs(
                &report.setup,
                &report.rules,
                &options,
                (&solution, values.as_ref()),
                watch,
            )?,
            false => Vec::new(),
        };
        Ok(report.result(solution, costs))
    }

    fn report(&self) -> Result<Report, InputError> {
        let setup = self.table.setup();
        if self.push_fold_cost {
            check_no_locks(&setup)?;
        }
        Report::new(setup, &self.betting)
    }
}
