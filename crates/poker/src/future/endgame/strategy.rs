//! How every seat plays in every state.

use rayon::prelude::*;

use super::Grid;
use crate::cards::ByHand;
use crate::{History, Range};

/// Chances are kept in whole parts of this many, so that a strategy reads back as it was printed.
const PARTS: f32 = 100.0;

/// By state: each spot, and each hand's chance of going all-in there.
#[derive(Clone, Debug, PartialEq)]
pub struct Strategy(Vec<Vec<(History, ByHand)>>);

impl Strategy {
    /// Takes each state's and spot's range from `range`, and passes on its first error.
    pub fn new<E>(
        grid: &Grid,
        range: impl Fn(usize, History) -> Result<Range, E> + Sync,
    ) -> Result<Self, E>
    where
        E: Send,
    {
        let state = |state: usize| {
            let spot = |spot: History| {
                range(state, spot)
                    .map(|range| (spot, ByHand::from_fn(|hand| range.weight(hand) as f32)))
            };
            grid.table(state).spots().into_iter().map(spot).collect()
        };
        let states: Vec<Result<_, E>> = (0..grid.states()).into_par_iter().map(state).collect();
        states.into_iter().collect::<Result<_, _>>().map(Self::rounded)
    }

    pub(super) fn rounded(mut states: Vec<Vec<(History, ByHand)>>) -> Self {
        for spots in &mut states {
            spots.sort_by_key(|(spot, _)| *spot);
            for (_, chances) in spots {
                *chances = ByHand::from_fn(|hand| (chances[hand.index()] * PARTS).round() / PARTS);
            }
        }
        Self(states)
    }

    /// The ranges of a state, in the order of its spots.
    pub fn ranges(&self, state: usize) -> impl Iterator<Item = (History, Range)> {
        let exactly = |chance: f32| f64::from((chance * PARTS).round()) / f64::from(PARTS);
        self.0[state].iter().map(move |(spot, chances)| {
            (*spot, Range::from_fn(|hand| exactly(chances[hand.index()])))
        })
    }

    /// `None` if the history is no spot, in which case its seat stays in.
    pub(super) fn at(&self, state: usize, history: History) -> Option<&ByHand> {
        self.0[state].iter().find(|(spot, _)| *spot == history).map(|(_, chances)| chances)
    }
}
