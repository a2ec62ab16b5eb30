//! Tables of matchups whose cells count games: `13-8`, `10-5-2` or `55% (200)`.

use kinkou_algebra::Rational;

use super::Reading;
use super::entry::Entry;
use super::pool::{self, Ordered};
use super::table::Table;
use crate::limits::MAX_GAMES;
use crate::{Error, Record};

/// Scores that mostly add up to this, as `6-4` does, are judgements and not counts.
const JUDGED_OUT_OF: u8 = 10;

/// How a table's scores are to be taken.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Scores {
    /// As they look.
    Told,
    /// As matchups, and so as exact if they all have one total.
    Matchups,
    /// As counts, whatever their totals.
    Counts,
}

/// A cell off the diagonal that is not empty.
type Cell<'a> = ((usize, usize), &'a Entry);

/// The matchups with their counts, if the table has any. `order` has each row's own column.
pub fn reading(table: &Table, order: &[usize], scores: Scores) -> Result<Option<Reading>, Error> {
    let names = if table.is_named[0] { &table.rows.list } else { &table.columns.list };
    let at = |(a, b): (usize, usize)| &table.entries[a][order[b]];
    let places = (0..order.len())
        .flat_map(|a| (0..order.len()).filter(move |&b| a != b).map(move |b| (a, b)));
    let cells = places.filter_map(|pair| Some((pair, at(pair).1.as_ref()?)));
    let must_count = scores == Scores::Counts
        || cells.clone().any(|(_, entry)| matches!(entry, Entry::Record(_) | Entry::Counted(_)));
    if let Some(((a, b), _)) =
        cells.clone().find(|(_, entry)| matches!(entry, Entry::Number(_) | Entry::Percent(_)))
    {
        let error = Error::NoCount(names[a].clone(), names[b].clone()).at(at((a, b)).0);
        return if must_count { Err(error) } else { Ok(None) };
    }
    let cells: Vec<_> = cells.collect();
    let mut notes = table.notes.clone();
    let mut ordered = records(&cells, false);
    if let Some((&pair, record)) = ordered
        .iter()
        .find(|(_, record)| record.losses < Rational::ZERO || record.games() > MAX_GAMES.into())
    {
        let error = if record.losses < Rational::ZERO {
            Error::TooManyWins
        } else {
            Error::Games(record.games().to_string())
        };
        return Err(error.at(at(pair).0));
    }
    let mut totals = ordered.values().map(Record::games);
    let total = totals.next().filter(|first| totals.all(|total| total == *first));
    if ordered.is_empty()
        || !must_count
            && (are_judgements(&ordered) || scores == Scores::Matchups && total.is_some())
    {
        return Ok(None);
    }
    if cells.iter().any(|(_, entry)| matches!(entry, Entry::Record(_))) {
        let swapped = records(&cells, true);
        let is_swapped = pool::mirrored(&swapped).1 > pool::mirrored(&ordered).1;
        let words = if is_swapped {
            "wins, draws and losses, as their opposite cells show"
        } else {
            "wins, losses and draws"
        };
        notes.push(format!("Records of three numbers were read as {words}."));
        ordered = if is_swapped { swapped } else { ordered };
    }
    let (both, same) = pool::mirrored(&ordered);
    let is_doubled = 2 * same > both;
    if both > 0 && !is_doubled {
        notes.push("Opposite cells count different games, which were pooled.".to_owned());
    }
    // Scores with one total keep its scale.
    let total = total.filter(|_| !must_count);
    if total == Some(Rational::from(100)) {
        notes.push(
            "Each score was read as 100 games. If they are percentages, use `--as matchups`."
                .to_owned(),
        );
    }
    Ok(Some(pool::reading(
        names.clone(),
        &ordered,
        is_doubled,
        &total.unwrap_or(Rational::ONE),
        notes,
    )))
}

fn are_judgements(ordered: &Ordered) -> bool {
    let is_judged = |record: &&Record| {
        record.games() == Rational::from(JUDGED_OUT_OF)
            || record.games().is_one() && !record.wins.is_int()
    };
    2 * ordered.values().filter(is_judged).count() > ordered.len()
}

fn records(cells: &[Cell<'_>], has_draws_in_the_middle: bool) -> Ordered {
    let bare_rates = cells.iter().filter_map(|(_, entry)| match entry {
        Entry::Counted(counted) => Some(&counted.0),
        _ => None,
    });
    let most = bare_rates
        .filter_map(|rate| if let Entry::Number(rate) = rate { Some(rate) } else { None })
        .max();
    let scale = [1, 10]
        .map(Rational::from)
        .into_iter()
        .find(|scale| most <= Some(scale))
        .unwrap_or(Rational::from(100));
    let records = cells
        .iter()
        .filter_map(|&(pair, entry)| Some((pair, record(entry, &scale, has_draws_in_the_middle)?)));
    records.filter(|(_, record)| !record.games().is_zero()).collect()
}

/// A cell's games, if it counts any. `scale` is that of a rate without a percent sign.
pub(super) fn record(
    entry: &Entry,
    scale: &Rational,
    has_draws_in_the_middle: bool,
) -> Option<Record> {
    match entry {
        Entry::Number(_) | Entry::Percent(_) => None,
        Entry::Score(wins, games) => Some(Record::new(wins.clone(), games - wins, 0)),
        Entry::Record(parts) => {
            let [wins, middle, last] = (**parts).clone();
            Some(if has_draws_in_the_middle {
                Record::new(wins, last, middle)
            } else {
                Record::new(wins, middle, last)
            })
        }
        Entry::Counted(counted) => match &**counted {
            (Entry::Percent(rate), games) => Some(Record::of_rate(rate, games)),
            (Entry::Number(rate), games) => Some(Record::of_rate(&(rate / scale), games)),
            _ => None,
        },
    }
}
