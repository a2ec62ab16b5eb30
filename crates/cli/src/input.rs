//! The files that users bring.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::failure::Failure;

/// What to call a file in a message. `-` is standard input.
pub fn place(path: &Path) -> String {
    if path == Path::new("-") { "standard input".to_owned() } else { path.display().to_string() }
}

/// A file's text, in whichever encoding it was saved.
pub fn text(path: &Path, most_megabytes: u64) -> Result<String, Failure> {
    kinkou_api::decode(&bytes(path, most_megabytes)?).map_err(Failure::placing("file", place(path)))
}

pub fn bytes(path: &Path, most_megabytes: u64) -> Result<Vec<u8>, Failure> {
    let (mut bytes, most) = (Vec::new(), most_megabytes * 1_000_000);
    let mut read = |source: &mut dyn Read| source.take(most + 1).read_to_end(&mut bytes);
    let size = match path == Path::new("-") {
        true => read(&mut io::stdin()),
        false => File::open(path).and_then(|mut file| read(&mut file)),
    };
    let refuse = |problem: String| Failure::bad_input(place(path), problem);
    if size.map_err(|cause| refuse(format!("cannot be read: {cause}")))? as u64 > most {
        return Err(refuse(format!("it is over the limit of {most_megabytes} MB; split it")));
    }
    Ok(bytes)
}
