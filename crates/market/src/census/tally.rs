//! What a census has found: counts, distinct outcomes, stable structures and extremes.
//!
//! Findings for disjoint sets of structures can be merged, and merging gives the same results
//! however the work was split among threads or shards.

use std::cmp::Ordering;

use kinkou_algebra::{Integer, Rational};
use rustc_hash::FxHashSet;

use super::count::{check_size, count};
use super::incremental::LeverageVector;
use crate::limits::MAX_CENSUS_FIRMS;
use crate::{Error, Structure};

/// Something that a structure can be best or worst at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// The most total output, which is best for consumers.
    MostOutput,
    /// The least total output.
    LeastOutput,
    /// The most profit for one firm.
    MostProfit,
    /// The least profit for one firm.
    LeastProfit,
}

impl Goal {
    /// All of them.
    pub const ALL: [Self; 4] =
        [Self::MostOutput, Self::LeastOutput, Self::MostProfit, Self::LeastProfit];

    /// How a value compares with one that it is better than.
    pub(super) fn better(self) -> Ordering {
        match self {
            Self::MostOutput | Self::MostProfit => Ordering::Greater,
            Self::LeastOutput | Self::LeastProfit => Ordering::Less,
        }
    }
}

/// The best value that any structure reaches for a [`Goal`], and which structures reach it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Extreme {
    /// The total output, or the profit.
    pub value: Rational,
    /// How many structures have it.
    pub structures: u64,
    /// One of those with the fewest links.
    pub example: Structure,
    /// For a profit, the firm that makes it there.
    pub firm: Option<usize>,
}

/// The findings for some or all of the structures of one size, in the standard market.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Census {
    pub(super) firms: usize,
    /// How many structures were solved.
    pub structures: u64,
    /// How many of them are irregular.
    pub irregular: u64,
    pub(super) stable: Vec<Structure>,
    pub(super) extremes: [Option<Extreme>; 4],
    /// The leverages of each regular structure, sorted. Two structures have the same quantities
    /// exactly if they have the same leverages.
    pub(super) outcomes: FxHashSet<LeverageVector>,
}

/// A sort key that puts structures with fewer links first, and breaks ties by the links themselves.
fn simplest_first(structure: &Structure) -> (usize, Vec<(usize, usize)>) {
    (structure.links().count(), structure.links().collect())
}

impl Census {
    /// An empty census for this number of firms.
    pub fn new(firms: usize) -> Result<Self, Error> {
        check_size(firms, MAX_CENSUS_FIRMS).map(|()| Self { firms, ..Self::default() })
    }

    /// The number of firms.
    pub fn firms(&self) -> usize {
        self.firms
    }

    /// How many different sets of quantities the regular structures have.
    pub fn distinct_outcomes(&self) -> u64 {
        self.outcomes.len() as u64
    }

    /// Each distinct outcome as text: the firms' values of `1/w`, which are whole numbers, in
    /// rising order and with spaces between.
    pub fn outcomes(&self) -> Vec<String> {
        let mut all: Vec<_> = self.outcomes.iter().collect();
        all.sort_unstable();
        let text =
            |profile: &LeverageVector| profile.0.map(|own| own.to_string())[..self.firms].join(" ");
        all.into_iter().map(text).collect()
    }

    /// The pairwise stable structures, those with the fewest links first.
    pub fn stable(&self) -> Vec<&Structure> {
        let mut stable: Vec<_> = self.stable.iter().collect();
        stable.sort_by_cached_key(|structure| simplest_first(structure));
        stable
    }

    /// `None` if no structure was regular.
    pub fn extreme(&self, goal: Goal) -> Option<&Extreme> {
        self.extremes[goal as usize].as_ref()
    }

    /// Adds an outcome in the form that [`outcomes`](Self::outcomes) gives.
    pub fn add_outcome(&mut self, text: &str) -> Result<(), Error> {
        let all: Option<Vec<u16>> = text.split(' ').map(|own| own.parse().ok()).collect();
        let is_valid =
            |all: &Vec<_>| all.len() == self.firms && all.is_sorted() && !all.contains(&0);
        let all = all.filter(is_valid).ok_or_else(|| Error::Outcome(text.to_owned()))?;
        self.outcomes
            .insert(LeverageVector(std::array::from_fn(|firm| *all.get(firm).unwrap_or(&0))));
        Ok(())
    }

    /// Adds a pairwise stable structure.
    pub fn add_stable(&mut self, structure: Structure) {
        self.stable.push(structure);
    }

    /// Takes an extreme of some other structures into account.
    pub fn add_extreme(&mut self, goal: Goal, mut new: Extreme) {
        let slot = &mut self.extremes[goal as usize];
        let Some(old) = slot else { return *slot = Some(new) };
        match new.value.cmp(&old.value) {
            Ordering::Equal => {
                old.structures = old.structures.saturating_add(new.structures);
                new.structures = old.structures;
                if simplest_first(&new.example) < simplest_first(&old.example) {
                    *old = new;
                }
            }
            order if order == goal.better() => *old = new,
            _ => {}
        }
    }

    /// Adds the findings for other structures.
    pub fn merge(&mut self, other: Self) -> Result<(), Error> {
        if other.firms != self.firms {
            return Err(Error::MixedSizes(other.firms, self.firms));
        }
        self.structures = self.structures.saturating_add(other.structures);
        self.irregular = self.irregular.saturating_add(other.irregular);
        self.stable.extend(other.stable);
        self.outcomes.extend(other.outcomes);
        for (goal, extreme) in Goal::ALL.into_iter().zip(other.extremes) {
            extreme.into_iter().for_each(|extreme| self.add_extreme(goal, extreme));
        }
        Ok(())
    }

    /// Checks that as many structures were solved as a formula says there are.
    pub fn check_whole(&self) -> Result<(), Error> {
        let expected = count(self.firms).unwrap_or_default();
        match expected == Integer::from(self.structures) {
            true => Ok(()),
            false => {
                Err(Error::Miscount { expected: expected.to_string(), found: self.structures })
            }
        }
    }
}
