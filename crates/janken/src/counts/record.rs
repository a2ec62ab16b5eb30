//! The games that each pair of signs has played.

use std::collections::BTreeMap;
use std::ops::AddAssign;

use kinkou_algebra::{Rational, sum};

use super::Spread;

/// One sign's games against another. They need not be whole numbers, if they come from a rounded rate.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "they are what their names say")]
pub struct Record {
    pub wins: Rational,
    pub losses: Rational,
    pub draws: Rational,
}

/// The records of all the pairs of some signs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Counts {
    signs: usize,
    /// The pairs that have met, the lower sign first.
    records: BTreeMap<(usize, usize), Record>,
}

impl Record {
    pub(crate) fn new(
        wins: impl Into<Rational>,
        losses: impl Into<Rational>,
        draws: impl Into<Rational>,
    ) -> Self {
        Self { wins: wins.into(), losses: losses.into(), draws: draws.into() }
    }

    /// So many games, with this part of them won.
    pub(crate) fn of_rate(rate: &Rational, games: &Rational) -> Self {
        Self::new(rate * games, (Rational::ONE - rate) * games, 0)
    }

    /// How many there were.
    pub fn games(&self) -> Rational {
        &self.wins + &self.losses + &self.draws
    }

    /// The same games as the opponent counts them.
    pub(crate) fn reversed(self) -> Self {
        Self { wins: self.losses, losses: self.wins, draws: self.draws }
    }

    pub(crate) fn times(&self, factor: &Rational) -> Self {
        Self::new(&self.wins * factor, &self.losses * factor, &self.draws * factor)
    }

    /// The part of the games that was won, less a half. A draw counts half, and no games are even.
    pub(crate) fn lead(&self) -> Rational {
        let games = self.games();
        if games.is_zero() {
            games
        } else {
            (&self.wins - &self.losses) / games / Rational::from(2)
        }
    }

    /// The weights of a win, a loss and a draw in the Dirichlet distribution of their true chances.
    pub(super) fn weights(&self) -> [f64; 3] {
        let [wins, losses, draws] =
            [&self.wins, &self.losses, &self.draws].map(|count| count.to_f64().value());
        [wins + 1.0, losses + 1.0, draws]
    }

    /// What is known of the true lead.
    pub(super) fn spread(&self) -> Spread {
        let [wins, losses, draws] = self.weights();
        let total = wins + losses + draws;
        let mean = (wins - losses) / total / 2.0;
        Spread { mean, variance: ((wins + losses) / total / 4.0 - mean * mean) / (total + 1.0) }
    }
}

impl AddAssign<&Self> for Record {
    fn add_assign(&mut self, other: &Self) {
        self.wins += &other.wins;
        self.losses += &other.losses;
        self.draws += &other.draws;
    }
}

impl Counts {
    pub(crate) fn new(signs: usize, mut records: BTreeMap<(usize, usize), Record>) -> Self {
        records.retain(|_, record| !record.games().is_zero());
        Self { signs, records }
    }

    /// How many signs there are.
    pub fn signs(&self) -> usize {
        self.signs
    }

    /// The games of one sign against another. There are none against itself.
    pub fn record(&self, sign: usize, opponent: usize) -> Record {
        let record = self
            .records
            .get(&(sign.min(opponent), sign.max(opponent)))
            .cloned()
            .unwrap_or_default();
        if sign < opponent { record } else { record.reversed() }
    }

    /// How many pairs have met.
    pub fn pairs_met(&self) -> usize {
        self.records.len()
    }

    /// The games of all pairs.
    pub fn games(&self) -> Rational {
        sum(self.records.values().map(Record::games))
    }

    /// What is known of a sign's true lead, as a part of its games, when it meets its opponents with these weights.
    pub fn lead(&self, sign: usize, opponents: impl IntoIterator<Item = (usize, f64)>) -> Spread {
        let others = opponents.into_iter().filter(|&(opponent, _)| opponent != sign);
        others.fold(Spread::default(), |sum, (opponent, weight)| {
            sum + self.record(sign, opponent).spread() * weight
        })
    }
}
