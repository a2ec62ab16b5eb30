//! Prints results and notes.

use std::io::{self, IsTerminal, Write};

use serde::Serialize;

use crate::failure::Failure;
use crate::sink::Sink;

/// The width of text that is not going to a terminal.
const DEFAULT_WIDTH: usize = 100;

/// How wide text may be.
pub fn width() -> usize {
    let terminal = terminal_size::terminal_size_of(io::stdout()).map(|(width, _)| width.0.into());
    let columns = || std::env::var("COLUMNS").ok()?.parse().ok();
    terminal.or_else(columns).unwrap_or(DEFAULT_WIDTH).clamp(40, 400)
}

/// Prints a result as one JSON document, or as text for a person.
pub fn show<T: Serialize>(
    result: &T,
    as_json: bool,
    text: impl FnOnce(&T, usize) -> String,
) -> Result<(), Failure> {
    Sink::stdout(!as_json).save(|out| match as_json {
        true => json(result, out),
        false => out.write_all(text(result, width()).as_bytes()),
    })
}

/// Refuses to fill a terminal with a picture.
pub fn check_not_terminal() -> Result<(), Failure> {
    match io::stdout().is_terminal() {
        true => {
            Err(Failure::bad_input("--out", "name a file for the picture, such as picture.png"))
        }
        false => Ok(()),
    }
}

pub fn json<T: Serialize>(result: &T, out: &mut dyn Write) -> io::Result<()> {
    serde_json::to_writer(&mut *out, result)?;
    out.write_all(b"\n")
}

/// Tells the user something beside the result.
pub fn note(text: &str) {
    // There is nowhere left to complain if this fails.
    writeln!(io::stderr(), "note: {text}").ok();
}

/// Does all of the writes, so that one that fails costs the user no other, and gives the first failure.
pub fn each(writes: impl IntoIterator<Item = Result<(), Failure>>) -> Result<(), Failure> {
    writes.into_iter().collect::<Vec<_>>().into_iter().collect()
}
