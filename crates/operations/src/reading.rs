//! The operations that read what a person brought or typed, so that no front end has to.

use kinkou_api::{NumbersRequest, NumbersResult};
use schemars::JsonSchema;
use serde::Deserialize;

use crate::Length::Quick;
use crate::Operation;
use crate::error::limit;
use crate::forms::json;

/// Enough for the longest table of prizes.
const MOST_TYPED_BYTES: usize = 400_000;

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

pub const NUMBERS: Operation<NumbersRequest, NumbersResult> = Operation::new(
    "numbers",
    "Read numbers as a person typed them",
    Quick,
    |request: NumbersRequest, front_end| front_end.at_once("reading", || request.run()),
)
.with_limits(|request| limit("request", json(request).len(), MOST_TYPED_BYTES, "bytes of numbers"));
