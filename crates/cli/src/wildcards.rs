//! Expands `*` and `?` in the arguments that name files, since the shells of Windows do not.
//!
//! It works the same on every system, and only on a name that no file has. As on Windows, letter
//! case is ignored and square brackets stand for themselves.

use std::path::{Path, PathBuf};

use glob::{MatchOptions, glob_with};

use crate::failure::Failure;

/// The files and folders that an argument stands for, in order. That is the argument itself if it
/// has no wildcard or nothing matches it.
pub fn matches(argument: &Path) -> Vec<PathBuf> {
    let options = MatchOptions { case_sensitive: false, ..MatchOptions::new() };
    let found = pattern(argument).and_then(|pattern| glob_with(&pattern, options).ok());
    // A folder that cannot be listed is kept, so that reading it gives the reason.
    let path = |found: glob::GlobResult| found.unwrap_or_else(|error| error.path().to_owned());
    let found: Vec<_> = found.into_iter().flatten().map(path).collect();
    if found.is_empty() { vec![argument.to_owned()] } else { found }
}

/// The files of several arguments.
pub fn all(arguments: &[PathBuf]) -> Vec<PathBuf> {
    arguments.iter().flat_map(|argument| matches(argument)).collect()
}

/// The file of an argument that takes only one.
pub fn one(argument: &Path) -> Result<PathBuf, Failure> {
    match &matches(argument)[..] {
        [only] => Ok(only.clone()),
        several => {
            let problem = format!(
                "it matches {} files, such as {} and {}; name just one",
                several.len(),
                several[0].display(),
                several[1].display()
            );
            Err(Failure::bad_input(argument.display(), problem))
        }
    }
}

fn pattern(argument: &Path) -> Option<String> {
    let text = argument.to_str()?;
    // No name on Windows has these, and most typed games and structures do.
    let is_typed = text.contains(['>', '<', '|', '"', '\n']);
    if is_typed || !text.contains(['*', '?']) || argument.exists() {
        return None;
    }
    Some(text.replace('[', "[[]"))
}
