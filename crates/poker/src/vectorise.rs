//! Runs a closure on the processor's vector instructions.

use pulp::{Arch, Scalar, WithSimd};

pub(crate) trait Vectorise: Sized {
    /// Compiles `work`, which must be marked `#[inline(always)]`, for each instruction set, and runs it on this one.
    ///
    /// [`Arch::dispatch`] takes closures too, but does not ask for a `FnOnce`. Most closures then reach it
    /// through a wrapper that is not inlined, and is compiled for the oldest processors only.
    #[inline(always)]
    fn vectorise<T>(self, work: impl FnOnce() -> T) -> T {
        self.run(work)
    }

    /// The same for work that is a type of its own.
    fn run<Work: WithSimd>(self, work: Work) -> Work::Output;
}

impl Vectorise for Arch {
    #[inline(always)]
    fn run<Work: WithSimd>(self, work: Work) -> Work::Output {
        // WebAssembly is built for one instruction set, so a second copy would only add to the download.
        if cfg!(target_family = "wasm") { work.with_simd(Scalar) } else { self.dispatch(work) }
    }
}
