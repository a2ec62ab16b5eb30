//! Recognises a match log whose columns were not found, so that it is not taken for a table.

use std::collections::HashSet;

use super::heading::{Content, Heading, Party};
use crate::Error;
use crate::game::pairs;
use crate::read::cells::{Cells, Row};
use crate::read::entry::{are_names, is_blank, is_value};

/// A log is told from this many lines, and this many columns.
const SAMPLE_LINES: usize = 200;
const SAMPLE_COLUMNS: usize = 30;
/// What a column is called that numbers or dates the games of a log.
pub(super) const COUNTERS: [&str; 11] =
    ["game", "match", "round", "id", "#", "no", "no.", "date", "week", "試合", "日付"];

/// Refuses a log whose games' numbers would pass for the values of a table in long form.
pub fn check_header(cells: &Cells) -> Result<(), Error> {
    let header = &cells.rows[0];
    let counter = header.cells.iter().position(|name| COUNTERS.contains(&&*name.to_lowercase()));
    match (counter, opponents(cells), cells.rows.get(1)) {
        (Some(counter), Some(signs), Some(first)) if !signs.contains(&counter) => {
            Err(lacking(cells).unwrap_or_else(|| Error::MatchLog.on_line(first.line)))
        }
        _ => Ok(()),
    }
}

/// A better error for cells that could not be read, if they are a log.
pub fn explain(cells: &Cells) -> Option<Error> {
    lacking(cells).or_else(|| unclear(cells))
}

/// What is missing under a header that is plainly a log's.
fn lacking(cells: &Cells) -> Option<Error> {
    let (header, body) = cells.rows.split_first()?;
    // A single letter, such as `a`, is as likely to be a sign.
    let heading =
        |name: &String| if name.len() > 1 { Heading::of(name) } else { Heading::default() };
    let headings: Vec<_> = header.cells.iter().take(SAMPLE_COLUMNS).map(heading).collect();
    let columns = |is: fn(&Heading) -> bool| {
        Vec::from_iter((0..headings.len()).filter(|&column| is(&headings[column])))
    };
    let signs = columns(|heading| {
        heading.content.is_none() && (heading.is_sign || heading.party.is_some())
    });
    let results = columns(|heading| heading.content == Some(Content::Result));
    let has_winner = headings.iter().any(|heading| heading.party == Some(Party::Winner));
    // In a table, the columns under names such as `Deck A` hold numbers.
    let has_names = |&column: &usize| !body.iter().any(|row| is_value(row.cell(column)));
    let is_counter = |name: &&str| COUNTERS.contains(&&*name.to_lowercase());
    // `Winner` alone may be a table's corner, but not beside `Date`.
    let lists_winners = has_winner && header.filled().any(|name| is_counter(&name));
    let is_told = signs.len() + results.len() >= 2 || lists_winners;
    if signs.is_empty() || !is_told || !signs.iter().all(has_names) {
        return None;
    }
    let is_filled = |&column: &usize| body.iter().any(|row| !is_blank(row.cell(column)));
    // The first empty one of some columns, if too few of them are left without it.
    let empty = |columns: &[usize], needed: usize| {
        let is_short = columns.iter().filter(|column| is_filled(column)).count() < needed;
        columns.iter().copied().find(|column| is_short && !is_filled(column))
    };
    let has_only_signs = header.filled().filter(|name| !is_counter(name)).count() == signs.len();
    let error = if body.is_empty() {
        Error::OnlyHeader
    } else if let Some(column) = empty(&signs, 2).or(empty(&results, 1)) {
        Error::EmptyColumn(header.cell(column).to_owned())
    } else if signs.len() == 1 {
        Error::LogLacks("the opponent")
    } else if signs.len() == 2 && has_only_signs && !has_winner {
        Error::LogLacks("the result")
    } else {
        return None;
    };
    Some(error.on_line(header.line))
}

/// The error for lines that have two opponents each, among columns that are not understood.
fn unclear(cells: &Cells) -> Option<Error> {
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
