//! Finds a record's header, and what each of its columns holds.

use std::collections::HashSet;

use kinkou_janken::{Game, Side};
use kinkou_tabular::{Rows, keyword};

use super::words::{MATCH, OWN, RESULT, ROUND, THEIRS, THROW, WHO, has_word, result, signs};

/// How far down a header is looked for, and how many lines show what a column holds.
const MOST_TITLES: usize = 20;
const SAMPLE: usize = 200;
/// A record is taken to have at most this many columns that matter.
const WIDEST: usize = 200;

/// The places of the columns. Without `own`, every cell is the player's.
#[derive(Default)]
pub struct Columns {
    pub header: Vec<String>,
    pub own: Option<usize>,
    pub theirs: Option<usize>,
    /// Whether nothing but their order showed which of those two is the player's.
    pub is_by_order: bool,
    pub result: Option<usize>,
    /// Whether the results are figures such as 1, 0 and -1.
    pub has_figures: bool,
    /// The name of the player whose row it is.
    pub who: Option<usize>,
    /// Whether that player is a program, as in `is_bot`.
    pub is_bot: Option<usize>,
    pub round: Option<usize>,
    pub match_name: Option<usize>,
}

pub fn cell(cells: &[String], at: usize) -> &str {
    cells.get(at).map_or("", |cell| cell.trim())
}

fn count(game: &Game, side: Side, cell: &str) -> usize {
    signs(game, side, cell).map_or(0, |signs| signs.iter().flatten().count())
}

fn has_number(cells: &[String]) -> bool {
    cells.iter().any(|cell| cell.trim().parse::<u64>().is_ok())
}

/// Whether any of the first rows has a throw of this game.
pub fn has_throws(rows: &Rows, game: &Game, side: Side) -> bool {
    rows.iter().take(SAMPLE).flat_map(|(_, cells)| cells).any(|cell| count(game, side, cell) > 0)
}

/// How many lines are titles, or the header. `count` gives the throws in a cell.
fn heading(rows: &Rows, count: impl Fn(&str) -> usize) -> usize {
    let throws = |cells: &[String]| cells.iter().map(|cell| count(cell)).sum::<usize>();
    let is_header = |cells: &[String]| {
        let is_title = |cell: &String| cell == "throw" || OWN.contains(&cell.as_str());
        cells.iter().map(|cell| keyword(cell)).any(|cell| is_title(&cell)) && throws(cells) == 0
    };
    let header = rows.iter().take(MOST_TITLES).position(|(_, cells)| is_header(cells));
    let wordy = rows.iter().take_while(|(_, cells)| throws(cells) == 0).count();
    // This one is sure, so a first throw that cannot be read is not taken for a title.
    let is_full_header = |cells: &[String]| {
        let kinds = [OWN, THEIRS, THROW, WHO, ROUND, MATCH, RESULT];
        let is_known = |cell: &&String| kinds.iter().any(|words| has_word(cell, words));
        cells.iter().filter(is_known).count() > 1 && !has_number(cells)
    };
    let header = rows[..wordy.min(MOST_TITLES)]
        .iter()
        .rposition(|(_, cells)| is_full_header(cells))
        .or(header);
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
    // A record may open with missed throws, which are no heading.
    let is_miss = |cell: &String| cell == "-" || keyword(cell) == "none";
    let misses = rows[..above].iter().rev().take_while(|(_, cells)| cells.iter().any(is_miss));
    (above - misses.count()).min(rows.len().saturating_sub(1))
}

/// The first rows below the header.
struct Sample<'a> {
    header: &'a [String],
    rows: &'a [(usize, Vec<String>)],
    width: usize,
}

