//! The warning that goes with an answer from which only small deviations were ruled out.

use kinkou_api::market::{Scope, SolveResult};

const LOCAL: &str = "Local only: no small deviation pays, but large ones were not ruled out, so this \
    may be no equilibrium. A firm may earn more by making enough to keep another out.";

/// The warning, if the answer needs it.
pub fn local_warning(result: &SolveResult) -> Option<&'static str> {
    (result.scope == Some(Scope::Local)).then_some(LOCAL)
}
