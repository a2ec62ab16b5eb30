//! Practice: close decisions and old mistakes, scored by the EV that is lost.

mod drill;
mod history;
mod questions;
mod session;
mod source;
mod upgrade;

pub use history::{Score, TrainingHistory};
pub use session::{Feedback, Question, Training, start_drill, start_training};
