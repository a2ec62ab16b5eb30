//! The text of a file that a user brings.

use kinkou_work::{InField, InputError};

/// Reads UTF-8, UTF-16, Shift_JIS or Windows-1252, and ends every line with `\n` alone.
pub fn decode(bytes: &[u8]) -> Result<String, InputError> {
    kinkou_tabular::decode(bytes).in_field("file")
}

/// The files of a zip, one after another and each up to `most_bytes`. Each has its name, and its text or why
/// that cannot be read.
pub fn unzipped(
    bytes: Vec<u8>,
    most_bytes: u64,
) -> Result<impl Iterator<Item = (String, Result<String, String>)>, InputError> {
    let members = kinkou_tabular::unzip(bytes, most_bytes)
        .map_err(|_| InputError::new("file", "it is a damaged zip"))?;
    Ok(members.map(|(name, bytes)| {
        let text = bytes.and_then(|bytes| decode(&bytes).map_err(|error| error.message));
        (name.replace(char::is_control, " "), text)
    }))
}
