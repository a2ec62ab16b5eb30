//! Shows that long work is going on.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use kinkou_api::Watch;
use kinkou_operations::{Error, Local, Operation};
use serde::Serialize;

/// Work that ends sooner shows nothing.
const QUIET: Duration = Duration::from_secs(1);
const TICK: Duration = Duration::from_millis(100);

/// Runs an operation, and shows its progress.
pub fn answer<Request, Answer: Serialize>(
    operation: &Operation<Request, Answer>,
    request: Request,
) -> Result<Answer, Error> {
    follow(|watch| operation.answer(request, &mut Local::new(watch)))
}

/// For work that cannot say how far it has come.
pub fn doing<T>(what: &'static str, work: impl FnOnce() -> T) -> T {
    watch(|status| {
        status.set_message(what);
        work()
    })
}

/// For work that says what it is doing.
pub fn follow<T>(work: impl FnOnce(Watch<'_>) -> T) -> T {
    watch(|status| {
        work(&mut |doing| {
            status.set_message(doing.to_owned());
            true
        })
    })
}

/// Does the work with a status line on standard error, if that is a terminal.
pub fn watch<T>(work: impl FnOnce(&ProgressBar) -> T) -> T {
    let style = ProgressStyle::with_template("{spinner} {elapsed} {wide_msg}");
    let status = ProgressBar::hidden().with_style(style.expect("the template is valid"));
    thread::scope(|scope| {
        let (working, ended) = mpsc::channel::<()>();
        let status = &status;
        scope.spawn(move || {
            if ended.recv_timeout(QUIET) == Err(RecvTimeoutError::Timeout) {
                status.set_draw_target(ProgressDrawTarget::stderr());
                while ended.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                    status.tick();
                }
                status.finish_and_clear();
            }
        });
        let result = work(status);
        drop(working);
        result
    })
}
