//! Steps that audits, books, reviews and games share, since each rests on many solves.

use std::collections::BTreeMap;

use kinkou_poker::tree::{TreeSolution, TreeSolver};
use kinkou_poker::{Character, Error, Game, History, Options, Range, Solution, Solver, Table};

use kinkou_work::{Halt, InputError, Watch, report};

/// The hands that go all-in, in some of a table's spots.
pub type Ranges = BTreeMap<History, Range>;

/// Runs a solver to its end, and reports `doing` between its steps.
pub fn run(solver: Result<Solver, Error>, doing: &str, watch: Watch<'_>) -> Result<Solution, Halt> {
    let mut solver = solver.map_err(solver_error)?;
    while solver.step().is_some() {
        report(watch, doing)?;
    }
    Ok(solver.finish())
}

/// Runs a solver of a tree to its end, and reports `doing` and its stage between its steps.
pub fn run_tree(
    solver: Result<TreeSolver, Error>,
    doing: &str,
    watch: Watch<'_>,
) -> Result<TreeSolution, Halt> {
    let mut solver = solver.map_err(solver_error)?;
    while let Some(progress) = solver.step() {
        let stage = if progress.judging { "judging" } else { "training" };
        report(
            watch,
            &format!("{doing}{stage}, {} deals", kinkou_algebra::grouped(progress.deals)),
        )?;
    }
    Ok(solver.finish())
}

/// The equilibrium among strategies that follow the preference order.
pub fn in_order(game: &Game, options: &Options, watch: Watch<'_>) -> Result<Ranges, Halt> {
    let solver = Solver::in_order(game.clone(), options);
    Ok(ranges(&run(solver, "solving within the preference order", watch)?))
}

/// A character's range in every spot.
pub fn in_character(table: &Table, character: Character) -> Ranges {
    table.spots().into_iter().map(|spot| (spot, character.range(spot))).collect()
}

fn ranges(solution: &Solution) -> Ranges {
    solution.spots.iter().map(|spot| (spot.history, spot.range())).collect()
}

/// The game with these spots locked too.
pub fn locked(game: &Game, ranges: impl IntoIterator<Item = (History, Range)>) -> Game {
    let mut game = game.clone();
    for (spot, range) in ranges {
        game.lock(spot, range).expect("the spots are this table's");
    }
    game
}

/// Refuses a game in which no choice can gain or lose anything.
pub fn check_at_stake(game: &Game) -> Result<(), InputError> {
    match game.rate() > 0.0 {
        true => Ok(()),
        false => {
            Err(InputError::new("payouts", "every place pays the same, so nothing is at stake"))
        }
    }
}

/// Checks the number of seats, for work that deals its own stacks.
pub fn check_seats(seats: usize) -> Result<(), InputError> {
    match seats {
        2..=10 => Ok(()),
        _ => Err(InputError::new("seats", format_args!("a table has 2 to 10 seats, not {seats}"))),
    }
}

/// Finds the field at fault, for an error from a call that checks several.
pub fn solver_error(error: Error) -> InputError {
    let field = match error {
        Error::Blinds(..) => "blinds",
        Error::Ante(_) => "ante",
        Error::BigBlindAnte(_) => "bb_ante",
        Error::Target(_) => "target",
        Error::MaxDeals => "max_deals",
        _ => "stacks",
    };
    InputError::new(field, error)
}
