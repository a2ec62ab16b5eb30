//! Following and stopping long work.

use kinkou_algebra::grouped;

use crate::InputError;

/// A callback for progress and cancelling. Long work calls it between short steps with what it is
/// doing, and stops if it returns `false`. Pass `&mut |_| true` to let the work run to its end.
pub type Watch<'a> = &'a mut dyn FnMut(&str) -> bool;

/// Why watched work has no result.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Halt {
    /// The request was wrong.
    #[error(transparent)]
    Input(#[from] InputError),
    /// The watcher stopped it.
    #[error("the work was stopped")]
    Stopped,
}

/// Tells the watcher what is being done, and fails with [`Halt::Stopped`] if it asks to stop.
pub fn report(watch: Watch<'_>, doing: &str) -> Result<(), Halt> {
    if watch(doing) { Ok(()) } else { Err(Halt::Stopped) }
}

/// How far a long count has come, as a status line says it.
pub fn how_far(done: u64, expected: u64) -> String {
    let percent = (100 * u128::from(done) / u128::from(expected.max(1))).min(99);
    format!("{percent}%, {} of about {}", grouped(done), grouped(expected))
}
