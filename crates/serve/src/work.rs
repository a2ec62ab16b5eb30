//! Runs each request on threads of its own, within the limits, for as long as its client waits.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::body::{Body, Bytes};
use axum::extract::Request;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use kinkou_api::{Halt, Watch, from_json};
use schemars::JsonSchema;
use serde::Serialize;
use serde::de::DeserializeOwned;
use tokio::runtime::Handle;
use tokio::sync::{Semaphore, mpsc};
use tokio::time::timeout;
use tokio_stream::StreamExt;
use tokio_stream::wrappers::ReceiverStream;

use crate::body::{self, PATIENCE};
use crate::practice::Sessions;
use crate::refusal::Refusal;

pub const MOST_SECONDS: u64 = 60;
/// The requests whose bodies are being read or that wait for their lane.
const MOST_WAITING: usize = 64;
const CHUNK: usize = 1 << 16;

/// Long work has places of its own, so it never keeps quick work waiting.
#[derive(Clone, Copy)]
pub enum Lane {
    Long,
    Quick,
}

impl Lane {
    /// How many run at once, and how long another waits for a place.
    fn limits(self) -> (usize, Duration) {
        match self {
            Self::Long => (4, Duration::from_millis(300)),
            Self::Quick => (8, Duration::from_secs(1)),
        }
    }
}

/// What all requests share.
pub struct Desk {
    threads: usize,
    waiting: Semaphore,
    lanes: [Arc<Semaphore>; 2],
    pub sessions: Sessions,
}

/// What the server is doing.
#[derive(Serialize, JsonSchema)]
pub struct ServerStatus {
    /// Kinkou's version.
    version: &'static str,
    /// The solves that are running.
    solving: usize,
}

/// One request's work.
pub struct Work {
    pub desk: Arc<Desk>,
    out: mpsc::Sender<Result<Bytes, Refusal>>,
    runtime: Handle,
    start: Instant,
    is_abandoned: bool,
}

impl Desk {
    pub fn new(threads: usize) -> Self {
        let lanes = [Lane::Long, Lane::Quick].map(|lane| Arc::new(Semaphore::new(lane.limits().0)));
        Self {
            threads,
            waiting: Semaphore::new(MOST_WAITING),
            lanes,
            sessions: Sessions::default(),
        }
    }

    pub fn status(&self) -> ServerStatus {
        let solving = Lane::Long.limits().0 - self.lanes[Lane::Long as usize].available_permits();
        ServerStatus { version: env!("CARGO_PKG_VERSION"), solving }
    }

    /// Has `job` answer the request with one line of JSON or more, of the media type `kind`.
    pub async fn serve<Q: DeserializeOwned>(
        self: Arc<Self>,
        request: Request,
        (lane, kind): (Lane, &'static str),
        job: impl FnOnce(Q, &mut Work) -> Result<(), Refusal> + Send + 'static,
    ) -> Result<Response, Refusal> {
        let waiting = self.waiting.try_acquire().map_err(|_| Refusal::busy())?;
        let body = body::read(request).await?;
        let place =
            timeout(lane.limits().1, self.lanes[lane as usize].clone().acquire_owned()).await;
        let place = place.ok().and_then(Result::ok).ok_or_else(Refusal::busy)?;
        drop(waiting);

        // In a shared pool, a thread that waits for a part of one job may take up the whole of another.
        let pool =
            rayon::ThreadPoolBuilder::new().num_threads(self.threads).panic_handler(drop).build();
        let (out, mut answer) = mpsc::channel(4);
        let runtime = Handle::current();
        let mut work =
            Work { desk: self.clone(), out, runtime, start: Instant::now(), is_abandoned: false };
        pool.map_err(|_| Refusal::busy())?.spawn(move || {
            if let Err(refusal) =
                from_json(&body).map_err(Refusal::from).and_then(|request| job(request, &mut work))
            {
                work.out.try_send(Err(refusal)).ok();
            }
            drop(place);
        });
        let bug = || {
            Refusal::new(
                StatusCode::INTERNAL_SERVER_ERROR,
                "the work failed, which is a bug in Kinkou",
            )
        };
        let first = answer.recv().await.ok_or_else(bug)??;
        let chunks =
            tokio_stream::once(first).chain(ReceiverStream::new(answer).map_while(Result::ok));
        Ok(([(header::CONTENT_TYPE, kind)], Body::from_stream(chunks.map(Ok::<_, Infallible>)))
            .into_response())
    }
}

impl Work {
    pub fn elapsed(&self) -> Duration {
        self.start.elapsed()
    }

    /// Whether the client still waits.
    pub fn is_wanted(&self) -> bool {
        !self.is_abandoned && !self.out.is_closed()
    }

    /// Runs work that stops when its client leaves or its time is up.
    pub fn watch<T>(&self, work: impl FnOnce(Watch<'_>) -> Result<T, Halt>) -> Result<T, Refusal> {
        work(&mut |_| self.is_wanted() && self.elapsed().as_secs() < MOST_SECONDS).map_err(|halt| match halt {
            Halt::Input(error) => error.into(),
            Halt::Stopped => Refusal::new(
                StatusCode::UNPROCESSABLE_ENTITY,
                format_args!("that is more than {MOST_SECONDS} seconds of work; ask for less, or use the command line"),
            ),
        })
    }

    /// Sends a line. The work keeps its place until that is read, which bounds the memory.
    pub fn send(&mut self, line: &impl Serialize) {
        let mut json = serde_json::to_vec(line).expect("results have no keys but strings");
        json.push(b'\n');
        for chunk in json.chunks(CHUNK).map(Bytes::copy_from_slice) {
            self.is_abandoned = !self.is_wanted()
                || self.elapsed().as_secs() > 2 * MOST_SECONDS
                || self.runtime.block_on(self.out.send_timeout(Ok(chunk), PATIENCE)).is_err();
        }
    }
}
