//! The states of an endgame, and the states that a hand leads to.
//!
//! Stacks that fall between steps go to the nearest states at random, in such a way that no seat gains or
//! loses chips on average. A seat that is rounded down to nothing is out.

use rustc_hash::FxHashMap;

use crate::future::anchors::Shifts;
use crate::future::next_hand::next_order;
use crate::future::quick::Layout;
use crate::{Error, Icm, Stakes, Table};

/// The most players in an endgame. A showdown of four has 75 orders, and one of five has 541.
pub(super) const MOST_PLAYERS: usize = 4;
/// The most big blinds in play. Deeper tournaments last too many hands, and are not push-or-fold.
const MOST_BIG_BLINDS: f64 = 200.0;
/// Amounts within this part of a step are the same.
const ROUNDING: f64 = 1e-6;

/// Why there is no such grid.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum GridError {
    #[error("an endgame has 2 to {MOST_PLAYERS} players, not {0}")]
    Players(usize),
    #[error(
        "there are {0} big blinds in play, and an endgame takes from above 0 up to {MOST_BIG_BLINDS}; give the blinds in the chips' unit"
    )]
    Chips(f64),
    #[error(transparent)]
    Table(#[from] Error),
}

/// Every division of the chips, among all the players and among fewer.
#[derive(Clone, Debug)]
pub struct Grid {
    steps: usize,
    /// In the stakes' unit.
    chips: f64,
    stakes: Stakes,
    pub(super) icm: Icm,
    /// The steps of each seat. Those with the most players come first.
    states: Vec<Vec<u16>>,
    numbers: FxHashMap<Vec<u16>, usize>,
}

/// One of the states that stacks are rounded to.
pub(super) struct Corner {
    pub weight: f64,
    /// By the old seats, in steps.
    pub stacks: Vec<f64>,
    /// The state, and the old seats in its acting order. `None` if the tournament is over.
    pub next: Option<(usize, Vec<usize>)>,
}

impl Grid {
    /// Divides `chips` into so many `steps`, of which there must be one for each player.
    pub fn new(
        players: usize,
        chips: f64,
        steps: usize,
        stakes: Stakes,
        icm: Icm,
    ) -> Result<Self, GridError> {
        Self::check(players, chips, stakes)?;
        let step = chips / steps as f64;
        Table::new(&[step, step], stakes)?;
        let states: Vec<_> =
            (2..=players).rev().flat_map(|left| divisions(steps as u16, left)).collect();
        let numbers = states.iter().cloned().zip(0..).collect();
        Ok(Self { steps, chips, stakes, icm, states, numbers })
    }

    /// Checks all that does not depend on the step.
    pub fn check(players: usize, chips: f64, stakes: Stakes) -> Result<(), GridError> {
        Table::new(&[stakes.big_blind; 2], stakes)?;
        let big_blinds = chips / stakes.big_blind;
        if !(2..=MOST_PLAYERS).contains(&players) {
            Err(GridError::Players(players))
        } else if big_blinds > 0.0 && big_blinds <= MOST_BIG_BLINDS {
            Ok(())
        } else {
            Err(GridError::Chips(big_blinds))
        }
    }

    /// How many states a grid would have.
    pub fn size(players: usize, steps: f64) -> f64 {
        let divisions =
            |left: usize| (1..left).map(|cut| (steps - cut as f64) / cut as f64).product::<f64>();
        (2..=players).map(divisions).sum()
    }

    /// How many states there are.
    pub fn states(&self) -> usize {
        self.states.len()
    }

    /// A state's stacks, in the stakes' unit and in acting order.
    pub fn stacks(&self, state: usize) -> Vec<f64> {
        self.states[state]
            .iter()
            .map(|&steps| f64::from(steps) * self.chips / self.steps as f64)
            .collect()
    }

    /// A state's table.
    pub fn table(&self, state: usize) -> Table {
        Table::new(&self.stacks(state), self.stakes)
            .expect("the smallest and largest stacks were checked")
    }

    /// The ICM value of each seat in a state.
    pub fn icm(&self, state: usize) -> Vec<f64> {
        let stacks = self.stacks(state);
        self.icm.after_hand(&stacks, |seat| stacks[seat])
    }

