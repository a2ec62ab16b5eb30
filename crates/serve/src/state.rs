//! What all requests share: the places in which to run, and the sessions.

use std::sync::Arc;
use std::time::Duration;

use kinkou_operations::{Length, Sessions};
use schemars::JsonSchema;
use serde::Serialize;
use tokio::sync::{OwnedSemaphorePermit, Semaphore, SemaphorePermit};
use tokio::time::timeout;

use crate::refusal::Refusal;

/// The most requests whose bodies are being read, or that wait for a place to run in.
const MOST_WAITING: usize = 64;

pub struct ServerState {
    /// How many each request gets.
    pub threads: usize,
    pub sessions: Sessions,
    waiting: Semaphore,
    long: Places,
    varying: Places,
    quick: Places,
}

/// Limits how many operations of one length run at once.
struct Places {
    count: usize,
    free: Arc<Semaphore>,
    /// How long a request waits for one before it is refused.
    wait: Duration,
}

/// What the server is doing.
#[derive(Serialize, JsonSchema)]
pub struct ServerStatus {
    /// Kinkou's version.
    version: &'static str,
    /// The solves that are running.
    solving: usize,
}

impl Places {
    fn new(count: usize, wait: Duration) -> Self {
        Self { count, free: Arc::new(Semaphore::new(count)), wait }
    }

    fn taken(&self) -> usize {
        self.count - self.free.available_permits()
    }
}

impl ServerState {
    pub fn new(threads: usize) -> Self {
        Self {
            threads,
            sessions: Sessions::default(),
            waiting: Semaphore::new(MOST_WAITING),
            long: Places::new(4, Duration::from_millis(300)),
            varying: Places::new(8, Duration::from_secs(1)),
            quick: Places::new(8, Duration::from_secs(10)),
        }
    }

    pub fn status(&self) -> ServerStatus {
        let solving = self.long.taken() + self.varying.taken();
        ServerStatus { version: env!("CARGO_PKG_VERSION"), solving }
    }

    /// Counts a request among those that wait, until the permit is dropped.
    pub fn join_queue(&self) -> Result<SemaphorePermit<'_>, Refusal> {
        self.waiting.try_acquire().map_err(|_| Refusal::busy())
    }

    /// Waits a moment for a place to run in, which is free again when the permit is dropped.
    pub async fn take_place(&self, length: Length) -> Result<OwnedSemaphorePermit, Refusal> {
        let places = match length {
            Length::Long => &self.long,
            Length::Varying => &self.varying,
            Length::Quick => &self.quick,
        };
        let place = timeout(places.wait, places.free.clone().acquire_owned()).await;
        place.ok().and_then(Result::ok).ok_or_else(Refusal::busy)
    }
}
