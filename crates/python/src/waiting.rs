//! Works on other threads, while Python's own reports progress and listens for Ctrl-C.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use kinkou_api::Watch;
use kinkou_operations::Error;
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

use crate::answer::value_error;

const TICK: Duration = Duration::from_millis(50);

/// On an exception this returns at once, and the work stops at its next step.
pub fn wait<T: Send + 'static>(
    py: Python<'_>,
    threads: usize,
    progress: Option<Bound<'_, PyAny>>,
    work: impl FnOnce(Watch<'_>) -> Result<T, Error> + Send + 'static,
) -> PyResult<T> {
    // A pool for each call leaves no threads behind, so a process may fork between calls.
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).panic_handler(drop).build();
    let status = Arc::new(Mutex::new("working".to_owned()));
    let (done, mut answer) = mpsc::channel();
    let watched = Arc::downgrade(&status);
    pool.map_err(|error| PyRuntimeError::new_err(error.to_string()))?.spawn(move || {
        let mut watch = |doing: &str| {
            let Some(status) = watched.upgrade() else { return false };
            doing.clone_into(&mut status.lock().unwrap_or_else(PoisonError::into_inner));
            true
        };
        // Nobody waits if the call was interrupted.
        done.send(work(&mut watch)).ok();
    });
    loop {
        let answer = &mut answer;
        match py.detach(move || answer.recv_timeout(TICK)) {
            Ok(answer) => return answer.map_err(value_error),
            Err(RecvTimeoutError::Timeout) => py.check_signals()?,
            Err(RecvTimeoutError::Disconnected) => {
                return Err(PyRuntimeError::new_err("the work failed, which is a bug in Kinkou"));
            }
        }
        if let Some(progress) = &progress {
            let doing = status.lock().unwrap_or_else(PoisonError::into_inner).clone();
            progress.call1((doing,))?;
        }
    }
}
