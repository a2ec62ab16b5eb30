//! The files that users bring.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

use crate::failure::Failure;
use crate::{in_use, wildcards};

/// No name is nearly this long, so a longer line is not kept whole.
const LONGEST_LINE: u64 = 4096;

/// What to call a file in a message. `-` is standard input.
pub fn place(path: &Path) -> String {
    if path == Path::new("-") { "standard input".to_owned() } else { path.display().to_string() }
}

/// For an argument that is a file's name or else the input itself. The file comes first.
pub fn is_file(argument: &str) -> bool {
    let is_file = |path: &PathBuf| path.exists() && !path.is_dir();
    argument == "-" || wildcards::matches(Path::new(argument)).iter().any(is_file)
}

/// A file's text, in whichever encoding it was saved.
pub fn text(path: &Path, most_megabytes: u64) -> Result<String, Failure> {
    decoded(path, &bytes(path, most_megabytes)?)
}

/// The same from the bytes that were read from it.
pub fn decoded(path: &Path, bytes: &[u8]) -> Result<String, Failure> {
    kinkou_api::decode(bytes).map_err(Failure::placing("file", place(path)))
}

/// A file or standard input, to be read a little at a time.
pub fn open(path: &Path) -> Result<Box<dyn BufRead>, Failure> {
    let path = &wildcards::one(path)?;
    if path == Path::new("-") {
        return Ok(Box::new(io::stdin().lock()));
    }
    Ok(Box::new(BufReader::new(File::open(path).map_err(unread(path))?)))
}

pub fn bytes(path: &Path, most_megabytes: u64) -> Result<Vec<u8>, Failure> {
    let path = &wildcards::one(path)?;
    let mut bytes = Vec::new();
    let most = most_megabytes * 1_000_000;
    if open(path)?.take(most + 1).read_to_end(&mut bytes).map_err(unread(path))? as u64 > most {
        let problem = format!("it is over the limit of {most_megabytes} MB; split it");
        return Err(Failure::bad_input(place(path), problem));
    }
    Ok(bytes)
}

fn unread(path: &Path) -> impl Fn(io::Error) -> Failure {
    move |cause| {
        // Windows denies access to a folder too.
        let cause = if path.is_dir() { cause } else { in_use::explained(cause) };
        Failure::bad_input(place(path), format_args!("cannot be read: {cause}"))
    }
}

/// The next line that is not empty. `number` counts the lines. `None` at the end.
pub fn next_line(input: &mut impl BufRead, number: &mut u64) -> Result<Option<String>, Failure> {
    loop {
        let mut bytes = Vec::new();
        let read = input.take(LONGEST_LINE).read_until(b'\n', &mut bytes);
        let line = String::from_utf8_lossy(&bytes).trim().to_owned();
        *number += 1;
        match read.map_err(|cause| Failure::bad_input("standard input", cause))? {
            0 => return Ok(None),
            _ if line.is_empty() => {}
            _ => return Ok(Some(line)),
        }
    }
}

/// Whether a person asks to end a game.
pub fn is_quit(line: &str) -> bool {
    ["q", "quit", "exit"].contains(&line.to_lowercase().as_str())
}
