//! What a seat loses by playing only push-or-fold, at a table where the others use the whole tree.
//!
//! The table is solved again for each seat, with its limps, small raises and calls taken away. So the
//! others know of the restriction and adapt to it, as regular opponents would.

use kinkou_poker::Options;
use kinkou_poker::future::FutureValues;
use kinkou_poker::tree::{TreeSolution, TreeSolver};
use kinkou_work::{Halt, InputError, Watch};
use schemars::JsonSchema;
use serde::Serialize;

use crate::{Rules, Setup, solving};

/// What one seat loses if it only folds or goes all-in, and the others adapt.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct PushFoldCost {
    /// The seat's EV when it plays so.
    pub ev: f64,
    /// Its EV in the whole tree less that, in big blinds per hand.
    pub cost: f64,
    /// The standard error of `cost`.
    pub cost_error: f64,
    /// Whether the solve that gave `ev` reached the target.
    pub converged: bool,
}

/// Refuses a setup whose locks might need the actions that are taken away.
pub fn check_no_locks(setup: &Setup) -> Result<(), InputError> {
    match setup.locks.is_empty() {
        true => Ok(()),
        false => Err(InputError::new(
            "push_fold_cost",
            "it compares two equilibria; leave out the locks",
        )),
    }
}

/// By seat. `whole` is the solution of the whole tree, under the values of the later hands if there are `ahead`.
pub fn push_fold_costs(
    setup: &Setup,
    rules: &Rules,
    options: &Options,
    (whole, ahead): (&TreeSolution, Option<&FutureValues>),
    watch: Watch<'_>,
) -> Result<Vec<PushFoldCost>, Halt> {
    let rate = whole.rate.max(f64::MIN_POSITIVE);
    let cost = |(seat, free): (usize, &kinkou_poker::SeatResult)| {
        let mut rules = rules.clone();
        rules.shape.push_fold_seats = vec![seat];
        let game = setup.tree_game(&rules)?;
        let game = ahead.map(|values| game.revalued(values.clone())).unwrap_or(game);
        let doing = format!("with {} pushing or folding: ", game.tree().table().name(seat));
        let solution = solving::run_tree(TreeSolver::new(game, options, &[]), &doing, watch)?;
        let restricted = &solution.seats[seat];
        Ok(PushFoldCost {
            ev: restricted.ev,
            cost: (free.ev - restricted.ev) / rate,
            cost_error: free.ev_error.hypot(restricted.ev_error) / rate,
            converged: solution.converged,
        })
    };
    whole.seats.iter().enumerate().map(cost).collect()
}
