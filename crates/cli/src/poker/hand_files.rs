//! The files, folders and zips that a review is given.
//!
//! Each is read once to check it, and again whenever the review asks. So only one is in memory at a time.

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use kinkou_api::poker::HandFile;
use kinkou_tabular::is_zip;
use walkdir::WalkDir;

use crate::failure::Failure;
use crate::{input, wildcards};

/// The limits for a file, and for all of them.
const MOST_MEGABYTES: u64 = 100;
const MOST_IN_ALL: usize = 500_000_000;

/// A file, or the note on one in a zip that cannot be read.
type Texts = Box<dyn Iterator<Item = Result<HandFile, String>>>;

#[derive(Default)]
pub struct HandFiles {
    pub paths: Vec<PathBuf>,
    /// By path: its texts if it cannot be read again, as a pipe cannot.
    kept: Vec<Option<Vec<HandFile>>>,
    bytes: usize,
    /// A note for each file that was passed over.
    pub unread: Vec<String>,
}

impl HandFiles {
    pub fn find(paths: &[PathBuf]) -> Result<Self, Failure> {
        let mut found = Self::default();
        wildcards::all(paths).iter().try_for_each(|path| found.gather(path))?;
        Ok(found)
    }

    /// A file that has gone since it was found is left out.
    pub fn read(&self) -> impl Iterator<Item = Cow<'_, HandFile>> {
        self.paths.iter().zip(&self.kept).flat_map(|(path, kept)| {
            let again = kept.is_none().then(|| texts(path).ok()).flatten();
            let again = again.into_iter().flatten().flatten().map(Cow::Owned);
            kept.iter().flatten().map(Cow::Borrowed).chain(again)
        })
    }

    /// A file that was named has to be read. In a folder, one that cannot be gets a note.
    fn gather(&mut self, path: &Path) -> Result<(), Failure> {
        if !path.is_dir() {
            return self.add(path, texts(path)?);
        }
        let is_shown = |entry: &walkdir::DirEntry| {
            entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
        };
        let entries = WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter();
        for entry in entries.filter_entry(is_shown) {
            match entry {
                Ok(entry) if entry.file_type().is_file() => match texts(entry.path()) {
                    Ok(texts) => self.add(entry.path(), texts)?,
                    Err(failure) => self.unread.push(format!("{failure}.")),
                },
                Ok(_) => {}
                Err(cause) => self.unread.push(format!("{cause}.")),
            }
        }
        Ok(())
    }

    fn add(&mut self, path: &Path, texts: Texts) -> Result<(), Failure> {
        // A device such as `/dev/stdin` may lead to a file, and yet be read on from where it was left.
        let is_lasting = path.is_file() && path != Path::new("-") && !path.starts_with("/dev");
        let mut kept = (!is_lasting).then(Vec::new);
        for file in texts {
            match file {
                Ok(file) => {
                    self.bytes += file.text.len();
                    if let Some(kept) = &mut kept {
                        kept.push(file);
                    }
                }
                Err(note) => self.unread.push(note),
            }
            if self.bytes > MOST_IN_ALL {
                return Err(Failure::bad_input(
                    "FILE",
                    "they are over 500 MB in all; review fewer at once",
                ));
            }
        }
        self.paths.push(path.to_owned());
        self.kept.push(kept);
        Ok(())
    }
}

fn texts(path: &Path) -> Result<Texts, Failure> {
    let bytes = input::bytes(path, MOST_MEGABYTES)?;
    let place = input::place(path);
    if !is_zip(&bytes) {
        return Ok(Box::new([Ok(HandFile::new(place, input::decoded(path, &bytes)?))].into_iter()));
    }
    let members = kinkou_api::unzipped(bytes, MOST_MEGABYTES * 1_000_000)
        .map_err(Failure::placing("file", place.clone()))?;
    Ok(Box::new(members.map(move |(name, text)| match text {
        Ok(text) => Ok(HandFile::new(format!("{place}/{name}"), text)),
        Err(cause) => Err(format!("{place}/{name}: {cause}.")),
    })))
}
