//! What an operation needs from whatever is running it, and the three ways in which work is run.

use std::sync::LazyLock;
use std::time::{Duration, Instant};

use kinkou_api::{Halt, InputError, Watch};

use crate::{Error, Sessions};

/// How long one request may work on a shared front end.
pub const SHARED_SECONDS: u64 = 60;

/// One request's view of the command line, the server, the bindings or the browser.
pub trait FrontEnd {
    /// Shows what is being done, and answers whether the result is still wanted.
    fn report(&mut self, doing: &str) -> bool;

    /// How long this request has been working.
    fn elapsed(&self) -> Duration;

    /// Whether each operation's limits apply, and [`SHARED_SECONDS`]. They do on a *shared* front end, where
    /// other people's requests use the machine too, and in the site, whose page is made for one.
    fn has_limits(&self) -> bool;

    /// The most megabytes that a job may take, if the front end cannot ask the machine for more.
    fn megabytes(&self) -> Option<u64> {
        None
    }

    /// The games and training sessions that are kept between requests.
    fn sessions(&self) -> &Sessions;

    /// Takes the JSON of a result that a streaming operation sends before its last. By default it is
    /// dropped.
    fn send(&mut self, _json: String) {}
}

impl dyn FrontEnd + '_ {
    /// Whether the request has used up its time on a shared front end.
    fn is_late(&self) -> bool {
        self.has_limits() && self.elapsed().as_secs() >= SHARED_SECONDS
    }

    /// Runs work that has no steps. It shows `doing` throughout, and once it has begun it stops only
    /// at the solvers' checkpoints, if the front end's threads obey a `kinkou_algebra::Cancellation`.
    pub(crate) fn at_once<T>(
        &mut self,
        doing: &str,
        work: impl FnOnce() -> Result<T, InputError>,
    ) -> Result<T, Error> {
        if self.report(doing) { Ok(work()?) } else { Err(Error::Cancelled) }
    }

    /// Runs work that reports its progress between steps. It stops at the next step when it is
    /// cancelled, or when its time on a shared front end is up.
    pub(crate) fn in_steps<T>(
        &mut self,
        work: impl FnOnce(Watch<'_>) -> Result<T, Halt>,
    ) -> Result<T, Error> {
        let mut is_late = false;
        let result = work(&mut |doing| {
            is_late = self.is_late();
            self.report(doing) && !is_late
        });
        result.map_err(|halt| if is_late { Error::OutOfTime } else { halt.into() })
    }

    /// The same for work that keeps to a time limit by itself, and so ends with a result.
    pub(crate) fn in_steps_self_timed<T>(
        &mut self,
        work: impl FnOnce(Watch<'_>) -> Result<T, Halt>,
    ) -> Result<T, Error> {
        Ok(work(&mut |doing| self.report(doing))?)
    }
}

/// A front end on the user's own machine, which has no limits. Its sessions belong to the process.
pub struct Local<'a> {
    watch: Watch<'a>,
    started: Instant,
}

impl<'a> Local<'a> {
    /// For one request, whose progress goes to `watch`.
    pub fn new(watch: Watch<'a>) -> Self {
        Self { watch, started: Instant::now() }
    }
}

impl FrontEnd for Local<'_> {
    fn report(&mut self, doing: &str) -> bool {
        (self.watch)(doing)
    }

    fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    fn has_limits(&self) -> bool {
        false
    }

    fn sessions(&self) -> &Sessions {
        static SESSIONS: LazyLock<Sessions> = LazyLock::new(Sessions::default);
        &SESSIONS
    }
}
