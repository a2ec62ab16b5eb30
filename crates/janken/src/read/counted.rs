//! Recognises match logs and counted games, which are not solved, so as to say what they are.

use std::collections::HashSet;

use kinkou_algebra::Rational;

use super::cells::{Cells, Row};
use super::entry::{Entry, are_names, is_blank, is_value};
use super::table::Table;
use crate::Error;
use crate::game::pairs;

/// A log is told from this many lines, and this many columns.
const SAMPLE_LINES: usize = 200;
const SAMPLE_COLUMNS: usize = 30;
/// What a column is called that numbers or dates the games of a log.
const COUNTERS: [&str; 11] =
    ["game", "match", "round", "id", "#", "no", "no.", "date", "week", "試合", "日付"];
/// A record of fewer games than this says next to nothing, if others have `TIMES_AS_MANY`.
const FEW_GAMES: u8 = 5;
const TIMES_AS_MANY: u8 = 20;

/// Refuses a log whose games' numbers would pass for the values of a table in long form.
pub fn check_header(cells: &Cells) -> Result<(), Error> {
    let header = &cells.rows[0];
    let counter = header.cells.iter().position(|name| COUNTERS.contains(&&*name.to_lowercase()));
    match (counter, opponents(cells), cells.rows.get(1)) {
        (Some(counter), Some(signs), Some(first)) if !signs.contains(&counter) => {
            Err(Error::MatchLog.on_line(first.line))
        }
        _ => Ok(()),
    }
}

/// A better error for cells that could not be read, if they are a log or have counts.
pub fn explain(cells: &Cells) -> Option<Error> {
    let all = cells.rows.iter().flat_map(|row| (0..row.cells.len()).map(move |at| (row, at)));
    if let Some((row, at)) = all.into_iter().find(|&(row, at)| has_count(row.cell(at))) {
        return Some(Error::Counted(row.cell(at).to_owned()).at(cells.place(row, at)));
    }
    let signs = opponents(cells)?;
    let body = &cells.rows[1..];
    let met: HashSet<_> = body.iter().map(|row| signs.map(|at| row.cell(at))).collect();
    let is_long = 2 * body.iter().filter(|row| row.extent() == 3).count() > body.len();
    // One pair that is there twice is more likely a slip.
    let has_repeats = body.len() > met.len() + 1;
    let third = (0..3).find(|at| !signs.contains(at))?;
    let names_winner =
        body.iter().all(|row| signs.iter().any(|&at| row.cell(at) == row.cell(third)));
    (!is_long || has_repeats || names_winner).then(|| Error::MatchLog.on_line(body[0].line))
}

/// Two columns of names that have a name in common, as those of two opponents do.
fn opponents(cells: &Cells) -> Option<[usize; 2]> {
    let sample = cells.rows.get(1..cells.rows.len().min(SAMPLE_LINES))?;
    let column = |at: usize| sample.iter().map(move |row: &Row| row.cell(at));
    let named: Vec<_> = (0..cells.columns.len().min(SAMPLE_COLUMNS))
        .filter(|&at| are_names(column(at)) && !column(at).any(is_value))
        .map(|at| (at, column(at).filter(|cell| !is_blank(cell)).collect::<HashSet<_>>()))
        .collect();
    // A square of words that are not understood has names in every column, and its signs on top.
    let is_square =
        column(0).filter(|name| cells.rows[0].filled().any(|head| head == *name)).count() > 1
            && cells.rows[0].extent() >= sample.len();
    let found = pairs(named.len()).find(|&(a, b)| !named[a].1.is_disjoint(&named[b].1));
    found.filter(|_| !is_square).map(|(a, b)| [named[a].0, named[b].0])
}

/// As in `10-5-2`, `55% (200)` or `55% (n=200)`. A date has a year, or zeros in front.
fn has_count(cell: &str) -> bool {
    let is_count = |part: &str| {
        part.parse::<u16>().is_ok_and(|count| count < 1900)
            && (part == "0" || !part.starts_with('0'))
    };
    let parts: Vec<_> = cell.split(['-', '–', ':']).map(str::trim).collect();
    let counted = cell.split_once(['(', '[', '\n']).is_some_and(|(rate, count)| {
        is_value(rate.trim()) && count.contains(|c: char| c.is_ascii_digit())
    });
    counted || parts.len() == 3 && parts.into_iter().all(is_count)
}

/// Checks that the records of a table of matchups can stand as win rates, and says if they do. `order`
/// has each row's own column. With `is_asked`, the user wants the rates however few the games.
pub fn check_records(
    table: &Table,
    order: &[usize],
    is_asked: bool,
) -> Result<Option<String>, Error> {
    let cell = |a: usize, b: usize| &table.entries[a][order[b]];
    let record = |a: usize, b: usize| match &cell(a, b).1 {
        Some(Entry::Score(wins, games)) if !games.is_zero() => Some((wins, games)),
        _ => None,
    };
    let games = |(a, b)| Some((record(a, b).or_else(|| record(b, a))?.1, (a, b)));
    let all = || pairs(order.len()).filter_map(games);
    let Some((fewest, rarest)) = all().min() else { return Ok(None) };
    let most = all().map(|(games, _)| games).max().unwrap_or(fewest);
    let name = |sign: usize| table.rows.list[sign].clone();
    let refuse =
        |error: fn(String, String) -> Error, (a, b)| Err(error(name(a), name(b)).at(cell(a, b).0));

    let is_empty = |a, b| {
        record(a, b).is_none()
            && !matches!(cell(a, b).1, Some(Entry::Number(_) | Entry::Percent(_)))
    };
    if let Some(pair) = pairs(order.len()).find(|&(a, b)| is_empty(a, b) && is_empty(b, a)) {
        // Scores out of ten are judgements, and not counts.
        let are_counts = fewest != most || *most != Rational::from(10);
        return if are_counts { refuse(Error::Unplayed, pair) } else { Ok(None) };
    }
    // The mean of two rates is their pooled rate only if they agree, or count as many games.
    let is_unpooled = |&(a, b): &(usize, usize)| {
        record(a, b).zip(record(b, a)).is_some_and(|((wins, games), (losses, others))| {
            games != others && !(wins / games + losses / others).is_one()
        })
    };
    let both = pairs(order.len()).filter(|&(a, b)| record(a, b).and(record(b, a)).is_some());
    let unpooled: Vec<_> = both.clone().filter(is_unpooled).collect();
    // A few that differ by little are slips, which get a note.
    let is_far = |&(a, b): &(usize, usize)| {
        record(a, b).zip(record(b, a)).is_some_and(|((_, games), (_, others))| {
            *games.max(others) >= games.min(others) * Rational::from(2)
        })
    };
    let are_many = 2 * unpooled.len() > both.count();
    if let Some(pair) = unpooled.into_iter().find(|pair| !is_asked && (are_many || is_far(pair))) {
        return refuse(Error::Unpooled, pair);
    }
    let is_thin =
        *fewest < Rational::from(FEW_GAMES) && *most >= fewest * Rational::from(TIMES_AS_MANY);
    if is_thin && !is_asked {
        return refuse(Error::FewGames, rarest);
    }
    Ok((fewest != most).then(|| {
        format!(
            "Records were read as win rates, and those are taken to be exact. The fewest games are the {fewest} of {} against {}.",
            name(rarest.0),
            name(rarest.1)
        )
    }))
}
