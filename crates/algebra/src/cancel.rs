//! Stops exact arithmetic that nobody is waiting for.
//!
//! How long it takes cannot be told from the size of its input, and its loops lie deep inside
//! functions that have no way to fail. So they call [`checkpoint`], which unwinds the stack as a
//! panic does, but silently. rust-analyzer cancels its queries in the same way. Only a thread that
//! has chosen to [`obey`](Cancellation::obey) a cancellation ever unwinds.

use std::cell::RefCell;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

thread_local! {
    static OBEYED: RefCell<Option<Cancellation>> = const { RefCell::new(None) };
}

/// A signal to the threads of one piece of work. Its clones are the same signal.
#[derive(Clone, Debug, Default)]
pub struct Cancellation(Arc<AtomicBool>);

impl Cancellation {
    /// Makes the current thread obey this signal from now on. Whoever runs work on the thread must
    /// catch the unwinding, as a `rayon` pool with a panic handler does.
    pub fn obey(&self) {
        OBEYED.set(Some(self.clone()));
    }

    /// Stops each thread that obeys, at its next checkpoint.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

/// Unwinds if this thread's work has been cancelled. It costs about as much as reading a variable.
#[inline]
pub fn checkpoint() {
    let is_cancelled = |signal: &Cancellation| signal.0.load(Ordering::Relaxed);
    if cfg!(panic = "unwind")
        && OBEYED.with_borrow(|signal| signal.as_ref().is_some_and(is_cancelled))
    {
        std::panic::resume_unwind(Box::new("the work was cancelled"));
    }
}

#[cfg(test)]
mod tests {
    use std::panic::catch_unwind;

    use super::*;

    #[test]
    fn only_a_thread_that_obeys_is_stopped_and_only_once_it_is_cancelled() {
        let signal = Cancellation::default();
        signal.obey();
        assert!(catch_unwind(checkpoint).is_ok());
        signal.cancel();
        assert!(catch_unwind(checkpoint).is_err());
        assert!(std::thread::spawn(checkpoint).join().is_ok());
    }
}
