//! Reads a match log piece by piece, however long it is.

use std::io::{BufRead, Read};

use kinkou_janken::{Cells, Error, Form, Log, LogColumns, Reader, Reading, form};
use kinkou_tabular::{
    Sheet, byte_order_mark, decode, narrow, piece, quote_pairs, split, split_more,
};
use kinkou_work::{InField, InputError};

/// No line of a log is nearly this long.
const MOST_PIECE_BYTES: u64 = 1 << 22;
/// Enough for such a piece, even if it is all separators.
const MOST_PIECE_CELLS: usize = 1 << 23;

/// What a file turned out to be.
pub enum Opened {
    /// The error is for what is wrong in the log itself.
    Log(Result<Box<Reading>, Error>),
    /// Something else, of which these bytes have been read.
    Other(Vec<u8>),
}

/// The first piece of a file that is a log.
struct Start {
    log: Log,
    separator: Option<char>,
    lines: usize,
}

impl Start {
    /// `None` if the piece is not the start of a log.
    fn of(piece: &[u8], reader: Reader, columns: &LogColumns) -> Result<Option<Self>, Error> {
        let Ok(text) = decode(piece).map(|text| narrow(&text)) else { return Ok(None) };
        if columns.is_empty() && has_own_reader(&text) {
            return Ok(None);
        }
        let Ok(Sheet { rows, separator }) = split(&text, MOST_PIECE_CELLS) else { return Ok(None) };
        let log = reader.log(&Cells::new(rows, false), columns)?;
        Ok(log.map(|log| Self { log, separator, lines: text.lines().count() }))
    }
}

/// Whether a file starts as a log, even as one with a mistake. Only its first piece is read.
pub fn starts(mut source: impl BufRead, reader: Reader, columns: &LogColumns) -> bool {
    next_piece(&mut source)
        .is_ok_and(|first| !matches!(Start::of(&first, reader, columns), Ok(None)))
}

/// Reads to the end if the first piece is the start of a log.
pub fn open(
    source: &mut impl BufRead,
    reader: Reader,
    columns: &LogColumns,
) -> Result<Opened, InputError> {
    let first = next_piece(source)?;
    let Start { mut log, separator, mut lines } = match Start::of(&first, reader, columns) {
        Ok(Some(start)) => start,
        Ok(None) => return Ok(Opened::Other(first)),
        Err(error) => return Ok(Opened::Log(Err(error))),
    };
    loop {
        let bytes = next_piece(source)?;
        if bytes.is_empty() {
            return Ok(Opened::Log(log.finish().map(Box::new)));
        }
        kinkou_algebra::checkpoint();
        let below = |problem: &dyn std::fmt::Display| {
            InputError::new("game", format_args!("after line {lines}: {problem}"))
        };
        if bytes.len() as u64 == MOST_PIECE_BYTES {
            return Err(below(&"a line is over 4 MB long"));
        }
        let text = narrow(
            &decode(&[byte_order_mark(&first), &bytes].concat()).map_err(|error| below(&error))?,
        );
        let rows = split_more(&text, separator, MOST_PIECE_CELLS).map_err(|error| below(&error))?;
        if let Err(error) = rows.iter().try_for_each(|(line, cells)| log.add(lines + line, cells)) {
            return Ok(Opened::Log(Err(error)));
        }
        lines += text.lines().count();
    }
}

/// Whether a text starts as a Gambit file, rules, pairs of payoffs or a program's list. Cut at its commas or
/// spaces, any of those could pass for a log. Only the top is judged, since a log's remarks may hold anything.
fn has_own_reader(text: &str) -> bool {
    let top = Vec::from_iter(text.lines().take(3)).join("\n");
    form(text) == Form::Nfg
        || form(text.lines().next().unwrap_or("")) == Form::Rules
        || quote_pairs(&top) != top
        || top.trim_start().starts_with(['[', '(', '{'])
}

/// Adds the rest of a file to its `start`, unless that makes more than `most` bytes.
pub fn whole(mut start: Vec<u8>, source: impl Read, most: u64) -> Result<Vec<u8>, InputError> {
    source
        .take((most + 1).saturating_sub(start.len() as u64))
        .read_to_end(&mut start)
        .in_field("game")?;
    if start.len() as u64 > most {
        let problem = format_args!(
            "it is over the limit of {} MB, which only a match log may pass",
            most / 1_000_000
        );
        return Err(InputError::new("game", problem));
    }
    Ok(start)
}

fn next_piece(source: &mut impl BufRead) -> Result<Vec<u8>, InputError> {
    piece(source, MOST_PIECE_BYTES)
        .map_err(|cause| InputError::new("game", format_args!("cannot be read: {cause}")))
}
