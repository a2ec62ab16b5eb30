//! A two-player game in which each player has payoffs of their own.

use kinkou_algebra::Rational;

use crate::game::Matrix;
use crate::{Game, Side};

/// Both players' payoffs, which need not have a constant sum.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bimatrix {
    /// By player, their own sign, and then the reply.
    payoffs: [Matrix; 2],
}

impl Bimatrix {
    /// Both tables are by row and then column.
    pub(crate) fn new(rows: Matrix, columns: &Matrix) -> Self {
        let column = |column: usize| columns.iter().map(|row| row[column].clone()).collect();
        Self { payoffs: [rows, (0..columns[0].len()).map(column).collect()] }
    }

    /// The game in which the row gets its entry on the table's own scale, and the column the rest of `total`.
    pub(crate) fn with_constant_sum(game: &Game, total: &Rational) -> Self {
        let table = |payoff: &dyn Fn(Rational) -> Rational| -> Matrix {
            game.payoffs()
                .iter()
                .map(|row| row.iter().map(|lead| payoff(lead + game.even())).collect())
                .collect()
        };
        Self::new(table(&|own| own), &table(&|own| total - own))
    }

    /// What a player gets, by their own sign and then their opponent's.
    pub fn payoffs(&self, side: Side) -> &[Vec<Rational>] {
        &self.payoffs[side as usize]
    }

    /// What the two payoffs add up to, if that is always the same.
    pub fn constant_sum(&self) -> Option<Rational> {
        let [rows, columns] = &self.payoffs;
        let first = &rows[0][0] + &columns[0][0];
        let is_same = |row: usize| {
            (0..columns.len()).all(|column| &rows[row][column] + &columns[column][row] == first)
        };
        (0..rows.len()).all(is_same).then_some(first)
    }

    /// Whether the players could swap places.
    pub fn is_symmetric(&self) -> bool {
        self.payoffs[0] == self.payoffs[1]
    }
}
