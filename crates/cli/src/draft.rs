//! A file that appears whole or not at all, and leaves nothing else behind.
//!
//! The output is gathered in a file that the system itself deletes, however the program ends. Such
//! a file cannot be renamed. So when it is complete it is copied to a named one, which then takes
//! the target's place, or is removed if anything fails.

use std::fs::{self, File};
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};

use crate::in_use;

/// Without this, Excel reads CSV in the machine's old code page and garbles Japanese names.
const BYTE_ORDER_MARK: &str = "\u{feff}";

pub struct Draft {
    target: PathBuf,
    contents: File,
    is_csv: bool,
    /// Whether a byte order mark goes in front. ASCII reads the same in every code page.
    needs_mark: bool,
}

impl Draft {
    /// Fails if no file can be made in the target's folder.
    pub fn open(target: PathBuf, is_csv: bool) -> io::Result<Self> {
        let contents = tempfile::tempfile_in(folder(&target))?;
        Ok(Self { target, contents, is_csv, needs_mark: false })
    }

    /// Puts what was written in the target's place.
    pub fn commit(mut self) -> io::Result<()> {
        // `File::create_new` gives the usual permissions, where `tempfile` would give private ones.
        let mut copy = tempfile::Builder::new()
            .prefix(".kinkou-")
            .make_in(folder(&self.target), |path| File::create_new(path))?;
        if let Ok(old) = fs::metadata(&self.target) {
            keep_access(&old, copy.as_file());
        }
        if self.needs_mark {
            copy.write_all(BYTE_ORDER_MARK.as_bytes())?;
        }
        self.contents.rewind()?;
        io::copy(&mut self.contents, copy.as_file_mut())?;
        copy.as_file().sync_all()?;
        let finished = copy.into_temp_path();
        finished.persist(&self.target).map_err(|refused| in_use::explained(refused.error))
    }
}

impl Write for Draft {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.needs_mark |= self.is_csv && !bytes.is_ascii();
        self.contents.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.contents.flush()
    }
}

fn folder(target: &Path) -> &Path {
    target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Gives a new file the owner and the permissions of the one that it replaces, as far as allowed.
#[cfg(unix)]
fn keep_access(old: &fs::Metadata, new: &File) {
    use std::os::unix::fs::{MetadataExt, fchown};

    fchown(new, Some(old.uid()), Some(old.gid())).ok();
    new.set_permissions(old.permissions()).ok();
}

/// On Windows a new file has its folder's rights.
#[cfg(not(unix))]
fn keep_access(_: &fs::Metadata, _: &File) {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_target_that_cannot_be_replaced_leaves_nothing_behind() {
        let folder = tempfile::tempdir().unwrap();
        let target = folder.path().join("result.csv");
        let mut draft = Draft::open(target.clone(), true).unwrap();
        draft.write_all(b"1,2").unwrap();
        // No system lets a file take a folder's place.
        fs::create_dir(&target).unwrap();
        assert!(draft.commit().is_err());
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
