//! Turns a table into a game, as matchups or as payoffs.

use std::collections::HashMap;

use kinkou_algebra::{Rational, terminating};

use super::counted::Scores;
use super::entry::Entry;
use super::table::{Order, Table};
use super::{Meaning, Reading, counted};
use crate::game::pairs;
use crate::names::some_of;
use crate::{Error, Game};

type Values = Vec<Vec<Option<Rational>>>;

/// With `are_counts`, scores count games whatever their totals are.
pub fn interpret(
    mut table: Table,
    meaning: Option<Meaning>,
    are_counts: bool,
) -> Result<Reading, Error> {
    // A single cell is a matchup only if it is said to be, or is a score.
    let is_single = table.entries.len() == 1
        && matches!(table.entries[0][0].1, None | Some(Entry::Number(_) | Entry::Percent(_)));
    let is_triangle =
        table.entries.len() == 1 || table.entries.iter().flatten().any(|cell| cell.1.is_none());
    if meaning.map_or(is_triangle && !is_single, |given| given == Meaning::Matchups) {
        table.complete_triangle()?;
    }
    let signs = table.rows.list.len();
    let found: Vec<_> = table.rows.list.iter().map(|name| table.columns.find(name)).collect();
    let is_square = signs == table.columns.list.len();
    let are_named = table.is_named == [true; 2];
    let strangers = found.iter().filter(|found| found.is_none()).count();
    let has_same_names = is_square && are_named && strangers == 0;
    let order: Vec<_> = found
        .iter()
        .enumerate()
        .map(|(row, found)| found.filter(|_| has_same_names).unwrap_or(row))
        .collect();
    let scores = match meaning {
        _ if are_counts => Scores::Counts,
        Some(_) => Scores::Matchups,
        None => Scores::Told,
    };
    let is_unnamed =
        is_square && !are_named && (meaning.is_some() || has_counts(&table) || is_triangle);
    if (has_same_names || is_unnamed)
        && meaning != Some(Meaning::Payoffs)
        && table.order != Order::Margins
        && let Some(reading) = counted::reading(&table, &order, scores)?
    {
        return Ok(reading);
    } else if has_counts(&table) {
        let note = "Counts give intervals only in a square of matchups, so these were taken as exact rates.";
        table.notes.push(note.to_owned());
    }
    let (values, whole) = values(&mut table);
    let whole = if table.is_signed { Some(Rational::ZERO) } else { whole };
    // Columns whose names are not the rows' are taken in the rows' order, unless some are out of it.
    let is_aligned = !are_named
        || found.iter().enumerate().all(|(row, found)| found.is_none_or(|column| column == row));
    let adds_up = || {
        let mut sums = (0..signs)
            .flat_map(|a| (a..signs).map(move |b| (a, b)))
            .filter_map(|(a, b)| Some(values[a][b].as_ref()? + values[b][a].as_ref()?));
        sums.next().is_none_or(|first| sums.all(|sum| sum == first))
    };
    let can_be_matchups = has_same_names || is_square && is_aligned;
    let is_matchups = meaning.map_or_else(
        || has_same_names || can_be_matchups && adds_up() && !(is_single && are_named),
        |given| given == Meaning::Matchups,
    );
    let mismatch = || {
        let row = found
            .iter()
            .position(Option::is_none)
            .filter(|_| are_named)
            .map(|row| format!("`{}` has no column", table.rows.list[row]));
        let column = || {
            table
                .columns
                .list
                .iter()
                .find(|name| are_named && table.rows.find(name).is_none())
                .map(|name| format!("`{name}` has no row"))
        };
        row.or_else(column).unwrap_or_else(|| {
            format!("there are {signs} rows and {} columns", table.columns.list.len())
        })
    };
    if !is_matchups {
        if meaning.is_none() && are_named && 2 * strangers < signs {
            let note = format!(
                "Most rows and columns have the same names, but {}, so this is not read as matchups. To have it so, give every sign a row and a column, and remove any others.",
                mismatch()
            );
            table.notes.push(note);
        }
        return payoffs(table, values);
    } else if !can_be_matchups {
        return Err(Error::NotSquare(mismatch()));
    }
    if are_named && !has_same_names {
        let note = "The columns' names are not the rows', but were taken for the same signs in the same order. If they are not, read the table as payoffs, with `--as payoffs`.";
        table.notes.push(note.to_owned());
    }
    if table.order == Order::Margins {
        return Ok(margins(table, &values, &order));
    }
    matchups(table, values, &order, whole, meaning.is_some())
}

