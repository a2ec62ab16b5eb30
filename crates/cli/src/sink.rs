//! Where output goes: standard output, or a file that appears whole.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use crate::draft::Draft;
use crate::failure::Failure;
use crate::in_use;

const BUFFER: usize = 1 << 16;

/// Where output goes. A file appears whole when it is finished, or not at all.
pub enum Sink {
    Stdout(BufWriter<Box<dyn Write>>),
    File(PathBuf, BufWriter<Draft>),
}

impl Sink {
    /// Standard output. If the text is `styled`, that is stripped unless a terminal wants it.
    pub fn stdout(styled: bool) -> Self {
        let out: Box<dyn Write> =
            if styled { Box::new(anstream::stdout()) } else { Box::new(io::stdout()) };
        Self::Stdout(BufWriter::with_capacity(BUFFER, out))
    }

    /// Opens the file that a flag names.
    pub fn file(flag: &str, path: &Path) -> Result<Self, Failure> {
        let refuse = |problem: String| {
            Failure::bad_input(flag, format_args!("`{}` {problem}", path.display()))
        };
        // A link is written through, not replaced.
        let target = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        if target.exists() && !target.is_file() {
            return Err(refuse("is not an ordinary file; name one".to_owned()));
        }
        if in_use::is_held(&target) {
            return Err(refuse(format!("{}, or name another file", in_use::PROBLEM)));
        }
        let is_csv =
            path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("csv"));
        match Draft::open(target, is_csv) {
            Ok(file) => Ok(Self::File(path.to_owned(), BufWriter::with_capacity(BUFFER, file))),
            Err(cause) => Err(refuse(format!("cannot be written in its folder: {cause}"))),
        }
    }

    /// Writes a part.
    pub fn write(
        &mut self,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<(), Failure> {
        let written = match self {
            Self::Stdout(out) => write(out),
            Self::File(_, out) => write(out),
        };
        written.map_err(|cause| Failure::Write { place: self.place(), cause })
    }

    /// Writes a part that a person is waiting for.
    pub fn say(&mut self, text: &str) -> Result<(), Failure> {
        self.write(|out| out.write_all(text.as_bytes()).and_then(|()| out.flush()))
    }

    /// Writes the last part, and finishes.
    pub fn save(
        mut self,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<(), Failure> {
        self.write(|out| write(out).and_then(|()| out.flush()))?;
        let place = self.place();
        match self {
            Self::Stdout(_) => Ok(()),
            Self::File(_, out) => {
                out.into_parts().0.commit().map_err(|cause| Failure::Write { place, cause })
            }
        }
    }

    fn place(&self) -> String {
        match self {
            Self::Stdout(_) => "the output".to_owned(),
            Self::File(path, _) => path.display().to_string(),
        }
    }
}

/// Writes a part to each sink. A pipe that has closed ends the work only if no file is waiting.
pub fn write_all<Format: Copy>(
    sinks: &mut Vec<(Format, Sink)>,
    write: impl Fn(Format, &mut dyn Write) -> io::Result<()>,
) -> Result<(), Failure> {
    for place in (0..sinks.len()).rev() {
        let is_alone = sinks.len() == 1;
        let (format, sink) = &mut sinks[place];
        match sink.write(|out| write(*format, out).and_then(|()| out.flush())) {
            Err(failure) if failure.is_closed_pipe() && !is_alone => drop(sinks.remove(place)),
            written => written?,
        }
    }
    Ok(())
}