impl Sample<'_> {
    fn cells(&self, at: usize) -> impl Iterator<Item = &str> {
        self.rows.iter().map(move |(_, cells)| cell(cells, at))
    }

    fn count(&self, at: usize, fits: impl Fn(&str) -> bool) -> usize {
        self.cells(at).filter(|cell| fits(cell)).count()
    }

    fn is_mostly(&self, at: usize, fits: impl Fn(&str) -> bool) -> bool {
        2 * self.count(at, fits) > self.rows.len()
    }

    fn is_headed(&self, at: usize, words: &[&str]) -> bool {
        has_word(cell(self.header, at), words)
    }

    /// Whether the column has two values, and each pair of rows has both.
    fn alternates(&self, at: usize) -> bool {
        let cells: Vec<_> = self.cells(at).collect();
        cells.len() > 3
            && !cells.contains(&"")
            && cells.iter().collect::<HashSet<_>>().len() == 2
            && cells.chunks_exact(2).all(|pair| pair[0] != pair[1])
    }
}

/// Takes the heading off the rows, and finds the columns.
pub fn find(rows: &mut Rows, game: &Game, side: Side, notes: &mut Vec<String>) -> Columns {
    let mut above: Vec<_> = rows.drain(..heading(rows, |cell| count(game, side, cell))).collect();
    let rows = &rows[..rows.len().min(SAMPLE)];
    let width = rows.iter().map(|(_, cells)| cells.len()).max().unwrap_or(0).min(WIDEST);
    let is_header = |cells: &[String]| {
        let is_known = |cell: &String| {
            cell == "throw" || OWN.contains(&cell.as_str()) || THEIRS.contains(&cell.as_str())
        };
        width > 1 && cells.len() >= width && !has_number(cells)
            || cells.iter().any(|cell| is_known(&keyword(cell)))
    };
    let header =
        above.pop_if(|(_, cells)| is_header(cells)).map(|(_, cells)| cells).unwrap_or_default();
    notes.extend(above.iter().map(|(line, _)| format!("Line {line} was taken for a title.")));
    let sample = Sample { header: &header, rows, width };
    let mut columns = throw_columns(&sample, game, side);
    if columns.own.is_some() {
        find_others(&mut columns, &sample);
    } else if !header.is_empty() {
        notes.push(format!(
            "Under the header `{:.60}`, every cell was read as one player's throws.",
            header.join(",")
        ));
    }
    if let Columns { own: Some(own), theirs: None, result: None, who: None, round, .. } = columns {
        let has_words = |&at: &usize| {
            ![Some(own), round].contains(&Some(at))
                && sample.is_mostly(at, |cell| cell.contains(char::is_alphabetic))
        };
        let note = |at| {
            format!(
                "Column {} has neither signs of this game nor wins and losses, so it was passed over.",
                at + 1
            )
        };
        notes.extend((0..width).find(has_words).map(note));
    }
    Columns { header, ..columns }
}