fn has_counts(table: &Table) -> bool {
    table
        .entries
        .iter()
        .flatten()
        .any(|cell| matches!(cell.1, Some(Entry::Record(_) | Entry::Counted(_))))
}

/// The entries as numbers, and what a pair adds up to if their form shows that.
///
/// Scores that all have one total, as `6-4` and `5-5` do, keep its scale. Others become win rates.
fn values(table: &mut Table) -> (Values, Option<Rational>) {
    let all = || table.entries.iter().flatten().filter_map(|(_, entry)| entry.as_ref());
    let mut totals = all()
        .filter_map(|entry| if let Entry::Score(_, total) = entry { Some(total) } else { None })
        .filter(|total| !total.is_zero());
    let scale = totals.next().map(|first| {
        if totals.all(|total| total == first) { first.clone() } else { Rational::ONE }
    });
    let has_percent = all().any(|entry| matches!(entry, Entry::Percent(_)));
    let whole = scale.clone().or(has_percent.then_some(Rational::ONE)).filter(|_| {
        !has_percent
            || all().all(|entry| !matches!(entry, Entry::Percent(p) if *p < Rational::ZERO))
    });
    let value = |entry: Entry| match entry {
        Entry::Number(number) | Entry::Percent(number) => Some(number),
        Entry::Score(_, total) if total.is_zero() => None,
        Entry::Score(own, total) => Some(own / total * scale.as_ref()?),
        Entry::Counted(counted) => match counted.0 {
            Entry::Number(rate) | Entry::Percent(rate) => Some(rate),
            _ => None,
        },
        Entry::Record(_) => {
            let record = counted::record(&entry, &Rational::ONE, false)
                .filter(|record| !record.games().is_zero())?;
            Some(
                (record.lead() + Rational::ONE / Rational::from(2))
                    * scale.as_ref().unwrap_or(&Rational::ONE),
            )
        }
    };
    let row = |row: &mut Vec<(_, Option<Entry>)>| {
        row.iter_mut().map(|(_, entry)| entry.take().and_then(value)).collect()
    };
    (table.entries.iter_mut().map(row).collect(), whole)
}

fn payoffs(table: Table, values: Values) -> Result<Reading, Error> {
    let Table { rows, columns, entries, notes, .. } = table;
    let row = |(r, row): (usize, Vec<Option<Rational>>)| {
        let empty = |c: usize| {
            Error::EmptyCell(rows.list[r].clone(), columns.list[c].clone()).at(entries[r][c].0)
        };
        row.into_iter().enumerate().map(|(c, value)| value.ok_or_else(|| empty(c))).collect()
    };
    let payoffs = values.into_iter().enumerate().map(row).collect::<Result<_, _>>()?;
    Ok(Reading::new(Game::rectangular(rows.list, columns.list, payoffs), notes))
}

