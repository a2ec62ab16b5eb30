//! A tournament of a few players, solved to its end: the request, the rounds of work, and the result.

mod draft;
mod request;
mod result;
mod saved;

pub use draft::{EndgameDraft, EndgameSample, EndgameStage};
pub use request::EndgameRequest;
pub use result::{EndgameRegret, EndgameResult, EndgameState, Extent};
