//! Takes a request's body, within the limits.

use std::time::Duration;

use axum::body::Bytes;
use axum::extract::Request;
use axum::http::{StatusCode, header};
use tokio::time::timeout;
use tokio_stream::StreamExt;

use crate::refusal::Refusal;

const MOST_BYTES: usize = 4_000_000;
/// How long a client may take to send a request's head or its body, or leave an answer unread.
pub const PATIENCE: Duration = Duration::from_secs(10);

pub async fn read(request: Request) -> Result<Bytes, Refusal> {
    let kind = request.headers().get(header::CONTENT_TYPE).and_then(|kind| kind.to_str().ok());
    let too_large = || {
        Refusal::new(
            StatusCode::PAYLOAD_TOO_LARGE,
            format_args!("a request has up to {} MB", MOST_BYTES / 1_000_000),
        )
    };
    // A form on another site cannot send JSON's type, so requiring it keeps such forms out.
    if !kind.is_some_and(|kind| kind.to_ascii_lowercase().starts_with("application/json")) {
        return Err(Refusal::new(
            StatusCode::UNSUPPORTED_MEDIA_TYPE,
            "send Content-Type: application/json",
        ));
    }
    let mut chunks = request.into_body().into_data_stream();
    // What is beyond the limit is read and dropped, or the client would see a reset and not the reason.
    let mut body = Vec::new();
    let mut size = 0;
    let whole = timeout(PATIENCE, async {
        while let Some(Ok(chunk)) = chunks.next().await.filter(|_| size <= 16 * MOST_BYTES) {
            size += chunk.len();
            body.extend_from_slice(if size <= MOST_BYTES { &chunk } else { &[] });
        }
    });
    match whole.await {
        _ if size > MOST_BYTES => Err(too_large()),
        Ok(()) => Ok(body.into()),
        Err(_) => Err(Refusal::new(StatusCode::REQUEST_TIMEOUT, "the body came too slowly")),
    }
}