/// Reads each entry as what the row wins from the column. `order` has each row's own column.
fn margins(table: Table, values: &Values, order: &[usize]) -> Reading {
    let Table { rows, columns, is_named, mut notes, .. } = table;
    let names = if is_named[0] { rows.list } else { columns.list };
    let value = |a: usize, b: usize| values[a][order[b]].as_ref();
    // The loser's cell may have a 0, for the nothing that it wins.
    let margin = |a, b| value(a, b).filter(|margin| !margin.is_zero());
    notes.push(
        "Each entry was read as the margin by which its row, or its first sign, wins.".to_owned(),
    );
    let named = |(a, b): (usize, usize)| format!("{} and {}", names[a], names[b]);
    let ties = pairs(names.len()).filter(|&(a, b)| value(a, b).or(value(b, a)).is_none());
    let is_odd = |&(a, b): &(usize, usize)| {
        margin(a, b).zip(margin(b, a)).is_some_and(|(own, theirs)| *own != -theirs)
    };
    for (found, words) in [
        (Vec::from_iter(ties.map(named)), "have no entry, so they tie"),
        (
            Vec::from_iter(pairs(names.len()).filter(is_odd).map(named)),
            "have two margins that disagree, and get half the difference",
        ),
    ] {
        notes.extend(
            (!found.is_empty()).then(|| format!("These pairs {words}: {}.", some_of(&found))),
        );
    }
    let lead = |a, b| match (margin(a, b), margin(b, a)) {
        (Some(own), Some(theirs)) => (own - theirs) / Rational::from(2),
        (Some(own), None) => own.clone(),
        (None, theirs) => theirs.map_or(Rational::ZERO, |theirs| -theirs),
    };
    Reading::new(Game::symmetric(names, lead), notes)
}

/// `order` has each row's own column. `is_asked` is whether the user said that these are matchups.
fn matchups(
    table: Table,
    values: Values,
    order: &[usize],
    whole: Option<Rational>,
    is_asked: bool,
) -> Result<Reading, Error> {
    let mut notes = table.notes.clone();
    let entries = &table.entries;
    let names = if table.is_named[0] { &table.rows.list } else { &table.columns.list };
    let value = |a: usize, b: usize| values[a][order[b]].as_ref();
    let against = |(a, b): (usize, usize)| format!("{} against {}", names[a], names[b]);
    if let Some((a, b)) = pairs(names.len()).find(|&(a, b)| value(a, b).or(value(b, a)).is_none()) {
        return Err(Error::EmptyPair(names[a].clone(), names[b].clone()).at(entries[a][order[b]].0));
    }
    let sums: Vec<_> = pairs(names.len())
        .filter_map(|(a, b)| Some(((a, b), value(a, b)? + value(b, a)?)))
        .collect();
    let usual = commonest(sums.iter().map(|(_, sum)| sum));
    if let Some(usual) = usual {
        let odd = sums.iter().filter(|(_, sum)| sum != usual);
        let odd: Vec<_> = odd
            .map(|&((a, b), ref sum)| format!("{} and {} make {}", names[a], names[b], plain(sum)))
            .collect();
        // Many such pairs are not typing mistakes: a table of damage, say, has no reason to add up.
        notes.extend((1..=(sums.len() / 4).max(2)).contains(&odd.len()).then(|| {
            format!("Most pairs add up to {}, but {}. Each is read as half the difference between its two cells.", plain(usual), some_of(&odd))
        }));
    }

    let halves: Vec<_> =
        pairs(names.len()).filter(|&(a, b)| value(a, b).and(value(b, a)).is_none()).collect();
    let diagonal = commonest((0..names.len()).filter_map(|sign| value(sign, sign)))
        .map(|even| even * Rational::from(2));
    let is_lopsided = pairs(names.len())
        .all(|(a, b)| value(a, b).or(value(b, a)).is_some_and(|own| *own > Rational::ONE));
    if sums.is_empty()
        && !halves.is_empty()
        && whole.is_none()
        && diagonal == Some(Rational::ZERO)
        && is_lopsided
    {
        notes.push("The diagonal says that an even matchup is 0, so every entry is a win. If that 0 only fills a gap, remove it.".to_owned());
    }
    let mirrors: Vec<_> = (0..names.len()).filter_map(|sign| value(sign, sign)).collect();
    // Among marks, a cross on the diagonal only fills a gap.
    let is_crossed = table.has_marks && mirrors.iter().all(|mirror| **mirror < Rational::ZERO);
    if !is_asked && !is_crossed && halves.is_empty() && mirrors.len() == names.len() {
        notes.extend(doubt(&mirrors, usual, sums.len()));
    }
    let total = match usual.cloned().or(whole).or(diagonal) {
        Some(total) => total,
        None if halves.is_empty() => Rational::ZERO,
        None => {
            let total = likely_total(values.iter().flatten().flatten())
                .filter(|_| sums.is_empty())
                .ok_or(Error::UnknownEven)?;
            let even = &total / Rational::from(2);
            let all = || values.iter().flatten().flatten();
            let has_loser_first = all().any(|value| *value < even);
            if !is_asked && has_loser_first && table.order == Order::WinnerFirst {
                return Ok(margins(table, &values, order));
            } else if !is_asked
                && has_loser_first
                && table.order == Order::Circular
                && total == Rational::from(10)
                && all().all(Rational::is_int)
            {
                return Err(Error::MarginsOrScores(plain(&even)));
            }
            let mut note = format!(
                "An even matchup was taken to be {}. If it is not, put it on the diagonal.",
                plain(&even)
            );
            note.extend(
                (!even.is_zero())
                    .then_some(" If the entries are margins of victory, use `--as margins`."),
            );
            notes.push(note);
            total
        }
    };
    if !sums.is_empty() && !halves.is_empty() {
        let blanks: Vec<_> = halves
            .iter()
            .map(|&(a, b)| against(if value(a, b).is_none() { (a, b) } else { (b, a) }))
            .collect();
        notes.push(format!(
            "These are empty, and were filled in from the opposite cell: {}.",
            some_of(&blanks)
        ));
    }
    let even = total / Rational::from(2);
    let lead = |a, b| match (value(a, b), value(b, a)) {
        (Some(own), Some(theirs)) => (own - theirs) / Rational::from(2),
        (Some(own), None) => own - &even,
        (None, theirs) => theirs.map_or(Rational::ZERO, |theirs| &even - theirs),
    };
    Ok(Reading::new(Game::symmetric(names.clone(), lead).with_even(even.clone()), notes))
}

