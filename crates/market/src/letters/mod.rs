//! Answers in which `a`, `b` and the costs stay as letters.

mod expression;
mod solution;

pub use expression::{Expression, Spelling};
pub use solution::{ChangeInLetters, InLetters, changes_in_letters, solve_in_letters};
