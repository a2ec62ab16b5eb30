//! Runs each request on threads of its own, for as long as its client waits.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::body::{Body, Bytes};
use axum::extract::Request;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use kinkou_algebra::Cancellation;
use kinkou_operations::{AnyOperation, FrontEnd, SHARED_SECONDS, Sessions};
use tokio::runtime::Handle;
use tokio::sync::mpsc;
use tokio_stream::StreamExt;
use tokio_stream::wrappers::ReceiverStream;

use crate::body::{self, PATIENCE};
use crate::openapi::media_type;
use crate::refusal::Refusal;
use crate::state::ServerState;

/// An answer is sent in chunks of this many bytes, of which only a few wait to be read.
const CHUNK: usize = 1 << 16;
const CHUNKS_AHEAD: usize = 4;
/// A client that reads its answer slowly is dropped once it has been waited for this many seconds in all.
const MOST_SECONDS_IN_ALL: u64 = 2 * SHARED_SECONDS;

/// Answers a request with one line of JSON, or with several if the operation is a stream.
pub async fn serve(
    server: Arc<ServerState>,
    operation: &'static dyn AnyOperation,
    request: Request,
) -> Result<Response, Refusal> {
    let waiting = server.join_queue()?;
    let body = body::read(request).await?;
    let place = server.take_place(operation.length()).await?;
    drop(waiting);

    // Each request has its own pool. In a shared one, a thread that waits for a part of a quick job
    // may take up the whole of a long one.
    let cancellation = Cancellation::default();
    let interest = Interest(cancellation.clone());
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(server.threads)
        .start_handler(move |_| cancellation.obey())
        .panic_handler(drop)
        .build();
    let (out, mut answer) = mpsc::channel(CHUNKS_AHEAD);
    let mut client = Client {
        server,
        out,
        runtime: Handle::current(),
        start: Instant::now(),
        waited: Duration::ZERO,
        is_abandoned: false,
    };
    pool.map_err(|_| Refusal::busy())?.spawn(move || {
        match operation.answer_json(&body, &mut client) {
            Ok(result) => client.send(result),
            Err(error) => drop(client.out.try_send(Err(error.into()))),
        }
        drop(place);
    });
    let bug = || {
        Refusal::new(StatusCode::INTERNAL_SERVER_ERROR, "the work failed, which is a bug in Kinkou")
    };
    let first = answer.recv().await.ok_or_else(bug)??;
    let chunks = tokio_stream::once(first).chain(ReceiverStream::new(answer).map_while(Result::ok));
    let body = Body::from_stream(chunks.map(move |chunk| {
        let _held_until_the_body_is_dropped = &interest;
        Ok::<_, Infallible>(chunk)
    }));
    Ok(([(header::CONTENT_TYPE, media_type(operation))], body).into_response())
}

/// Cancels a request's work when it is dropped, which happens when the client goes.
struct Interest(Cancellation);

impl Drop for Interest {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

/// The client of one request, as the working threads see it.
struct Client {
    server: Arc<ServerState>,
    out: mpsc::Sender<Result<Bytes, Refusal>>,
    runtime: Handle,
    start: Instant,
    /// How long the work has waited for the client to read.
    waited: Duration,
    is_abandoned: bool,
}

impl Client {
    fn is_waiting(&self) -> bool {
        !self.is_abandoned && !self.out.is_closed()
    }
}

impl FrontEnd for Client {
    fn report(&mut self, _: &str) -> bool {
        self.is_waiting()
    }

    fn elapsed(&self) -> Duration {
        self.start.elapsed()
    }

    fn has_limits(&self) -> bool {
        true
    }

    fn sessions(&self) -> &Sessions {
        &self.server.sessions
    }

    /// The work keeps its place until the line has been read, which bounds the server's memory.
    fn send(&mut self, mut json: String) {
        json.push('\n');
        for chunk in json.as_bytes().chunks(CHUNK).map(Bytes::copy_from_slice) {
            let start = Instant::now();
            self.is_abandoned = !self.is_waiting()
                || self.waited.as_secs() > MOST_SECONDS_IN_ALL
                || self.runtime.block_on(self.out.send_timeout(Ok(chunk), PATIENCE)).is_err();
            self.waited += start.elapsed();
        }
    }
}
