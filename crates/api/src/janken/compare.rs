//! What a balance patch changed.

use kinkou_algebra::{Rational, sum};
use kinkou_janken::{Side, Spread};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::counted::Counted;
use super::{Noise, Sign, SolveRequest, SolveResult};
use crate::{Fraction, InputError};

/// Asks how two versions of a game differ. Signs are matched by name.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct CompareRequest {
    /// Before the patch.
    pub old: SolveRequest,
    /// After it.
    pub new: SolveRequest,
}

/// The two versions, sign by sign.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct CompareResult {
    /// The new version's signs, then those that were removed.
    pub signs: Vec<SignChange>,
    /// For tables of payoffs, the same for the columns.
    pub columns: Option<Vec<SignChange>>,
    /// The entries that changed, the largest change first. A matchup is there once, for the side that gained.
    pub matchups: Vec<MatchupChange>,
    /// Before the patch.
    pub old: SolveResult,
    /// After it.
    pub new: SolveResult,
}

/// One sign in both versions.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct SignChange {
    /// The sign.
    pub name: String,
    /// `None` if it was added.
    pub old: Option<Sign>,
    /// `None` if it was removed.
    pub new: Option<Sign>,
    /// How much its results rose, on average over the opponents that both versions have.
    pub mean_change: Option<Fraction>,
    /// For counted games: how sure that is.
    pub noise: Option<Noise>,
}

/// One entry in both versions, on the tables' own scale.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
#[allow(missing_docs, reason = "they are what their names say")]
pub struct MatchupChange {
    pub sign: String,
    pub against: String,
    pub old: Fraction,
    pub new: Fraction,
    /// For counted games: how sure the rise is.
    pub noise: Option<Noise>,
}

impl CompareRequest {
    /// Answers the request.
    pub fn run(&self) -> Result<CompareResult, InputError> {
        let old = self.old.read().map_err(|error| error.renamed("game", "old"))?;
        let new = self.new.read().map_err(|error| error.renamed("game", "new"))?;
        // Counts are compared as win rates, unless both tables have one scale.
        let has_counts = old.counts.is_some() || new.counts.is_some();
        let (old, new) = if has_counts && old.game.even() != new.game.even() {
            (old.in_rates(), new.in_rates())
        } else {
            (old, new)
        };
        if old.game.is_symmetric() != new.game.is_symmetric() {
            return Err(InputError::new(
                "as",
                "one game was read as matchups and the other as payoffs; say which both are",
            ));
        }
        // Each sign that both have, as its old and its new place.
        let [rows, columns] = [Side::Row, Side::Column].map(|side| -> Vec<_> {
            let names = new.game.names(side).iter().enumerate();
            // A sign may have its English name in one game and a Japanese one in the other.
            let translated = |now: usize, name: &str| {
                let was = old.game.sign_called(side, name)?;
                let old_name = &old.game.names(side)[was];
                let is_english = name.is_ascii() && old_name.is_ascii();
                (!is_english && new.game.sign_called(side, old_name) == Some(now)).then_some(was)
            };
            let was = |now, name| old.game.sign(side, name).or_else(|| translated(now, name));
            names.filter_map(|(now, name)| Some((was(now, name)?, now))).collect()
        });
        if rows.is_empty() || columns.is_empty() {
            return Err(InputError::new(
                "new",
                "it has no sign's name in common with the old game",
            ));
        }
        let (old, new) = rayon::join(|| self.old.solve(old), || self.new.solve(new));
        let (old, new) = (old?, new?);
        // A sign's rise against some opponents on average, if it is one of `among` that are tested. The signs
        // and the pairs each get half of the risk, so each list counts double.
        let noise =
            |row: (usize, usize), against: &[(usize, usize)], found: &Rational, among: usize| {
                let then =
                    lead(&old, row.0, &Vec::from_iter(against.iter().map(|column| column.0)));
                let now = lead(&new, row.1, &Vec::from_iter(against.iter().map(|column| column.1)));
                Noise::new(now + then * -1.0, found, among)
            };
        let is_symmetric = new.columns.is_none();
        let rise = |row: (usize, usize), column: (usize, usize)| {
            new.payoff(row.1, column.1).0 - old.payoff(row.0, column.0).0
        };
        let mean = |total: Rational, count: usize| {
            Fraction(total / Rational::from(count.saturating_sub(is_symmetric.into()).max(1)))
        };
        let signs = changes([&old.signs, &new.signs], &rows, |row| {
            let rise = mean(sum(columns.iter().map(|&column| rise(row, column))), columns.len());
            let noise = has_counts.then(|| noise(row, &columns, &rise.0, 2 * rows.len()));
            (rise, noise)
        });
        let replies = (!is_symmetric).then(|| {
            changes([old.replies(), new.replies()], &columns, |column| {
                (mean(-sum(rows.iter().map(|&row| rise(row, column))), rows.len()), None)
            })
        });
        let cells = rows.iter().flat_map(|&row| columns.iter().map(move |&column| (row, column)));
        let mut changed: Vec<_> =
            cells.map(|(row, column)| (rise(row, column), row, column)).collect();
        changed.retain(|(rise, ..)| *rise > Rational::ZERO || !is_symmetric && !rise.is_zero());
        changed.sort_by_cached_key(|(rise, ..)| -rise.sqr());
        let matchup = |(rise, row, column): (_, (usize, usize), (usize, usize))| MatchupChange {
            sign: new.signs[row.1].name.clone(),
            against: new.replies()[column.1].name.clone(),
            old: old.entry(row.0, column.0),
            new: new.entry(row.1, column.1),
            noise: has_counts.then(|| noise(row, &[column], &rise, rows.len() * (rows.len() - 1))),
        };
        Ok(CompareResult {
            signs,
            columns: replies,
            matchups: changed.into_iter().map(matchup).collect(),
            old,
            new,
        })
    }
}

/// A sign's true lead over the others of some signs, on average.
fn lead(solved: &SolveResult, sign: usize, signs: &[usize]) -> Spread {
    let others = signs.iter().copied().filter(|&other| other != sign);
    let weight = 1.0 / others.clone().count().max(1) as f64;
    match Counted::of(&solved.read) {
        Some(counted) => counted.lead(sign, others.map(|other| (other, weight))),
        None => {
            Spread::exactly(others.map(|other| weight * solved.payoff(sign, other).to_f64()).sum())
        }
    }
}

fn changes(
    [old, new]: [&[Sign]; 2],
    kept: &[(usize, usize)],
    mean: impl Fn((usize, usize)) -> (Fraction, Option<Noise>),
) -> Vec<SignChange> {
    let present = new.iter().enumerate().map(|(now, sign)| {
        let places = kept.iter().copied().find(|places| places.1 == now);
        let before = places.map(|places| old[places.0].clone());
        let (mean_change, noise) = places.map(&mean).unzip();
        SignChange {
            name: sign.name.clone(),
            old: before,
            new: Some(sign.clone()),
            mean_change,
            noise: noise.flatten(),
        }
    });
    let removed =
        old.iter().enumerate().filter(|(then, _)| kept.iter().all(|places| places.0 != *then));
    let removed = removed.map(|(_, sign)| SignChange {
        name: sign.name.clone(),
        old: Some(sign.clone()),
        new: None,
        mean_change: None,
        noise: None,
    });
    present.chain(removed).collect()
}
