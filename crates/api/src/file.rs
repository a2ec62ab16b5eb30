//! The text of a file that a user brings.

use kinkou_work::{InField, InputError};

/// Reads UTF-8, UTF-16, Shift_JIS or Windows-1252, and ends every line with `\n` alone.
pub fn decode(bytes: &[u8]) -> Result<String, InputError> {
    kinkou_tabular::decode(bytes).in_field("file")
}
