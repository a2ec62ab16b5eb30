//! What a balance patch changed.

use kinkou_algebra::{Rational, sum};
use kinkou_janken::Side;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Sign, SolveRequest, SolveResult};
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
}

impl CompareRequest {
    /// Answers the request.
    pub fn run(&self) -> Result<CompareResult, InputError> {
        let old = self.old.read().map_err(|error| error.renamed("game", "old"))?;
        let new = self.new.read().map_err(|error| error.renamed("game", "new"))?;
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
        let (old, new) = rayon::join(|| SolveResult::new(old), || SolveResult::new(new));
        let is_symmetric = new.columns.is_none();
        let rise = |row: (usize, usize), column: (usize, usize)| {
            new.payoff(row.1, column.1).0 - old.payoff(row.0, column.0).0
        };
        let mean = |total: Rational, count: usize| {
            Fraction(total / Rational::from(count.saturating_sub(is_symmetric.into()).max(1)))
        };
        let signs = changes([&old.signs, &new.signs], &rows, |row| {
            mean(sum(columns.iter().map(|&column| rise(row, column))), columns.len())
        });
        let replies = (!is_symmetric).then(|| {
            changes([old.replies(), new.replies()], &columns, |column| {
                mean(-sum(rows.iter().map(|&row| rise(row, column))), rows.len())
            })
        });
        let cells = rows.iter().flat_map(|&row| columns.iter().map(move |&column| (row, column)));
        let mut changed: Vec<_> =
            cells.map(|(row, column)| (rise(row, column), row, column)).collect();
        changed.retain(|(rise, ..)| *rise > Rational::ZERO || !is_symmetric && !rise.is_zero());
        changed.sort_by_cached_key(|(rise, ..)| -rise.sqr());
        let matchup = |(_, row, column): (_, (usize, usize), (usize, usize))| MatchupChange {
            sign: new.signs[row.1].name.clone(),
            against: new.replies()[column.1].name.clone(),
            old: old.entry(row.0, column.0),
            new: new.entry(row.1, column.1),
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

fn changes(
    [old, new]: [&[Sign]; 2],
    kept: &[(usize, usize)],
    mean: impl Fn((usize, usize)) -> Fraction,
) -> Vec<SignChange> {
    let present = new.iter().enumerate().map(|(now, sign)| {
        let places = kept.iter().copied().find(|places| places.1 == now);
        let before = places.map(|places| old[places.0].clone());
        SignChange {
            name: sign.name.clone(),
            old: before,
            new: Some(sign.clone()),
            mean_change: places.map(&mean),
        }
    });
    let removed =
        old.iter().enumerate().filter(|(then, _)| kept.iter().all(|places| places.0 != *then));
    let removed = removed.map(|(_, sign)| SignChange {
        name: sign.name.clone(),
        old: Some(sign.clone()),
        new: None,
        mean_change: None,
    });
    present.chain(removed).collect()
}
