//! Evaluates one choice with one hand, as a [`LineSolver`] does.

use super::super::line_solver::LineSolver;
use super::smallest_tree::{on_tree, spot_of};
use crate::{Action, Error, Game, HandClass, History};

/// What going all-in with one hand in one spot is worth at the equilibrium.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Decision {
    /// The EV of all-in less that of folding, in the valuation's units.
    pub gain: f64,
    /// How far off that may be.
    pub error: f64,
    /// About how often the spot comes up.
    pub reach: f64,
}

/// Estimates the gain of `hand` in `spot`. It works until `choice` is clearly right, or until what
/// it loses is known well.
pub fn decide(
    game: Game,
    spot: History,
    hand: HandClass,
    choice: Action,
    seed: u64,
) -> Result<Decision, Error> {
    game.table().check_spot(spot)?;
    let rate = game.rate();
    let game = on_tree(game);
    let spot = spot_of(&game.tree, spot).expect("the spot was checked");
    let place = usize::from(choice == Action::AllIn);
    let mut solver = LineSolver::new(&game, &[spot], seed);
    solver.settle(&[(spot, place)], hand);
    let found = solver.compare(spot, place, hand);
    Ok(Decision {
        gain: found.gains[1] * rate,
        error: found.error * rate,
        reach: solver.reach(spot),
    })
}