fn throw_columns(sample: &Sample, game: &Game, side: Side) -> Columns {
    let all = || 0..sample.width;
    let throws = |side: Side, at: usize| sample.count(at, |cell| count(game, side, cell) > 0);
    // In some games `w` or `l` is a sign's initial, and so no sure result.
    let results = |at: usize| {
        sample.count(at, |cell| result(cell, false).is_some() && count(game, side, cell) == 0)
    };
    let is_throws = |side: Side, at: usize| {
        let is_read = |cell: &str| !cell.is_empty() && signs(game, side, cell).is_ok();
        let is_other = sample.is_headed(at, ROUND) || sample.is_headed(at, RESULT);
        throws(side, at) > results(at)
            && sample.is_mostly(at, is_read)
            && (!is_other || sample.is_headed(at, THROW))
    };
    let own_throws: Vec<_> = all().filter(|&at| is_throws(side, at)).collect();
    let their_throws: Vec<_> = all().filter(|&at| is_throws(side.other(), at)).collect();
    let headed =
        |among: &[usize], words| among.iter().copied().find(|&at| sample.is_headed(at, words));
    let exactly = |words: &[&str]| {
        all().find(|&at| words.contains(&keyword(cell(sample.header, at)).as_str()))
    };
    // A column with a plain header and some throws counts even if most of it cannot be read, so that
    // the bad cell gets a message.
    let theirs = headed(&their_throws, THEIRS)
        .or_else(|| exactly(THEIRS).filter(|&at| throws(side.other(), at) > 0));
    let candidates: Vec<_> = own_throws.into_iter().filter(|&at| Some(at) != theirs).collect();
    let named = headed(&candidates, OWN)
        .or_else(|| {
            exactly(OWN).filter(|&at| throws(side, at) > 0 && headed(&candidates, THROW).is_none())
        })
        .or_else(|| exactly(&["throw"]))
        .or_else(|| headed(&candidates, THROW).filter(|_| candidates.len() == 1));
    let first =
        candidates.first().copied().filter(|_| sample.rows.len() > 2 || !sample.header.is_empty());
    let Some(own) = named.or(first).or_else(|| exactly(OWN)) else { return Columns::default() };
    let others: Vec<_> = their_throws.into_iter().filter(|&at| at != own).collect();
    let found = theirs.or(others.first().copied().filter(|_| others.len() == 1));
    let has_more = |at: usize| at != own && Some(at) != found && throws(side, at) > results(at);
    // Rows of several throws, or a header's one word over them, are one player's.
    if named.is_none() && theirs.is_none() && all().any(has_more) {
        return Columns::default();
    }
    let is_list = sample.width == 1 && named.is_none();
    Columns {
        own: Some(own).filter(|_| !is_list),
        theirs: found,
        is_by_order: found.is_some() && theirs.is_none(),
        ..Columns::default()
    }
}

fn find_others(columns: &mut Columns, sample: &Sample) {
    let others = (0..sample.width).filter(|&at| ![columns.own, columns.theirs].contains(&Some(at)));
    let others: Vec<_> = others.collect();
    let first = |fits: &dyn Fn(usize) -> bool| others.iter().copied().find(|&at| fits(at));
    let in_words = |at| sample.is_mostly(at, |cell| result(cell, false).is_some());
    let in_figures = |at| {
        sample.is_headed(at, RESULT)
            && sample.is_mostly(at, |cell| result(cell, true).is_some())
            && sample.cells(at).any(|cell| cell == "-1")
    };
    let is_flag =
        |cell: &str| ["0", "1", "true", "false", "yes", "no"].contains(&keyword(cell).as_str());
    let results = first(&|at| (in_words(at) || in_figures(at)) && !sample.is_headed(at, THEIRS));
    let is_bot = first(&|at| sample.is_headed(at, THEIRS) && sample.cells(at).all(is_flag));
    let round = first(&|at| sample.is_headed(at, ROUND));
    // Figures that alternate name the players only if something else counts the rounds.
    let takes_turns = |at| {
        sample.alternates(at)
            && (round.is_some() || sample.is_mostly(at, |cell| cell.parse::<u64>().is_err()))
    };
    let may_name =
        |at| ![results, is_bot, round].contains(&Some(at)) && !sample.is_headed(at, RESULT);
    let is_name = |at| {
        let header = keyword(cell(sample.header, at));
        let rest = header.trim_end_matches("id").trim_end_matches("name");
        WHO.contains(&header.as_str()) || WHO.contains(&rest.trim_end_matches(['_', ' ']))
    };
    columns.who = first(&|at| may_name(at) && is_name(at))
        .or_else(|| {
            first(&|at| may_name(at) && !sample.is_headed(at, THEIRS) && takes_turns(at))
                .filter(|_| columns.theirs.is_none())
        })
        .or(is_bot.filter(|_| columns.theirs.is_none()));
    columns.result = results;
    columns.has_figures = results.is_some_and(|at| !in_words(at));
    columns.is_bot = is_bot;
    columns.round = round;
    columns.match_name = first(&|at| may_name(at) && sample.is_headed(at, MATCH));
}
