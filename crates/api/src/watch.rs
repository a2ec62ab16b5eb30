//! Following and stopping long work.

use kinkou_algebra::grouped;

use crate::InputError;

/// Is told what is being done, between short slices of the work, and answers whether to go on.
/// `&mut |_| true` lets it run.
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

pub(crate) fn ask(watch: Watch<'_>, doing: &str) -> Result<(), Halt> {
    if watch(doing) { Ok(()) } else { Err(Halt::Stopped) }
}

/// How far a long count has come, as a status line says it.
pub fn how_far(done: u64, expected: u64) -> String {
    let percent = (100 * u128::from(done) / u128::from(expected.max(1))).min(99);
    format!("{percent}%, {} of about {}", grouped(done), grouped(expected))
}
