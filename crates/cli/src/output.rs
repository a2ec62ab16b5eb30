//! Standard output, and the files of `--out`.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use serde::Serialize;

use crate::failure::Failure;

/// The width of text that is not going to a terminal.
const DEFAULT_WIDTH: usize = 100;

/// How wide text may be.
pub fn width() -> usize {
    let terminal = terminal_size::terminal_size_of(io::stdout()).map(|(width, _)| width.0.into());
    let columns = || std::env::var("COLUMNS").ok()?.parse().ok();
    terminal.or_else(columns).unwrap_or(DEFAULT_WIDTH).clamp(40, 400)
}

/// Writes to standard output, with any styles stripped unless it is a terminal that wants them.
pub fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Failure> {
    let mut out = BufWriter::with_capacity(1 << 16, anstream::stdout());
    let written = write(&mut out).and_then(|()| out.flush());
    written.map_err(|cause| Failure::Write { place: "the output".to_owned(), cause })
}

/// Prints a result as one JSON document, or as text for a person.
pub fn show<T: Serialize>(
    result: &T,
    as_json: bool,
    text: impl FnOnce(&T, usize) -> String,
) -> Result<(), Failure> {
    print(|out| match as_json {
        true => json(result, out),
        false => out.write_all(text(result, width()).as_bytes()),
    })
}

pub fn json(result: &impl Serialize, out: &mut dyn Write) -> io::Result<()> {
    serde_json::to_writer(&mut *out, result)?;
    out.write_all(b"\n")
}

/// A file that is known to be writable. It appears whole when it is saved, or not at all.
pub struct OutFile<Format> {
    pub format: Format,
    path: PathBuf,
    file: AtomicWriteFile,
}

impl<Format: Copy> OutFile<Format> {
    /// Takes the format from the extension.
    pub fn open(path: &Path, formats: &[(&str, Format)]) -> Result<Self, Failure> {
        let refuse = |problem: String| {
            Failure::bad_input("--out", format_args!("`{}` {problem}", path.display()))
        };
        let extension = path.extension().unwrap_or_default();
        let Some(&(_, format)) = formats.iter().find(|(e, _)| extension.eq_ignore_ascii_case(e))
        else {
            let known: Vec<_> = formats.iter().map(|(known, _)| format!(".{known}")).collect();
            return Err(refuse(format!("must end in one of {}", known.join(", "))));
        };
        // A link is written through, not replaced.
        let target = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        if target.exists() && !target.is_file() {
            return Err(refuse("is not an ordinary file; name one".to_owned()));
        }
        match AtomicWriteFile::open(target) {
            Ok(file) => Ok(Self { format, path: path.to_owned(), file }),
            Err(cause) => Err(refuse(format!("cannot be written in its folder: {cause}"))),
        }
    }

    pub fn save(self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Failure> {
        let mut out = BufWriter::with_capacity(1 << 16, self.file);
        let saved = write(&mut out).and_then(|()| out.into_inner()?.commit());
        saved.map_err(|cause| Failure::Write { place: self.path.display().to_string(), cause })
    }
}
