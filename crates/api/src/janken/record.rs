//! Reads a record of throws.

use kinkou_janken::{Error, Game, Side, Throw};

use kinkou_tabular::{Rows, split};
use kinkou_work::InField;

use crate::{InputError, narrow};

const MOST_THROWS: usize = 1_000_000;
/// The limit on cells allows this many columns in a record of the most throws.
const MOST_COLUMNS: usize = 8;
/// How far down a header is looked for, and how many lines show what a column holds.
const MOST_TITLES: usize = 20;
const SAMPLE: usize = 200;
const OWN: [&str; 5] = ["player", "human", "you", "me", "throw"];
const THEIRS: [&str; 4] = ["opponent", "bot", "computer", "them"];

/// A cell's throws: one name, names with spaces between them, or a run of initials. `-` is a miss.
fn signs(game: &Game, side: Side, cell: &str) -> Result<Vec<Option<usize>>, Error> {
    let one =
        |word: &str| if word == "-" { Ok(None) } else { game.sign_by_start(side, word).map(Some) };
    let word = |word: &str| {
        let initials = || {
            word.chars()
                .map(|letter| one(letter.encode_utf8(&mut [0; 4])))
                .collect::<Result<Vec<_>, _>>()
        };
        one(word).map(|sign| vec![sign]).or_else(|error| initials().map_err(|_| error))
    };
    one(cell)
        .map(|sign| vec![sign])
        .or_else(|_| Ok(cell.split_whitespace().map(word).collect::<Result<Vec<_>, _>>()?.concat()))
}

/// The player's column, and the opponent's if there is one.
type Columns = (usize, Option<usize>);

fn column(cells: &[String], names: &[&str]) -> Option<usize> {
    cells.iter().position(|cell| names.contains(&cell.trim().to_lowercase().as_str()))
}

/// How many lines are titles, or the header. `count` gives the throws in a cell.
fn heading(rows: &Rows, count: impl Fn(&str) -> usize) -> usize {
    let throws = |cells: &[String]| cells.iter().map(|cell| count(cell)).sum::<usize>();
    let header = rows
        .iter()
        .take(MOST_TITLES)
        .position(|(_, cells)| column(cells, &OWN).is_some() && throws(cells) == 0);
    let wordy = rows.iter().take_while(|(_, cells)| throws(cells) == 0).count();
    // A title such as `Rock Paper Scissors` is told from throws by its words, and the short lines below.
    let mut sizes = rows[wordy..].iter().map(|(_, cells)| throws(cells));
    let letters = rows.get(wordy).map_or(0, |(_, cells)| cells.concat().len());
    let is_title = sizes.len() > 3
        && sizes.next().is_some_and(|size| (3..=5).contains(&size) && letters > 3 * size)
        && sizes.all(|size| size <= 2);
    let above = match header {
        Some(header) => header + 1,
        None if is_title => {
            wordy + 1 + rows[wordy + 1..].iter().take_while(|(_, cells)| throws(cells) == 0).count()
        }
        None => wordy,
    };
    above.min(rows.len().saturating_sub(1))
}

/// Takes the heading off the rows. Without columns, every cell is the player's.
fn columns(
    rows: &mut Rows,
    count: impl Fn(usize, &str) -> usize,
    notes: &mut Vec<String>,
) -> Option<Columns> {
    let above: Vec<_> = rows.drain(..heading(rows, |cell| count(0, cell))).collect();
    let sample = &rows[..rows.len().min(SAMPLE)];
    let width = sample.iter().map(|(_, cells)| cells.len()).max().unwrap_or(0);
    let has_throws = |side: usize, at: usize| {
        let cells = sample.iter().filter_map(|(_, cells)| cells.get(at));
        2 * cells.filter(|cell| count(side, cell) > 0).count() > sample.len()
    };
    let throwing = |side: usize| (0..width).filter(move |&at| has_throws(side, at));
    let header = above.last().and_then(|(_, cells)| {
        let theirs = column(cells, &THEIRS);
        let other = || theirs.and_then(|theirs| throwing(0).find(|&at| at != theirs));
        Some((column(cells, &OWN).or_else(other)?, theirs))
    });
    let titles = &above[..above.len() - usize::from(header.is_some())];
    notes.extend(titles.iter().map(|(line, _)| format!("Line {line} was taken for a title.")));
    let own = match header {
        Some((own, Some(theirs))) => return Some((own, Some(theirs))),
        Some((own, None)) => own,
        None => throwing(0).next().filter(|_| rows.len() > 2)?,
    };
    let theirs = match throwing(1).filter(|&at| at != own).collect::<Vec<_>>()[..] {
        [theirs] => theirs,
        _ => return header,
    };
    let has_more = |at: usize| {
        at != own
            && at != theirs
            && sample.iter().any(|(_, cells)| cells.get(at).is_some_and(|cell| count(0, cell) > 0))
    };
    if header.is_none() && (0..width).any(has_more) {
        return None;
    }
    notes.push(format!(
        "Column {} was read as the player's throws, and column {} as the opponent's.",
        own + 1,
        theirs + 1
    ));
    Some((own, Some(theirs)))
}

/// Gives the throws, with `None` for a miss and between matches, and notes.
pub fn read(
    text: &str,
    game: &Game,
    side: Side,
) -> Result<(Vec<Option<Throw>>, Vec<String>), InputError> {
    let rows = split(&narrow(text), MOST_COLUMNS * MOST_THROWS);
    let mut rows = rows.in_field("throws")?.rows;
    rows.retain(|(_, cells)| cells.iter().any(|cell| !cell.trim().is_empty()));
    let count = |whose: usize, cell: &str| {
        signs(game, [side, side.other()][whose], cell)
            .map_or(0, |signs| signs.iter().flatten().count())
    };
    let mut notes = Vec::new();
    let columns = columns(&mut rows, count, &mut notes);
    let mut record = Vec::new();
    for (line, cells) in &rows {
        let refuse =
            |problem: String| InputError::new("throws", format_args!("line {line}: {problem}"));
        let cell = |side: Side, at: usize| {
            signs(game, side, cells.get(at).map_or("", |cell| cell.trim()))
                .map_err(|error| refuse(error.to_string()))
        };
        let own = match columns {
            Some((own, _)) => cell(side, own)?,
            None => {
                (0..cells.len()).map(|at| cell(side, at)).collect::<Result<Vec<_>, _>>()?.concat()
            }
        };
        let theirs =
            columns.and_then(|columns| columns.1).map(|at| cell(side.other(), at)).transpose()?;
        if let Some(theirs) = theirs.as_ref().filter(|theirs| theirs.len() != own.len()) {
            return Err(refuse(format!(
                "the player has {} throws and the opponent {}; write - for a missed one",
                own.len(),
                theirs.len()
            )));
        }
        record.extend(
            own.iter()
                .enumerate()
                .map(|(at, own)| Some(((*own)?, theirs.as_ref().and_then(|theirs| theirs[at])))),
        );
        // Under a header, a line with several throws is a match of its own.
        record.extend((columns.is_some() && own.len() > 1).then_some(None));
    }
    match record.iter().flatten().count() {
        1..=MOST_THROWS => Ok((record, notes)),
        count => Err(InputError::new(
            "throws",
            format_args!("a record has 1 to {MOST_THROWS} throws, not {count}"),
        )),
    }
}
