//! The smaller market that is shown after a corner solution.

use kinkou_api::market::SolveResult;

/// The heading under which that market is shown.
pub const REMAINDER: &str = "The market that is left, which is not an equilibrium of the whole";

/// The market without the firms that cannot produce, if the answer is a corner that has one.
pub fn remainder(result: &SolveResult) -> Option<&SolveResult> {
    result.corner.as_ref()?.remainder.as_deref()
}