/// The note for a full square that has the same names on both sides, but does not look like matchups.
/// `usual` is what most of its `pairs` add up to, and `mirrors` is its diagonal.
fn doubt(mirrors: &[&Rational], usual: Option<&Rational>, pairs: usize) -> Option<String> {
    let first = *mirrors.first()?;
    // A diagonal of zeros only fills a gap, if several pairs agree on the scale.
    let is_filler = first.is_zero() && pairs > 1;
    let reason = match (mirrors.iter().find(|mirror| **mirror != first), usual) {
        (Some(other), _) => {
            format!("the diagonal is uneven, with {} and {}", plain(first), plain(other))
        }
        (None, Some(usual)) if *usual != first * Rational::from(2) && !is_filler => {
            format!("the diagonal's {} is not half of a pair's {}", plain(first), plain(usual))
        }
        (None, None) if pairs > 0 => "opposite cells have no common sum".to_owned(),
        (None, _) => return None,
    };
    Some(format!(
        "This was read as matchups, but {reason}. If the players have different roles, and the column pays the row each entry, use `--as payoffs`. If each player gets a payoff of their own, as in hawk and dove, the game is not zero-sum; use `--as symmetric`."
    ))
}

/// The number that makes up more than half of the list, if any does.
fn commonest<'a>(numbers: impl Iterator<Item = &'a Rational> + Clone) -> Option<&'a Rational> {
    let mut counts = HashMap::new();
    numbers.clone().for_each(|number| *counts.entry(number).or_insert(0) += 1);
    let all = numbers.count();
    counts.into_iter().find(|&(_, count)| 2 * count > all).map(|(number, _)| number)
}

/// The usual scale that holds the values. With only 0 and 1, a 0 could be a tie or a loss.
fn likely_total<'a>(values: impl Iterator<Item = &'a Rational> + Clone) -> Option<Rational> {
    let least = values.clone().min()?;
    let most = values.clone().max()?;
    if *least < Rational::ZERO || least.is_one() && most.is_one() {
        return Some(Rational::ZERO);
    }
    let total = [1, 10, 100].map(Rational::from).into_iter().find(|total| most <= total);
    total.filter(|total| !total.is_one() || !values.clone().all(Rational::is_int))
}

fn plain(number: &Rational) -> String {
    terminating(number).unwrap_or_else(|| number.to_string())
}
