//! The clock by which work keeps to a time limit.

use std::sync::{LazyLock, OnceLock};
use std::time::{Duration, Instant};

static GIVEN: OnceLock<fn() -> Duration> = OnceLock::new();

/// Stands in for the system's clock, which WebAssembly lacks. Call it once, before any work.
pub fn set_clock(now: fn() -> Duration) {
    GIVEN.get_or_init(|| now);
}

/// The time since some fixed moment.
pub fn now() -> Duration {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    GIVEN.get().map_or_else(|| START.elapsed(), |now| now())
}
