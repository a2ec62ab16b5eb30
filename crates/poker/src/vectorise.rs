//! Runs a closure on the processor's vector instructions.

use pulp::Arch;

pub(crate) trait Vectorise {
    /// Compiles `work`, which must be marked `#[inline(always)]`, for each instruction set, and runs it on this one.
    ///
    /// [`Arch::dispatch`] takes closures too, but does not ask for a `FnOnce`. Most closures then reach it
    /// through a wrapper that is not inlined, and is compiled for the oldest processors only.
    fn vectorise<T>(self, work: impl FnOnce() -> T) -> T;
}

impl Vectorise for Arch {
    #[inline(always)]
    fn vectorise<T>(self, work: impl FnOnce() -> T) -> T {
        self.dispatch(work)
    }
}
