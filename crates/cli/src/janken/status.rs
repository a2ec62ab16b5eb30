//! The exit status of a command that has shown a solved game.

use kinkou_api::janken::SolveResult;

use crate::failure::Failure;

/// Fails if the result did not pass its own check.
pub fn exit_status(result: &SolveResult) -> Result<(), Failure> {
    match (result.checked, result.exact) {
        (true, _) => Ok(()),
        (false, true) => Err(Failure::FailedCheck),
        (false, false) => Err(Failure::Inaccurate(
            "floating point left a large gap; the gap that is shown is the true one",
        )),
    }
}
