//! Tables in which each player has payoffs of their own: pairs, or one player's in a symmetric game.

use std::collections::VecDeque;

use kinkou_algebra::Rational;

use super::pairs::Seconds;
use super::table::Table;
use super::{Meaning, Reading, meaning};
use crate::game::{Matrix, pairs as pairs_of};
use crate::{Bimatrix, Error, Game, Side};

/// For a table whose cells were pairs with different sums.
pub fn pairs(mut table: Table) -> Result<Reading, Error> {
    let Some(Seconds::Own(mut seconds)) = table.seconds.take() else { return Err(Error::Empty) };
    let places: Vec<Vec<_>> =
        table.entries.iter().map(|row| row.iter().map(|cell| cell.0).collect()).collect();
    let reading = meaning::interpret(table, Some(Meaning::Payoffs), false)?;
    let mut second = |row: usize, column: usize| {
        let place = places[row][column];
        seconds.get_mut(&place).and_then(VecDeque::pop_front).ok_or_else(|| {
            Error::NotAPair(reading.game.payoffs()[row][column].to_string()).at(place)
        })
    };
    let row = |row: usize| (0..places[row].len()).map(|column| second(row, column)).collect();
    let columns = (0..places.len()).map(row).collect::<Result<Matrix, Error>>()?;
    Ok(Reading { both: Some(Bimatrix::new(reading.game.payoffs().to_vec(), &columns)), ..reading })
}

/// For a square of the row player's payoffs. If its sides have the same names, the columns may be in any order.
pub fn symmetric(table: Table) -> Result<Reading, Error> {
    let signs = table.rows.list.len();
    let found: Vec<_> = table.rows.list.iter().map(|name| table.columns.find(name)).collect();
    let is_aligned =
        found.iter().enumerate().all(|(row, found)| found.is_none_or(|column| column == row));
    let order: Option<Vec<_>> = found.into_iter().collect();
    let order = order
        .or(is_aligned.then(|| (0..signs).collect()))
        .filter(|_| table.columns.list.len() == signs);
    let order = order.ok_or(Error::NotSymmetric)?;
    let names =
        if table.is_named[0] { table.rows.list.clone() } else { table.columns.list.clone() };
    let Reading { game, notes, .. } = meaning::interpret(table, Some(Meaning::Payoffs), false)?;
    let table = |payoff: &dyn Fn(usize, usize) -> Rational| -> Matrix {
        (0..signs).map(|row| (0..signs).map(|column| payoff(row, column)).collect()).collect()
    };
    let own = |sign: usize, reply: usize| game.payoffs()[sign][order[reply]].clone();
    let both = Bimatrix::new(table(&own), &table(&|row, column| own(column, row)));
    let game = row_players(names.clone(), names, &both);
    Ok(Reading { both: Some(both), ..Reading::new(game, notes) })
}

/// The row player's payoffs as a game. It is matchups only if that is the very same game.
pub fn row_players(rows: Vec<String>, columns: Vec<String>, both: &Bimatrix) -> Game {
    let payoffs = both.payoffs(Side::Row);
    let mut cells = pairs_of(rows.len()).chain((0..rows.len()).map(|sign| (sign, sign)));
    if rows == columns
        && both.constant_sum().is_some()
        && cells.all(|(a, b)| payoffs[a][b] == -&payoffs[b][a])
    {
        Game::symmetric(rows, |a, b| payoffs[a][b].clone())
    } else {
        Game::rectangular(rows, columns, payoffs.to_vec())
    }
}
