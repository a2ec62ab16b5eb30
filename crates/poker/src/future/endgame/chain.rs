//! What every seat of every state is worth, once the chance of each result is known.
//!
//! A seat's value is the mean of its values after the hand. That is one linear equation for each seat of
//! each state, and they are solved by passing over them until nothing changes.

use super::Grid;
use super::grid::MOST_PLAYERS;

/// The passes stop once no value changes by this part of the first prize.
const SETTLED: f64 = 1e-9;
/// Or after this many, which only a tournament that hardly ever ends would need.
const MOST_PASSES: usize = 50_000;

/// By state and seat.
pub(super) type Values = Vec<[f64; MOST_PLAYERS]>;

/// A sum of money and of multiples of values, each of which is named by its state and seat.
#[derive(Clone, Default)]
pub(super) struct Equation {
    pub money: f64,
    terms: Vec<((u32, u8), f64)>,
}

/// What each seat has after one result of a hand.
pub(super) struct Continuation(Vec<Equation>);

impl Continuation {
    /// For each of the `results` of a hand in a state.
    pub fn all(grid: &Grid, state: usize, results: &[Vec<f64>]) -> Vec<Self> {
        let start = grid.stacks(state);
        results.iter().map(|result| Self::new(grid, &start, result)).collect()
    }

    fn new(grid: &Grid, start: &[f64], result: &[f64]) -> Self {
        let mut seats = vec![Equation::default(); start.len()];
        // A seat that is only rounded down to nothing finishes above those that lost all their chips.
        // Those are ranked by their starting stacks, and `-1/start` keeps that order below every other seat.
        let standing =
            |seat: usize| if result[seat] > 0.0 { result[seat] } else { -start[seat].recip() };
        for corner in grid.corners(result) {
            let prizes = grid.icm.after_hand(&corner.stacks, standing);
            for (seat, equation) in seats.iter_mut().enumerate() {
                let next = corner.next.as_ref().and_then(|(state, order)| {
                    Some((*state as u32, order.iter().position(|&old| old == seat)? as u8))
                });
                match next {
                    Some(next) => equation.terms.push((next, corner.weight)),
                    None => equation.money += corner.weight * prizes[seat],
                }
            }
        }
        Self(seats)
    }

    pub fn value(&self, seat: usize, values: &Values) -> f64 {
        self.0[seat].value(values)
    }
}

impl Equation {
    /// A seat's mean over the results of a hand, which have these chances.
    pub fn mean(continuations: &[Continuation], chances: &[f64], seat: usize) -> Self {
        let mut mean = Self::default();
        let total: f64 = chances.iter().sum();
        for (continuation, chance) in
            continuations.iter().zip(chances).filter(|(_, chance)| **chance != 0.0)
        {
            let Self { money, terms } = &continuation.0[seat];
            mean.money += chance / total * money;
            mean.terms.extend(terms.iter().map(|&(next, weight)| (next, chance / total * weight)));
        }
        mean.terms.sort_by_key(|&(next, _)| next);
        mean.terms.dedup_by(|later, earlier| {
            let is_same = later.0 == earlier.0;
            earlier.1 += if is_same { later.1 } else { 0.0 };
            is_same
        });
        mean
    }

    pub fn value(&self, values: &Values) -> f64 {
        let term = |&((state, seat), weight): &((u32, u8), f64)| {
            weight * values[state as usize][usize::from(seat)]
        };
        self.money + self.terms.iter().map(term).sum::<f64>()
    }
}

/// The ICM values, from which the passes start.
pub(super) fn icm_values(grid: &Grid) -> Values {
    (0..grid.states()).map(|state| padded(&grid.icm(state))).collect()
}

pub(super) fn padded(values: &[f64]) -> [f64; MOST_PLAYERS] {
    std::array::from_fn(|seat| values.get(seat).copied().unwrap_or(0.0))
}

/// Solves the equations, which are by state and seat, from these values on.
pub(super) fn solve(grid: &Grid, equations: &[Vec<Equation>], mut values: Values) -> Values {
    for _ in 0..MOST_PASSES {
        kinkou_algebra::checkpoint();
        let mut change: f64 = 0.0;
        for (state, seats) in equations.iter().enumerate().rev() {
            for (seat, equation) in seats.iter().enumerate() {
                let value = equation.value(&values);
                change =
                    change.max((value - std::mem::replace(&mut values[state][seat], value)).abs());
            }
        }
        if change <= SETTLED * grid.icm.prize(0) {
            break;
        }
    }
    values
}
