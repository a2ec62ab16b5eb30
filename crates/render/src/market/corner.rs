//! The smaller market that is shown in place of a corner that was not solved.

use kinkou_api::market::Report;

/// The heading under which that market is shown.
pub const REMAINDER: &str = "The market that is left, which is not an equilibrium of the whole";

/// The market without the firms that cannot produce, if the answer is a corner that was not solved.
pub fn remainder(result: &Report) -> Option<&Report> {
    result.corner.as_ref().filter(|_| result.firms.is_none())?.remainder.as_deref()
}
