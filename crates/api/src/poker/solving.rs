//! One of the many solves behind an audit, a book or a game.

use std::collections::BTreeMap;

use kinkou_poker::{Character, Error, Game, History, Options, Range, Solution, Solver, Table};

use super::solve::blame_by_kind;
use crate::watch::ask;
use crate::{Halt, InputError, Watch};

/// The hands that go all-in, in some of a table's spots.
pub(super) type Ranges = BTreeMap<History, Range>;

pub(super) fn run(
    solver: Result<Solver, Error>,
    doing: &str,
    watch: Watch<'_>,
) -> Result<Solution, Halt> {
    let mut solver = solver.map_err(blame_by_kind)?;
    while solver.step().is_some() {
        ask(watch, doing)?;
    }
    Ok(solver.finish())
}

/// The equilibrium among strategies that follow the preference order.
pub(super) fn in_order(game: &Game, options: &Options, watch: Watch<'_>) -> Result<Ranges, Halt> {
    let solver = Solver::in_order(game.clone(), options);
    Ok(ranges(&run(solver, "solving within the preference order", watch)?))
}

pub(super) fn in_character(table: &Table, character: Character) -> Ranges {
    table.spots().into_iter().map(|spot| (spot, character.range(spot))).collect()
}

fn ranges(solution: &Solution) -> Ranges {
    solution.spots.iter().map(|spot| (spot.history, spot.range())).collect()
}

pub(super) fn locked(game: &Game, ranges: impl IntoIterator<Item = (History, Range)>) -> Game {
    let mut game = game.clone();
    for (spot, range) in ranges {
        game.lock(spot, range).expect("the spots are this table's");
    }
    game
}

pub(super) fn check_at_stake(game: &Game) -> Result<(), InputError> {
    match game.rate() > 0.0 {
        true => Ok(()),
        false => {
            Err(InputError::new("payouts", "every place pays the same, so nothing is at stake"))
        }
    }
}

/// For a request that deals its own stacks.
pub(super) fn check_seats(seats: usize) -> Result<(), InputError> {
    match seats {
        2..=10 => Ok(()),
        _ => Err(InputError::new("seats", format_args!("a table has 2 to 10 seats, not {seats}"))),
    }
}
