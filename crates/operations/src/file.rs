//! The operation for a front end that has a file's bytes and needs its text.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::Length::Quick;
use crate::Operation;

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
