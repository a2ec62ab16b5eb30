//! Practice: close decisions and old mistakes, scored by the EV that is lost.

mod history;
mod offer;
mod questions;
mod session;
mod upgrade;

pub use history::{Score, TrainingHistory};
pub use offer::{JudgedOffer, Offer};
pub use session::{Feedback, Question, Training, start_training};
