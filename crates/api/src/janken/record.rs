//! Reads a record of throws.

use kinkou_janken::{Error, Game, Side, Throw};

use super::sheet;
use crate::{InputError, narrow};

const MOST_THROWS: usize = 1_000_000;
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

/// Gives the throws, with `None` for a miss and between matches, and notes.
pub fn read(
    text: &str,
    game: &Game,
    side: Side,
) -> Result<(Vec<Option<Throw>>, Vec<String>), InputError> {
    let mut rows = sheet::rows(&narrow(text)).map_err(|error| error.renamed("game", "throws"))?.0;
    rows.retain(|(_, cells)| cells.iter().any(|cell| !cell.trim().is_empty()));
    let column = |cells: &[String], names: &[&str]| {
        cells.iter().position(|cell| names.contains(&cell.trim().to_lowercase().as_str()))
    };
    let is_throws = |cells: &[String]| {
        cells.iter().any(|cell| {
            signs(game, side, cell).is_ok_and(|signs| signs.iter().flatten().next().is_some())
        })
    };
    let above = rows
        .iter()
        .take_while(|(_, cells)| !is_throws(cells))
        .count()
        .min(rows.len().saturating_sub(1));
    let (mut columns, mut notes) = (None, Vec::new());
    for (line, cells) in rows.drain(..above) {
        match column(&cells, &OWN) {
            Some(own) => columns = Some((own, column(&cells, &THEIRS))),
            None => notes.push(format!("Line {line} was taken for a title.")),
        }
    }
    let filled = |cells: &[String]| cells.iter().filter(|cell| !cell.trim().is_empty()).count();
    if columns.is_none()
        && rows.len() > 2
        && rows
            .iter()
            .all(|(_, cells)| cells.len() >= 2 && filled(&cells[..2]) == 2 && filled(cells) == 2)
    {
        notes.push("Each line was read as the player's throw and then the opponent's.".to_owned());
        columns = Some((0, Some(1)));
    }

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
