//! The operations that read what a person brought or typed, so that no front end has to.

use kinkou_api::poker::HandFile;
use kinkou_api::{NumbersRequest, NumbersResult};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Length::Quick;
use crate::Operation;
use crate::error::limit;
use crate::forms::json;

/// Enough for the longest table of prizes.
const MOST_TYPED_BYTES: usize = 400_000;

/// The most that a zip may unpack to, which is more than one request can bring back.
const MOST_UNZIPPED_BYTES: usize = 4_000_000;

/// The contents of a file.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct DecodeRequest {
    /// UTF-8, UTF-16, Shift_JIS or Windows-1252.
    bytes: Vec<u8>,
}

pub const DECODE: Operation<DecodeRequest, String> =
    Operation::new("decode", "Read a file's bytes as text", Quick, |file, front_end| {
        front_end.at_once("reading", || kinkou_api::decode(&file.bytes))
    });

/// The text files of a zip.
#[derive(Default, Serialize, JsonSchema)]
pub struct Unzipped {
    /// Each with its name in the zip.
    files: Vec<HandFile>,
    /// For each other file: its name, and why it was not read.
    unread: Vec<String>,
}

pub const UNZIP: Operation<DecodeRequest, Unzipped> =
    Operation::new("unzip", "Read the text files in a zip", Quick, |file, _| {
        let mut found = Unzipped::default();
        let mut bytes = 0;
        for (name, text) in kinkou_api::unzipped(file.bytes, MOST_UNZIPPED_BYTES as u64)? {
            // A file that cannot be read may have cost as much as the largest one.
            bytes += name.len() + text.as_ref().map_or(MOST_UNZIPPED_BYTES / 100, String::len);
            limit("bytes", bytes, MOST_UNZIPPED_BYTES, "bytes once unpacked")?;
            match text {
                Ok(text) => found.files.push(HandFile::new(name, text)),
                Err(cause) => found.unread.push(format!("{name}: {cause}")),
            }
        }
        Ok(found)
    });

pub const NUMBERS: Operation<NumbersRequest, NumbersResult> = Operation::new(
    "numbers",
    "Read numbers as a person typed them",
    Quick,
    |request: NumbersRequest, front_end| front_end.at_once("reading", || request.run()),
)
.with_limits(|request| limit("request", json(request).len(), MOST_TYPED_BYTES, "bytes of numbers"));