    /// The states that a hand's result leads to. The stacks may be in any unit.
    ///
    /// The running totals of the stacks are all rounded down after one random amount is added to each. That
    /// keeps their order and the sum, and leaves at most as many states as seats.
    pub(super) fn corners(&self, stacks: &[f64]) -> Vec<Corner> {
        let per_chip = self.steps as f64 / stacks.iter().sum::<f64>();
        let add = |sum: &mut f64, stack: &f64| {
            *sum += stack * per_chip;
            Some(if (*sum - sum.round()).abs() < ROUNDING { sum.round() } else { *sum })
        };
        let totals: Vec<_> = [0.0].into_iter().chain(stacks.iter().scan(0.0, add)).collect();
        let mut cuts: Vec<_> =
            totals.iter().map(|total| 1.0 - total.fract()).chain([0.0]).collect();
        cuts.sort_by(f64::total_cmp);
        cuts.dedup_by(|later, earlier| *later - *earlier < ROUNDING / 2.0);
        let corner = |cut: &[f64]| {
            let rounded = |total: f64| (total + (cut[0] + cut[1]) / 2.0).floor();
            let stacks: Vec<_> =
                totals.windows(2).map(|pair| rounded(pair[1]) - rounded(pair[0])).collect();
            let order = next_order(&stacks);
            let state: Vec<_> = order.iter().map(|&seat| stacks[seat] as u16).collect();
            let next = self.numbers.get(&state).map(|&state| (state, order));
            Corner { weight: cut[1] - cut[0], stacks, next }
        };
        cuts.windows(2).map(corner).collect()
    }

    /// The mean of figures that are given by state and seat, over the states that a result leads to.
    pub(in crate::future) fn interpolate(&self, stacks: &[f64], figures: &[Vec<f64>]) -> Shifts {
        let mut means = Shifts::default();
        for corner in self.corners(stacks) {
            for (mean, figure) in means.iter_mut().zip(corner.figures(figures)) {
                *mean += corner.weight * figure;
            }
        }
        means
    }

    /// How far those states' figures are from their mean on average, for the worst of a table's results and seats.
    pub(in crate::future) fn interpolation_error(
        &self,
        table: &Table,
        figures: &[Vec<f64>],
    ) -> f64 {
        let spread = |stacks: &Vec<f64>| {
            let means = self.interpolate(stacks, figures);
            let corners = self.corners(stacks);
            let apart = |seat: usize| {
                corners
                    .iter()
                    .map(|corner| {
                        corner.weight * (means[seat] - corner.figures(figures)[seat]).abs()
                    })
                    .sum()
            };
            (0..stacks.len()).map(apart).fold(0.0, f64::max)
        };
        Layout::new(table).results.iter().map(spread).fold(0.0, f64::max)
    }
}

impl Corner {
    /// This state's figures, by the old seats. One that is out has 0.
    fn figures(&self, figures: &[Vec<f64>]) -> Shifts {
        let mut own = Shifts::default();
        if let Some((state, order)) = &self.next {
            order.iter().zip(&figures[*state]).for_each(|(&seat, &figure)| own[seat] = figure);
        }
        own
    }
}

/// Every way to give each of the players at least one of the steps.
fn divisions(steps: u16, players: usize) -> Vec<Vec<u16>> {
    if players == 1 {
        return vec![vec![steps]];
    }
    let with_first = |first: u16| {
        divisions(steps - first, players - 1)
            .into_iter()
            .map(move |rest| [vec![first], rest].concat())
    };
    (1..steps).flat_map(with_first).collect()
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::random::stream;

    fn grid(players: usize, steps: usize) -> Grid {
        let icm = Icm::new(&[50.0, 30.0, 20.0]).unwrap();
        Grid::new(players, 22.5, steps, Stakes::default(), icm).unwrap()
    }

    /// Ganzfried and Sandholm count 946 states of three players.
    #[test]
    fn the_papers_tournament_has_its_states() {
        let grid = grid(3, 45);
        assert_eq!(grid.states.iter().filter(|state| state.len() == 3).count(), 946);
        assert_eq!((grid.states(), Grid::size(3, 45.0)), (990, 990.0));
    }

    #[test]
    fn rounding_moves_no_chips_on_average() {
        let grid = grid(4, 12);
        let mut random = stream(1, &[]);
        for _ in 0..500 {
            let mut stacks: Vec<f64> = (0..4).map(|_| random.random_range(0..40).into()).collect();
            stacks[random.random_range(0..4)] += 1.0;
            let corners = grid.corners(&stacks);
            for seat in 0..4 {
                let mean: f64 =
                    corners.iter().map(|corner| corner.weight * corner.stacks[seat]).sum();
                let exact = 12.0 * stacks[seat] / stacks.iter().sum::<f64>();
                assert!((mean - exact).abs() < 1e-9, "{stacks:?}");
                assert!(corners.iter().all(|corner| (corner.stacks[seat] - exact).abs() < 1.0));
            }
        }
    }
}
