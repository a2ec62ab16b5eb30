//! Files that another program has open. Windows lets nobody replace those.

use std::fs::OpenOptions;
use std::io;
use std::path::Path;

/// Windows' numbers for access that is denied, a sharing violation and a lock violation.
const WINDOWS_ERRORS: [i32; 3] = [5, 32, 33];

pub const PROBLEM: &str = "is open in another program, such as Excel, or is protected; close it";

/// Whether an error means that the file is in use.
fn is_in_use(error: &io::Error, on_windows: bool) -> bool {
    on_windows && error.raw_os_error().is_some_and(|number| WINDOWS_ERRORS.contains(&number))
}

/// Whether a file could not be replaced just now. Asking does not change it.
pub fn is_held(path: &Path) -> bool {
    let open = || OpenOptions::new().write(true).open(path);
    cfg!(windows) && open().is_err_and(|error| is_in_use(&error, true))
}

/// An error about a file, in plain words if the file is in use.
pub fn explained(error: io::Error) -> io::Error {
    if is_in_use(&error, cfg!(windows)) { io::Error::other(format!("it {PROBLEM}")) } else { error }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_on_windows_does_error_32_mean_a_file_in_use() {
        // Elsewhere 32 is a closed pipe. 112 is a full disk on Windows.
        for (number, on_windows, expected) in
            [(32, true, true), (5, true, true), (112, true, false), (32, false, false)]
        {
            assert_eq!(is_in_use(&io::Error::from_raw_os_error(number), on_windows), expected);
        }
    }
}
