//! The files in a zip archive.

use std::io::{Cursor, Read};

use crate::Error;
use crate::error::unreadable;

/// A file's name in its archive, and its bytes or why they could not be unpacked.
pub type Member = (String, Result<Vec<u8>, String>);

/// Whether some bytes start as a zip archive does.
pub fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

/// Unpacks one file after another, each up to `most_bytes`. Hidden files are left out.
pub fn unzip(bytes: Vec<u8>, most_bytes: u64) -> Result<impl Iterator<Item = Member>, Error> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    Ok((0..archive.len()).filter_map(move |index| {
        let name = archive.by_index_raw(index).ok()?.name().ok()?.into_owned();
        let is_hidden = name.split('/').any(|part| part.starts_with('.') && part.len() > 2);
        if name.ends_with('/') || is_hidden {
            return None;
        }
        let mut unpack = || {
            let file = archive.by_index(index).map_err(|cause| cause.to_string())?;
            let too_large = format!("it is over {} MB", most_bytes / 1_000_000);
            // The size that it states is not trusted, but it spares unpacking a vast file.
            if file.size() > most_bytes {
                return Err(too_large);
            }
            let mut bytes = Vec::new();
            file.take(most_bytes + 1).read_to_end(&mut bytes).map_err(|cause| cause.to_string())?;
            let is_whole = bytes.len() as u64 <= most_bytes;
            is_whole.then_some(bytes).ok_or(too_large)
        };
        Some((name, unpack()))
    }))
}
