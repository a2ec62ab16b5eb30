//! Leaves out rows and columns that stand beside a square of matchups, such as each sign's usage.
//!
//! One player may really have a sign that the other lacks, so a row or a column goes only if its name
//! or its numbers show that it is no sign.

use kinkou_algebra::{Rational, sum};

use super::Usage;
use super::entry::Entry;
use super::table::Table;
use crate::Error;
use crate::names::Names;

/// Words in the name of such a row or column, in small letters.
const WORDS: &str = "\
    share shares usage used meta metagame popularity presence frequency freq picks pickrate \
    playrate winrate wr rate played games matches count players sample samples weight elo rating \
    pts total average avg overall";
/// Japanese has no spaces, so these may be any part of a name.
const JAPANESE: [&str; 7] = ["率", "シェア", "試合", "人数", "割合", "分布", "勝ち点"];
/// The words among those that say how much a sign is used.
const USAGE_WORDS: &str = "\
    share shares usage used meta metagame popularity presence frequency freq pick picks pickrate play playrate players";
const JAPANESE_USAGE: [&str; 5] = ["使用", "シェア", "人数", "割合", "分布"];
/// Rounded shares add up to within this many hundredths of the whole.
const ROUNDING: u8 = 2;

fn is_extra_name(name: &str) -> bool {
    let name = name.to_lowercase();
    let mut words = name.split(|c: char| !c.is_alphanumeric() && c != '%');
    let is_known = |word: &str| WORDS.split(' ').any(|known| known == word);
    words.any(|word| word == "%" || is_known(word.trim_end_matches('%')))
        || JAPANESE.iter().any(|word| name.contains(word))
}

/// Whether such a line is the signs' usage: by its name, or else because it has shares of a whole.
fn is_usage(name: &str, line: &[&Rational]) -> bool {
    let lower = name.to_lowercase();
    let mut words = lower.split(|c: char| !c.is_alphanumeric());
    let is_named = words.any(|word| USAGE_WORDS.split(' ').any(|known| known == word))
        || JAPANESE_USAGE.iter().any(|word| name.contains(word));
    let are_weights = line.iter().all(|weight| **weight >= Rational::ZERO)
        && line.iter().any(|weight| !weight.is_zero());
    are_weights && (is_named || !is_extra_name(name) && are_shares(line))
}

/// Leaves them out only if a square with the same names on both sides remains. `hidden` has the names
/// of signs whose row or column a workbook hides.
pub fn leave_out(table: &mut Table, hidden: &[String]) -> Result<(), Error> {
    let in_columns: Vec<_> = table.rows.list.iter().map(|name| table.columns.find(name)).collect();
    let square: Vec<_> =
        in_columns.iter().enumerate().filter_map(|(row, column)| Some((row, (*column)?))).collect();
    let only = |own: &Names, other: &Names| -> Vec<_> {
        (0..own.list.len()).filter(|&at| other.find(&own.list[at]).is_none()).collect()
    };
    let rows = only(&table.rows, &table.columns);
    let columns = only(&table.columns, &table.rows);
    if table.is_named != [true; 2] || square.len() < 2 || rows.len() + columns.len() == 0 {
        return Ok(());
    }
    let number = |row: usize, column: usize| match &table.entries[row][column].1 {
        Some(Entry::Number(number) | Entry::Percent(number)) => Some(number),
        _ => None,
    };
    let total = || {
        let pairs = square.iter().flat_map(|&a| square.iter().map(move |&b| (a, b)));
        let pairs = pairs.filter(|(a, b)| a < b);
        let mut sums = pairs.filter_map(|(a, b)| Some(number(a.0, b.1)? + number(b.0, a.1)?));
        sums.next().filter(|first| square.len() > 2 && sums.all(|sum| sum == *first))
    };
    let is_extra = |name: &String, line: Option<Vec<&Rational>>| {
        is_extra_name(name)
            || hidden.iter().any(|word| word.trim().eq_ignore_ascii_case(name))
            || line.zip(total()).is_some_and(|(line, total)| is_off_the_scale(&line, &total))
    };
    let is_extra_row = |&row: &usize| {
        let line = square.iter().map(|&(_, column)| number(row, column));
        is_extra(&table.rows.list[row], line.collect())
    };
    let is_extra_column = |&column: &usize| {
        let line = square.iter().map(|&(row, _)| number(row, column));
        is_extra(&table.columns.list[column], line.collect())
    };
    if !(rows.iter().all(is_extra_row) && columns.iter().all(is_extra_column)) {
        return Ok(());
    }
    let across = rows.iter().map(|&row| {
        (
            "row",
            &table.rows.list[row],
            square.iter().map(|&(_, column)| number(row, column)).collect::<Option<Vec<_>>>(),
        )
    });
    let down = columns.iter().map(|&column| {
        (
            "column",
            &table.columns.list[column],
            square.iter().map(|&(row, _)| number(row, column)).collect(),
        )
    });
    let usage = down.chain(across).find_map(|(kind, name, line)| {
        let weights = line.filter(|line| is_usage(name, line))?.into_iter().cloned().collect();
        Some(Usage { source: format!("the {kind} `{name}`"), weights })
    });
    for (kind, names, extras) in
        [("row", &mut table.rows, &rows), ("column", &mut table.columns, &columns)]
    {
        let all = std::mem::replace(names, names.emptied());
        for (at, name) in all.list.iter().enumerate() {
            if extras.contains(&at) {
                let is_field = usage
                    .as_ref()
                    .is_some_and(|usage| usage.source == format!("the {kind} `{name}`"));
                let fate = if is_field { "was taken for the signs' usage" } else { "was left out" };
                table.notes.push(format!(
                    "The {kind} `{name}` stands beside the matchups, and {fate}. If it is a sign that only one player has, use `--as payoffs`."
                ));
            } else {
                names.add(name)?;
            }
        }
    }
    table.usage = usage;
    remove(&mut table.entries, &rows);
    table.entries.iter_mut().for_each(|row| remove(row, &columns));
    Ok(())
}

/// Whether numbers beside matchups whose pairs add up to `total` are shares of a whole, or are all
/// too large to be results.
fn is_off_the_scale(line: &[&Rational], total: &Rational) -> bool {
    *total > Rational::ZERO && (are_shares(line) || line.iter().all(|number| *number > total))
}

fn are_shares(line: &[&Rational]) -> bool {
    let all = sum(line.iter().copied());
    let is_whole = |whole: u8| {
        let hundredths = &all * Rational::from(100) / Rational::from(whole);
        (Rational::from(100 - ROUNDING)..=Rational::from(100 + ROUNDING)).contains(&hundredths)
    };
    line.iter().all(|share| **share >= Rational::ZERO) && [1, 100].into_iter().any(is_whole)
}

/// The places are in rising order.
fn remove<T>(items: &mut Vec<T>, places: &[usize]) {
    places.iter().rev().for_each(|&place| drop(items.remove(place)));
}
